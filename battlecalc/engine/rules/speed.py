"""Effective Speed, and who moves first."""

from typing import NamedTuple

from battlecalc.engine.conditions import Status, Weather, stage_ratio
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.abilities import WEATHER_SPEED_ABILITIES
from dex.mechanics.items import percent_chance


def cartridge_speed(fighter: Fighter, weather: Weather | None) -> int:
    speed = _staged(fighter.stats.spe * _weather_factor(fighter, weather), fighter.stages.spe)
    return _slowed(fighter, _with_badge(fighter, speed))


def limbo_speed(fighter: Fighter, weather: Weather | None) -> int:
    speed = _staged(fighter.stats.spe, fighter.stages.spe) * _weather_factor(fighter, weather)
    return _slowed(fighter, speed)


def reloaded_speed(fighter: Fighter, weather: Weather | None) -> int:
    """Without stages, which add an amount that was never published."""
    speed = fighter.stats.spe * _weather_factor(fighter, weather)
    return _slowed(fighter, _with_badge(fighter, speed))


def _weather_factor(fighter: Fighter, weather: Weather | None) -> int:
    return 2 if weather and WEATHER_SPEED_ABILITIES.get(fighter.ability_effect) is weather else 1


def _staged(speed: int, stage: int) -> int:
    numerator, denominator = stage_ratio(stage)
    return speed * numerator // denominator


def _with_badge(fighter: Fighter, speed: int) -> int:
    return speed * 11 // 10 if fighter.badge_spe else speed


def _slowed(fighter: Fighter, speed: int) -> int:
    if fighter.item_effect == "macho-brace":
        speed //= 2
    return speed // 4 if fighter.status is Status.PARALYSIS else speed


def quick_claw_chance(fighter: Fighter) -> float:
    return percent_chance(fighter.item) / 100 if fighter.item_effect == "quick-claw" else 0.0


class Mover(NamedTuple):
    speed: int
    quick_claw: float


def chance_to_move_first(one: Mover, other: Mover) -> float:
    """At equal priority. Both Quick Claws share one roll a turn; when both fire, a coin decides."""
    by_speed = 0.5 if one.speed == other.speed else float(one.speed > other.speed)
    both = min(one.quick_claw, other.quick_claw)
    neither = 1 - max(one.quick_claw, other.quick_claw)
    return both / 2 + (one.quick_claw - both) + neither * by_speed
