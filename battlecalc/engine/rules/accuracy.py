"""The chances to hit and to hit critically."""

from math import prod

from battlecalc.engine.conditions import Weather, stage_ratio
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.abilities import CRITICAL_PROOF
from dex.mechanics.attacks import traits_of
from dex.mechanics.items import CRITICAL_LEVELS

_STAGE_PERCENTS = (33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300)


def cartridge_hit_chance(user: Fighter, target: Fighter, strike: Strike) -> float:
    return _cartridge_percent(user, target, strike, _net_stage(user, target)) / 100


def reloaded_hit_chance(user: Fighter, target: Fighter, strike: Strike) -> float:
    """The cartridge's, without stages: how Reloaded's work was never published."""
    return _cartridge_percent(user, target, strike, stage=0) / 100


def limbo_hit_chance(user: Fighter, target: Fighter, strike: Strike) -> float:
    move, weather = strike.move, strike.weather
    if move.accuracy is None or (weather is Weather.HAIL and _is_blizzard(strike)):
        return 1.0
    if move.effect == "one-hit-ko":
        return _one_hit_ko_percent(user, target, move.accuracy) / 100
    if move.effect == "thunder" and weather in (Weather.RAIN, Weather.SUN):
        return 1.0 if weather is Weather.RAIN else 0.5
    physical = strike.physical and strike.power > 0
    percents = _modifier_percents(user, target, weather, physical)
    up, down = stage_ratio(_net_stage(user, target), unit=3)
    numerator, denominator = move.accuracy * up * prod(percents), down * 100 ** len(percents)
    rounded = (2 * numerator + denominator) // (2 * denominator)
    return min(100, rounded) / 100


def critical_chance(user: Fighter, target: Fighter, strike: Strike) -> float:
    """On the cartridge, Dire Hit and Focus Energy set the same flag."""
    return _critical_chance(user, target, strike, 2 * (user.focus_energy or user.dire_hit))


def limbo_critical_chance(user: Fighter, target: Fighter, strike: Strike) -> float:
    return _critical_chance(user, target, strike, 2 * user.focus_energy + 2 * user.dire_hit)


def _critical_chance(user: Fighter, target: Fighter, strike: Strike, level: int) -> float:
    traits = traits_of(strike.move.effect)
    if traits.never_critical or target.ability_effect in CRITICAL_PROOF:
        return 0.0
    level += traits.high_critical + CRITICAL_LEVELS.get(user.item_effect, 0)
    return 1 / strike.tuning.critical_odds[min(level, 4)]


def _cartridge_percent(user: Fighter, target: Fighter, strike: Strike, stage: int) -> int:
    move, weather = strike.move, strike.weather
    thunder = move.effect == "thunder"
    if move.accuracy is None or (thunder and weather is Weather.RAIN):
        return 100
    if move.effect == "one-hit-ko":
        return _one_hit_ko_percent(user, target, move.accuracy)
    accuracy = 50 if thunder and weather is Weather.SUN else move.accuracy
    accuracy = accuracy * _STAGE_PERCENTS[stage + 6] // 100
    for percent in _modifier_percents(user, target, weather, strike.physical):
        accuracy = accuracy * percent // 100
    return min(100, accuracy)


def _one_hit_ko_percent(user: Fighter, target: Fighter, accuracy: int) -> int:
    if target.level > user.level or target.ability_effect == "sturdy":
        return 0
    # One less than listed: the cartridge's roll of 1–100 must be strictly below it.
    return min(100, accuracy - 1 + user.level - target.level)


def _net_stage(user: Fighter, target: Fighter) -> int:
    evasion = 0 if target.identified else target.stages.eva
    return max(-6, min(6, user.stages.acc - evasion))


def _modifier_percents(
    user: Fighter, target: Fighter, weather: Weather | None, physical: bool
) -> list[int]:
    percents = []
    if user.ability_effect == "compound-eyes":
        percents.append(130)
    if target.ability_effect == "sand-veil" and weather is Weather.SAND:
        percents.append(80)
    if user.ability_effect == "hustle" and physical:
        percents.append(80)
    if target.item_effect == "evasion-up":
        percents.append(max(0, 100 - target.item.amount))
    return percents


def _is_blizzard(strike: Strike) -> bool:
    """Blizzard has no effect of its own: it is the freezing spread move that is short of 100%."""
    move = strike.move
    return move.effect == "hit-freeze" and move.target == "both-foes" and move.accuracy != 100
