"""Limits on how much is made of a tree's text, since a few bytes can stand for many objects."""

from dex.spreadsheets.problems import ImportRefused, Problem
from dex.translation import gettext as _

MAX_FILE_TOKENS = 300_000
MAX_TOKENS = 1_200_000
MAX_DEFINITIONS = 100_000
MAX_NAMED = 2_500  # species, moves, items or the like: of each kind
MAX_TRAINERS = 5_000
MAX_ROWS = 60_000  # for one table


class Allowance:
    """Counts the tokens that are read, and those that macros and shared lists repeat."""

    def __init__(self) -> None:
        self._file = ""
        self._in_file = self._in_all = 0

    def begin(self, file: str) -> None:
        self._file, self._in_file = file, 0

    def spend(self, tokens: int) -> None:
        self._in_file += tokens
        self._in_all += tokens
        self.check_file(self._in_file)
        if self._in_all > MAX_TOKENS:
            message = _(
                "With %(file)s, the tree is over the limit of %(most)s words, numbers and signs."
            )
            raise ImportRefused(Problem(message % self._words(MAX_TOKENS)))

    def check_file(self, tokens: int) -> None:
        """Enough by itself for a JSON file, of which little is kept."""
        if tokens > MAX_FILE_TOKENS:
            message = _("%(file)s is over the limit of %(most)s words, numbers and signs.")
            raise ImportRefused(Problem(message % self._words(MAX_FILE_TOKENS)))

    def _words(self, most: int) -> dict[str, str]:
        return {"file": self._file, "most": f"{most:,}"}


def check_count(kind: str, count: int, most: int) -> None:
    if count > most:
        message = _("The tree is over the limit of %(most)s for “%(kind)s”.")
        raise ImportRefused(Problem(message % {"kind": kind, "most": f"{most:,}"}))
