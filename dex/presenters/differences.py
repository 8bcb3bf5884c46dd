"""What differs from the original games, in every table."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import models
from django.utils.text import capfirst

from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.models import Game, Version
from dex.models.fields import EffectField, GameField, GameListField, ListField
from dex.shipped.fixture_files import Row, split_list
from dex.store.reading import Reader, is_edited, snapshot
from dex.store.tables import FORMER_SLUGS, Cells, Column, Table, all_tables, table_of
from dex.translation import active_language
from dex.translation import gettext as _

KIND_LABELS = {
    "added": gettext_lazy("Added"),
    "changed": gettext_lazy("Changed"),
    "deleted": gettext_lazy("Deleted"),
}
_NAMING_COLUMNS = ("slug", "name", "name_es")


class RowName(NamedTuple):
    """The name of a row that a foreign key points to, and whether that row still exists."""

    names: Row
    exists: bool

    def __str__(self) -> str:
        return self.names.get(f"name_{active_language()}") or self.names["name"]


class FieldChange(NamedTuple):
    label: str
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Difference:
    """An added, changed or deleted row. Its text is in the language active when it is read."""

    table: Table
    origin: str
    pk: int | None  # None if it was deleted
    before: Cells | None  # None if it was added; foreign keys are origins here and in `after`
    after: Cells | None
    row_names: dict[Table, dict[str, RowName]]

    @property
    def games(self) -> dict[str, RowName]:
        """The names of the games and of their versions."""
        return self.row_names[table_of(Game)] | self.row_names[table_of(Version)]

    @property
    def id(self) -> str:
        return f"{self.table.name}:{self.origin}"

    @property
    def kind(self) -> str:
        return "added" if not self.before else "changed" if self.after else "deleted"

    @property
    def kind_label(self) -> str:
        return str(KIND_LABELS[self.kind])

    @property
    def table_label(self) -> str:
        return self.table.label

    @property
    def row(self) -> Row:
        return self.table.row(self.after or self.before or ())

    @property
    def title(self) -> str:
        row, table = self.row, self.table
        if "name" in row:
            species = table.by_name.get("species")
            name = str(RowName(row, exists=True))
            return f"{self._display(species, row['species'])}: {name}" if species else name
        columns = [table.by_name[name] for name in table.model.key_columns]
        words = [self._display(c, row[c.name]) for c in columns if row[c.name] and c.field.editable]
        return " · ".join(words) or self.table_label

    @property
    def subject(self) -> tuple[Table, str]:
        """The table and origin of the thing whose page shows this row."""
        owner = self.table.owner
        if owner and owner.target:
            return owner.target, self.row[owner.name]
        return self.table, self.origin

    @property
    def belongs_to_an_added_row(self) -> bool:
        """Whether it was added, and refers to a thing that was added too."""
        return not self.before and any(
            bool(origin := self.row[column.name]) and origin not in target.shipped
            for _index, column, target in self.table.references
        )

    @property
    def url(self) -> str | None:
        table, origin = self.subject
        prefix = getattr(table.model, "page_prefix", None)
        row_name = self.row_names.get(table, {}).get(origin)
        return (
            f"{prefix}{row_name.names['slug']}/"
            if prefix and row_name and row_name.exists
            else None
        )

    @property
    def fields(self) -> list[FieldChange]:
        """What changed. An added or deleted row with no name of its own gives its other cells."""
        return self.fields_among(self.table.names)

    def display(self, column: str, row: Row | None = None) -> str:
        return self._display(self.table.by_name[column], (row or self.row)[column])

    def fields_among(self, columns: Container[str]) -> list[FieldChange]:
        blank = ("",) * len(self.table.columns)
        whole = not (self.before and self.after)
        if whole and "name" in self.table.by_name:
            return []
        hidden = (FORMER_SLUGS, *(self.table.model.key_columns if whole else ()))
        cells = zip(self.table.columns, self.before or blank, self.after or blank, strict=True)
        return [
            FieldChange(
                str(capfirst(c.field.verbose_name)), self._display(c, old), self._display(c, new)
            )
            for c, old, new in cells
            if c.name in columns
            if old != new and c.name not in hidden and not (whole and _is_bookkeeping(c, old + new))
        ]

    def _display(self, column: Column, cell: str) -> str:
        field: Any = column.field
        if not cell or isinstance(field, EffectField):
            return cell or "—"
        if column.target:
            return str(self.row_names.get(column.target, {}).get(cell, cell))
        if isinstance(field, models.BooleanField):
            return _("Yes") if cell == "1" else _("No")
        if isinstance(field, ListField | GameField):
            is_of_games = isinstance(field, GameField | GameListField)
            names = self.games if is_of_games else field.terms
            return ", ".join(str(names.get(key, key)) for key in split_list(cell))
        return str(dict(field.flatchoices).get(column.value(cell), cell.replace("|", ", ")))


def _is_bookkeeping(column: Column, cell: str) -> bool:
    is_unset_flag = isinstance(column.field, models.BooleanField) and cell == "0"
    return is_unset_flag or column.field.name == column.field.model.auto_number_field


def differences(catalog: Catalog) -> list[Difference]:
    """Every row that an admin added, changed or deleted. Worked out once for each revision."""
    return [each for table in all_tables().values() for each in differences_in(table, catalog)]


def differences_in(table: Table, catalog: Catalog) -> list[Difference]:
    def find() -> list[Difference]:
        with snapshot():
            reader = Reader()
            rows = list(_differing_rows(table, reader))
            named = {target for _, _, target in table.references} | {table} if rows else set()
            named |= {table_of(Game), table_of(Version)} if rows else set()
            row_names = {each: _row_names(each, reader) for each in named if "name" in each.by_name}
        return [Difference(table, *row, row_names) for row in rows]

    return catalog.memo(("differences", table.name), find)


def _differing_rows(
    table: Table, reader: Reader
) -> Iterator[tuple[str, int | None, Cells | None, Cells | None]]:
    stored = reader.stored(table)
    for row in stored:
        if is_edited(table, row):
            yield row.origin, row.pk, table.shipped.get(row.origin), row.cells_by_origin
    present = {row.origin for row in stored}
    for origin, cells in table.shipped.items():
        if origin not in present:
            yield origin, None, cells, None


def _row_names(table: Table, reader: Reader) -> dict[str, RowName]:
    indexes = {name: table.names.index(name) for name in _NAMING_COLUMNS if name in table.by_name}

    def row_name(cells: Cells, *, exists: bool) -> RowName:
        return RowName({name: cells[index] for name, index in indexes.items()}, exists)

    gone = {origin: row_name(cells, exists=False) for origin, cells in table.shipped.items()}
    return gone | {row.origin: row_name(row.cells, exists=True) for row in reader.stored(table)}
