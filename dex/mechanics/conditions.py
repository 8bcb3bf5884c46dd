"""Statuses, weather, terrain and stat stages, which the other tables here use."""

from collections.abc import Mapping
from enum import StrEnum, auto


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


class Hiding(StrEnum):
    """Where the user of Fly, Dig or Dive spends the first turn."""

    SKY = auto()
    GROUND = auto()
    WATER = auto()


STAGE_KEYS = ("atk", "def", "spa", "spd", "spe", "acc", "eva")
ATK, DEF, SPA, SPD, SPE, ACC, EVA = range(len(STAGE_KEYS))
StageChanges = Mapping[int, int]  # by index in STAGE_KEYS

Weights = Mapping[int, int]  # each outcome, and how often it comes up among them

POISONS = frozenset({Status.POISON, Status.TOXIC})
HURTING_STATUSES = POISONS | {Status.BURN}

# The types that cannot be given a status.
STATUS_PROOF_TYPES: Mapping[Status, frozenset[str]] = {
    Status.BURN: frozenset({"fire"}),
    Status.POISON: frozenset({"poison", "steel"}),
    Status.TOXIC: frozenset({"poison", "steel"}),
    Status.FREEZE: frozenset({"ice"}),
}
# The types that a weather does not hurt. Sun and rain hurt nobody.
WEATHER_PROOF_TYPES: Mapping[Weather, frozenset[str]] = {
    Weather.SAND: frozenset({"rock", "ground", "steel"}),
    Weather.HAIL: frozenset({"ice"}),
}
# The type that Weather Ball takes.
WEATHER_TYPES = {
    Weather.SUN: "fire",
    Weather.RAIN: "water",
    Weather.SAND: "rock",
    Weather.HAIL: "ice",
}
