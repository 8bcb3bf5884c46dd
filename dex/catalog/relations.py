"""Builds the big tables, which join named things.

They are read after the rest of their catalog, perhaps after an edit, so a row that names something
the catalog lacks is left out. The next request gets a new catalog, which has it.
"""

from collections import defaultdict
from typing import Protocol

from dex.catalog.core import index, named, number_or_none, translations
from dex.catalog.index import Index
from dex.fixture_files import Row, split_list
from dex.records import (
    GAMES,
    Ability,
    Build,
    Encounter,
    Evolution,
    Item,
    LearnedMove,
    Location,
    Move,
    Nature,
    ReadySet,
    Species,
    Trainer,
    WildItem,
)
from dex.stats import Stats

LEARNING_METHODS = ("level", "machine", "tutor", "egg")

_NO_EVS = Stats.all(0)


class NamedThings(Protocol):
    """The part of a catalog that the big tables refer to."""

    species: Index[Species]
    moves: Index[Move]
    abilities: Index[Ability]
    items: Index[Item]
    natures: Index[Nature]

    @property
    def locations(self) -> Index[Location]: ...


def learnsets(rows: list[Row], catalog: NamedThings) -> dict[str, tuple[LearnedMove, ...]]:
    """For each method, a form with no moves of its own has those of its base species."""
    own: dict[tuple[str | None, str], list[LearnedMove]] = defaultdict(list)
    shared: dict[tuple[str, str, str, str, bool], LearnedMove] = {}  # many species, few moves
    for row in rows:
        if row["move"] in catalog.moves:
            key = (row["move"], row["method"], row["level"], row["games"], "edited" in row)
            if key not in shared:
                move, method, level, games, edited = key
                shared[key] = LearnedMove(
                    move, method, number_or_none(level), split_list(games) or GAMES, edited
                )
            own[row["species"], row["method"]].append(shared[key])
    for learned in own.values():
        learned.sort(key=lambda each: each.level or 0)
    return {
        slug: tuple(
            learned
            for method in LEARNING_METHODS
            for learned in own.get((slug, method)) or own[species.form_of, method]
        )
        for slug, species in catalog.species.items()
    }


def evolutions(rows: list[Row], catalog: NamedThings) -> tuple[Evolution, ...]:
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


def encounters(rows: list[Row], catalog: NamedThings) -> tuple[Encounter, ...]:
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
            edited="edited" in row,
        )
        for row in rows
        if row["species"] in catalog.species and row["location"] in catalog.locations
    )


def wild_items(rows: list[Row], catalog: NamedThings) -> tuple[WildItem, ...]:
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
    )


def trainers(rows: list[Row], member_rows: list[Row], catalog: NamedThings) -> Index[Trainer]:
    teams: dict[str, list[Build]] = defaultdict(list)
    edited_teams = {row["trainer"] for row in member_rows if "edited" in row}
    for row in sorted(member_rows, key=lambda row: int(row["slot"])):
        if row["species"] in catalog.species:
            teams[row["trainer"]].append(_build(row, Stats.all(int(row["iv"])), _NO_EVS, catalog))
    built = (
        Trainer(
            **named(row | {"edited": "1"} if row["slug"] in edited_teams else row),
            game=row["game"],
            classes=translations(row, "class"),
            double=row["double"] == "1",
            bag=tuple(item for n in "1234" if (item := row[f"bag{n}"]) in catalog.items),
            members=tuple(teams[row["slug"]]),
        )
        for row in rows
    )
    return index(built, rows)


def sets(rows: list[Row], catalog: NamedThings) -> Index[ReadySet]:
    built = (
        ReadySet(
            **named(row),
            source=row["source"],
            group=row["group"],
            build=_build(row, _spread(row["ivs"]), _spread(row["evs"]), catalog),
        )
        for row in rows
        if row["species"] in catalog.species
    )
    return index(built, rows)


def _spread(cell: str) -> Stats:
    return Stats(*map(int, cell.split("/")))


def _build(row: Row, ivs: Stats, evs: Stats, catalog: NamedThings) -> Build:
    """With no ability it has its species' first, and with no nature a neutral one."""
    species = catalog.species[row["species"]]
    ability = catalog.abilities.get(row["ability"])
    nature = catalog.natures.get(row["nature"]) or next(iter(catalog.natures.values()))
    moves = (catalog.moves.get(row[f"move{n}"]) for n in "1234")
    return Build(
        species=species.slug,
        level=int(row["level"]),
        nature=nature.slug,
        ability=ability.slug if ability else species.abilities[0],
        item=row["item"] if row["item"] in catalog.items else None,
        ivs=ivs,
        evs=evs,
        moves=tuple(move.slug for move in moves if move),
    )
