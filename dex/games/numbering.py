"""The numbers by which a game's save file knows species, moves, items, places and trainers.

No Django. `fixtures/numbering/` has the cartridges' numbers; an imported game has its own.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from dex.catalog import Catalog, Index
from dex.records import Ability, Item, Location, Move, Named, Species, Trainer
from dex.shipped.fixture_files import fixture_rows

R = TypeVar("R", bound=Named)

_TYPES = (
    *("normal", "fighting", "flying", "poison", "ground", "rock", "bug", "ghost", "steel", "???"),
    *("fire", "water", "grass", "electric", "psychic", "ice", "dragon", "dark"),
)
_UNUSED_ABILITY = 76


@dataclass(frozen=True)
class Numbering:
    species: Mapping[int, Species]
    moves: Mapping[int, Move]
    items: Mapping[int, Item]
    places: Mapping[int, Location]
    trainers: Mapping[int, Trainer]
    # Only a battle, in a save state, has these. Every game keeps the cartridges' numbers.
    abilities: Mapping[int, Ability]
    types: Mapping[int, str]  # slugs


def numbering(catalog: Catalog, game: str) -> Numbering:
    """The numbering of one of the catalog's games, without what an admin has deleted."""
    build = _fan_game_numbering if game in catalog.save_numbers else _cartridge_numbering
    return catalog.memo(("numbering", game), lambda: build(catalog, game))


def _fan_game_numbering(catalog: Catalog, game: str) -> Numbering:
    def numbered(kind: str, records: Index[R]) -> dict[int, R]:
        return _found(catalog.save_numbers[game].get(kind, {}).items(), records)

    return Numbering(
        species=numbered("species", catalog.species),
        moves=numbered("move", catalog.moves),
        items=numbered("item", catalog.items),
        places=numbered("location", catalog.locations),
        trainers=numbered("trainer", catalog.trainers),
        abilities=_abilities(catalog),
        types=_types(catalog),
    )


def _cartridge_numbering(catalog: Catalog, game: str) -> Numbering:
    return Numbering(
        species=_numbered("species", catalog.species),
        moves={move.number: move for move in reversed(catalog.moves.values())},
        items=_numbered("items", catalog.items),
        places=_numbered("places", catalog.locations),
        trainers={
            number: trainer
            for number, trainer in _numbered(
                _trainer_table(catalog, game), catalog.trainers
            ).items()
            if trainer.game == game
        },
        abilities=_abilities(catalog),
        types=_types(catalog),
    )


def _abilities(catalog: Catalog) -> dict[int, Ability]:
    """Their fixture is in the cartridges' order."""
    rows = enumerate(fixture_rows("abilities"), 1)
    return _found(((n + (n >= _UNUSED_ABILITY), row["slug"]) for n, row in rows), catalog.abilities)


def _types(catalog: Catalog) -> dict[int, str]:
    return {number: each.slug for number, each in _found(enumerate(_TYPES), catalog.types).items()}


def _trainer_table(catalog: Catalog, game: str) -> str:
    return f"trainers-{catalog.games[game].base if game in catalog.games else game}"


def _numbered(table: str, records: Index[R]) -> dict[int, R]:
    return _found(_shipped(table), records)


def _found(slugs: Iterable[tuple[int, str]], records: Index[R]) -> dict[int, R]:
    found = {number: records.get(records.renamed(slug)) for number, slug in slugs}
    return {number: record for number, record in found.items() if record}


@cache
def _shipped(table: str) -> list[tuple[int, str]]:
    return [(int(row["number"]), row["slug"]) for row in fixture_rows(f"numbering/{table}")]
