"""The catalog of the database's current revision, cached in each process."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from dex.catalog.catalog import Catalog, T
from dex.models import NamedFact
from dex.models.bookkeeping import current_revision
from dex.models.history import history_model
from dex.shipped.fixture_files import Row, split_list
from dex.store.reading import Reader, StoredRow, is_edited, snapshot
from dex.store.tables import Table, all_tables

_loading = threading.Lock()
_cached: Catalog | None = None
_last_built: dict[str, tuple[object, Any]] = {}  # by table: what it was built from, and the result


def current_catalog() -> Catalog:
    """Costs one query, unless the Pokédex has changed since this process last looked."""
    catalog = _cached
    if catalog is not None and catalog.revision == current_revision():
        return catalog
    return _reload()


def _reload() -> Catalog:
    global _cached
    with _loading, snapshot():
        revision = current_revision()
        catalog = _cached
        if catalog is None or catalog.revision != revision:
            source = DatabaseSource(revision)
            catalog = _cached = Catalog(revision, source)
            source.end_snapshot()
        return catalog


class DatabaseSource:
    """Rows as in the fixtures, with one more cell, "edited", on those that differ from them."""

    def __init__(self, revision: str) -> None:
        self._revision = revision
        self._first_reader: Reader | None = Reader()

    def end_snapshot(self) -> None:
        self._first_reader = None

    @contextmanager
    def _reading(self) -> Iterator[Reader]:
        if self._first_reader:
            yield self._first_reader
            return
        global _cached
        with snapshot():
            if (
                current_revision() != self._revision
                and _cached
                and _cached.revision == self._revision
            ):
                # That catalog now mixes two revisions, and a rollback could make it current again.
                _cached = None
            yield Reader()

    def rows(self, table: str) -> Iterator[Row]:
        with self._reading() as reader:
            yield from _rows(all_tables()[table], reader)

    def cached_build(self, table: str, needs: object, build: Callable[[], T]) -> T:
        with self._reading() as reader:
            inputs = reader.digest(all_tables()[table]), needs
            last = _last_built.get(table)
            if last is None or last[0] != inputs:
                last = _last_built[table] = inputs, build()
        return cast(T, last[1])

    def deleted(self) -> dict[str, dict[str, str]]:
        with self._reading() as reader:
            return {
                name: _deleted(table, reader)
                for name, table in all_tables().items()
                if issubclass(table.model, NamedFact)
            }


def _rows(table: Table, reader: Reader) -> Iterator[Row]:
    incomplete, extras = _owners_of_deleted_parts(table, reader), _extras(table)

    def row_of(stored: StoredRow) -> Row:
        row = dict(zip(table.names, stored.cells, strict=False))
        if is_edited(table, stored) or stored.origin in incomplete:
            row["edited"] = "1"
        for name, values in extras.items():
            row[name] = str(values.get(stored.pk, ""))
        return row

    return map(row_of, reader.streamed(table))


def _owners_of_deleted_parts(table: Table, reader: Reader) -> set[str]:
    owners = set()
    for parts in all_tables().values():
        if parts.model.is_part_of_owner and parts.owner and parts.owner.target is table:
            missing = parts.shipped.keys() - {row.origin for row in reader.stored(parts)}
            owners |= {parts.row(parts.shipped[origin])[parts.owner.name] for origin in missing}
    return owners


def _extras(table: Table) -> dict[str, dict[int, object]]:
    """The values of the model's `catalog_extras`, by name and then by the row's pk."""
    rows = table.model._base_manager
    return {
        name: dict(rows.filter(**{f"{lookup}__isnull": False}).values_list("pk", lookup))
        for name, lookup in table.model.catalog_extras.items()
    }


def _deleted(table: Table, reader: Reader) -> dict[str, str]:
    deletions = history_model(table.model).objects.filter(history_type="-").order_by("history_date")
    names = {
        each: name
        for slug, former, name in deletions.values_list("slug", "former_slugs", "name")
        for each in (slug, *split_list(former))
    }
    for living in reader.references(table) if names else ():
        names.pop(living.key, None)
    return names
