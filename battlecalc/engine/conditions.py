"""Stat stages, and the field that both sides share."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from dex.catalog import Catalog
from dex.mechanics.conditions import (
    ACC,
    ATK,
    DEF,
    EVA,
    SPA,
    SPD,
    SPE,
    STAGE_KEYS,
    StageChanges,
    Status,
    Terrain,
    Weather,
)

# The enums and stage indexes of `dex.mechanics` are re-exported for the engine's callers.
__all__ = [
    "ACC",
    "ATK",
    "DEF",
    "EVA",
    "NO_STAGES",
    "SPA",
    "SPD",
    "SPE",
    "STAGE_KEYS",
    "Difficulty",
    "Field",
    "StageChanges",
    "Stages",
    "Status",
    "Terrain",
    "Weather",
    "stage_ratio",
]


class BattleStyle(StrEnum):
    SET = "set"
    SHIFT = "shift"  # A free switch is offered before a trainer's next Pokémon.


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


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
