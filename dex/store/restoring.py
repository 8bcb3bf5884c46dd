"""Puts rows back as they are in the original games."""

from collections import defaultdict
from collections.abc import Iterable

from dex.models.bookkeeping import write_lock
from dex.store.fixture_batch import FixtureBatch
from dex.store.reading import Reader
from dex.store.tables import Table, all_tables
from dex.store.undeleting import deleted_pk, undelete_dependents
from dex.store.writing import Author, write

Wanted = dict[Table, set[str]]  # origins


def can_remove(table: Table) -> bool:
    """Whether restoring may drop an added row. Others need the delete page, which warns."""
    return table.owner is not None and not table.referrers


def restore(rows: Iterable[tuple[Table, str]], user_id: int | None = None) -> list[str]:
    """Restores each (table, origin), and returns the origins that it could not.

    Restoring a row also restores the deleted rows that it refers to. Restoring a deleted row also
    restores the rows and references that its deletion cascaded to.
    """
    wanted: Wanted = defaultdict(set)
    for table, origin in rows:
        wanted[table].add(origin)
    author, failed = Author("Restored the original", user_id), []
    with write_lock():
        reader = Reader()
        _add_missing_targets(wanted, reader)
        undeleted: Wanted = {}
        for table in all_tables().values():
            if wanted[table] or any(undeleted.get(target) for _, _, target in table.references):
                fixtures = FixtureBatch(table, reader, being_added=wanted[table])
                failed += _restore_rows(fixtures, wanted[table])
                _restore_dependents(fixtures, undeleted, wanted[table])
                undeleted[table] = set(map(table.key, fixtures.batch.added))
                write(fixtures.batch, reader, author)
        _undelete_editors_rows(undeleted, wanted)
    return failed


def _undelete_editors_rows(undeleted: Wanted, wanted: Wanted) -> None:
    restored = {(table, origin) for table, origins in wanted.items() for origin in origins}
    for table, origins in undeleted.items():
        rows = table.model._base_manager
        for origin in origins if table.referrers else ():
            if old_pk := deleted_pk(table, origin):
                undelete_dependents(table, old_pk, rows.get(origin=origin).pk, restored)


def _add_missing_targets(wanted: Wanted, reader: Reader) -> None:
    for table in reversed(all_tables().values()):
        own_first = sorted(table.references, key=lambda each: each[2] is not table)
        for index, _, target in own_first if wanted[table] else ():
            present = {"", *(each.origin for each in reader.references(target))}
            rows = [table.shipped[origin] for origin in wanted[table] if origin in table.shipped]
            wanted[target] |= {cells[index] for cells in rows} - present


def _restore_rows(fixtures: FixtureBatch, origins: set[str]) -> list[str]:
    table = fixtures.table
    for row in [fixtures.stored[origin] for origin in origins & fixtures.stored.keys()]:
        # A row whose key changed is made anew, since two such rows may have swapped keys.
        is_moved = table.key(row.cells_by_origin) != row.origin
        if can_remove(table) and (is_moved or row.origin not in table.shipped):
            fixtures.remove(row)
    return [
        origin
        for origin, cells in table.shipped.items()
        if origin in origins and not fixtures.put(cells)
    ]


def _restore_dependents(fixtures: FixtureBatch, undeleted: Wanted, done: set[str]) -> None:
    table = fixtures.table
    watched = [
        (p, c, undeleted[target]) for p, c, target in table.references if undeleted.get(target)
    ]
    for origin, cells in table.shipped.items() if watched else ():
        lost = {index: column for index, column, origins in watched if cells[index] in origins}
        if not lost or origin in done:
            continue
        if row := fixtures.stored.get(origin):
            own = enumerate(row.cells_by_origin)
            fixtures.change(row, tuple(c or cells[p] if p in lost else c for p, c in own))
        elif not all(column.field.null for column in lost.values()):
            fixtures.put(cells)
