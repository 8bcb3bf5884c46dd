"""Merges fixture rows into a table that an admin may have changed, for seeding and restoring."""

from collections.abc import Iterable

from dex.models.base import merged_slugs
from dex.store.reading import Reader, StoredRow
from dex.store.tables import FORMER_SLUGS, Cells, Table
from dex.store.writing import Batch


class FixtureBatch:
    """Collects a batch of fixture rows, and rejects those whose key is taken or target is gone."""

    def __init__(self, table: Table, reader: Reader, being_added: Iterable[str] = ()) -> None:
        self.table = table
        self.batch = Batch(table, references_are_origins=True)
        self.stored = {row.origin: row for row in reader.stored(table)}
        self._row_by_key = {table.key(row.cells_by_origin): row for row in self.stored.values()}
        self._targets = [
            (index, column, {"", *(each.origin for each in reader.references(target))})
            for index, column, target in table.references
        ]
        for _, column, origins in self._targets:
            origins.update(being_added if column.target is table else ())

    def put(self, cells: Cells) -> bool:
        """Adds this row, or changes the stored one to it. False if it cannot be done."""
        origin = self.table.key(cells)
        row = self.stored.get(origin)
        if self._row_by_key.get(origin, row) is not row:
            return False  # an admin gave its key to another row
        for index, column, origins in self._targets:
            if cells[index] not in origins:
                if not column.field.null:
                    return False
                cells = (*cells[:index], "", *cells[index + 1 :])
        if row is None:
            self.batch.added.append(cells)
        else:
            self.change(row, cells)
        return True

    def move(self, row: StoredRow, cells: Cells) -> bool:
        """Changes a stored row, key and all. False if the key is taken or a target is gone."""
        is_taken = self._row_by_key.get(self.table.key(cells), row) is not row
        if is_taken or any(cells[index] not in origins for index, _, origins in self._targets):
            return False
        self.change(row, cells)
        return True

    def remove(self, row: StoredRow) -> None:
        """Only for a table that nothing refers to."""
        self.batch.deleted.append(row.pk)
        del self.stored[row.origin], self._row_by_key[self.table.key(row.cells_by_origin)]

    def change(self, row: StoredRow, cells: Cells) -> None:
        """Changes a stored row, and keeps every slug that it has had working."""
        if FORMER_SLUGS in self.table.by_name:
            before, after = self.table.row(row.cells_by_origin), self.table.row(cells)
            former = (after[FORMER_SLUGS], before[FORMER_SLUGS], before["slug"])
            cells = self.table.cells(after | {FORMER_SLUGS: merged_slugs(after["slug"], *former)})
        if cells != row.cells_by_origin:
            self.batch.changed[row.pk] = cells
