"""GO's fixtures from the source tables."""

from datetime import date
from pathlib import Path

from dex.compiler.facts import Facts, pick, read_csv
from dex.go import tables
from dex.go.names import split_name
from dex.shipped.fixture_files import LIST_SEPARATOR, Row

_CHART_COLUMNS = {"1.6": "strong_against", "0.625": "resisted_by", "0.390625": "doubly_resisted_by"}
_CHANGE_FORM = {"aegislash_shield", "mimikyu", "morpeko_full_belly"}


def compile_tables(facts: Facts, day: date) -> dict[str, list[Row]]:
    spanish = _spanish(facts)
    return {
        tables.EDITION: [{"source": tables.SOURCE, "date": day.isoformat()}],
        tables.TYPES: _types(facts),
        tables.MOVES: [_move(row, spanish) for row in facts.table("go-moves")],
        tables.SPECIES: [_species(row) for row in facts.table("go-species")],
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


def _move(row: Row, spanish: dict[str, str]) -> Row:
    base, notes = split_name(row["name"])
    return {
        "slug": row["id"],
        "name": row["name"],
        "name_es": spanish[base.replace("-", " ")] + "".join(f" ({spanish[n]})" for n in notes),
        **pick(row, "type", "power"),
        "turns": row["turns"] or "1",
        "energy_gain": row["energy_gain"] or "0",
        "energy_cost": row["energy_cost"] or "0",
        "buff_chance": tables.chance_cell(float(row["buff_chance"] or 0)),
        "user_attack": row["self_atk"] or "0",
        "user_defence": row["self_def"] or "0",
        "target_attack": row["foe_atk"] or "0",
        "target_defence": row["foe_def"] or "0",
    }


def _species(row: Row) -> Row:
    return {
        "slug": row["id"],
        "name": row["name"],
        "name_es": "",
        **pick(row, "number", "type1", "type2"),
        "attack": row["atk"],
        "defence": row["def"],
        "stamina": row["hp"],
        "shadow": row["shadow"],
        "changes_form": str(int(row["id"] in _CHANGE_FORM)),
        **{
            column: LIST_SEPARATOR.join(sorted(row[column].split(LIST_SEPARATOR)))
            for column in tables.MOVE_LISTS
        },
    }
