"""Finds any named thing, in any language, and forgives a typo."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.presenters.kinds import KINDS, Kind, numbered_species, title_of
from dex.presenters.trainer_labels import trainer_label
from dex.records import Named, Trainer
from dex.translation import use_language
from dex.vocabulary.terms import TRAINER_ROLES

MAX_QUERY_LENGTH = 100
MAX_RESULTS = 100

_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_MAX_FUZZY_MATCHES = 10
_LABEL_LANGUAGES = ("en", "es")


def _key(text: str) -> str:
    return fold(text).translate(_KATAKANA)


@cache
def _role_words_by_plural() -> dict[str, str]:
    words = set()
    for language in _LABEL_LANGUAGES:
        with use_language(language):
            words |= {_key(word) for role in TRAINER_ROLES.values() for word in str(role).split()}
    return {word + ending: word for word in words for ending in ("s", "es") if len(word) > 2}


def _labels(record: Named, catalog: Catalog, language: str) -> Iterator[str]:
    """A trainer is also found by its place, and a boss by its role."""
    if isinstance(record, Trainer) and record.location:
        yield trainer_label(record, catalog, language)
    if isinstance(record, Trainer) and record.role:
        with use_language(language):
            role = str(TRAINER_ROLES[record.role])
        yield f"{role} {record.name_in(language)}"


def _names(record: Named, catalog: Catalog) -> Iterator[str]:
    yield from (record.slug, record.name, *record.names.values())
    if isinstance(record, Trainer):
        yield from (title_of(record, language) for language in record.classes)
    for language in _LABEL_LANGUAGES:
        yield from _labels(record, catalog, language)


class Finder:
    def __init__(self, records: Iterable[Named], catalog: Catalog) -> None:
        self._catalog = catalog
        self._ranks = {record: rank for rank, record in enumerate(records)}
        self._by_key: dict[str, list[Named]] = defaultdict(list)
        for record in self._ranks:
            for key in {_key(name) for name in _names(record, catalog)} - {""}:
                self._by_key[key].append(record)
        self._keys = list(self._by_key)
        self._keys_by_language: dict[str, set[str]] = {}

    def find(self, text: str, language: str, wide: bool) -> list[Named]:
        """Best first: whole names, then parts of names in `language`, then of foreign ones, then
        near misses. Unless `wide`, each of the last two comes only if nothing else does."""
        words = [_role_words_by_plural().get(word, word) for word in map(_key, text.split())]
        query = "".join(words)
        if not query:
            return []
        keys, familiar = self._keys, self._keys_in_language(language)
        for word in words:
            keys = [key for key in keys if word in key]
        whole = [query] if query in self._by_key else []
        own = [key for key in keys if key in familiar]
        tiers = [whole, [key for key in own if key.startswith(query)], own]
        if wide or not any(tiers):
            tiers.append(keys)
        if wide or not any(tiers):
            tiers += ([key] for key in self._near(query))
        return list(dict.fromkeys(record for tier in tiers for record in self._records(tier)))

    def _records(self, keys: list[str]) -> list[Named]:
        records = {record for key in keys for record in self._by_key[key]}
        return sorted(records, key=self._ranks.__getitem__)

    def _keys_in_language(self, language: str) -> set[str]:
        if language not in self._keys_by_language:
            self._keys_by_language[language] = {
                _key(name)
                for record in self._ranks
                for name in (
                    record.slug,
                    record.name_in(language),
                    title_of(record, language),
                    *_labels(record, self._catalog, language),
                )
            }
        return self._keys_by_language[language]

    def _near(self, query: str) -> list[str]:
        slips = min(3, (len(query) + 2) // 4) if len(query) > 2 else 0
        matches = process.extract(
            query, self._keys, scorer=OSA.distance, score_cutoff=slips, limit=_MAX_FUZZY_MATCHES
        )
        return [key for key, _distance, _index in matches]


def is_named(record: Named, text: str, language: str) -> bool:
    return _key(text) in (_key(record.name), _key(record.name_in(language)))


def search(
    catalog: Catalog, text: str, language: str, kind: Kind | None = None, wide: bool = False
) -> list[Named]:
    """Among one kind of thing, or all of them."""
    kinds = [kind] if kind else list(KINDS.values())
    finder = catalog.memo(
        ("finder", kind),
        lambda: Finder((r for each in kinds for r in each.index(catalog).values()), catalog),
    )
    text = text[:MAX_QUERY_LENGTH].strip()
    found = finder.find(text, language, wide)
    if any(each.table == "species" for each in kinds):
        return list(dict.fromkeys([*numbered_species(catalog, text), *found]))
    return found
