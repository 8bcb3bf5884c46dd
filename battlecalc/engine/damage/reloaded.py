"""Pokémon Reloaded's stats and damage: exact fractions, rounded once, with no roll."""

from fractions import Fraction
from math import floor

from battlecalc.engine.conditions import Difficulty, Field, stage_ratio
from battlecalc.engine.damage import modifiers
from battlecalc.engine.damage.steps import Rolls, always
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.damage.trace import Cause, Modifier, Number, Quantity, Trace
from battlecalc.engine.pokemon import Fighter, Pokemon
from dex.mechanics.attacks import TYPELESS
from dex.records import Matchup
from dex.stats import Stat, Stats

MAX_RELOADED_STAGE = 12
_STAGES_TO_DOUBLE = 4


def _hundredths_up(value: int) -> int:
    return -(-value // 100)


def initial_stat(stat: Stat, base: int, riv: int, level: int) -> int:
    return _hundredths_up(level * (2 * base + 4 * riv)) + (10 + level if stat is Stat.HP else 5)


def talent_bonus(ntv: int, level: int) -> int:
    return _hundredths_up(ntv * level)


def final_stat(stat: Stat, base: int, riv: int, ntv: int, level: int, beta: bool = False) -> int:
    if stat is Stat.HP and base == 1:  # Shedinja keeps the cartridge's rule
        return 1
    return initial_stat(stat, base, riv, level) + (0 if beta else talent_bonus(ntv, level))


def stats(pokemon: Pokemon, field: Field) -> Stats:
    base, level = pokemon.species.base_stats, pokemon.level
    return Stats._make(
        final_stat(stat, base[stat], pokemon.rivs[stat], pokemon.ntvs[stat], level, field.beta)
        for stat in Stat
    )


def rolls(
    user: Fighter,
    target: Fighter,
    strike: Strike,
    matchups: list[Matchup],
    field: Field,
    critical: bool,
    trace: Trace,
) -> Rolls:
    physical = strike.physical
    stages = modifiers.stages_that_count(user, target, physical, critical=False)

    attack: Number = trace.begin(Quantity.ATTACK, user.stats.atk if physical else user.stats.spa)
    attack = _exactly(attack, modifiers.attack_modifiers(user, target, strike), trace)
    attack = _staged(attack, stages[0], trace)
    stat = target.stats.def_ if physical else target.stats.spd
    defense: Number = trace.begin(Quantity.DEFENSE, stat)
    defense = _exactly(defense, modifiers.defense_modifiers(target, strike), trace)
    defense = _staged(defense, stages[1], trace)
    power: Number = trace.begin(Quantity.POWER, strike.power)
    power = _exactly(power, modifiers.power_modifiers(user, strike, field), trace)

    level_factor = Fraction(2 * user.level + 10, 5)
    damage: Number = level_factor * attack * power / (defense * 50)
    trace.note(Cause.BASE, damage, operands=(attack, power, level_factor, defense))
    damage = _exactly(damage, _before_the_two(user, target, strike, field), trace) + 2
    trace.note(Cause.PLUS_TWO, damage)

    last = modifiers.extra_modifiers(user, strike)
    if strike.type in user.types and strike.move.effect not in TYPELESS:
        last.append(Modifier(3, 2, Cause.SAME_TYPE))
    last += [Modifier(matchup.halves, 2, Cause.MATCHUP, matchup) for matchup in matchups]
    last += [Modifier(85, 100, Cause.FIXED_ROLL)]
    last += [Modifier(1, _difficulty_divisor(user, field), Cause.DIFFICULTY)]
    whole = max(1, floor(_exactly(damage, last, trace)))
    trace.note(Cause.FLOOR, whole)
    return always(whole)


def _before_the_two(user: Fighter, target: Fighter, strike: Strike, field: Field) -> list[Modifier]:
    found = []
    if modifiers.is_burn_halved(user, strike):
        found.append(Modifier(1, 2, Cause.BURN))
    if modifiers.is_screened(target, strike):
        found.append(
            Modifier(2, 3, Cause.SCREEN) if field.doubles else Modifier(1, 2, Cause.SCREEN)
        )
    if field.doubles and strike.move.target == "both-foes":
        found.append(Modifier(1, 2, Cause.SPREAD))
    return found + modifiers.weather_modifiers(user, strike)


def _difficulty_divisor(user: Fighter, field: Field) -> int:
    favoured_on = Difficulty.EASY if user.is_player else Difficulty.HARD
    return 2 if field.difficulty is favoured_on and not field.beta else 4


def _exactly(value: Number, found: list[Modifier], trace: Trace) -> Number:
    for numerator, denominator, cause, source in found:
        value = Fraction(value.numerator * numerator, value.denominator * denominator)
        trace.note(cause, value, (numerator, denominator), source)
    return value


def _staged(value: Number, stage: int, trace: Trace) -> Number:
    if stage:
        ratio = stage_ratio(stage, _STAGES_TO_DOUBLE)
        value *= Fraction(*ratio)
        trace.note(Cause.STAGE, value, ratio, operands=(stage,))
    return value
