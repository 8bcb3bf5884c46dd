"""GO's fixtures, from PvPoke's gamemaster.json and the source tables' chart and names."""

import json
from pathlib import Path

from dex.compiler.facts import Facts, read_csv
from dex.go import tables
from dex.go.gamemaster import read_gamemaster
from dex.go.names import split_name
from dex.shipped.fixture_files import LIST_SEPARATOR, Row

_CHART_COLUMNS = {"1.6": "strong_against", "0.625": "resisted_by", "0.390625": "doubly_resisted_by"}
# Duplicates, which an import skips. A release shipped these two, so links may name them.
_KEPT_DUPLICATES = ("cradily_b", "golisopodsh")


def compile_tables(facts: Facts, gamemaster: bytes) -> dict[str, list[Row]]:
    document, types, spanish = json.loads(gamemaster), _types(facts), _spanish(facts)
    for entry in document["pokemon"]:
        if entry["speciesId"] in _KEPT_DUPLICATES:
            entry["tags"].remove("duplicate")
    file = read_gamemaster(json.dumps(document).encode(), [row["slug"] for row in types])
    species = sorted(file.species, key=lambda row: (int(row["number"]), row["slug"]))
    return {
        tables.EDITION: [{"source": tables.SOURCE, "date": str(file.date)}],
        tables.TYPES: types,
        tables.MOVES: [
            _with_spanish(row, _translated(row["name"], spanish))
            for row in sorted(file.moves, key=lambda row: row["slug"])
        ],
        tables.SPECIES: [_with_spanish(row, "") for row in species],
    }


def _spanish(facts: Facts) -> dict[str, str]:
    later = read_csv(Path(__file__).with_name("spanish.csv"))
    known = [row for row in facts.table("names") if row["kind"] in ("move", "type")]
    return {row["en"].replace("-", " "): row["es"] for row in known + later}


def _types(facts: Facts) -> list[Row]:
    chart = facts.table("go-type-chart")
    return [
        {
            "slug": slug,
            "name": facts.names["type", slug]["en"],
            "name_es": facts.names["type", slug]["es"],
        }
        | {
            column: LIST_SEPARATOR.join(
                row["defending"]
                for row in chart
                if (row["attacking"], row["multiplier"]) == (slug, multiplier)
            )
            for multiplier, column in _CHART_COLUMNS.items()
        }
        for slug in dict.fromkeys(row["attacking"] for row in chart)
    ]


def _translated(name: str, spanish: dict[str, str]) -> str:
    base, notes = split_name(name)
    return spanish[base.replace("-", " ")] + "".join(f" ({spanish[note]})" for note in notes)


def _with_spanish(row: Row, name: str) -> Row:
    return {"slug": row["slug"], "name": row["name"], "name_es": name} | row
