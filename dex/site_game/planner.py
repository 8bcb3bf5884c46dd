"""Plans one table after another, with the spreadsheets' planner."""

from collections.abc import Callable, Iterable
from functools import cache

from dex.shipped.fixture_files import Row
from dex.spreadsheets.cells import CellReader
from dex.spreadsheets.matching import match_rows
from dex.spreadsheets.planning import RowChange, TablePlan, TablePlanner
from dex.spreadsheets.problems import Problem, Problems
from dex.spreadsheets.rows import FileRow
from dex.store.reading import Reader, StoredRow
from dex.store.tables import all_tables
from dex.translation import gettext as _


class Planner:
    """Collects the planned changes to each table. Use it within one `snapshot`."""

    def __init__(self) -> None:
        self.plans: list[TablePlan] = []
        self.notes: list[Problem] = []
        self.stored: Callable[[str], list[StoredRow]] = cache(self._stored)
        self.rows: Callable[[str], dict[str, Row]] = cache(self._rows)
        self._reader = Reader()
        self._cells = CellReader(self._reader, is_unicode=True)

    def _stored(self, name: str) -> list[StoredRow]:
        return self._reader.stored(all_tables()[name])

    def _rows(self, name: str) -> dict[str, Row]:
        """What the table holds now, by key."""
        table = all_tables()[name]
        return {table.key(each.cells): table.row(each.cells) for each in self.stored(name)}

    def put(
        self, name: str, found: Iterable[Row], replaces: Callable[[Row], bool] | None = None
    ) -> set[str]:
        """Plans these rows, and deletes others for which `replaces` is true. Returns the keys.

        Cells that a row lacks stay as they are. A row that is refused is left out, with a note.
        """
        table, rows = all_tables()[name], self.rows(name)
        wanted: dict[str, Row] = {}
        for each in found:
            cells = {column: cell for column, cell in each.items() if column in table.by_name}
            wanted.setdefault(table.key(table.cells(cells)), cells)
        gone = [
            each
            for each in (self.stored(name) if replaces else ())
            if (key := table.key(each.cells)) not in wanted and replaces and replaces(rows[key])
        ]
        kept = {each.pk for each in gone}.isdisjoint
        stored = [each for each in self.stored(name) if kept([each.pk])]
        changed = [
            each for key, each in wanted.items() if key not in rows or rows[key] | each != rows[key]
        ]
        while True:
            plan, refused = self._plan(name, changed, stored)
            if not refused:
                break
            for index in refused:
                self._leave_out(name, changed[index], wanted)
            changed = [each for index, each in enumerate(changed) if index not in refused]
        plan.unchanged = len(wanted) - len(plan.changes)
        plan.changes += [RowChange(table, None, each.pk, each.cells, None) for each in gone]
        self.plans.append(plan)
        return set(wanted)

    def _plan(
        self, name: str, found: list[Row], stored: list[StoredRow]
    ) -> tuple[TablePlan, set[int]]:
        """The table's plan, and the indexes of the rows that were refused."""
        table, rows, problems = all_tables()[name], self.rows(name), Problems()
        columns = {column for each in found for column in each}
        keys, file_rows = [], []
        for index, each in enumerate(found):
            cells = table.cells(each)
            keys.append(table.key(cells))
            file_rows.append(FileRow(index, (rows.get(keys[-1]) or table.row(cells)) | each))
        matches = match_rows(table, file_rows, stored, self._cells, problems)
        planner = TablePlanner(table, stored, columns, self._cells, problems)
        plan = planner.plan(matches, replace=False)
        for error in problems.errors:
            message = _("This was left out, because of “%(column)s”: %(why)s")
            message %= {"column": error.column, "why": error.message}
            self.notes.append(Problem(f"{name}: {keys[error.line or 0].strip(' /')}: {message}"))
        return plan, {error.line or 0 for error in problems.errors}

    def _leave_out(self, name: str, cells: Row, wanted: dict[str, Row]) -> None:
        """Drops a refused row. A stored one stays as it is; a new one cannot be referred to."""
        table = all_tables()[name]
        key = table.key(table.cells(cells))
        if key not in self.rows(name):
            del wanted[key]
            if "slug" in cells:
                self._cells.forget(table, key)
