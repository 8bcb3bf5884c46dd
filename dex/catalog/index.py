"""A table of records that finds one by slug or by name, however it is spelled."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from rapidfuzz import fuzz, process

from dex.records import Named

R = TypeVar("R", bound=Named)

_SYMBOLS = str.maketrans({"♀": "f", "♂": "m"})
_ACCENTS_AND_PUNCTUATION = re.compile(r"[^\w\u3099\u309a]|_")  # kana keep their voicing marks
_MIN_SIMILARITY = 70


def fold(text: str) -> str:
    """`text` without its case, accents, spaces or punctuation."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.translate(_SYMBOLS))
    return _ACCENTS_AND_PUNCTUATION.sub("", text.casefold())


class Index(dict[str, R]):
    """Records by slug, in the Pokédex's order. Never changed once built."""

    def __init__(self, records: Iterable[R], former_slugs: Mapping[str, str] | None = None) -> None:
        super().__init__((record.slug, record) for record in records)
        self.former_slugs = former_slugs or {}

    def find(self, text: str) -> R | None:
        """The record with this slug, former slug, or name in any language."""
        return (
            self.get(text)
            or self.get(self.former_slugs.get(text, ""))
            or self._by_name.get(text)
            or self.spellings.get(fold(text))
        )

    def each(self, slugs: Iterable[str]) -> list[R]:
        return [self[slug] for slug in slugs]

    def renamed(self, slug: str) -> str:
        """Today's slug of a record that a rule names by its original one."""
        return slug if slug in self else self.former_slugs.get(slug, slug)

    def suggest(self, text: str, limit: int = 3) -> list[R]:
        """The records whose names are nearest to a misspelt one, best first."""
        matches = process.extract(
            fold(text[:80]),
            self.spellings.keys(),
            scorer=fuzz.ratio,
            score_cutoff=_MIN_SIMILARITY,
            limit=limit * 4,
        )
        return list(dict.fromkeys(self.spellings[match[0]] for match in matches))[:limit]

    @cached_property
    def _by_name(self) -> dict[str, R | None]:
        """A page's pickers send names as they are written, which so need no folding."""
        return {each.name: self.spellings.get(fold(each.name)) for each in self.values()}

    @cached_property
    def spellings(self) -> dict[str, R]:
        """Records by folded name. Where two collide: English, slugs, Spanish, then the rest.

        A hack may give one record the name that another's slug was made from.
        """
        records = self.values()
        ranked = [
            *((each.slug, each) for each in records if fold(each.slug) == fold(each.name)),
            *((record.name, record) for record in records),
            *((record.slug, record) for record in records),
            *((record.name_in("es"), record) for record in records),
            *((old, self[new]) for old, new in self.former_slugs.items() if new in self),
            *((name, record) for record in records for name in record.names.values()),
        ]
        return {key: record for name, record in reversed(ranked) if (key := fold(name))}
