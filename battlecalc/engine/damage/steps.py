"""Steps that the integer formulas have in common."""

from functools import lru_cache

from battlecalc.engine.conditions import stage_ratio
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.damage.trace import Cause, Trace

Rolls = tuple[int, ...]

ROLL_PERCENTS = range(85, 101)
NO_DAMAGE: Rolls = (0,) * len(ROLL_PERCENTS)


def always(damage: int) -> Rolls:
    return (damage,) * len(ROLL_PERCENTS)


def staged(stat: int, stage: int, trace: Trace) -> int:
    numerator, denominator = ratio = stage_ratio(stage)
    stat = stat * numerator // denominator
    trace.note(Cause.STAGE, stat, ratio, operands=(stage,))
    return stat


def base_damage(level: int, power: int, attack: int, defense: int, trace: Trace) -> int:
    level_factor = 2 * level // 5 + 2
    defense = defense or 1  # the cartridge would divide by zero
    damage = attack * power * level_factor // defense // 50
    trace.note(Cause.BASE, damage, operands=(attack, power, level_factor, defense))
    return damage


def plus_two(damage: int, trace: Trace) -> int:
    trace.note(Cause.PLUS_TWO, damage + 2)
    return damage + 2


def critically(damage: int, strike: Strike, trace: Trace) -> int:
    numerator, denominator = strike.tuning.critical_multiplier.as_integer_ratio()
    return trace.scale(damage, numerator, denominator, Cause.CRITICAL)


@lru_cache(maxsize=2048)
def _spread(damage: int) -> Rolls:
    return tuple(damage * percent // 100 or 1 for percent in ROLL_PERCENTS)


def rolled(damage: int, strike: Strike, trace: Trace) -> Rolls:
    if strike.move.effect == "spit-up":
        return always(damage)
    rolls = _spread(damage)
    trace.note_rolls(Cause.ROLL, rolls)
    return rolls
