"""IV spreads ranked by stat product, and the spread that a species has by default."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from battlecalc.engine.go import stats
from battlecalc.engine.go.stats import (
    MAX_IV,
    PERFECT,
    GoPokemon,
    IVs,
    League,
    combat_power,
    raise_to,
)
from dex.go.records import GoSpecies

SPREADS = (MAX_IV + 1) ** 3

_LEVELS = np.array([level for level in stats.LEVELS if level <= stats.MAX_UNBOOSTED_LEVEL])
_MULTIPLIERS = np.array([stats.MULTIPLIERS[level] for level in _LEVELS])
_SQUARES = _MULTIPLIERS * _MULTIPLIERS
# In the order that breaks ties: higher HP IV, then defence, then attack.
_ALL_IVS = np.array(
    [
        (attack, defence, stamina)
        for stamina in range(MAX_IV, -1, -1)
        for defence in range(MAX_IV, -1, -1)
        for attack in range(MAX_IV, -1, -1)
    ]
)
_LOWEST_IV = _ALL_IVS.min(axis=1)

_LUCKY_TEST_LEVEL = 35.0
_RANKINGS_KEPT = 128  # of 12 kB each


class Origin(StrEnum):
    """How a player would have come by the default spread."""

    PERFECT = "perfect"
    LUCKY_TRADE = "lucky-trade"
    TRADE = "trade"


# The IV floor and the place in that floor's ranking.
DEFAULT_PLACES = {Origin.LUCKY_TRADE: (12, 17), Origin.TRADE: (5, 64)}


@dataclass(frozen=True, slots=True, eq=False)
class Ranking:
    """Spreads at their league levels, by stat product, highest first."""

    species: GoSpecies
    spreads: NDArray[np.uint16]  # rows of _ALL_IVS
    levels: NDArray[np.uint8]  # places in _LEVELS

    def __len__(self) -> int:
        return len(self.spreads)

    def at(self, rank: int) -> GoPokemon:
        ivs = IVs(*_ALL_IVS[self.spreads[rank - 1]].tolist())
        return raise_to(self.species, float(_LEVELS[self.levels[rank - 1]]), ivs)

    def rank_of(self, ivs: IVs) -> int | None:
        """The place from 1, or None for a spread under this ranking's floor."""
        row = SPREADS - 1 - np.ravel_multi_index(ivs[::-1], (MAX_IV + 1,) * 3)
        places = np.flatnonzero(self.spreads == row)
        return int(places[0]) + 1 if places.size else None

    def attacks(self) -> NDArray[np.float64]:
        return self._stat(self.species.attack, column=0)

    def defences(self) -> NDArray[np.float64]:
        return self._stat(self.species.defence, column=1)

    def _stat(self, base: int, column: int) -> NDArray[np.float64]:
        return np.asarray(_MULTIPLIERS[self.levels] * (base + _ALL_IVS[self.spreads, column]))


def rank_spreads(species: GoSpecies, league: League, floor: int = 0) -> Ranking:
    """Every spread with no IV under `floor`. It is `raise_to`, vectorised.

    One that is over the cap at the species' lowest level is left out, unless all of them are.
    """
    spreads = np.flatnonzero(floor <= _LOWEST_IV)
    attack, defence, stamina = (
        _ALL_IVS[spreads] + (species.attack, species.defence, species.stamina)
    ).T
    levels = _league_levels(attack * np.sqrt(defence) * np.sqrt(stamina), league)
    multiplier = _MULTIPLIERS[levels]
    hp = np.maximum(stats.LEAST_HP, np.floor(multiplier * stamina))
    if species.number == stats.SHEDINJA:
        hp[:] = stats.LEAST_HP
    order = np.argsort(-(hp * (multiplier * attack) * (multiplier * defence)), kind="stable")
    exists = _LEVELS[levels[order]] >= species.level_floor
    order = order[exists] if exists.any() else order
    return Ranking(species, spreads[order].astype(np.uint16), levels[order].astype(np.uint8))


def _league_levels(strength: NDArray[np.float64], league: League) -> NDArray[np.intp]:
    # Solving for the multiplier rounds differently from CP, so start slightly high and check.
    levels = np.searchsorted(_SQUARES, (league + 1.001) * 10 / strength) - 1
    return np.asarray(levels - (np.floor(strength * _SQUARES[levels] / 10) > league))


def can_enter(species: GoSpecies, league: League) -> bool:
    """Whether any of its spreads is within the cap at its lowest level."""
    return stats.highest_level(species, IVs(0, 0, 0), league) >= species.level_floor


def default_origin(species: GoSpecies, league: League) -> Origin:
    if combat_power(species, stats.MAX_UNBOOSTED_LEVEL, PERFECT) <= league:
        return Origin.PERFECT
    if combat_power(species, _LUCKY_TEST_LEVEL, PERFECT) < league:
        return Origin.LUCKY_TRADE
    return Origin.TRADE


def default_pokemon(species: GoSpecies, league: League) -> GoPokemon:
    origin = default_origin(species, league)
    if origin is Origin.PERFECT:
        return raise_to(species, stats.MAX_UNBOOSTED_LEVEL, PERFECT)
    floor, place = DEFAULT_PLACES[origin]
    ranking = rank_spreads(species, league, floor)
    if ranking.at(1).level < species.level_floor and can_enter(species, league):
        ranking = rank_spreads(species, league)  # Only worse IVs than a trade's fit.
    return ranking.at(min(place, len(ranking)))


class Rankings:
    """Remembers defaults and recent rankings, for as long as the species' records live."""

    def __init__(self) -> None:
        self.default = lru_cache(maxsize=None)(default_pokemon)  # one for each species and league
        self.of = lru_cache(maxsize=_RANKINGS_KEPT)(rank_spreads)
