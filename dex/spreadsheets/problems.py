"""What is wrong with an imported file, and where."""

from dataclasses import dataclass

from dex.translation import gettext as _

MAX_PROBLEMS = 1000


@dataclass(frozen=True)
class Problem:
    message: str
    line: int | None = None  # the row's number as a spreadsheet shows it
    column: str = ""

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        where = _("Row %(row)s, column %(column)s") if self.column else _("Row %(row)s")
        return f"{where % {'row': self.line, 'column': self.column}}: {self.message}"


class ImportRefused(Exception):
    """The file cannot be imported, and nothing has changed."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems

    def __reduce__(self) -> tuple[type, tuple[Problem, ...]]:
        return ImportRefused, self.problems


class Problems:
    """Gathers every error before refusing, so that one round of fixes is enough."""

    def __init__(self) -> None:
        self.errors: dict[Problem, None] = {}  # in order, once each
        self.notes: list[Problem] = []

    def error(self, message: object, line: int | None = None, column: str = "") -> None:
        self.errors[Problem(str(message), line, column)] = None
        if len(self.errors) >= MAX_PROBLEMS:
            raise ImportRefused(*self.errors, Problem(_("There may be more errors after these.")))

    def note(self, message: str, line: int | None = None, column: str = "") -> None:
        self.notes.append(Problem(message, line, column))

    def refuse_if_any(self) -> None:
        if self.errors:
            raise ImportRefused(*sorted(self.errors, key=lambda problem: problem.line or 0))
