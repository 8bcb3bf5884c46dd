"""From the damage that hits really did, back to the foe's stat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.calculation import Calculation
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.pokemon import MAX_STAT
from battlecalc.engine.rules import Feature
from dex.stats import MAX_IV, MAX_USEFUL_EV, Stat, one_stat


class Fit(NamedTuple):
    """What gives a fitting stat under one kind of nature."""

    nature_percent: int
    evs: list[int]  # with the IV as entered
    ivs: list[int]  # with no EVs, as in the games


class Inference(NamedTuple):
    stat: Stat
    values: list[int]  # each value of side b's stat that explains every hit
    fits: list[Fit]


def infer(
    calculation: Calculation,
    attack: Attack,
    foe_attacks: bool,
    seen: Sequence[range],
    critical: bool = False,
) -> Inference:
    """Each of `seen` is the damage that one hit may have done. A hit that reached the target's HP
    says only that the roll was at least that."""
    own, foe = calculation.fighters()

    def exchange(stat: Stat, value: int) -> Exchange:
        guess = replace(foe, stats=foe.stats.with_stat(stat, value))
        user, target = (guess, own) if foe_attacks else (own, guess)
        return Exchange.of(calculation.rules, calculation.field, user, target, attack)

    physical = exchange(Stat.SPE, foe.stats.spe).use.hit.strike.physical
    if foe_attacks:
        stat = Stat.ATK if physical else Stat.SPA
    else:
        stat = Stat.DEF if physical else Stat.SPD
    hp = (own if foe_attacks else foe).hp

    def explains(value: int) -> bool:
        blows = exchange(stat, value).use.blows
        hits = [hit for blow in blows[:1] for _chance, hit in blow.outcomes]
        rolls = {
            min(hp, roll)
            for hit in hits
            for roll in (hit.critical_rolls if critical else hit.rolls)
        }
        return all(any(roll in damages for roll in rolls) for damages in seen)

    values = [value for value in range(1, MAX_STAT + 1) if explains(value)]
    return Inference(stat, values, _fits(calculation, stat, set(values).__contains__))


def _fits(calculation: Calculation, stat: Stat, fits: Callable[[int], bool]) -> list[Fit]:
    if Feature.EVS in calculation.rules.ignores:
        return []
    foe = calculation.b.pokemon

    def gives_it(iv: int, ev: int, percent: int) -> bool:
        return fits(one_stat(stat, foe.species.base_stats[stat], iv, ev, foe.level, percent))

    return [
        Fit(
            percent,
            [ev for ev in range(0, MAX_USEFUL_EV + 1, 4) if gives_it(foe.ivs[stat], ev, percent)],
            [iv for iv in range(MAX_IV + 1) if gives_it(iv, 0, percent)],
        )
        for percent in (110, 100, 90)
    ]
