"""The six stats and the cartridge's formula for them. No Django."""

from enum import IntEnum
from typing import NamedTuple

MAX_LEVEL = 100
MAX_IV = 31
MAX_EV = 255
MAX_USEFUL_EV = 252
MAX_TOTAL_EVS = 510


class Stat(IntEnum):
    """A stat, and its index in `Stats`."""

    HP = 0
    ATK = 1
    DEF = 2
    SPA = 3
    SPD = 4
    SPE = 5

    @property
    def key(self) -> str:
        """Its name in parameters and JSON."""
        return STAT_KEYS[self]


STAT_KEYS = ("hp", "atk", "def", "spa", "spd", "spe")


class Stats(NamedTuple):
    """One number for each stat: base stats, IVs, EVs or final stats."""

    hp: int
    atk: int
    def_: int
    spa: int
    spd: int
    spe: int

    @classmethod
    def all(cls, value: int) -> "Stats":
        return cls(value, value, value, value, value, value)

    def with_stat(self, stat: Stat, value: int) -> "Stats":
        return Stats._make((*self[:stat], value, *self[stat + 1 :]))

    def by_key(self) -> dict[str, int]:
        return dict(zip(STAT_KEYS, self, strict=True))


def hp_stat(base: int, iv: int, ev: int, level: int) -> int:
    """A base HP of 1, which is Shedinja's, always gives 1."""
    if base == 1:
        return 1
    return (2 * base + iv + ev // 4) * level // 100 + level + 10


def other_stat(base: int, iv: int, ev: int, level: int, nature_percent: int = 100) -> int:
    return ((2 * base + iv + ev // 4) * level // 100 + 5) * nature_percent // 100


def one_stat(stat: Stat, base: int, iv: int, ev: int, level: int, nature_percent: int = 100) -> int:
    if stat is Stat.HP:
        return hp_stat(base, iv, ev, level)
    return other_stat(base, iv, ev, level, nature_percent)


def all_stats(base: Stats, ivs: Stats, evs: Stats, level: int, nature_percents: Stats) -> Stats:
    return Stats(
        hp_stat(base.hp, ivs.hp, evs.hp, level),
        *[other_stat(base[i], ivs[i], evs[i], level, nature_percents[i]) for i in range(1, 6)],
    )
