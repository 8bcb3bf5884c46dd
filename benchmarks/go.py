"""Pokémon GO: a field change with its nine battles, and one against the whole league."""

from collections.abc import Iterator

from benchmarks.harness import Figure, cpu_seconds, request, times_bare

MATCH_UPS = [
    ("azumarill", "altaria"),
    ("swampert_shadow", "skarmory"),
    ("medicham", "registeel"),
    ("umbreon", "bastiodon"),
    ("mew", "lanturn"),
]


def run() -> Iterator[Figure]:
    battles = [{"a-species": a, "b-species": b} for a, b in MATCH_UPS]

    cold = request("/go/league/", {"a-species": "azumarill"}, htmx=True)
    yield Figure("GO: a worker's first league request", cpu_seconds(cold), "s of CPU")

    changes = [request("/go/battle/", query, htmx=True) for query in battles]
    yield Figure("GO: a field change, with nine battles", times_bare(changes), at_most=60)

    leagues = [
        request("/go/league/", {"a-species": slug, "league": cap}, htmx=True)
        for slug, cap in (("azumarill", 1500), ("registeel", 2500), ("dialga", 10000))
    ]
    yield Figure("GO: one against the whole league", times_bare(leagues, rounds=5), at_most=3000)

    searches = [request("/go/best-moves/", query, htmx=True) for query in battles[:4]]
    yield Figure("GO: every move set of both sides", times_bare(searches, rounds=5))
