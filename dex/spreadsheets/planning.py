"""Works out what a file would change in one table, and checks it as the admin's forms would."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from dex.models.base import translations_to_rename
from dex.shipped.fixture_files import Row
from dex.spreadsheets.cells import CellReader, is_lossy_copy, tidy
from dex.spreadsheets.matching import Match
from dex.spreadsheets.names import CellError
from dex.spreadsheets.problems import Problems
from dex.store.reading import StoredRow
from dex.store.tables import Cells, Column, Table
from dex.store.writing import Batch
from dex.translation import gettext as _

_ROWS_NAMED_IN_A_NOTE = 10


class RowChange(NamedTuple):
    table: Table
    line: int | None
    pk: int | None
    before: Cells | None
    after: Cells | None

    @property
    def key(self) -> str:
        return self.table.key(self.after or self.before or ()).strip(" /")

    @property
    def summary(self) -> str:
        if not self.before or not self.after:
            kind = _("Added") if self.after else _("Deleted")
            values = "; ".join(
                f"{name}: {cell}"
                for name, cell in self.table.row(self.after or self.before or ()).items()
                if cell and name not in self.table.model.key_columns
            )
            return f"{kind}. {values}" if values else kind
        cells = zip(self.table.names, self.before, self.after, strict=True)
        return "; ".join(
            f"{name}: {old or '—'} → {new or '—'}" for name, old, new in cells if old != new
        )


@dataclass
class TablePlan:
    table: Table
    changes: list[RowChange]
    unchanged: int

    def batch(self) -> Batch:
        batch = Batch(self.table)
        for change in self.changes:
            if change.after is None:
                batch.deleted.append(change.pk or 0)
            elif change.pk is None:
                batch.added.append(change.after)
            else:
                batch.changed[change.pk] = change.after
        return batch


class TablePlanner:
    def __init__(
        self,
        table: Table,
        stored: list[StoredRow],
        columns: set[str],
        cells: CellReader,
        problems: Problems,
    ) -> None:
        self.table, self.stored, self.cells, self.problems = table, stored, cells, problems
        keys = table.model.key_columns
        self._columns = [c for c in table.columns if c.name in columns and c.name not in keys]
        self._defaults = table.row(column.default for column in table.columns)
        self._auto_number = table.by_field.get(table.model.auto_number_field or "")
        self._kept: dict[str, list[int]] = defaultdict(list)
        self._texts: dict[str, str] = {}  # Equal cells of the changed rows share their memory.

    def plan(self, matches: list[Match], *, replace: bool) -> TablePlan:
        """`matches` can hold one key several times, as a trainer's rows do."""
        changes, unchanged = [], 0
        for group in _grouped_by_key(matches):
            if change := self._change(group):
                changes.append(change)
            else:
                unchanged += 1
        changes = self._numbered(changes)
        changes += self._left_out(matches, replace=replace)
        self._check_whole_table(changes)
        self._note_kept_cells()
        return TablePlan(self.table, changes, unchanged)

    def _change(self, group: list[Match]) -> RowChange | None:
        line, stored = group[0].line, group[0].stored
        before = self.table.row(stored.cells) if stored else self._defaults
        errors = len(self.problems.errors)
        row = before | group[0].key_row(self.table) | self._new_cells(group, before)
        if stored and row == before:
            return None
        if stored:
            row |= dict.fromkeys(translations_to_rename(before, row), row.get("name", ""))
        if len(self.problems.errors) == errors:
            row = self._checked(row, stored, line)
        after = tuple([self._texts.setdefault(cell, cell) for cell in self.table.cells(row)])
        if stored is None:
            return RowChange(self.table, line, None, None, after)
        return (
            None
            if after == stored.cells
            else RowChange(self.table, line, stored.pk, stored.cells, after)
        )

    def _new_cells(self, group: list[Match], before: Row) -> Row:
        """Changing a repeated cell in one of its rows is enough; two different changes clash."""
        new: Row = {}
        for match in group:
            for column in self._columns:
                name = column.name
                if match.typed.get(name) == before[name]:
                    continue
                try:
                    cell = self._cell(column, match, before[name])
                    if cell != before[name] and new.setdefault(name, cell) != cell:
                        message = _("An earlier row of the same thing says “%(value)s”.")
                        raise CellError(message % {"value": new[name]})
                except CellError as error:
                    if before[name] not in error.options or not match.stored:
                        self.problems.error(error, match.line, name)
        return new

    def _cell(self, column: Column, match: Match, old: str) -> str:
        typed = match.typed.get(column.name)
        if typed is None:
            if (old and match.stored) or not (column.field.blank or old):
                raise CellError(_("The row ends before this column."))
            return old
        if match.stored and tidy(typed) == tidy(old):
            return old
        if is_lossy_copy(tidy(typed), old):
            self._kept[column.name].append(match.line)
            return old
        cell = self.cells.read(column, typed)
        if not cell and not column.field.blank and match.stored:
            raise CellError(_("It cannot be empty."))
        is_default = not cell and (not column.field.blank or column is self._auto_number)
        return old if is_default else cell

    def _checked(self, row: Row, stored: StoredRow | None, line: int) -> Row:
        """Runs the model's own rules, which may also fill in or tidy a field."""
        missing = [c for c in self.table.columns if not row[c.name] and not c.field.blank]
        for column in missing:
            self.problems.error(_("A new row needs a value here."), line, column.name)
        if missing:
            return row
        instance = self.table.model()
        instance.pk = stored and stored.pk
        if stored and stored.origin in self.table.shipped:
            instance.origin = stored.origin
        values = {
            column: self._put(instance, column, row[column.name]) for column in self.table.columns
        }
        for field, message in instance.problems().items():
            self.problems.error(message, line, self.table.by_field[field].name)
        for column, value in values.items():
            if (settled := getattr(instance, column.field.attname)) != value:
                row[column.name] = column.text(settled)
        return row

    def _put(self, instance: Any, column: Column, cell: str) -> Any:
        value: Any
        if column.target is None:
            value = None if not cell and column is self._auto_number else column.value(cell)
        elif (value := self.cells.names(column.target).pks.get(cell)) and value < 0:
            setattr(instance, column.field.name, _not_yet_stored(column.target, value, cell))
        setattr(instance, column.field.attname, value)
        return value

    def _numbered(self, changes: list[RowChange]) -> list[RowChange]:
        if self._auto_number is None:
            return changes
        index = self.table.columns.index(self._auto_number)
        known = [row.cells for row in self.stored] + [c.after for c in changes if c.after]
        numbers = count(1 + max((int(cells[index] or 0) for cells in known), default=0))
        given: dict[str, str] = defaultdict(lambda: str(next(numbers)))

        def numbered(cells: Cells) -> Cells:
            shared = self.table.row(cells).get(self.table.model.shares_number_with or "")
            return (*cells[:index], given[shared or self.table.key(cells)], *cells[index + 1 :])

        given.update({self.table.key(cells): cells[index] for cells in known if cells[index]})
        return [
            change._replace(after=numbered(after))
            if (after := change.after) and not after[index]
            else change
            for change in changes
        ]

    def _left_out(self, matches: list[Match], *, replace: bool) -> list[RowChange]:
        """With `replace`, deletes the stored rows that the file omits for the owners it lists."""
        owner = self.table.owner
        if owner is None:
            return []
        owners = {match.key_row(self.table)[owner.name] for match in matches}
        matched = {match.stored.pk for match in matches if match.stored}
        index = self.table.columns.index(owner)
        left = [row for row in self.stored if row.cells[index] in owners and row.pk not in matched]
        if left and not replace:
            message = _(
                "Stored rows that the file leaves out are kept (%(count)s, such as %(key)s)."
            )
            example = self.table.key(left[0].cells).strip(" /")
            self.problems.note(message % {"count": len(left), "key": example})
        return [RowChange(self.table, None, row.pk, row.cells, None) for row in left if replace]

    def _check_whole_table(self, changes: list[RowChange]) -> None:
        touched = {change.pk for change in changes}
        new = [change for change in changes if change.after]
        kept = [row.cells for row in self.stored if row.pk not in touched]
        rows = map(self.table.row, [*(change.after or () for change in new), *kept])
        for index, (field, message) in self.table.model.table_problems(rows).items():
            if index < len(new):
                self.problems.error(message, new[index].line, self.table.by_field[field].name)

    def _note_kept_cells(self) -> None:
        for column, lines in self._kept.items():
            shown = ", ".join(map(str, lines[:_ROWS_NAMED_IN_A_NOTE]))
            shown += "…" * (len(lines) > _ROWS_NAMED_IN_A_NOTE)
            message = _(
                "The file's encoding damaged this text, so the stored one is kept (rows %(rows)s)."
            )
            self.problems.note(message % {"rows": shown}, lines[0], column)


def _grouped_by_key(matches: list[Match]) -> Iterator[list[Match]]:
    """In the file's order. Few keys repeat, so only those that do are kept in lists."""
    first: dict[tuple[str, ...], Match] = {}
    later = defaultdict(list)
    for match in matches:
        if first.setdefault(match.key, match) is not match:
            later[match.key].append(match)
    return ([match, *later.get(key, ())] for key, match in first.items())


def _not_yet_stored(table: Table, pk: int, key: str) -> Any:
    instance = table.model()
    instance.pk = pk
    setattr(instance, table.by_name[table.model.key_columns[0]].field.name, key)
    return instance
