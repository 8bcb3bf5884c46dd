"""Pokémon GO's data as immutable records, which is all that its engine sees. No Django."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dex.records import Named

MAX_ENERGY = 100
MAX_BUFF_STAGE = 4
MAX_FAST_TURNS = 5
MAX_LEVEL_FLOOR = 50
MAX_POWER = 9999
MAX_NUMBER = 9999
MAX_BASE_STAT = 999  # low enough that any species fits every league at level 1


class Stages(NamedTuple):
    attack: int = 0
    defence: int = 0


@dataclass(frozen=True, slots=True)
class Buff:
    """The stage changes that a charged move may bring."""

    chance: float
    user: Stages
    target: Stages


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class GoType(Named):
    multipliers: Mapping[str, float]  # by defending type, where it is not neutral


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class GoMove(Named):
    type: str
    power: int
    turns: int = 1
    energy_gain: int = 0
    energy_cost: int = 0
    buff: Buff | None = None

    @property
    def is_charged(self) -> bool:
        return self.energy_cost > 0


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class GoSpecies(Named):
    number: int
    types: tuple[str, ...]
    attack: int
    defence: int
    stamina: int
    effectiveness: Mapping[str, float]  # of each attacking type against it
    fast_moves: tuple[GoMove, ...]  # never empty
    charged_moves: tuple[GoMove, ...]
    hard_to_get: frozenset[str] = frozenset()  # the ids of its Elite and legacy moves
    shadow: bool = False
    changes_form: bool = False  # in the game's battles, though not in ours
    extra_moves: tuple[str, ...] = ()  # the names of further attacks, which ours do not use
    level_floor: float = 1.0  # It cannot be had at a lower level.
    is_repeat: bool = False  # PvPoke lists a few twice, to rank two move sets
