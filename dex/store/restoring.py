"""Puts rows back as they are in the original games."""

from collections import defaultdict
from collections.abc import Iterable

from dex.models.bookkeeping import write_lock
from dex.store.originals import Originals
from dex.store.reading import Reader
from dex.store.reviving import bring_back_parts, deleted_pk
from dex.store.tables import Table, all_tables
from dex.store.writing import Author, write

Wanted = dict[Table, set[str]]  # origins


def can_remove(table: Table) -> bool:
    """Whether restoring may drop an added row. Others need the delete page, which warns."""
    return table.owner is not None and not table.referrers


def restore(rows: Iterable[tuple[Table, str]], user_id: int | None = None) -> list[str]:
    """Restores each (table, origin), and returns the origins that it could not.

    A row brings back the deleted things that it refers to, and a deleted thing brings back the
    rows and references that went with it.
    """
    wanted: Wanted = defaultdict(set)
    for table, origin in rows:
        wanted[table].add(origin)
    author, failed = Author("Restored the original", user_id), []
    with write_lock():
        reader = Reader()
        _add_what_they_refer_to(wanted, reader)
        revived: Wanted = {}
        for table in all_tables().values():
            if wanted[table] or any(revived.get(target) for _, _, target in table.references):
                originals = Originals(table, reader, arriving=wanted[table])
                failed += _restore_rows(originals, wanted[table])
                _restore_dependents(originals, revived, wanted[table])
                revived[table] = set(map(table.key, originals.batch.added))
                write(originals.batch, reader, author)
        _bring_back_editors_work(revived, wanted)
    return failed


def _bring_back_editors_work(revived: Wanted, wanted: Wanted) -> None:
    restored = {(table, origin) for table, origins in wanted.items() for origin in origins}
    for table, origins in revived.items():
        rows = table.model._base_manager
        for origin in origins if table.referrers else ():
            if old_pk := deleted_pk(table, origin):
                bring_back_parts(table, old_pk, rows.get(origin=origin).pk, restored)


def _add_what_they_refer_to(wanted: Wanted, reader: Reader) -> None:
    for table in reversed(all_tables().values()):
        own_first = sorted(table.references, key=lambda each: each[2] is not table)
        for place, _, target in own_first if wanted[table] else ():
            present = {"", *(each.origin for each in reader.references(target))}
            rows = [table.shipped[origin] for origin in wanted[table] if origin in table.shipped]
            wanted[target] |= {cells[place] for cells in rows} - present


def _restore_rows(originals: Originals, origins: set[str]) -> list[str]:
    table = originals.table
    for row in [originals.stored[origin] for origin in origins & originals.stored.keys()]:
        # A row whose key changed is made anew, since two such rows may have swapped keys.
        is_moved = table.key(row.original_terms) != row.origin
        if can_remove(table) and (is_moved or row.origin not in table.shipped):
            originals.remove(row)
    return [
        origin
        for origin, cells in table.shipped.items()
        if origin in origins and not originals.put(cells)
    ]


def _restore_dependents(originals: Originals, revived: Wanted, done: set[str]) -> None:
    table = originals.table
    watched = [(p, c, revived[target]) for p, c, target in table.references if revived.get(target)]
    for origin, cells in table.shipped.items() if watched else ():
        lost = {place: column for place, column, origins in watched if cells[place] in origins}
        if not lost or origin in done:
            continue
        if row := originals.stored.get(origin):
            own = enumerate(row.original_terms)
            originals.change(row, tuple(c or cells[p] if p in lost else c for p, c in own))
        elif not all(column.field.null for column in lost.values()):
            originals.put(cells)
