"""Reads the shipped fixtures. No Django.

A table is `fixtures/<table>.csv`, or a folder of such files. A row is text by column, and has
the same form wherever it comes from: a fixture, the database or a spreadsheet.
"""

import csv
import io
from pathlib import Path

from dex.assets import FIXTURES_DIR

Row = dict[str, str]

LIST_SEPARATOR = "|"
KEY_SEPARATOR = " / "
FORMER_KEYS = "former-keys"  # the fixture of the keys that rows had in earlier releases
LANGUAGES = ("es", "fr", "de", "it", "ja")  # of names, besides English


def fixture_text(table: str, folder: Path = FIXTURES_DIR) -> str:
    """The table as one CSV text."""
    paths = sorted((folder / table).glob("*.csv")) or [folder / f"{table}.csv"]
    first, *rest = (path.read_text(encoding="utf-8") for path in paths)
    return first + "".join(text.partition("\n")[2] for text in rest)


def parse_rows(text: str) -> list[Row]:
    lines = csv.reader(io.StringIO(text, newline=""))
    header = next(lines, [])
    return [dict(zip(header, line, strict=True)) for line in lines]


def fixture_rows(table: str) -> list[Row]:
    return parse_rows(fixture_text(table))


def split_list(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(LIST_SEPARATOR)) if cell else ()
