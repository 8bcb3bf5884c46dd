"""The nature and spread with the fewest EVs that meet a list of goals.

Why the answer is minimal: a goal depends on HP and on one other stat. So once HP and the nature
are fixed, each other stat's least EVs can be found alone, and every HP and nature is tried. More of
a stat never hurts, so that least value is a threshold, unless the target holds a healing berry:
a harder hit can make it eat sooner. There the thresholds without the berry and with it as extra
HP enclose the answer, and each value between them is checked as it is.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.pokemon import ZEROS, Pokemon
from battlecalc.engine.solver.goals import Berry, Goal, GoalKind
from dex.mechanics.attacks import SET_DAMAGE
from dex.records import Nature
from dex.stats import MAX_TOTAL_EVS, MAX_USEFUL_EV, Stat, Stats, one_stat

_EV_STEPS = range(0, MAX_USEFUL_EV + 1, 4)
_BESIDES_HP = tuple(Stat)[1:]


class Spread(NamedTuple):
    nature: Nature
    evs: Stats


class UnmetGoal(NamedTuple):
    goal: Goal
    best_score: float  # the best that it reaches without giving up a goal that is met
    alone: bool  # it is out of reach even with no other goal


class Solution(NamedTuple):
    spread: Spread  # meets every goal that is not among the misses
    misses: list[UnmetGoal]


def solve(pokemon: Pokemon, goals: Sequence[Goal], natures: Sequence[Nature]) -> Solution:
    """Earlier goals take precedence, and so do earlier natures among equally cheap spreads."""
    kept: list[_Region] = []
    missed = []
    best = Spread(natures[0], ZEROS)
    for region in (_Region(pokemon, goal) for goal in goals):
        if cheapest := _cheapest(pokemon, [*kept, region], natures):
            kept.append(region)
            best = cheapest
        else:
            missed.append(region)
    misses = [
        UnmetGoal(
            region.goal,
            _nearest(pokemon, region, kept, natures),
            alone=not _cheapest(pokemon, [region], natures),
        )
        for region in missed
    ]
    return Solution(best, misses)


def _value(pokemon: Pokemon, stat: Stat, ev: int, percent: int = 100) -> int:
    base = pokemon.species.base_stats[stat]
    return one_stat(stat, base, pokemon.ivs[stat], ev, pokemon.level, percent)


def _least_evs_by_value(pokemon: Pokemon, stat: Stat, percent: int = 100) -> dict[int, int]:
    """In rising order."""
    found: dict[int, int] = {}
    for ev in _EV_STEPS:
        found.setdefault(_value(pokemon, stat, ev, percent), ev)
    return found


class _Region:
    """The pairs of HP and one other stat at which a goal is met."""

    def __init__(self, pokemon: Pokemon, goal: Goal) -> None:
        self.goal, self.stat = goal, goal.stat()
        self._own, self._foe = goal.calculation.fighters()
        self._values = range(
            _value(pokemon, self.stat, 0, 90), _value(pokemon, self.stat, MAX_USEFUL_EV, 110) + 1
        )
        self._bounds = (
            (Berry.NOT_AT_ALL, Berry.AS_EXTRA_HP) if goal.has_berry() else (Berry.AS_IT_ACTS,)
        )
        goes_by_own_hp = bool(goal.attack and goal.attack.move.effect in SET_DAMAGE)
        is_hurt = self._own.hp < self._own.stats.hp
        self._hp_matters = (
            goal.kind is GoalKind.SURVIVE or goes_by_own_hp or (is_hurt and bool(goal.attack))
        )
        self._scores: dict[tuple[int, int, Berry], float] = {}
        self._thresholds: dict[int, list[int]] = {}
        self._latest: dict[Berry, int] = {}

    def holds(self, hp: int, value: int) -> bool:
        hp = hp if self._hp_matters else self._own.stats.hp
        if hp not in self._thresholds:
            self._thresholds[hp] = sorted(self._threshold(hp, berry) for berry in self._bounds)
        thresholds = self._thresholds[hp]
        if not thresholds[0] <= value < thresholds[-1]:
            return value >= thresholds[-1]
        return self.goal.is_met_by(self.score(hp, value))

    def score(self, hp: int, value: int, berry: Berry = Berry.AS_IT_ACTS) -> float:
        key = (hp, value, berry)
        if key not in self._scores:
            own = self._own
            stats = own.stats.with_stat(Stat.HP, hp).with_stat(self.stat, value)
            own = replace(own, stats=stats, hp=max(1, own.hp * hp // own.stats.hp))
            self._scores[key] = self.goal.score(own, self._foe, berry)
        return self._scores[key]

    def _threshold(self, hp: int, berry: Berry) -> int:
        """The least value that meets the goal. It is near the last one, so walk from there."""

        def is_met(value: int) -> bool:
            return self.goal.is_met_by(self.score(hp, value, berry))

        values = self._values
        value = self._latest.get(berry) or values.start + bisect_left(values, True, key=is_met)
        while value > values.start and is_met(value - 1):
            value -= 1
        while value < values.stop and not is_met(value):
            value += 1
        self._latest[berry] = value
        return value


def _spreads(
    pokemon: Pokemon, regions: Sequence[_Region], natures: Sequence[Nature]
) -> Iterator[tuple[int, Spread]]:
    """For each HP, rising, and each nature: the least EVs elsewhere that meet the goals."""
    by_stat = {each.stat: [r for r in regions if r.stat is each.stat] for each in regions}
    steps = {
        (stat, percent): _least_evs_by_value(pokemon, stat, percent)
        for stat in by_stat
        for percent in {nature.percent(stat) for nature in natures}
    }
    percents = [nature.percents for nature in natures]
    for hp, hp_ev in _least_evs_by_value(pokemon, Stat.HP).items():
        least = {
            (stat, percent): next(
                (ev for value, ev in evs.items() if all(r.holds(hp, value) for r in by_stat[stat])),
                MAX_TOTAL_EVS + 1,
            )
            for (stat, percent), evs in steps.items()
        }
        for nature, percent in zip(natures, percents, strict=True):
            evs = [hp_ev, *(least.get((stat, percent[stat]), 0) for stat in _BESIDES_HP)]
            if sum(evs) <= MAX_TOTAL_EVS:
                yield hp, Spread(nature, Stats._make(evs))


def _cheapest(
    pokemon: Pokemon, regions: Sequence[_Region], natures: Sequence[Nature]
) -> Spread | None:
    best, best_cost = None, (MAX_TOTAL_EVS + 1, 0)
    for _hp, spread in _spreads(pokemon, regions, natures):
        if spread.evs.hp > best_cost[0]:
            break
        if (cost := (sum(spread.evs), natures.index(spread.nature))) < best_cost:
            best, best_cost = spread, cost
    return best


def _nearest(
    pokemon: Pokemon, region: _Region, kept: Sequence[_Region], natures: Sequence[Nature]
) -> float:
    """Its best score when all the EVs that the other goals leave go to its stat."""
    highest: dict[int, int] = {}
    for hp, (nature, evs) in _spreads(pokemon, kept, natures):
        ev = min(MAX_USEFUL_EV, evs[region.stat] + MAX_TOTAL_EVS - sum(evs))
        value = _value(pokemon, region.stat, ev, nature.percent(region.stat))
        highest[hp] = max(value, highest.get(hp, 0))
    return max(region.score(hp, value) for hp, value in highest.items())
