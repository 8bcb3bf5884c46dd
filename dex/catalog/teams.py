"""Builds trainers and ready-made sets. Like `join_tables`, it skips what the catalog lacks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from dex.catalog import trainer_defaults
from dex.catalog.index import Index
from dex.catalog.join_tables import PartialCatalog
from dex.catalog.named_records import index, named, number_or_none, translations
from dex.records import Build, Gender, ReadySet, Species, Trainer
from dex.shipped.fixture_files import Row, split_list
from dex.stats import Stats


def trainers(rows: list[Row], member_rows: list[Row], catalog: PartialCatalog) -> Index[Trainer]:
    teams: dict[str, list[Row]] = defaultdict(list)
    for row in sorted(member_rows, key=lambda row: int(row["slot"])):
        if row["species"] in catalog.species:
            teams[row["trainer"]].append(row)
    built = (
        _trainer(row, teams[row["slug"]], catalog) for row in rows if row["game"] in catalog.games
    )
    games = list(catalog.games)

    def place_in_story(trainer: Trainer) -> tuple[int, bool, bool, int]:
        return games.index(trainer.game), not trainer.met, not trainer.order, trainer.order or 0

    return index(sorted(built, key=place_in_story), rows)


def _with_derived_values(team: list[Row], trainer: Row, catalog: PartialCatalog) -> Iterator[Row]:
    """With the nature, gender and moves that the game would derive, where a row has none."""
    kinds = [catalog.species[row["species"]] for row in team]
    names = (
        trainer_defaults.in_capitals(catalog.species.get(each.form_of or "", each).name)
        for each in kinds
    )
    female, double = trainer["female"] == "1", trainer["double"] == "1"
    values = trainer_defaults.personalities(
        trainer["name"].upper(), names, female=female, double=double
    )
    for row, species, personality in zip(team, kinds, values, strict=True):
        filled = {
            "nature": row["nature"]
            or catalog.natures.renamed(trainer_defaults.nature_of(personality)),
            "gender": row["gender"]
            or trainer_defaults.gender_of(personality, species.percent_female),
        }
        if not any(row[f"move{n}"] for n in "1234"):
            learned = [
                (each.level, each.move)
                for each in catalog.learnsets[species.slug]
                if each.level and trainer["game"] in each.games
            ]
            moves = trainer_defaults.moves_at(int(row["level"]), learned)
            filled |= {f"move{n}": move for n, move in enumerate(moves, 1)}
        yield row | filled


def _trainer(row: Row, team: list[Row], catalog: PartialCatalog) -> Trainer:
    members = tuple(_build(member, catalog) for member in _with_derived_values(team, row, catalog))
    is_team_edited = any("edited" in member for member in team)
    return Trainer(
        **named(row | {"edited": "1"} if is_team_edited else row),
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
        ally=row.get("ally") or None,
        starter=row["starter"] if row["starter"] in catalog.species else None,
        version=row["version"],
        player=row["player"],
    )


def sets(rows: list[Row], catalog: PartialCatalog) -> Index[ReadySet]:
    built = (
        ReadySet(**named(row), source=row["source"], group=row["group"], build=_build(row, catalog))
        for row in rows
        if row["species"] in catalog.species
    )
    return index(built, rows)


@lru_cache(maxsize=1024)
def _spread(cell: str) -> Stats:
    """Parses six numbers with slashes between, or one number for all six stats."""
    return Stats(*map(int, cell.split("/"))) if "/" in cell else Stats.all(int(cell or 0))


def _gender(cell: str, species: Species) -> Gender | None:
    """A species that has only one gender, or none, keeps to it whatever the row says."""
    return Gender(cell) if cell and 0 < (species.percent_female or 0) < 100 else None


def _build(row: Row, catalog: PartialCatalog) -> Build:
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
