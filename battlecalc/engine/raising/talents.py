"""Pokémon Reloaded: the NTVs that fit the stats seen, and how its IVs move."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battlecalc.engine.damage.reloaded import final_stat
from battlecalc.engine.pokemon import MAX_NTV, MAX_RIV
from dex.records import Species
from dex.stats import Stat, Stats

NTVS = range(1, MAX_NTV + 1)
RIVS = range(MAX_RIV + 1)
MAX_EVENTS = 10  # the spreads to follow grow with its fifth power

# A spread of six IVs is one integer, a decimal digit for each.
_PLACES = len(RIVS) ** np.arange(len(Stat), dtype=np.int32)


class TalentReading(NamedTuple):
    species: Species
    level: int
    stats: Stats  # 0 where it was not entered
    rivs: Stats | None  # None if they are unknown

    def values(self, stat: Stat, ntv: int) -> list[int]:
        """What the stat can be with this NTV, lowest first."""
        base, rivs = self.species.base_stats[stat], (self.rivs[stat],) if self.rivs else RIVS
        return [final_stat(stat, base, riv, ntv, self.level) for riv in rivs]

    def span(self, stat: Stat) -> tuple[int, int]:
        return self.values(stat, NTVS[0])[0], self.values(stat, NTVS[-1])[-1]


def find_ntvs(readings: Sequence[TalentReading], stat: Stat) -> list[int]:
    entered = [each for each in readings if each.stats[stat]]
    return [
        ntv for ntv in NTVS if all(each.stats[stat] in each.values(stat, ntv) for each in entered)
    ]


class GrowthEvent(StrEnum):
    LEVEL = "level"
    RARE_CANDY = "rare-candy"
    VITAMIN = "vitamin"


def iv_chances(
    rivs: Stats, event: GrowthEvent, count: int, aided: Stat | None
) -> list[list[float]]:
    """By stat, the chance of each IV from 0 to 9 after `count` such events.

    `aided` is the vitamin's stat, or that of the Power item held while gaining levels.
    """
    spreads, chances = np.array([_PLACES @ rivs], dtype=np.int32), np.ones(1)
    for _ in range(count):
        if event is not GrowthEvent.VITAMIN:
            spreads, chances = _one_at_random(
                spreads, chances, 1 if event is GrowthEvent.LEVEL else -1
            )
        if aided is not None and event is not GrowthEvent.RARE_CANDY:
            place = _PLACES[aided]
            spreads = spreads + place * (spreads // place % len(RIVS) < MAX_RIV)
    totals = (np.bincount(column, chances, len(RIVS)) for column in _digits(spreads).T)
    return [(each / each.sum()).tolist() for each in totals]


def _digits(spreads: NDArray[np.int32]) -> NDArray[np.int32]:
    return spreads[:, np.newaxis] // _PLACES % len(RIVS)


def _one_at_random(
    spreads: NDArray[np.int32], chances: NDArray[np.float64], step: int
) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
    movable = _digits(spreads) != (MAX_RIV if step > 0 else 0)
    moved = spreads[:, np.newaxis] + step * _PLACES * movable
    movable[~movable.any(axis=1), 0] = True  # a spread with nothing to move stays as it is
    options = movable.sum(axis=1)
    after, places = np.unique(moved[movable], return_inverse=True)
    merged = np.bincount(places, np.repeat(chances / options, options))
    return after, merged.astype(np.float64, copy=False)
