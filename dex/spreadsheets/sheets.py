"""Which columns and rows each table's spreadsheet has."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from django.db import models

from dex.shipped.fixture_files import LANGUAGES, Row
from dex.spreadsheets.formats import Dataset
from dex.store.reading import Reader, StoredRow, snapshot
from dex.store.tables import Column, Table, all_tables

_TRANSLATIONS = tuple(f"_{language}" for language in LANGUAGES)


@dataclass(frozen=True)
class Sheet:
    """A table, joined to its child table if any: a trainer has a row for each Pokémon."""

    table: Table
    parts: Table | None = None

    @property
    def tables(self) -> list[Table]:
        return [self.table, self.parts] if self.parts else [self.table]

    @cached_property
    def columns(self) -> dict[str, Column]:
        """By name, with the translations last."""
        own = [c for c in self.table.columns if c.field.editable or c.name in self.key_names]
        parts = [c for c in self.parts.columns if c is not self.parts.owner] if self.parts else []
        parts.sort(key=lambda column: column.name not in self.tables[-1].model.key_columns)
        columns = sorted(own + parts, key=lambda column: column.name.endswith(_TRANSLATIONS))
        return {column.name: column for column in columns}

    @property
    def key_names(self) -> tuple[str, ...]:
        return self.table.model.key_columns

    def dataset(self, pks: Collection[int] | None = None) -> Dataset:
        """All of its rows, or those of the table with these `pks`."""
        columns = [(name, _is_number(column)) for name, column in self.columns.items()]
        with snapshot():
            rows = [
                [_value(row.get(name, ""), is_number) for name, is_number in columns]
                for row in self._rows(Reader(), pks)
            ]
        return Dataset(self.table.name.replace("/", "-"), list(self.columns), rows)

    def _rows(self, reader: Reader, pks: Collection[int] | None) -> Iterator[Row]:
        if pks is None:
            pks = set(self.table.model.objects.values_list("pk", flat=True))
        parts = defaultdict(list)
        if self.parts and self.parts.owner:
            for part in sorted(
                (each.cells for each in reader.stored(self.parts)), key=self.parts.key
            ):
                row = self.parts.row(part)
                parts[row[self.parts.owner.name]].append(row)
        for stored in _by_owner(self.table, reader):
            if stored.pk in pks:
                for part_row in parts.get(self.table.key(stored.cells)) or [{}]:
                    yield self.table.row(stored.cells) | part_row


def _by_owner(table: Table, reader: Reader) -> list[StoredRow]:
    rows = reader.stored(table)
    if table.owner and table.owner.target and not table.model.auto_number_field:
        owners = table.owner.target
        indexes = {owners.key(row.cells): n for n, row in enumerate(reader.stored(owners))}
        column = table.columns.index(table.owner)
        rows.sort(key=lambda row: indexes[row.cells[column]])
    return rows


def _is_number(column: Column) -> bool:
    return column.is_fractional or isinstance(
        column.field, models.IntegerField | models.BooleanField
    )


def _value(cell: str, is_number: bool) -> str | float | None:
    if not cell or not is_number:
        return cell or None
    return float(cell) if "." in cell else int(cell)


@cache
def all_sheets() -> dict[str, Sheet]:
    tables = all_tables()
    parts = {t.owner.target: t for t in tables.values() if t.model.is_part_of_owner and t.owner}
    return {
        name: Sheet(table, parts.get(table))
        for name, table in tables.items()
        if not table.model.is_part_of_owner
    }
