"""Loads the fixtures into the database, without overwriting an admin's edits.

Each table remembers the fixture that it was last seeded from. A row that still matches that one
is updated, a row that an admin changed is left alone, and one that an admin deleted
stays deleted. An edited row whose key was corrected moves, and keeps the cells that were changed.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path

from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection

from dex.assets import FIXTURES_DIR
from dex.models import SeededTable
from dex.models.bookkeeping import bump_revision, write_lock
from dex.models.history import fill_history, history_model
from dex.shipped.fixture_files import FORMER_KEYS, fixture_rows, fixture_text
from dex.store.fixture_batch import FixtureBatch
from dex.store.reading import Reader, StoredRow
from dex.store.tables import Cells, Table, all_tables
from dex.store.writing import converter, write

EDITORS_GROUP = "Editors"


def seed(report: Callable[[str], object] = lambda line: None, folder: Path = FIXTURES_DIR) -> None:
    """Brings the database up to the fixtures in `folder`, all or nothing."""
    texts = {table: fixture_text(name, folder) for name, table in all_tables().items()}
    if not _stale(texts):
        return
    with write_lock():
        reader = Reader()
        retired: dict[Table, list[int]] = {}
        for table in _stale(texts):  # again: another process may have seeded while we waited
            last = SeededTable.objects.filter(name=table.name).first()
            written, retired[table] = _merge(table, last.text if last else "", texts[table], reader)
            SeededTable(table.name, _digest(texts[table]), texts[table]).save()
            if last is None:
                _grant_editors_permissions(table)
            report(f"Seeded {table.name} ({written:,})")
        for table, pks in reversed(retired.items()):
            _delete_unused(table, pks)
        if retired:
            bump_revision()  # what counts as edited may have changed, even if no row did


def require_seeded() -> None:
    """For a command that may be the first thing run on a new data folder."""
    if SeededTable._meta.db_table not in connection.introspection.table_names():
        call_command("migrate", verbosity=0, interactive=False)
    seed()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _header(text: str) -> set[str]:
    return set(text.partition("\n")[0].split(","))


def _stale(texts: dict[Table, str]) -> list[Table]:
    seeded = dict(SeededTable.objects.values_list("name", "digest"))
    return [table for table, text in texts.items() if seeded.get(table.name) != _digest(text)]


def _merge(table: Table, old_text: str, new_text: str, reader: Reader) -> tuple[int, list[int]]:
    """How many rows it wrote, and the unedited rows that the new fixture no longer has."""
    old, new = table.parse_fixture(old_text), table.parse_fixture(new_text)
    fixtures = FixtureBatch(table, reader, being_added=new.keys() - old.keys())
    new_columns = (_header(new_text) - _header(old_text)) & set(table.names)

    def is_untouched(row: StoredRow) -> bool:
        return row.origin in old and table.comparable(old[row.origin]) == table.comparable(
            row.cells_by_origin
        )

    former_keys = {
        row["key"]: row["former"] for row in fixture_rows(FORMER_KEYS) if row["table"] == table.name
    }
    moved: dict[int, tuple[str, str]] = {}  # the former key and the new one, by pk
    for origin, cells in new.items():
        row, former = fixtures.stored.get(origin), former_keys.get(origin, "")
        if former in old:
            earlier = fixtures.stored.get(former)
            if earlier is None:
                continue  # The admin's deletion stands.
            if not is_untouched(earlier):
                corrected = _with_corrections(earlier, old[former], cells)
                if row is None and fixtures.move(earlier, corrected):
                    moved[earlier.pk] = (former, origin)
                continue
        if (origin not in old) if row is None else is_untouched(row):
            fixtures.put(cells)
        elif row and origin in old and new_columns:
            fixtures.change(row, _with_new_columns(table, row, cells, new_columns))
    write(fixtures.batch, reader, author=None)
    for pk, (former, origin) in moved.items():
        _take_new_key(table, pk, old[former], new[origin], reader)
    if old:
        fill_history(table.model, [table.by_name[name].field.attname for name in new_columns])
    gone = (row for origin, row in fixtures.stored.items() if origin not in new)
    return len(fixtures.batch), [row.pk for row in gone if is_untouched(row)]


def _with_new_columns(table: Table, row: StoredRow, shipped: Cells, new_columns: set[str]) -> Cells:
    """An edited row still gets the facts in columns that it has never had."""
    return tuple(
        fact if column.name in new_columns and own == column.default else own
        for column, own, fact in zip(table.columns, row.cells_by_origin, shipped, strict=True)
    )


def _with_corrections(row: StoredRow, before: Cells, shipped: Cells) -> Cells:
    """The cells that an admin changed, and the new fixture's for the rest."""
    cells = zip(row.cells_by_origin, before, shipped, strict=True)
    return tuple(fact if own == old_fact else own for own, old_fact, fact in cells)


def _take_new_key(table: Table, pk: int, before: Cells, shipped: Cells, reader: Reader) -> None:
    """Its past versions move too, so that going back to one does not undo the correction."""
    past = history_model(table.model).objects.filter(id=pk)
    for rows in (table.model._base_manager.filter(pk=pk), past):
        rows.update(origin=table.key(shipped))
    for column, old_fact, fact in zip(table.columns, before, shipped, strict=True):
        if old_fact != fact:
            name, value = column.field.attname, converter(column, reader, by_origin=True)
            past.filter(**{name: value(old_fact)}).update(**{name: value(fact)})


def _delete_unused(table: Table, pks: list[int]) -> None:
    """Deletes the rows that nothing refers to. The rest stay, and count as an admin's."""
    unused = set(pks)
    for other, _, column in table.referrers if pks else ():
        unused -= set(other.model._base_manager.values_list(column.field.name, flat=True))
    for pk in unused:
        table.model._base_manager.filter(pk=pk).delete()


def _grant_editors_permissions(table: Table) -> None:
    """Only on a table's first seed, so that an owner's changes to the group last."""
    editors, _ = Group.objects.get_or_create(name=EDITORS_GROUP)
    content_type = ContentType.objects.get_for_model(table.model)
    editors.permissions.add(*Permission.objects.filter(content_type=content_type))
