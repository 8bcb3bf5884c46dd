"""Reads stored rows as cells, each with its origin: its key in the fixtures."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from dex.store.tables import Cells, Table

# Marks an added row whose key belongs to an original row that was renamed.
_ADDED_ROW_PREFIX = "+"
# So that a table of 250,000 rows is never in memory in two forms at once.
_BATCH = 20_000

_in_snapshot = ContextVar("in_snapshot", default=False)


class StoredRow(NamedTuple):
    pk: int
    cells: Cells  # foreign keys by their targets' keys today
    origin: str  # its key in the fixtures, if they have it
    cells_by_origin: Cells  # foreign keys by their targets' origins, to compare with the fixtures


class Reference(NamedTuple):
    pk: int
    key: str
    origin: str


@contextmanager
def snapshot() -> Iterator[None]:
    """Several queries that see one state of the database, without blocking a writer."""
    if connection.in_atomic_block or _in_snapshot.get():
        yield
        return
    isolation = " ISOLATION LEVEL REPEATABLE READ" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN{isolation}")
        _in_snapshot.set(True)
        try:
            yield
        finally:
            _in_snapshot.set(False)
            cursor.execute("ROLLBACK")


def _select(table: Table, fields: Sequence[Any]) -> Iterator[list[tuple[Any, ...]]]:
    """The rows in batches. It bypasses the ORM, which would take most of the time."""
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    with connection.cursor() as cursor:
        source = quote(table.model._meta.db_table)
        cursor.execute(f"SELECT id, origin, {columns} FROM {source} ORDER BY id")
        while batch := cursor.fetchmany(_BATCH):
            yield batch


def _stored_origins(table: Table) -> set[str | None]:
    return set(table.model._base_manager.order_by().values_list("origin", flat=True).distinct())


def _origins(
    stored_origins: Sequence[str | None], keys: Sequence[str], taken: set[str | None]
) -> Sequence[str]:
    """An added row takes its key as its origin, unless another row has that origin."""
    return [
        origin or (_ADDED_ROW_PREFIX + key if key in taken else key)
        for origin, key in zip(stored_origins, keys, strict=True)
    ]


class Reader:
    """Use it within one `snapshot` or `write_lock`, and `forget` a table after writing to it."""

    def __init__(self) -> None:
        self._references: dict[Table, list[Reference]] = {}

    def forget(self, table: Table) -> None:
        self._references.pop(table, None)

    def references(self, table: Table) -> list[Reference]:
        """The pk, key and origin of each row, for resolving foreign keys to this table."""
        if table not in self._references:
            (key_column,) = table.model.key_columns
            rows = list(chain.from_iterable(_select(table, [table.by_name[key_column].field])))
            keys = [str(row[2]) for row in rows]
            stored_origins = [row[1] for row in rows]
            origins = _origins(stored_origins, keys, set(stored_origins))
            self._references[table] = list(map(Reference, (row[0] for row in rows), keys, origins))
        return self._references[table]

    def digest(self, table: Table) -> bytes:
        """Changes whenever `stored` would, and is several times quicker."""
        targets = [self.references(target) for _, _, target in table.references]
        digest = hashlib.sha256(msgspec.msgpack.encode(targets))
        for batch in _select(table, [column.field for column in table.columns]):
            digest.update(msgspec.msgpack.encode(batch))
        return digest.digest()

    def stored(self, table: Table) -> list[StoredRow]:
        """Every row: the original ones in the fixture's order, then the added ones."""
        indexes = {origin: index for index, origin in enumerate(table.shipped)}
        return sorted(self._by_pk(table), key=lambda row: indexes.get(row.origin, len(indexes)))

    def streamed(self, table: Table) -> Iterator[StoredRow]:
        """The same rows, without holding the added ones: it reads the table again for those."""
        originals: dict[str, list[StoredRow]] = defaultdict(list)
        any_added = False
        for row in self._by_pk(table):
            if row.origin in table.shipped:
                originals[row.origin].append(row)
            else:
                any_added = True
        for origin in table.shipped:
            yield from originals.pop(origin, ())
        if any_added:
            yield from (row for row in self._by_pk(table) if row.origin not in table.shipped)

    def _by_pk(self, table: Table) -> Iterator[StoredRow]:
        taken = None
        for batch in _select(table, [column.field for column in table.columns]):
            pks, stored_origins, *values = zip(*batch, strict=True)
            if taken is None:
                taken = set(stored_origins) if len(batch) < _BATCH else _stored_origins(table)
            today, originally = self._text_columns(table, values)
            cells = list(zip(*today, strict=True))
            original = cells if originally == today else list(zip(*originally, strict=True))
            keys = [o or table.key(each) for o, each in zip(stored_origins, original, strict=True)]
            yield from map(StoredRow, pks, cells, _origins(stored_origins, keys, taken), original)

    def _text_columns(
        self, table: Table, values: Sequence[Sequence[Any]]
    ) -> tuple[list[list[str]], list[list[str]]]:
        today, originally = [], []
        for column, stored in zip(table.columns, values, strict=True):
            if column.target:
                references = self.references(column.target)
                keys = {None: ""} | {each.pk: each.key for each in references}
                origins = {None: ""} | {each.pk: each.origin for each in references}
            else:
                keys = origins = {value: column.text(value) for value in set(stored)}
            today.append(list(map(keys.__getitem__, stored)))
            originally.append(today[-1] if origins == keys else [origins[pk] for pk in stored])
        return today, originally


def is_edited(table: Table, row: StoredRow) -> bool:
    """Whether an admin added or changed it."""
    original = table.shipped.get(row.origin)
    return original != row.cells_by_origin and (
        original is None or table.comparable(original) != table.comparable(row.cells_by_origin)
    )
