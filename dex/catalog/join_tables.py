"""Builds the big tables, which join named things.

They are read after the rest of their catalog, perhaps after an edit, so a row that names something
the catalog lacks is left out. The next request gets a new catalog, which has it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Protocol

from dex.catalog.index import Index
from dex.catalog.named_records import number_or_none
from dex.records import (
    Ability,
    Encounter,
    Evolution,
    Game,
    Item,
    ItemPlace,
    LearnedMove,
    Location,
    Move,
    Nature,
    Species,
    Version,
    WildItem,
)
from dex.shipped.fixture_files import Row, split_list

LEARNING_METHODS = ("level", "machine", "tutor", "egg")


class PartialCatalog(Protocol):
    """The part of a catalog that the big tables refer to."""

    games: Index[Game]
    versions: Index[Version]
    species: Index[Species]
    moves: Index[Move]
    abilities: Index[Ability]
    items: Index[Item]
    natures: Index[Nature]

    @property
    def locations(self) -> Index[Location]: ...

    @property
    def learnsets(self) -> Mapping[str, tuple[LearnedMove, ...]]: ...


def learnsets(rows: Iterable[Row], catalog: PartialCatalog) -> dict[str, tuple[LearnedMove, ...]]:
    """For each method, a form with no moves of its own has those of its base species."""
    own: dict[tuple[str | None, str], list[LearnedMove]] = defaultdict(list)
    shared: dict[tuple[str, str, str, str, str, bool], LearnedMove] = {}  # many species, few moves
    for row in rows:
        if row["move"] in catalog.moves:
            where = (row["games"], row.get("not_in", ""))
            key = (row["move"], row["method"], row["level"], *where, "edited" in row)
            if key not in shared:
                level, games = number_or_none(row["level"]), _games_that_teach(*where, catalog)
                shared[key] = LearnedMove(row["move"], row["method"], level, games, "edited" in row)
            own[row["species"], row["method"]].append(shared[key])
    for learned in own.values():
        learned.sort(key=lambda each: each.level or 0)
    return {
        slug: tuple(
            learned
            for method in LEARNING_METHODS
            for learned in own.get((slug, method)) or own[species.form_of, method]
            if learned.games
        )
        for slug, species in catalog.species.items()
    }


def teaches(games: str, not_in: str, game: str, base: str) -> bool:
    """Whether a learnset's row holds in a game, which follows its base unless the row names it."""
    listed = split_list(games)
    return (not listed or game in listed or base in listed) and game not in split_list(not_in)


def _games_that_teach(games: str, not_in: str, catalog: PartialCatalog) -> tuple[str, ...]:
    offered = catalog.games.values()
    return tuple(each.slug for each in offered if teaches(games, not_in, each.slug, each.base))


def save_numbers(
    rows: Iterable[Row], catalog: PartialCatalog
) -> dict[str, dict[str, dict[int, str]]]:
    found: dict[str, dict[str, dict[int, str]]] = {}
    for row in rows:
        if row["game"] in catalog.games:
            numbers = found.setdefault(row["game"], {}).setdefault(row["kind"], {})
            numbers[int(row["number"])] = row["means"]
    return found


def evolutions(rows: list[Row], catalog: PartialCatalog) -> tuple[Evolution, ...]:
    return tuple(
        Evolution(
            source=row["from"],
            target=row["to"],
            method=row["method"],
            level=number_or_none(row["level"]),
            item=row["item"] or None,
            beauty=number_or_none(row["beauty"]),
            edited="edited" in row,
        )
        for row in rows
        if row["from"] in catalog.species and row["to"] in catalog.species
        if not row["item"] or row["item"] in catalog.items
    )


def encounters(rows: list[Row], catalog: PartialCatalog) -> tuple[Encounter, ...]:
    return tuple(
        Encounter(
            version=row["version"],
            location=catalog.locations[row["location"]].slug,
            area=row["area"],
            method=row["method"],
            species=catalog.species[row["species"]].slug,
            min_level=int(row["min_level"]),
            max_level=int(row["max_level"]),
            percent=int(row["percent"]),
            slots=row.get("slots"),
            edited="edited" in row,
        )
        for row in rows
        if row["species"] in catalog.species and row["location"] in catalog.locations
        if row["version"] in catalog.versions
    )


def wild_items(rows: list[Row], catalog: PartialCatalog) -> tuple[WildItem, ...]:
    return tuple(
        WildItem(
            species=row["species"],
            game=row["game"],
            item=row["item"],
            percent=int(row["percent"]),
            edited="edited" in row,
        )
        for row in rows
        if row["species"] in catalog.species and row["item"] in catalog.items
        if row["game"] in catalog.games
    )


def item_places(rows: list[Row], catalog: PartialCatalog) -> tuple[ItemPlace, ...]:
    return tuple(
        ItemPlace(
            item=row["item"],
            game=game,
            location=row["location"],
            area=row["area"],
            how=row["how"],
            cost=number_or_none(row["cost"]),
            currency=row["currency"],
            edited="edited" in row,
        )
        for game, row in item_places_by_game(rows, catalog.games)
        if row["item"] in catalog.items and row["location"] in catalog.locations
    )


def item_places_by_game(rows: list[Row], games: Index[Game]) -> list[tuple[str, Row]]:
    """A game that has no rows of its own has those of the cartridge that it is built on."""
    listed = {row["game"] for row in rows}
    sources = {slug: slug if slug in listed else game.base for slug, game in games.items()}
    return [
        (slug, row) for slug, source in sources.items() for row in rows if row["game"] == source
    ]
