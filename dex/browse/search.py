"""Finds any named thing, in any language, and forgives a typo."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dex.browse.kinds import KINDS, Kind, numbered_species, title_of
from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.records import Named, Trainer

MAX_QUERY_LENGTH = 100
MOST_RESULTS = 100

_EXACT, _PREFIX, _WITHIN, _MISSPELT = range(4)
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_MOST_MISSPELT = 10


def _key(text: str) -> str:
    return fold(text).translate(_KATAKANA)


def _names(record: Named) -> Iterator[str]:
    yield from (record.slug, record.name, *record.names.values())
    if isinstance(record, Trainer):
        yield from (title_of(record, language) for language in record.classes)


class Finder:
    def __init__(self, records: Iterable[Named]) -> None:
        self._places: dict[Named, int] = {}
        self._by_key: dict[str, list[Named]] = defaultdict(list)
        self._key_of: dict[str, str] = {}
        for place, record in enumerate(records):
            self._places[record] = place
            keys = {name: _key(name) for name in _names(record)}
            self._key_of |= keys
            for key in set(keys.values()) - {""}:
                self._by_key[key].append(record)
        self._keys = list(self._by_key)

    def find(self, text: str, language: str, always_guess: bool = False) -> list[Named]:
        """Best first. Near misses come only when nothing holds the text, unless `always_guess`."""
        query = _key(text)
        if not query:
            return []
        ranked = list(self._holding(query, [_key(word) for word in text.split()]))
        if not ranked or always_guess:
            ranked += self._near(query)
        ranks: dict[Named, int] = {}
        for rank, key in sorted(ranked):
            for record in self._by_key[key]:
                ranks.setdefault(record, rank)

        def order(record: Named) -> tuple[bool, bool, int, int]:
            rank = ranks[record]
            foreign = rank != _EXACT and query not in self._key_of[record.name_in(language)]
            return rank != _EXACT, foreign, rank, self._places[record]

        return sorted(ranks, key=order)

    def _holding(self, query: str, words: list[str]) -> Iterator[tuple[int, str]]:
        keys = self._keys
        for word in words:
            keys = [key for key in keys if word in key]
        for key in keys:
            yield _EXACT if key == query else _PREFIX if key.startswith(query) else _WITHIN, key

    def _near(self, query: str) -> list[tuple[int, str]]:
        slips = min(3, (len(query) + 2) // 4) if len(query) > 2 else 0
        matches = process.extract(
            query, self._keys, scorer=OSA.distance, score_cutoff=slips, limit=_MOST_MISSPELT
        )
        return [(_MISSPELT + int(distance), key) for key, distance, _place in matches]


def search(
    catalog: Catalog, text: str, language: str, kind: Kind | None = None, always_guess: bool = False
) -> list[Named]:
    """Among one kind of thing, or all of them."""
    kinds = [kind] if kind else list(KINDS.values())
    finder = catalog.memo(
        ("finder", kind),
        lambda: Finder(record for each in kinds for record in each.index(catalog).values()),
    )
    text = text[:MAX_QUERY_LENGTH].strip()
    found = finder.find(text, language, always_guess)
    if any(each.table == "species" for each in kinds):
        return list(dict.fromkeys([*numbered_species(catalog, text), *found]))
    return found
