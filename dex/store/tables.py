"""A model seen as a table of text cells, and its rows in the original game."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from graphlib import TopologicalSorter
from operator import itemgetter
from typing import Any

from django.apps import apps
from django.db import models
from django.utils.text import capfirst

from dex.models import Fact
from dex.shipped.fixture_files import KEY_SEPARATOR, Row, fixture_text, parse_rows

Cells = tuple[str, ...]  # in the order of a table's columns

# This column only records renames, so comparisons with the fixtures ignore it.
FORMER_SLUGS = "former_slugs"


def _number_text(value: Any) -> str:
    return "" if value is None else format(Decimal(str(value)).normalize(), "f")


def _plain_text(value: Any) -> str:
    return "" if value is None else str(value)


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    field: Any

    @cached_property
    def target(self) -> "Table | None":
        """The table that a foreign key points to."""
        return table_of(self.field.related_model) if self.field.is_relation else None

    @property
    def is_fractional(self) -> bool:
        return isinstance(self.field, models.FloatField | models.DecimalField)

    @cached_property
    def text(self) -> Callable[[Any], str]:
        """Turns a stored value into its cell."""
        if isinstance(self.field, models.BooleanField):
            return lambda value: "" if value is None else str(int(value))
        return _number_text if self.is_fractional else _plain_text

    def value(self, cell: str) -> Any:
        return None if not cell and self.field.null else self.field.to_python(cell)

    @cached_property
    def default(self) -> str:
        return self.text(self.field.get_default())


class Table:
    def __init__(self, model: type[Fact]) -> None:
        self.model = model
        self.name = model.table
        self.columns = [
            Column(model.headings.get(field.name, field.name), field)
            for field in model._meta.concrete_fields
            if field.name not in ("id", "origin")
        ]
        self.by_name = {column.name: column for column in self.columns}
        self.by_field = {column.field.name: column for column in self.columns}
        self.names = tuple(self.by_name)
        self._key_indexes = [self.names.index(name) for name in model.key_columns]
        # Picks the cells by which rows are compared.
        self.comparable: Callable[[Cells], Any] = itemgetter(
            *(index for index, name in enumerate(self.names) if name != FORMER_SLUGS)
        )

    @property
    def label(self) -> str:
        """What one of its rows is called."""
        return str(capfirst(self.model._meta.verbose_name))

    @property
    def references(self) -> list[tuple[int, Column, "Table"]]:
        """Each foreign key's index, column and target."""
        return [(index, c, c.target) for index, c in enumerate(self.columns) if c.target]

    @property
    def owner(self) -> Column | None:
        return self.by_field.get(self.model.owner_field or "")

    @property
    def referrers(self) -> list[tuple["Table", int, Column]]:
        """The foreign keys that point to this table: each one's table, index and column."""
        return [
            (table, index, column)
            for table in all_tables().values()
            for index, column, target in table.references
            if target is self
        ]

    def key(self, cells: Sequence[str]) -> str:
        return KEY_SEPARATOR.join([cells[index] for index in self._key_indexes])

    def row(self, cells: Iterable[str]) -> Row:
        return dict(zip(self.names, cells, strict=True))

    def cells(self, row: Row) -> Cells:
        return tuple([row.get(column.name, column.default) for column in self.columns])

    def parse_fixture(self, text: str) -> dict[str, Cells]:
        """A fixture's rows by key. A column that it lacks has its default."""
        rows = parse_rows(text)
        for column in self.columns:
            for row in rows if column.is_fractional else ():
                row[column.name] = column.text(row.get(column.name, column.default) or None)
        all_cells = (tuple(map(sys.intern, self.cells(row))) for row in rows)
        return {self.key(cells): cells for cells in all_cells}

    @cached_property
    def shipped(self) -> dict[str, Cells]:
        """The original rows, by origin."""
        return self.parse_fixture(fixture_text(self.name))


@cache
def table_of(model: type[Fact]) -> Table:
    return Table(model)


@cache
def all_tables() -> dict[str, Table]:
    """Every installed app's tables by name, each after those that it refers to."""
    tables = [table_of(model) for model in apps.get_models() if issubclass(model, Fact)]
    needs = {
        table: [target for _, _, target in table.references if target is not table]
        for table in tables
    }
    return {table.name: table for table in TopologicalSorter(needs).static_order()}
