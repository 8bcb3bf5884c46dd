"""An import: planned with no lock held, then written in one short transaction."""

import hashlib
from collections import ChainMap, Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from dex.models.bookkeeping import current_revision, write_lock
from dex.shipped.fixture_files import Row
from dex.spreadsheets.cells import CellReader
from dex.spreadsheets.files import parse_candidates
from dex.spreadsheets.headers import find_header, rows_under
from dex.spreadsheets.matching import (
    Match,
    match_rows,
    match_rows_with_changed_keys,
    without_duplicates,
)
from dex.spreadsheets.planning import RowChange, TablePlan, TablePlanner
from dex.spreadsheets.problems import ImportRefused, Problem, Problems
from dex.spreadsheets.rows import FileRow
from dex.spreadsheets.sheets import Sheet
from dex.store.reading import Reader, snapshot
from dex.store.tables import Table
from dex.store.writing import Author, write
from dex.translation import gettext as _

PREVIEWED_CHANGES = 300


@dataclass(frozen=True)
class ImportPlan:
    revision: str  # that it was made against
    tables: list[TablePlan]
    notes: list[Problem]
    unchanged: int

    @property
    def changes(self) -> list[RowChange]:
        return [change for table in self.tables for change in table.changes]

    @property
    def digest(self) -> str:
        """A hash of the changes, to check that a confirmed plan is the previewed one."""
        digest = hashlib.sha256()
        for change in self.changes:
            digest.update(repr(change[2:]).encode())
        return digest.hexdigest()

    @property
    def by_table(self) -> list[tuple[str, str]]:
        """The name and the summary of each table that changes."""
        parts = (ImportPlan(self.revision, [each], [], each.unchanged) for each in self.tables)
        return [(part.tables[0].table.name, part.summary) for part in parts if part.changes]

    @property
    def summary(self) -> str:
        kinds = Counter((bool(change.before), bool(change.after)) for change in self.changes)
        return _(
            "%(added)s added, %(changed)s changed, %(deleted)s deleted, %(same)s unchanged."
        ) % {
            "added": kinds[False, True],
            "changed": kinds[True, True],
            "deleted": kinds[True, False],
            "same": self.unchanged,
        }


def plan_import(sheet: Sheet, content: bytes, *, replace: bool = False) -> ImportPlan:
    """Raises `ImportRefused`. `replace` also deletes the listed owners' other rows."""
    problems = Problems()
    header = find_header(sheet, parse_candidates(content), problems)
    rows = rows_under(header, problems)
    with snapshot():
        revision, reader = current_revision(), Reader()
        cells = CellReader(reader, header.parsing.is_unicode)
        plans: list[TablePlan] = []
        for table in sheet.tables:
            stored = reader.stored(table)
            matches = match_rows(table, rows, stored, cells, problems)
            if table is sheet.table and sheet.parts:
                rows = _part_rows(sheet.parts, matches)
            else:
                matches = without_duplicates(table, matches, problems)
                match_rows_with_changed_keys(table, matches, stored)

            planner = TablePlanner(table, stored, header.names, cells, problems)
            if matches or not plans:
                plans.append(planner.plan(matches, replace=replace))
    problems.refuse_if_any()
    return ImportPlan(revision, plans, problems.notes, plans[-1].unchanged)


def _part_rows(parts: Table, owners: list[Match]) -> list[FileRow]:
    assert parts.owner
    return [
        FileRow(owner.line, ChainMap({parts.owner.name: owner.key[0]}, cast(Row, owner.typed)))
        for owner in owners
        if any(owner.typed.get(name, "").strip() for name in parts.names)
    ]


def run_import(
    sheet: Sheet, content: bytes, author: Author, *, replace: bool = False, expected: str = ""
) -> ImportPlan:
    return apply_plan(lambda: plan_import(sheet, content, replace=replace), author, expected)


def apply_plan(
    make_plan: Callable[[], ImportPlan], author: Author, expected: str = ""
) -> ImportPlan:
    """All or nothing. `expected` is the digest of a plan that somebody has approved."""
    for _attempt in range(2):
        plan = make_plan()
        if _write(plan, author, expected):
            return plan
    with write_lock():  # Edits outdated the plan twice, so plan under the lock.
        plan = make_plan()
        _write(plan, author, expected)
    return plan


def _write(plan: ImportPlan, author: Author, expected: str) -> bool:
    """False if the plan is out of date."""
    if expected and plan.digest != expected:
        message = _("Somebody edited these rows after the preview. Upload the file again.")
        raise ImportRefused(Problem(message))
    batches = [table.batch() for table in plan.tables]
    with write_lock():
        if current_revision() != plan.revision:
            return False
        reader = Reader()
        for batch in batches:
            write(batch, reader, author)
    return True
