"""Puts original rows into a table that an admin may have changed, for seeding and restoring."""

from collections.abc import Iterable

from dex.models.base import merged_slugs
from dex.store.reading import Reader, Stored
from dex.store.tables import FORMER_SLUGS, Cells, Table
from dex.store.writing import Batch


class Originals:
    """Collects a batch of fixture rows, and turns away those that the table cannot take now."""

    def __init__(self, table: Table, reader: Reader, arriving: Iterable[str] = ()) -> None:
        self.table = table
        self.batch = Batch(table, in_original_terms=True)
        self.stored = {row.origin: row for row in reader.stored(table)}
        self._holder_of_key = {table.key(row.original_terms): row for row in self.stored.values()}
        self._targets = [
            (place, column, {"", *(each.origin for each in reader.references(target))})
            for place, column, target in table.references
        ]
        for _, column, origins in self._targets:
            origins.update(arriving if column.target is table else ())

    def put(self, cells: Cells) -> bool:
        """Adds this row, or changes the stored one to it. False if it cannot be done."""
        origin = self.table.key(cells)
        row = self.stored.get(origin)
        if self._holder_of_key.get(origin, row) is not row:
            return False  # an admin gave its key to another row
        for place, column, origins in self._targets:
            if cells[place] not in origins:
                if not column.field.null:
                    return False
                cells = (*cells[:place], "", *cells[place + 1 :])
        if row is None:
            self.batch.added.append(cells)
        else:
            self.change(row, cells)
        return True

    def remove(self, row: Stored) -> None:
        """Only for a table that nothing refers to."""
        self.batch.deleted.append(row.pk)
        del self.stored[row.origin], self._holder_of_key[self.table.key(row.original_terms)]

    def change(self, row: Stored, cells: Cells) -> None:
        """Changes a stored row, and keeps every slug that it has had working."""
        if FORMER_SLUGS in self.table.by_name:
            before, after = self.table.row(row.original_terms), self.table.row(cells)
            former = (after[FORMER_SLUGS], before[FORMER_SLUGS], before["slug"])
            cells = self.table.cells(after | {FORMER_SLUGS: merged_slugs(after["slug"], *former)})
        if cells != row.original_terms:
            self.batch.changed[row.pk] = cells
