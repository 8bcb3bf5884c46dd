"""Writes many rows at once, for seeding, imports and restoring.

It bypasses the ORM so that the write lock is held briefly, even for the largest import.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter
from typing import Any

from django.db import connection
from django.db.models import Max

from dex.models.bookkeeping import bump_revision
from dex.models.history import batches, record_baselines, record_history
from dex.store.reading import Reader
from dex.store.tables import Cells, Column, Table


@dataclass(frozen=True)
class Author:
    """Who the history credits, and why they wrote."""

    reason: str
    user_id: int | None = None


@dataclass
class Batch:
    """Changes to one table. Only rows that nothing refers to can be deleted this way."""

    table: Table
    # Whether its foreign keys are origins, as in fixtures, or keys as they are today.
    references_are_origins: bool = False
    added: list[Cells] = field(default_factory=list)
    changed: dict[int, Cells] = field(default_factory=dict)
    deleted: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.added) + len(self.changed) + len(self.deleted)


def write(batch: Batch, reader: Reader, author: Author | None) -> None:
    """Call it under the write lock. With no author, as in seeding, it writes no history."""
    if not batch:
        return
    table, model = batch.table, batch.table.model
    bump_revision()
    if author:
        record_baselines(model, list(batch.changed))
        record_history(model, batch.deleted, "-", author.user_id, author.reason)
    delete_rows(table, batch.deleted)
    added = _insert(batch, reader)
    reader.forget(table)
    refers_to_itself = any(target is table for _, _, target in table.references)
    _update(batch, batch.changed | (added if refers_to_itself else {}), reader)
    reader.forget(table)
    if author:
        record_history(model, list(added), "+", author.user_id, author.reason)
        record_history(model, list(batch.changed), "~", author.user_id, author.reason)


def _quoted(table: Table) -> tuple[str, list[str]]:
    quote = connection.ops.quote_name
    return quote(table.model._meta.db_table), [quote(c.field.column) for c in table.columns]


def converter(column: Column, reader: Reader, *, by_origin: bool) -> Callable[[str], Any]:
    """Turns a cell into the value that is stored."""
    if column.target is None:
        return cache(lambda cell: column.field.get_db_prep_save(column.value(cell), connection))
    references = reader.references(column.target)
    return {(r.origin if by_origin else r.key): r.pk for r in references}.get


def _value_columns(batch: Batch, rows: Sequence[Cells], reader: Reader) -> list[Iterator[Any]]:
    by_origin = batch.references_are_origins
    return [
        map(converter(column, reader, by_origin=by_origin), map(itemgetter(index), rows))
        for index, column in enumerate(batch.table.columns)
    ]


def _insert(batch: Batch, reader: Reader) -> dict[int, Cells]:
    """The new rows by pk. A reference to another new row of the same table is left empty."""
    if not batch.added:
        return {}
    table = batch.table
    rows = table.model._base_manager
    last_pk = rows.aggregate(last=Max("pk"))["last"] or 0
    origins = (table.key(cells) if batch.references_are_origins else None for cells in batch.added)
    values = zip(origins, *_value_columns(batch, batch.added, reader), strict=True)
    name, columns = _quoted(table)
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {name} (origin, {', '.join(columns)}) VALUES (%s{', %s' * len(columns)})",
            values,  # type: ignore[arg-type]
        )
    pks = rows.filter(pk__gt=last_pk).order_by("pk").values_list("pk", flat=True)
    return dict(zip(pks, batch.added, strict=True))


def _update(batch: Batch, rows: Mapping[int, Cells], reader: Reader) -> None:
    if not rows:
        return
    values = zip(*_value_columns(batch, list(rows.values()), reader), rows, strict=True)
    name, columns = _quoted(batch.table)
    assignments = ", ".join(f"{column} = %s" for column in columns)
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {name} SET {assignments} WHERE id = %s", values)  # type: ignore[arg-type]


def delete_rows(table: Table, pks: Sequence[int]) -> None:
    name, _ = _quoted(table)
    with connection.cursor() as cursor:
        for placeholders, batch in batches(pks):
            cursor.execute(f"DELETE FROM {name} WHERE id IN {placeholders}", batch)
