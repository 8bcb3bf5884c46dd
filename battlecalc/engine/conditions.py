"""What a Pokémon can be under, and the field that both sides share."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from dex.catalog import Catalog


class Status(StrEnum):
    BURN = "burn"
    PARALYSIS = "paralysis"
    POISON = "poison"
    TOXIC = "toxic"
    SLEEP = "sleep"
    FREEZE = "freeze"


class Weather(StrEnum):
    SUN = "sun"
    RAIN = "rain"
    SAND = "sand"
    HAIL = "hail"


class Terrain(StrEnum):
    GRASS = "grass"
    LONG_GRASS = "long-grass"
    SAND = "sand"
    UNDERWATER = "underwater"
    SEA = "sea"
    POND = "pond"
    MOUNTAIN = "mountain"
    CAVE = "cave"
    BUILDING = "building"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


STAGE_KEYS = ("atk", "def", "spa", "spd", "spe", "acc", "eva")
ATK, DEF, SPA, SPD, SPE, ACC, EVA = range(len(STAGE_KEYS))  # places in `Stages`
StageChanges = Mapping[int, int]  # by place


class Stages(NamedTuple):
    atk: int = 0
    def_: int = 0
    spa: int = 0
    spd: int = 0
    spe: int = 0
    acc: int = 0
    eva: int = 0


NO_STAGES = Stages()


def stage_ratio(stage: int, unit: int = 2) -> tuple[int, int]:
    """A stage's multiplier, as numerator and denominator; `unit` stages double a stat."""
    return (unit + stage, unit) if stage >= 0 else (unit, unit - stage)


@dataclass(frozen=True, slots=True)
class Field:
    catalog: Catalog  # the game: its type chart, and the moves that other moves call
    weather: Weather | None = None
    doubles: bool = False
    mud_sport: bool = False
    water_sport: bool = False
    terrain: Terrain = Terrain.BUILDING
    difficulty: Difficulty = Difficulty.NORMAL  # Reloaded only
    beta: bool = False  # Reloaded only
