"""A pack in the making: the rows that are kept so far, and the notes on those that are not."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

import msgspec

from dex.imports.limits import problem_with
from dex.packs.pack import LAID_OVER, BattleSettings, Note, Pack, PackKind
from dex.shipped.fixture_files import Row, fixture_rows
from dex.translation import gettext_noop

MAX_NOTES = 500

_KEYS = {
    "type-chart": ("attacking", "defending"),
    "evolutions": ("from", "to"),
    "learnsets": ("species", "move", "method", "level"),
    "encounters": ("version", "location", "area", "method", "species"),
    "wild-items": ("species", "item"),
    "item-places": ("item", "location", "area", "how"),
    "team-members": ("trainer", "slot"),
    "save-numbers": ("kind", "number"),
}


@cache
def shipped(table: str) -> Mapping[str, Row]:
    """One of the small tables of named things, by slug."""
    return {row["slug"]: row for row in fixture_rows(table)}


@cache
def cartridge_numbers(table: str) -> Mapping[int, str]:
    rows = fixture_rows("moves" if table == "moves" else f"numbering/{table}")
    return {int(row["number"]): row["slug"] for row in rows}


class Notes:
    """In order, once each. Past `MAX_NOTES` they are only counted."""

    def __init__(self) -> None:
        self._notes: dict[tuple[object, ...], Note] = {}
        self._more = 0

    def add(self, where: str, message: str, **values: object) -> None:
        texts: dict[str, str | int] = {name: str(each)[:200] for name, each in values.items()}
        key = (where, message, *texts.values())
        if len(self._notes) < MAX_NOTES:
            self._notes.setdefault(key, Note(message, texts, where[-200:]))
        elif key not in self._notes:
            self._more += 1

    def __iter__(self) -> Iterator[Note]:
        yield from self._notes.values()
        if self._more:
            yield Note(gettext_noop("… and %(more)s more."), {"more": self._more})


class Draft:
    def __init__(self, base: str, notes: Notes) -> None:
        self.base, self.notes = base, notes
        self.settings = BattleSettings()
        self._tables: dict[str, dict[tuple[str, ...], Row]] = {}

    def change_settings(self, **changes: object) -> None:
        self.settings = msgspec.structs.replace(self.settings, **changes)

    def start(self, table: str) -> None:
        """Says that the table was read, even if it turns out to be empty."""
        self._tables.setdefault(table, {})

    def add(self, table: str, row: Row, where: str = "") -> bool:
        """Whether it is kept. Of rows with one key, the first is."""
        is_new = "slug" in row and row["slug"] not in shipped(table)
        if problem := problem_with(table, row, is_new=is_new):
            self.notes.add(where, problem.message, **problem.values)
            return False
        return self._tables.setdefault(table, {}).setdefault(_key(table, row), row) is row

    def extend(self, table: str, rows: Iterable[Row]) -> None:
        self.start(table)
        for row in rows:
            self.add(table, row)

    def has_row(self, table: str, row: Row) -> bool:
        """Whether it has one with the same key."""
        return _key(table, row) in self._tables.get(table, ())

    def rows(self, table: str) -> list[Row]:
        return list(self._tables.get(table, {}).values())

    def has(self, table: str, slug: str) -> bool:
        is_shipped = table in LAID_OVER and slug in shipped(table)
        return is_shipped or (slug,) in self._tables.get(table, ())

    def row(self, table: str, slug: str) -> Row:
        """A named thing as the pack will have it. Empty if it will not."""
        return shipped(table).get(slug, {}) | self._tables.get(table, {}).get((slug,), {})

    def add_numbers(self, kind: str, slugs: Mapping[int, str]) -> None:
        rows = ({"kind": kind, "number": str(n), "means": slug} for n, slug in slugs.items())
        self.extend("save-numbers", rows)

    def pack(self, name: str, kind: PackKind, versions: Sequence[str]) -> Pack:
        self._number_new_rows("species")
        self._number_new_rows("moves")
        tables = {table: rows.values() for table, rows in self._tables.items()}
        return Pack.of(
            self.base,
            name,
            kind,
            tables,
            versions=versions,
            settings=self.settings,
            notes=self.notes,
        )

    def _number_new_rows(self, table: str) -> None:
        """One that the game gives no number comes after all the others."""
        rows = [*shipped(table).values(), *self.rows(table)]
        last = max(int(row.get("number") or 0) for row in rows)
        for row in self.rows(table):
            if row["slug"] not in shipped(table) and not row.get("number"):
                last += 1
                row["number"] = str(last)


def _key(table: str, row: Row) -> tuple[str, ...]:
    return tuple([row.get(column, "") for column in _KEYS.get(table, ("slug",))])
