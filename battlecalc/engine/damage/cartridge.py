"""The cartridge's damage formula. Every multiplication is floored at once, so order matters."""

from dataclasses import replace

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage import modifiers
from battlecalc.engine.damage.steps import Rolls, base_damage, critically, plus_two, rolled, staged
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.damage.trace import QUIET, Cause, Quantity, Trace
from battlecalc.engine.pokemon import Fighter, active_weather
from dex.mechanics.attacks import TYPELESS
from dex.mechanics.category import is_physical
from dex.records import Matchup, Move


def rolls(
    user: Fighter,
    target: Fighter,
    strike: Strike,
    matchups: list[Matchup],
    field: Field,
    critical: bool,
    trace: Trace,
) -> Rolls:
    damage = _before_critical(user, target, strike, field, critical, trace)
    return _from_critical_on(damage, user, strike, matchups, critical, trace)


def both_rolls(
    user: Fighter, target: Fighter, strike: Strike, matchups: list[Matchup], field: Field
) -> tuple[Rolls, Rolls]:
    """The first half is shared, unless a critical hit has a stage or a screen to ignore."""
    usual = critical = _before_critical(user, target, strike, field, False, QUIET)
    if any(user.stages) or any(target.stages) or modifiers.is_screened(target, strike):
        critical = _before_critical(user, target, strike, field, True, QUIET)
    return (
        _from_critical_on(usual, user, strike, matchups, False, QUIET),
        _from_critical_on(critical, user, strike, matchups, True, QUIET),
    )


def listed_damage(user: Fighter, target: Fighter, move: Move, field: Field) -> int:
    """By the move's listed power and type, before the chart and the roll, as trainers guess it."""
    if move.effect == "brick-break":
        move = replace(move, effect="hit")
    physical = is_physical(move, move.type, field.catalog)
    weather = active_weather(user, target, field)
    strike = Strike(move, move.type, physical, move.power, 1, None, weather, field.catalog.tuning)
    damage = _before_critical(user, target, strike, field, False, QUIET)
    return QUIET.apply(damage, modifiers.extra_modifiers(user, strike))


def _before_critical(
    user: Fighter, target: Fighter, strike: Strike, field: Field, critical: bool, trace: Trace
) -> int:
    physical = strike.physical
    attack_stage, defense_stage = modifiers.stages_that_count(user, target, physical, critical)

    attack = trace.begin(Quantity.ATTACK, user.stats.atk if physical else user.stats.spa)
    attack = trace.apply(attack, modifiers.attack_modifiers(user, target, strike))
    if attack_stage:
        attack = staged(attack, attack_stage, trace)

    defense = trace.begin(Quantity.DEFENSE, target.stats.def_ if physical else target.stats.spd)
    defense = trace.apply(defense, modifiers.defense_modifiers(target, strike))
    if defense_stage:
        defense = staged(defense, defense_stage, trace)

    power = trace.begin(Quantity.POWER, strike.power)
    power = trace.apply(power, modifiers.power_modifiers(user, strike, field))

    damage = base_damage(user.level, power, attack, defense, trace)
    if modifiers.is_burn_halved(user, strike):
        damage = trace.scale(damage, 1, 2, Cause.BURN)
    if not critical and modifiers.is_screened(target, strike):
        damage = _behind_screen(damage, field, trace)
    if field.doubles and strike.move.target == "both-foes":  # not Earthquake, which hits everyone
        damage = trace.scale(damage, 1, 2, Cause.SPREAD)
    if physical and not damage:  # special moves have no such minimum
        damage = _at_least_one(trace)
    damage = trace.apply(damage, modifiers.weather_modifiers(user, strike))
    return plus_two(damage, trace)


def _from_critical_on(
    damage: int,
    user: Fighter,
    strike: Strike,
    matchups: list[Matchup],
    critical: bool,
    trace: Trace,
) -> Rolls:
    if critical:
        damage = critically(damage, strike, trace)
    damage = trace.apply(damage, modifiers.extra_modifiers(user, strike))
    if strike.type in user.types and strike.move.effect not in TYPELESS:
        damage = trace.scale(damage, 3, 2, Cause.SAME_TYPE)
    for matchup in matchups:
        damage = trace.scale(damage, matchup.halves, 2, Cause.MATCHUP, matchup)
        damage = damage or _at_least_one(trace)
    return rolled(damage, strike, trace)


def _behind_screen(damage: int, field: Field, trace: Trace) -> int:
    if not field.doubles:
        return trace.scale(damage, 1, 2, Cause.SCREEN)
    third = trace.scale(damage, 1, 3, Cause.SCREEN)  # floored before it is doubled
    return trace.scale(third, 2, 1, Cause.SCREEN)


def _at_least_one(trace: Trace) -> int:
    trace.note(Cause.MINIMUM, 1)
    return 1
