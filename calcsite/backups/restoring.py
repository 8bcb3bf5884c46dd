"""Replaces what the database holds with a backup, in one transaction."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from calcsite import startup
from calcsite.backups import files, schema
from calcsite.backups.files import BadBackup
from calcsite.backups.saving import save
from dex.models.bookkeeping import bump_revision, write_lock
from dex.store.seeding import seed

_BAD_ROW_ERRORS = (
    DataError,
    IntegrityError,
    FieldDoesNotExist,
    ValidationError,
    KeyError,
    TypeError,
)


def restore(path: Path) -> int:
    """Returns the number of rows. Raises `BadBackup`, having changed nothing."""
    made_with = set(files.verify(path).migrations)
    applied, known = schema.migrations()
    if (made_with | applied) - known:
        raise BadBackup("It, or the database, is of a later release. Upgrade first.")
    with tempfile.TemporaryDirectory(prefix="calcsite-restore-") as scratch:
        if made_with != known:
            path = _upgraded(path, made_with, Path(scratch))
        if applied != known:
            startup.migrate()
        tables = schema.tables()
        with write_lock():
            count = _replace(tables, path)
            seed()  # Adds what later releases have shipped.
            bump_revision()
    return count


def _upgraded(path: Path, made_with: set[tuple[str, str]], scratch: Path) -> Path:
    """Loads an old backup into a scratch database, migrates that, and backs it up again."""
    with _scratch_database(scratch / "db.sqlite3"):
        executor = MigrationExecutor(connections["default"])
        nodes = executor.loader.graph.node_map
        latest = [key for key in made_with if not any(c in made_with for c in nodes[key].children)]
        executor.migrate(sorted(latest))
        tables = schema.tables()
        with transaction.atomic():
            _replace(tables, path)
        call_command("migrate", verbosity=0, interactive=False)
        save(scratch / "upgraded")
    return scratch / "upgraded"


@contextmanager
def _scratch_database(file: Path) -> Iterator[None]:
    """Swaps in a scratch database as the default, so no migration can reach the real one."""
    real = connections["default"]
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file)}
    connections["default"] = ConnectionHandler({"default": options})["default"]
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connections["default"].close()
        connections["default"] = real
        ContentType.objects.clear_cache()


def _replace(tables: dict[str, Any], path: Path) -> int:
    replaced = [model for label, model in tables.items() if label not in schema.MATCHED_BY]
    names = [connection.ops.quote_name(model._meta.db_table) for model in replaced]
    ids: dict[str, dict[int, int]] = {label: {} for label in schema.MATCHED_BY}
    count = 0
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # readers go on; a battle's turn waits
            cursor.execute(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
        for name in names:
            cursor.execute(f"DELETE FROM {name}")
        try:
            for batch in files.read_rows(path):
                _load(tables[batch.model], batch, ids)
                count += len(batch.rows)
            connection.check_constraints()
        except (*_BAD_ROW_ERRORS, ValueError) as error:
            raise BadBackup(f"Its rows do not fit this database ({error!r}).") from error
        for statement in connection.ops.sequence_reset_sql(no_style(), replaced):
            cursor.execute(statement)
    return count


def _load(model: Any, batch: files.Rows, ids: dict[str, dict[int, int]]) -> None:
    """`ids` maps the backup's ids to this database's, for each table in `MATCHED_BY`."""
    fields = [model._meta.get_field(column) for column in batch.columns]
    columns = zip(fields, zip(*batch.rows, strict=True), strict=True)
    rows = list(zip(*(_values(field, cells, ids) for field, cells in columns), strict=True))
    if batch.model in ids:
        for row in rows:
            values = dict(zip(batch.columns, row, strict=True))
            theirs = values.pop("id")
            key = {column: values.pop(column) for column in schema.MATCHED_BY[batch.model]}
            ids[batch.model][theirs] = model._base_manager.get_or_create(values, **key)[0].pk
        return
    # Raw SQL, since the ORM would overwrite the `auto_now_add` dates.
    quote = connection.ops.quote_name
    names = ", ".join(quote(field.column) for field in fields)
    placeholders = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({placeholders})", rows
        )


def _values(field: Any, cells: tuple[Any, ...], ids: dict[str, dict[int, int]]) -> list[Any]:
    if field.is_relation and (target := field.related_model._meta.label_lower) in ids:
        return [None if cell is None else ids[target][cell] for cell in cells]
    database = connections["default"]
    return [field.get_db_prep_save(field.to_python(cell), database) for cell in cells]
