"""Builds trainers and ready-made sets. Like `relations`, it passes over what the catalog lacks."""

from collections import defaultdict
from functools import lru_cache

from dex.catalog.core import index, named, number_or_none, translations
from dex.catalog.index import Index
from dex.catalog.relations import NamedThings
from dex.fixture_files import Row, split_list
from dex.records import Build, Gender, ReadySet, Species, Trainer
from dex.stats import Stats


def trainers(rows: list[Row], member_rows: list[Row], catalog: NamedThings) -> Index[Trainer]:
    teams: dict[str, list[Build]] = defaultdict(list)
    edited_teams = {row["trainer"] for row in member_rows if "edited" in row}
    for row in sorted(member_rows, key=lambda row: int(row["slot"])):
        if row["species"] in catalog.species:
            teams[row["trainer"]].append(_build(row, catalog))
    built = (
        _trainer(
            row | {"edited": "1"} if row["slug"] in edited_teams else row,
            tuple(teams[row["slug"]]),
            catalog,
        )
        for row in rows
        if row["game"] in catalog.games
    )
    games = list(catalog.games)

    def place_in_story(trainer: Trainer) -> tuple[int, bool, bool, int]:
        return games.index(trainer.game), not trainer.met, not trainer.order, trainer.order or 0

    return index(sorted(built, key=place_in_story), rows)


def _trainer(row: Row, members: tuple[Build, ...], catalog: NamedThings) -> Trainer:
    return Trainer(
        **named(row),
        game=row["game"],
        classes=translations(row, "class"),
        double=row["double"] == "1",
        bag=tuple(item for n in "1234" if (item := row[f"bag{n}"]) in catalog.items),
        members=members,
        ai=split_list(row["ai"]),
        location=row["location"] if row["location"] in catalog.locations else None,
        area=row["area"],
        weather=row["weather"],
        role=row["role"],
        order=number_or_none(row["order"]),
        split=number_or_none(row["split"]),
        rematch=int(row["rematch"]),
        met=row["met"] == "1",
        partner=row["partner"] or None,
        starter=row["starter"] if row["starter"] in catalog.species else None,
        version=row["version"],
        player=row["player"],
    )


def sets(rows: list[Row], catalog: NamedThings) -> Index[ReadySet]:
    built = (
        ReadySet(**named(row), source=row["source"], group=row["group"], build=_build(row, catalog))
        for row in rows
        if row["species"] in catalog.species
    )
    return index(built, rows)


@lru_cache(maxsize=1024)
def _spread(cell: str) -> Stats:
    """Of six numbers with slashes between, or of one for all six."""
    return Stats(*map(int, cell.split("/"))) if "/" in cell else Stats.all(int(cell or 0))


def _gender(cell: str, species: Species) -> Gender | None:
    """A species that has only one gender, or none, keeps to it whatever the row says."""
    return Gender(cell) if cell and 0 < (species.percent_female or 0) < 100 else None


def _build(row: Row, catalog: NamedThings) -> Build:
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
        ivs=_spread(row.get("ivs") or row["iv"]),
        evs=_spread(row.get("evs", "")),
        moves=tuple(move.slug for move in moves if move),
        gender=_gender(row.get("gender", ""), species),
        friendship=number_or_none(row.get("friendship", "")),
    )
