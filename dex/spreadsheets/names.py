"""Finds the row that a cell means, by its slug or a name in any language."""

from collections import defaultdict
from itertools import count

from rapidfuzz import fuzz, process

from dex.catalog.index import fold
from dex.shipped.fixture_files import LANGUAGES, split_list
from dex.store.reading import Reader
from dex.store.tables import FORMER_SLUGS, Table
from dex.translation import gettext as _

_NAME_COLUMNS = ("name", *(f"name_{language}" for language in LANGUAGES))


class CellError(Exception):
    """`options` are what an ambiguous cell could mean."""

    def __init__(self, message: object, options: tuple[str, ...] = ()) -> None:
        super().__init__(str(message))
        self.options = options


def without_unicode(text: str) -> set[str]:
    """What is left of `text` in a file whose encoding cannot hold it."""
    return {text.encode(each, "replace").decode(each) for each in ("cp1252", "latin-1", "ascii")}


class Names:
    """Looks up the rows of one table that foreign keys can point to."""

    def __init__(self, table: Table, reader: Reader) -> None:
        self.table = table
        shown = set(table.model.objects.values_list("pk", flat=True))
        stored = [row for row in reader.stored(table) if row.pk in shown]
        rows = {table.key(row.cells): table.row(row.cells) for row in stored}
        self.pks = {table.key(row.cells): row.pk for row in stored}
        self._made_up_pks = count(-1, -1)
        self.renamed = {
            old: key for key, row in rows.items() for old in split_list(row.get(FORMER_SLUGS, ""))
        }
        ranks = [
            [(key, key) for key in rows],
            *([(row.get(name, ""), key) for key, row in rows.items()] for name in _NAME_COLUMNS),
            list(self.renamed.items()),
        ]
        self._spellings: dict[str, list[str]] = {}
        for rank in reversed(ranks):
            keys = defaultdict(list)
            for text, key in rank:
                keys[fold(text)].append(key)
            self._spellings |= keys
        self._spellings.pop("", None)
        texts = {text for rank in ranks for text, _key in rank if not text.isascii()}
        self.damaged = {damaged for text in texts for damaged in without_unicode(text)} - texts

    def expect(self, key: str, name: str = "") -> None:
        """Lets cells refer to a row that the same file adds, by a made-up pk until it is stored."""
        self.pks.setdefault(key, next(self._made_up_pks))
        for text in filter(None, (fold(key), fold(name))):
            self._spellings.setdefault(text, [key])

    def forget(self, key: str) -> None:
        self.pks.pop(key, None)
        self._spellings = {text: keys for text, keys in self._spellings.items() if keys != [key]}

    def lookup(self, text: str) -> str | None:
        if text in self.pks:
            return text
        keys = [self.renamed[text]] if text in self.renamed else self._spellings.get(fold(text), [])
        if len(keys) > 1:
            message = _("“%(value)s” could be any of %(options)s. Write its slug.")
            raise CellError(message % {"value": text, "options": ", ".join(keys[:5])}, tuple(keys))
        return keys[0] if keys else None

    def find(self, text: str) -> str:
        if key := self.lookup(text):
            return key
        if "?" in text or "\ufffd" in text:
            raise damaged_by_encoding(text)
        message = _("“%(value)s” is not in the table %(table)s.")
        message %= {"value": text[:60], "table": self.table.name}
        near = process.extractOne(
            fold(text[:80]), self._spellings.keys(), scorer=fuzz.ratio, score_cutoff=70
        )
        if near:
            message += " " + _("Did you mean %(name)s?") % {"name": self._spellings[near[0]][0]}
        raise CellError(message)


def damaged_by_encoding(text: str) -> CellError:
    message = _("“%(value)s” was damaged by the file's encoding. Save it as CSV UTF-8 or as XLSX.")
    return CellError(message % {"value": text[:60]})
