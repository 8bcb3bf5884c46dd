"""Each move's worth against one opponent: the figures behind the automatic choice."""

from typing import Literal, NamedTuple

from battlecalc.engine.go import selection
from battlecalc.engine.go.battle import GoEntrant
from battlecalc.engine.go.damage import aim
from battlecalc.engine.go.stats import GoPokemon
from dex.go.records import GoMove


class FastFigures(NamedTuple):
    move: GoMove
    slot: Literal["fast"] | None  # None unless it is equipped
    damage: int
    uses: int | None  # to pay for the main move
    cycle_damage_per_turn: float


class ChargedFigures(NamedTuple):
    move: GoMove
    slot: str | None
    damage: int
    role: Literal["main", "secondary"] | None
    per_energy: float
    per_energy_squared: float


class MoveFigures(NamedTuple):
    """The species' own moves and any other that is equipped: those equipped, then best first."""

    fast: list[FastFigures]
    charged: list[ChargedFigures]


def move_figures(entrant: GoEntrant, opponent: GoPokemon) -> MoveFigures:
    species, moves = entrant.pokemon.species, entrant.moves
    opening = aim(entrant.pokemon, opponent)
    main, secondary = selection.main_and_secondary(moves.charged1, moves.charged2, opening)
    slots = {move: slot for slot, move in moves._asdict().items()}
    fast = [
        FastFigures(
            move,
            "fast" if move is moves.fast else None,
            opening.damage(move),
            selection.uses_to_charge(move, main),
            selection.cycle_damage_per_turn(move, main, opening),
        )
        for move in dict.fromkeys((moves.fast, *species.fast_moves))
    ]
    charged = [
        ChargedFigures(
            move,
            slots.get(move),
            opening.damage(move),
            "main" if move is main else "secondary" if move is secondary else None,
            selection.damage_per_energy(move, opening),
            selection.damage_per_energy_squared(move, opening),
        )
        for move in dict.fromkeys((*moves.charged, *species.charged_moves))
    ]
    return MoveFigures(
        sorted(fast, key=lambda each: (not each.slot, -each.cycle_damage_per_turn)),
        sorted(charged, key=lambda each: (not each.slot, -each.per_energy)),
    )
