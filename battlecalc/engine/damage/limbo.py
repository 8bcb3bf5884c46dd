"""Limbo's damage formula: the cartridge's ingredients, in the fan game's own order."""

from math import prod

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage import modifiers
from battlecalc.engine.damage.steps import Rolls, base_damage, critically, plus_two, rolled, staged
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.damage.trace import Cause, Modifier, Quantity, Trace
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.attacks import TYPELESS
from dex.records import Ability, Item, Matchup

_AFTER_THE_STAGE = modifiers.ATTACK_DOUBLERS | {"hustle", "guts"}
# Limbo's description gives these a place of their own. The rest act as on the cartridge.
_PLACED_BY_LIMBO = _AFTER_THE_STAGE | {"marvel-scale", "type-power"}


def rolls(
    user: Fighter,
    target: Fighter,
    strike: Strike,
    matchups: list[Matchup],
    field: Field,
    critical: bool,
    trace: Trace,
) -> Rolls:
    stages = modifiers.stages_that_count(user, target, strike.physical, critical)
    attack = _attack(user, target, strike, stages[0], trace)
    defense = _defense(user, target, strike, stages[1], trace)
    power = trace.begin(Quantity.POWER, strike.power)
    power = trace.apply(power, modifiers.power_modifiers(user, strike, field))

    damage = base_damage(user.level, power, attack, defense, trace)
    if not critical and modifiers.is_screened(target, strike):
        damage = trace.scale(damage, 1, 2, Cause.SCREEN)
    damage = trace.apply(damage, modifiers.weather_modifiers(user, strike))
    damage = plus_two(damage, trace)
    if critical:
        damage = critically(damage, strike, trace)
    if modifiers.boosts_type(user, strike):
        damage = trace.scale(damage, 11, 10, Cause.ITEM, user.item)
    # Only the last of these is a fraction, so in turn they are their product floored once.
    damage = trace.apply(damage, modifiers.extra_modifiers(user, strike))

    outcomes = rolled(damage, strike, trace)
    if strike.type in user.types and strike.move.effect not in TYPELESS:
        outcomes = _scaled(outcomes, 3, 2, Cause.SAME_TYPE, trace)
    halves, whole = prod(matchup.halves for matchup in matchups), 2 ** len(matchups)
    if halves != whole:
        outcomes = _scaled(outcomes, halves, whole, Cause.EFFECTIVENESS, trace)
    if not outcomes[0]:
        outcomes = tuple(outcome or 1 for outcome in outcomes)
        trace.note_rolls(Cause.MINIMUM, outcomes)
    return outcomes


def _attack(user: Fighter, target: Fighter, strike: Strike, stage: int, trace: Trace) -> int:
    found = modifiers.attack_modifiers(user, target, strike)
    attack = trace.begin(Quantity.ATTACK, user.stats.atk if strike.physical else user.stats.spa)
    attack = trace.apply(attack, _as_on_cartridge(found))
    if stage:
        attack = staged(attack, stage, trace)
    attack = trace.apply(attack, [each for each in found if _effect(each) in _AFTER_THE_STAGE])
    if modifiers.is_burn_halved(user, strike):
        attack = trace.scale(attack, 1, 2, Cause.BURN)
    return attack


def _defense(user: Fighter, target: Fighter, strike: Strike, stage: int, trace: Trace) -> int:
    stat = target.stats.def_ if strike.physical else target.stats.spd
    defense = trace.begin(Quantity.DEFENSE, stat)
    defense = trace.apply(defense, _as_on_cartridge(modifiers.defense_modifiers(target, strike)))
    if stage:
        defense = staged(defense, stage, trace)
    # As published, it is the attacker's status that counts, not the holder's.
    if strike.physical and user.status and target.ability_effect == "marvel-scale":
        defense = trace.scale(defense, 3, 2, Cause.ATTACKERS_STATUS, target.ability)
    return defense


def _effect(modifier: Modifier) -> str:
    return modifier.source.effect if isinstance(modifier.source, Ability | Item) else ""


def _as_on_cartridge(found: list[Modifier]) -> list[Modifier]:
    return [
        each
        for each in found
        if each.cause is not Cause.BADGE and _effect(each) not in _PLACED_BY_LIMBO
    ]


def _scaled(outcomes: Rolls, numerator: int, denominator: int, cause: Cause, trace: Trace) -> Rolls:
    outcomes = tuple([outcome * numerator // denominator for outcome in outcomes])
    trace.note_rolls(cause, outcomes, (numerator, denominator))
    return outcomes
