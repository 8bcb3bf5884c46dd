"""The Pokédex: its pages, its filters, and how their cost grows with ten times the species."""

from collections.abc import Iterator
from unittest import mock

from benchmarks.harness import Figure, request, times_bare
from dex.catalog import Catalog
from dex.catalog.shipped import FixtureSource
from dex.shipped.fixture_files import Row

# Among them the most moves, the most encounters and the most ready-made sets.
SPECIES = ("mew", "magikarp", "salamence", "eevee", "snorlax")
FILTERS = ({}, {"q": "a"}, {"q": "pikchu"}, {"type": "water", "sort": "spe"}, {"move": "toxic"})
GROWING = (
    ("/dex/", {}),
    ("/dex/", {"q": "pikchu"}),
    ("/dex/", {"move": "toxic", "sort": "atk"}),
    ("/dex/salamence/", {}),
    ("/moves/toxic/", {}),
    ("/abilities/levitate/", {}),
    ("/items/tm06/", {}),
    ("/types/water/", {}),
    ("/types/", {"move1": "normal", "type1": "water"}),
    ("/locations/hoenn-safari-zone/", {}),
    ("/search/", {"q": "a"}),
    ("/api/v1/species", {}),
)


class Multiplied(FixtureSource):
    """Every species several times over, each copy with its moves, evolutions and encounters."""

    _COLUMNS = {
        "species": ("slug", "name", "form_of"),
        "learnsets": ("species",),
        "evolutions": ("from", "to"),
        "encounters": ("species",),
        "wild-items": ("species",),
    }

    def __init__(self, times: int) -> None:
        self.times = times

    def rows(self, table: str) -> list[Row]:
        rows, columns = super().rows(table), self._COLUMNS.get(table, ())
        copies = [
            row | {column: f"{row[column]}-{copy}" for column in columns if row[column]}
            for copy in range(1, self.times if columns else 1)
            for row in rows
        ]
        return [*rows, *copies]


def _costs(times: int) -> list[float]:
    catalog = Catalog(f"x{times}", Multiplied(times))
    with mock.patch("dex.web.request.current_catalog", return_value=catalog):
        return [times_bare([request(*page)], rounds=5) for page in GROWING]


def run() -> Iterator[Figure]:
    pages = [times_bare([request(f"/dex/{slug}/")]) for slug in SPECIES]
    yield Figure("Pokédex: a species page, the dearest of five", max(pages), at_most=60)

    filters = [times_bare([request("/dex/", query, htmx=True)]) for query in FILTERS]
    yield Figure("Pokédex: a filter of the list, the dearest of five", max(filters), at_most=60)

    typing = [request("/search/suggestions/", {"q": q}) for q in ("e", "ear", "eartquake")]
    yield Figure("Pokédex: suggestions for a keystroke", times_bare(typing))

    growth = max(large / small for small, large in zip(_costs(1), _costs(10), strict=True))
    yield Figure(
        "Pokédex: ten times the species, the page that grows most", growth, "×", at_most=10
    )
