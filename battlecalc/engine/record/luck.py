"""Rolls that are set on purpose, so that a turn can be played again with one thing changed."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import field

from battlecalc.engine.battle import doubts
from battlecalc.engine.battle.chance import Chance, Rolls, T
from battlecalc.engine.battle.state import Battle, Gauge, Moment
from dex.mechanics.conditions import Weights

HITS = "hits"  # The name of the gauge that stands for the damage rolls of the hits on a Pokémon.
MIDDLE = 0.5
# Several hits on one Pokémon round at different points, so their sum moves 1 HP at a time.
_STAGGER = 0.382


class Luck(NamedTuple):
    """Any roll that it does not name has its likeliest outcome, and any amount its middle."""

    picks: Mapping[Hashable, int] = {}  # By a roll's name: the place of its outcome.
    harms: Mapping[Gauge, float] = {}  # From 0, the kindest of its range, to 1, the harshest.


class NamedRoll(NamedTuple):
    name: Hashable  # It stays the same whatever befalls the other Pokémon.
    chances: list[float]  # Of its outcomes, the likeliest first.
    picked: int
    at: int  # The number of events before it.
    sets_the_order: bool


class Steered(Chance):
    luck: Luck
    battle: Battle
    rolls: list[NamedRoll] = []
    widths: Counter[Gauge] = field(default_factory=Counter)  # The HP that each harm ranges over.
    counts: Counter[Hashable] = field(default_factory=Counter)

    def take_over(self) -> None:
        """Becomes the battle's source of rolls, and gives each number in doubt a value."""
        self.battle.chance = self
        for gauge, least, most in self.battle.doubts:
            doubts.set_reading(self.battle, gauge, most - self._harm(gauge, most - least))

    def happens(self, times: int, out_of: int) -> bool:
        return bool(self._roll({False: out_of - times, True: times}))

    def pick(self, options: Sequence[T]) -> T:
        picked: T = self._roll(Counter(options))
        return picked

    def weighted(self, weights: Weights) -> int:
        return int(self._roll(weights))

    def damage(
        self, position: int, rolls: Rolls, critical_rolls: Rolls = (), critical_odds: int = 0
    ) -> tuple[int, bool]:
        """Any amount from the least to the most, so that no HP of a range is skipped."""
        critical = critical_odds > 0 and self.one_in(critical_odds)
        amounts, target = critical_rolls if critical else rolls, self.battle.battlers[position]
        gauge = Gauge(target.side, target.place, HITS)
        return min(amounts) + self._harm(gauge, max(amounts) - min(amounts)), critical

    def _harm(self, gauge: Gauge, width: int) -> int:
        if not width:
            return 0
        rounding = (MIDDLE + self.counts[gauge] * _STAGGER) % 1
        self.counts[gauge] += 1
        self.widths[gauge] += width
        return int(self.luck.harms.get(gauge, MIDDLE) * width + rounding)

    def _roll(self, weights: Mapping[Any, int]) -> Any:
        outcomes = [each for each in weights if weights[each] > 0]
        outcomes.sort(key=lambda each: -weights[each])
        if len(outcomes) == 1:
            return outcomes[0]
        battle, total = self.battle, sum(weights.values())
        chances = [weights[each] / total for each in outcomes]
        is_acting, done = battle.moment is Moment.ACTING, len(battle.order) - len(battle.queue)
        actor = battle.order[done - 1] if is_acting and done else None
        kind = (battle.moment, actor, total, len(outcomes))
        name = (kind, self.counts[kind])
        self.counts[kind] += 1
        picked = self.luck.picks.get(name, 0)
        at = len(battle.events or ())
        self.rolls.append(NamedRoll(name, chances, picked, at, is_acting and not done))
        return outcomes[picked]
