"""A preview or an import for the admin, in a process of its own if the file is large.

Python cannot hand back memory that it has mixed with a server's other requests, so a worker that
read a large file itself would stay twice its size.
"""

import pickle
import subprocess
import sys
from dataclasses import dataclass
from typing import NamedTuple

from django.db import DatabaseError

from dex.spreadsheets.importing import PREVIEWED_CHANGES, Plan, carry_out, plan_import
from dex.spreadsheets.planning import RowChange
from dex.spreadsheets.problems import Problem, Refused
from dex.spreadsheets.sheets import all_sheets
from dex.store.writing import Author
from dex.translation import active_language, use_language

LARGE_FILE_BYTES = 2**20

_CHILD = "import django; django.setup(); from dex.spreadsheets import jobs; jobs.serve_one()"


class ShownChange(NamedTuple):
    line: int | None
    key: str
    summary: str
    table: str


@dataclass(frozen=True)
class Outcome:
    summary: str
    notes: list[Problem]
    changes: list[ShownChange]  # only the first ones
    more: int
    digest: str
    by_table: list[tuple[str, str]]


@dataclass(frozen=True)
class Job:
    table: str
    content: bytes
    replace: bool
    author: Author | None = None  # Without one it is a preview.
    expected: str = ""  # the digest of the preview

    def run(self) -> Outcome:
        """Raises `Refused`."""
        if len(self.content) < LARGE_FILE_BYTES:
            return self.run_here()
        request = pickle.dumps((self, active_language()))
        command = [sys.executable, "-P", "-c", _CHILD]
        child = subprocess.run(command, input=request, stdout=subprocess.PIPE, check=True)
        reply: Outcome | Exception = pickle.loads(child.stdout)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def plan(self) -> Plan:
        return plan_import(all_sheets()[self.table], self.content, replace=self.replace)

    def run_here(self) -> Outcome:
        plan = carry_out(self.plan, self.author, self.expected) if self.author else self.plan()
        changes = plan.changes
        shown = [ShownChange(c.line, c.key, c.summary, c.table.name) for c in _first_of_each(plan)]
        return Outcome(
            plan.summary, plan.notes, shown, len(changes) - len(shown), plan.digest, plan.by_table
        )


def _first_of_each(plan: Plan) -> list[RowChange]:
    """Each table that changes gets its share of the preview."""
    changed = [each.changes for each in plan.tables if each.changes]
    return [
        change for changes in changed for change in changes[: PREVIEWED_CHANGES // len(changed)]
    ]


def serve_one() -> None:
    """The child's side of `Job.run`."""
    job, language = pickle.load(sys.stdin.buffer)
    with use_language(language):
        try:
            reply = job.run_here()
        except (Refused, DatabaseError) as error:
            reply = error
    pickle.dump(reply, sys.stdout.buffer)
