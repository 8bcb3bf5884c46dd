"""Levels, stats and CP."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from dex.go.chart import float32
from dex.go.records import GoSpecies

MAX_IV = 15
MAX_LEVEL = 51.0  # with the Best Buddy boost
MAX_UNBOOSTED_LEVEL = 50.0
LEAST_HP = 10
LEAST_CP = 10
SHEDINJA = 292

# fmt: off
_WHOLE_LEVELS = tuple(map(float32, (
    0.094, 0.16639787, 0.21573247, 0.25572005, 0.29024988,
    0.3210876, 0.34921268, 0.3752356, 0.39956728, 0.4225,
    0.44310755, 0.4627984, 0.48168495, 0.49985844, 0.51739395,
    0.5343543, 0.5507927, 0.5667545, 0.5822789, 0.5974,
    0.6121573, 0.6265671, 0.64065295, 0.65443563, 0.667934,
    0.6811649, 0.69414365, 0.7068842, 0.7193991, 0.7317,
    0.7377695, 0.74378943, 0.74976104, 0.7556855, 0.76156384,
    0.76739717, 0.7731865, 0.77893275, 0.784637, 0.7903,
    0.7953, 0.8003, 0.8053, 0.8103, 0.8153, 0.8203, 0.8253, 0.8303, 0.8353, 0.8403, 0.8453,
)))
# fmt: on


def _multiplier(level: float) -> float:
    below, above = _WHOLE_LEVELS[math.floor(level) - 1], _WHOLE_LEVELS[math.ceil(level) - 1]
    return below if level.is_integer() else math.sqrt((below * below + above * above) / 2)


LEVELS = tuple(halves / 2 for halves in range(2, int(MAX_LEVEL * 2) + 1))
MULTIPLIERS = {level: _multiplier(level) for level in LEVELS}


class League(IntEnum):
    """A league is known by its CP cap."""

    GREAT = 1500
    ULTRA = 2500
    MASTER = 10000


class IVs(NamedTuple):
    attack: int
    defence: int
    stamina: int

    def __str__(self) -> str:
        return f"{self.attack}/{self.defence}/{self.stamina}"


PERFECT = IVs(MAX_IV, MAX_IV, MAX_IV)


@dataclass(frozen=True, slots=True)
class GoPokemon:
    """A species at a level with its IVs. Being Shadow changes none of these numbers."""

    species: GoSpecies
    level: float
    ivs: IVs
    cp: int
    attack: float
    defence: float
    hp: int

    @property
    def stat_product(self) -> float:
        return self.hp * self.attack * self.defence


def combat_power(species: GoSpecies, level: float, ivs: IVs) -> int:
    multiplier = MULTIPLIERS[level]
    strength = (
        (species.attack + ivs.attack)
        * math.sqrt(species.defence + ivs.defence)
        * math.sqrt(species.stamina + ivs.stamina)
    )
    return max(LEAST_CP, math.floor(strength * (multiplier * multiplier) / 10))


def raise_to(species: GoSpecies, level: float, ivs: IVs) -> GoPokemon:
    multiplier = MULTIPLIERS[level]
    hp = math.floor(multiplier * (species.stamina + ivs.stamina))
    return GoPokemon(
        species=species,
        level=level,
        ivs=ivs,
        cp=combat_power(species, level, ivs),
        attack=multiplier * (species.attack + ivs.attack),
        defence=multiplier * (species.defence + ivs.defence),
        hp=LEAST_HP if species.number == SHEDINJA else max(LEAST_HP, hp),
    )


def highest_level(
    species: GoSpecies, ivs: IVs, league: League, limit: float = MAX_UNBOOSTED_LEVEL
) -> float:
    """The highest level up to `limit` whose CP is within the league's cap."""
    fitting = bisect_right(LEVELS, int(league), key=lambda level: combat_power(species, level, ivs))
    return min(LEVELS[fitting - 1], limit)
