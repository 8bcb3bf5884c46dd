"""A preview or an import for the admin, in a process of its own if the file is large.

A worker that read a large file itself would stay twice its size, as Python cannot return
fragmented memory to the system.
"""

import pickle
import subprocess
import sys
from dataclasses import dataclass
from typing import NamedTuple

from django.db import DatabaseError

from dex.spreadsheets.importing import PREVIEWED_CHANGES, ImportPlan, apply_plan, plan_import
from dex.spreadsheets.planning import RowChange
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.spreadsheets.sheets import all_sheets
from dex.store.writing import Author
from dex.translation import active_language, use_language

LARGE_FILE_BYTES = 2**20

_CHILD = "import django; django.setup(); from dex.spreadsheets import jobs; jobs.run_from_stdin()"


class PreviewedChange(NamedTuple):
    line: int | None
    key: str
    summary: str
    table: str


@dataclass(frozen=True)
class ImportResult:
    summary: str
    notes: list[Problem]
    changes: list[PreviewedChange]  # only the first ones
    more: int
    digest: str
    by_table: list[tuple[str, str]]


@dataclass(frozen=True)
class ImportJob:
    table: str
    content: bytes
    replace: bool
    author: Author | None = None  # Without one it is a preview.
    expected: str = ""  # the digest of the preview

    def needs_a_process(self) -> bool:
        return len(self.content) >= LARGE_FILE_BYTES

    def run(self) -> ImportResult:
        """Raises `ImportRefused`."""
        if not self.needs_a_process():
            return self.run_here()
        request = pickle.dumps((self, active_language()))
        command = [sys.executable, "-P", "-c", _CHILD]
        child = subprocess.run(command, input=request, stdout=subprocess.PIPE, check=True)
        reply: ImportResult | Exception = pickle.loads(child.stdout)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def plan(self) -> ImportPlan:
        return plan_import(all_sheets()[self.table], self.content, replace=self.replace)

    def run_here(self) -> ImportResult:
        plan = apply_plan(self.plan, self.author, self.expected) if self.author else self.plan()
        changes = plan.changes
        shown = [
            PreviewedChange(c.line, c.key, c.summary, c.table.name)
            for c in _previewed_changes(plan)
        ]
        return ImportResult(
            plan.summary, plan.notes, shown, len(changes) - len(shown), plan.digest, plan.by_table
        )


def _previewed_changes(plan: ImportPlan) -> list[RowChange]:
    """Each table that changes gets its share of the preview."""
    changed = [each.changes for each in plan.tables if each.changes]
    return [
        change for changes in changed for change in changes[: PREVIEWED_CHANGES // len(changed)]
    ]


def run_from_stdin() -> None:
    """The child's side of `ImportJob.run`."""
    job, language = pickle.load(sys.stdin.buffer)
    with use_language(language):
        try:
            reply = job.run_here()
        except (ImportRefused, DatabaseError) as error:
            reply = error
    pickle.dump(reply, sys.stdout.buffer)
