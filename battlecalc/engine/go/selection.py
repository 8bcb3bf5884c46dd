"""Which charged move is the main one, and the automatic choice of moves.

All damage here is against the actual opponent, unshielded, with every stage at 0.
"""

from collections.abc import Iterable
from enum import Enum
from typing import Final, Literal, NamedTuple, TypeAlias

from battlecalc.engine.go.damage import DamageModel
from dex.go.records import GoMove, GoSpecies


class _Automatic(Enum):
    AUTO = "auto"


AUTO: Final = _Automatic.AUTO
Auto: TypeAlias = Literal[_Automatic.AUTO]


class Moveset(NamedTuple):
    fast: GoMove
    charged1: GoMove | None = None
    charged2: GoMove | None = None

    @property
    def charged(self) -> list[GoMove]:
        return [move for move in (self.charged1, self.charged2) if move]


class Slots(NamedTuple):
    """What the user fixed in each slot: a move, no move, or nothing."""

    fast: GoMove | Auto = AUTO
    charged1: GoMove | Auto | None = AUTO
    charged2: GoMove | Auto | None = AUTO


ALL_AUTOMATIC = Slots()

# Each score is one division of small integers, so equal ratios give equal floats, and
# unequal ones never round to the same.


def damage_per_energy(move: GoMove, aim: DamageModel) -> float:
    return aim.damage(move) / move.energy_cost


def damage_per_energy_squared(move: GoMove, aim: DamageModel) -> float:
    return aim.damage(move) / move.energy_cost**2


def uses_to_charge(fast: GoMove, charged: GoMove | None) -> int | None:
    """How many of `fast` pay for `charged` from no energy, or None if they never do."""
    if charged is None or not fast.energy_gain:
        return None
    return -(-charged.energy_cost // fast.energy_gain)


def cycle_damage_per_turn(fast: GoMove, main: GoMove | None, aim: DamageModel) -> float:
    """Over a cycle of fast moves and the main charged move that they pay for."""
    uses = uses_to_charge(fast, main)
    if main is None or uses is None:
        return aim.damage(fast) / fast.turns
    return (uses * aim.damage(fast) + aim.damage(main)) / (uses * fast.turns)


def _best(scored: Iterable[tuple[float, GoMove]]) -> GoMove | None:
    """The highest score; on a tie the lower cost, then the lower id."""
    ranked = [(-score, move.energy_cost, move.slug, move) for score, move in scored]
    return min(ranked)[-1] if ranked else None


def main_and_secondary(
    first: GoMove | None, second: GoMove | None, aim: DamageModel
) -> tuple[GoMove | None, GoMove | None]:
    if first is None or second is None:
        return first or second, None
    main = _best((damage_per_energy(move, aim), move) for move in (first, second))
    return (first, second) if main is first else (second, first)


def choose_moves(species: GoSpecies, aim: DamageModel, slots: Slots = ALL_AUTOMATIC) -> Moveset:
    """Fills each automatic slot from the species' own moves, never repeating one."""
    fast, first, second = slots
    pool = species.charged_moves
    if first is AUTO:
        first = _best((damage_per_energy(move, aim), move) for move in pool if move is not second)
    if second is AUTO:
        second = _best(
            (damage_per_energy_squared(move, aim), move) for move in pool if move is not first
        )
    if fast is AUTO:
        main, _ = main_and_secondary(first, second, aim)
        fast = min(
            species.fast_moves,
            key=lambda move: (-cycle_damage_per_turn(move, main, aim), move.slug),
        )
    return Moveset(fast, first, second)
