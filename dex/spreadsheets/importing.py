"""An import: planned with no lock held, then written in one short transaction."""

import hashlib
from collections import ChainMap, Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from dex.models.bookkeeping import current_revision, write_lock
from dex.shipped.fixture_files import Row
from dex.spreadsheets.cells import CellReader
from dex.spreadsheets.files import readings
from dex.spreadsheets.headers import find_header, rows_under
from dex.spreadsheets.matching import Match, follow_moved_rows, match_rows, without_duplicates
from dex.spreadsheets.planning import RowChange, TablePlan, TablePlanner
from dex.spreadsheets.problems import Problem, Problems, Refused
from dex.spreadsheets.rows import FileRow
from dex.spreadsheets.sheets import Sheet
from dex.store.reading import Reader, snapshot
from dex.store.tables import Table
from dex.store.writing import Author, write
from dex.translation import gettext as _

PREVIEWED_CHANGES = 300


@dataclass(frozen=True)
class Plan:
    revision: str  # that it was made against
    tables: list[TablePlan]
    notes: list[Problem]
    unchanged: int

    @property
    def changes(self) -> list[RowChange]:
        return [change for table in self.tables for change in table.changes]

    @property
    def digest(self) -> str:
        """The same for two plans just if they do the same."""
        digest = hashlib.sha256()
        for change in self.changes:
            digest.update(repr(change[2:]).encode())
        return digest.hexdigest()

    @property
    def by_table(self) -> list[tuple[str, str]]:
        """The name and the summary of each table that changes."""
        parts = (Plan(self.revision, [each], [], each.unchanged) for each in self.tables)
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


def plan_import(sheet: Sheet, content: bytes, *, replace: bool = False) -> Plan:
    """Raises `Refused`. `replace` also deletes the rows that the file lacks, of its owners."""
    problems = Problems()
    header = find_header(sheet, readings(content), problems)
    rows = rows_under(header, problems)
    with snapshot():
        revision, reader = current_revision(), Reader()
        cells = CellReader(reader, header.reading.is_unicode)
        plans: list[TablePlan] = []
        for table in sheet.tables:
            stored = reader.stored(table)
            matches = match_rows(table, rows, stored, cells, problems)
            if table is sheet.table and sheet.parts:
                rows = _part_rows(sheet.parts, matches)
            else:
                matches = without_duplicates(table, matches, problems)
                follow_moved_rows(table, matches, stored)

            planner = TablePlanner(table, stored, header.names, cells, problems)
            if matches or not plans:
                plans.append(planner.plan(matches, replace=replace))
    problems.refuse_if_any()
    return Plan(revision, plans, problems.notes, plans[-1].unchanged)


def _part_rows(parts: Table, owners: list[Match]) -> list[FileRow]:
    assert parts.owner
    return [
        FileRow(owner.line, ChainMap({parts.owner.name: owner.key[0]}, cast(Row, owner.typed)))
        for owner in owners
        if any(owner.typed.get(name, "").strip() for name in parts.names)
    ]


def run_import(
    sheet: Sheet, content: bytes, author: Author, *, replace: bool = False, expected: str = ""
) -> Plan:
    return carry_out(lambda: plan_import(sheet, content, replace=replace), author, expected)


def carry_out(make_plan: Callable[[], Plan], author: Author, expected: str = "") -> Plan:
    """All or nothing. `expected` is the digest of a plan that somebody has approved."""
    for _attempt in range(2):
        plan = make_plan()
        if _write(plan, author, expected):
            return plan
    with write_lock():  # admins keep editing meanwhile, so now they wait
        plan = make_plan()
        _write(plan, author, expected)
    return plan


def _write(plan: Plan, author: Author, expected: str) -> bool:
    """False if the plan is out of date."""
    if expected and plan.digest != expected:
        message = _("Somebody edited these rows after the preview. Upload the file again.")
        raise Refused(Problem(message))
    batches = [table.batch() for table in plan.tables]
    with write_lock():
        if current_revision() != plan.revision:
            return False
        reader = Reader()
        for batch in batches:
            write(batch, reader, author)
    return True
