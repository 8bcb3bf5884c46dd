"""Writes a backup from one snapshot of the database, which blocks nobody."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from calcsite.backups import files, schema
from dex.store.reading import snapshot

_BATCH = 1000


def save(path: Path) -> int:
    """Returns the number of rows."""
    with snapshot():
        applied, known = schema.migrations()
        if applied - known:
            raise files.BadBackup("The database is of a later release. Back it up with that one.")
        tables = schema.tables()
        batches = (
            batch
            for label, model in tables.items()
            if label not in schema.DISCARDED
            for batch in _batches(label, model)
        )
        return files.write(path, files.Header(sorted(applied)), batches)


def _batches(label: str, model: Any) -> Iterator[files.Rows]:
    columns = [field.attname for field in model._meta.concrete_fields]
    rows = model._base_manager.order_by("pk").values_list(*columns).iterator(_BATCH)
    while batch := list(islice(rows, _BATCH)):
        yield files.Rows(label, columns, batch)
