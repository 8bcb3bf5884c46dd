"""The source tables, and the Spanish that they lack."""

import csv
from functools import cached_property
from pathlib import Path

from dex.shipped.fixture_files import LANGUAGES, Row


def read_csv(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def own_table(name: str) -> list[Row]:
    """One of the tables that we wrote, which sit beside this file."""
    return read_csv(Path(__file__).with_name(f"{name}.csv"))


def pick(row: Row, *columns: str) -> Row:
    return {column: row[column] for column in columns}


def numbered(prefix: str, values: list[str], count: int) -> Row:
    """`move1`, `move2`… with empty cells after the last value."""
    padded = values + [""] * (count - len(values))
    return {f"{prefix}{n}": value for n, value in zip(range(1, count + 1), padded, strict=True)}


class Facts:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def table(self, name: str) -> list[Row]:
        return read_csv(self.folder / f"{name}.csv")

    @cached_property
    def names(self) -> dict[tuple[str, str], Row]:
        return {(row["kind"], row["slug"]): row for row in self.table("names")}

    @cached_property
    def _spanish(self) -> dict[tuple[str, str], str]:
        return {(row["kind"], row["en"]): row["es"] for row in own_table("spanish")}

    def spanish(self, kind: str, english: str) -> str:
        return self._spanish.get((kind, english), "")

    def translated_names(self, kind: str, slug: str, name: str) -> Row:
        known = self.names.get((kind, slug), {})
        columns = {f"name_{code}": known.get(code, "") for code in LANGUAGES}
        return columns | {"name_es": columns["name_es"] or self.spanish(kind, name)}
