"""Every Speed that a Pokémon can reach by its own means."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.analysis.speed_order import speed_order
from battlecalc.engine.calculation import Side
from battlecalc.engine.conditions import SPE, Field, Weather
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.rules import RuleSet
from dex.mechanics.abilities import WEATHER_SPEED_ABILITIES
from dex.mechanics.items import STAT_BERRIES
from dex.mechanics.status_moves import USER_RAISES
from dex.records import Ability, Item, Move


class SpeedTier(NamedTuple):
    speed: int
    cause: Move | Item | Ability | None  # None for its present Speed.
    stages: int = 0


def speed_tiers(side: Side, rules: RuleSet, field: Field) -> list[SpeedTier]:
    """Its present Speed, then its Speed after each move, item or ability that raises it."""
    plain = SpeedTier(_speed(side.fighter, rules, field), None)
    faster = []
    for cause, stages, weather in _boosts(side, field):
        own = side.fighter.stages
        raised = own._replace(spe=min(rules.max_stage, own.spe + stages))
        speed = _speed(replace(side.fighter, stages=raised), rules, replace(field, weather=weather))
        if speed > plain.speed:
            faster.append(SpeedTier(speed, cause, stages))
    return [plain, *faster]


def _speed(fighter: Fighter, rules: RuleSet, field: Field) -> int:
    return speed_order(rules, fighter, fighter, field).one.speed


def _boosts(
    side: Side, field: Field
) -> Iterator[tuple[Move | Item | Ability, int, Weather | None]]:
    fighter = side.fighter
    for move in side.pokemon.moves:
        if (stages := USER_RAISES.get(move.effect, {}).get(SPE, 0)) > 0:
            yield move, stages, field.weather
    if STAT_BERRIES.get(fighter.item_effect) == SPE:
        yield fighter.item, 1, field.weather
    if fighter.ability_effect == "speed-boost":
        yield fighter.ability, 1, field.weather
    if weather := WEATHER_SPEED_ABILITIES.get(fighter.ability_effect):
        yield fighter.ability, 0, weather
