"""Moves whose damage does not come from the formula."""

from collections.abc import Callable

from battlecalc.engine.damage.steps import Rolls, base_damage, critically, plus_two, rolled
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.damage.trace import Cause, Quantity, Trace
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.attacks import PSYWAVE_PERCENTS


def psywave_damages(level: int) -> tuple[int, ...]:
    return tuple(level * percent // 100 for percent in PSYWAVE_PERCENTS)


def _twice_the_damage_taken(user: Fighter, target_hp: int, count: int) -> tuple[int, ...]:
    return (2 * count,)


# By effect: from the user, the target's HP and the move's count, the equally likely damages.
SET_DAMAGES: dict[str, Callable[[Fighter, int, int], tuple[int, ...]]] = {
    "fixed-20": lambda user, target_hp, count: (20,),
    "fixed-40": lambda user, target_hp, count: (40,),
    "level-damage": lambda user, target_hp, count: (user.level,),
    "halve-hp": lambda user, target_hp, count: (target_hp // 2 or 1,),
    "endeavor": lambda user, target_hp, count: (max(0, target_hp - user.hp),),
    "one-hit-ko": lambda user, target_hp, count: (target_hp,),
    "psywave": lambda user, target_hp, count: psywave_damages(user.level),
    "counter": _twice_the_damage_taken,
    "mirror-coat": _twice_the_damage_taken,
    "bide": _twice_the_damage_taken,
}


def set_damage_rolls(user: Fighter, target: Fighter, strike: Strike, trace: Trace) -> Rolls:
    damages = SET_DAMAGES[strike.move.effect](user, target.hp, strike.n or 0)
    rolls = tuple([damages[roll * len(damages) // 16] for roll in range(16)])
    trace.note_rolls(Cause.SET_DAMAGE, rolls)
    return rolls


def beat_up_rolls(
    member: Fighter, target: Fighter, strike: Strike, critical: bool, trace: Trace
) -> Rolls:
    """One party member's hit, which goes by base stats."""
    attack = trace.begin(Quantity.ATTACK, member.species.base_stats.atk)
    defense = trace.begin(Quantity.DEFENSE, target.species.base_stats.def_)
    power = trace.begin(Quantity.POWER, strike.power)
    damage = plus_two(base_damage(member.level, power, attack, defense, trace), trace)
    if member.helping_hand:
        damage = trace.scale(damage, 3, 2, Cause.HELPING_HAND)
    if critical:
        damage = critically(damage, strike, trace)
    return rolled(damage, strike, trace)
