"""The calculator and the pages built on it, as the browser asks for them."""

import gzip
import random
import re
from collections.abc import Iterator

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.harness import Figure, request, times_bare
from benchmarks.workloads import as_the_browser_sends, dear_field_changes, field_changes, teams


def run() -> Iterator[Figure]:
    queries = field_changes(40)
    changes = [request("/calc/", as_the_browser_sends(query), htmx=True) for query in queries]
    yield Figure(
        "calculator: a field change, eight moves and their odds", times_bare(changes), at_most=24
    )
    dear = [
        request("/calc/", as_the_browser_sends(query), htmx=True)
        for query in dear_field_changes(40)
    ]
    yield Figure(
        "calculator: a field change with Rock Blast, Overheat, Hyper Beam, Rollout and berries",
        times_bare(dear),
        at_most=40,
    )
    calls = [request("/api/v1/calc", query) for query in queries]
    yield Figure(
        "calculator: the API, eight moves and nine turns of odds", times_bare(calls), at_most=30
    )

    with CaptureQueriesContext(connection) as captured:
        changes[0]()
        queries_made = len(captured)
    yield Figure("calculator: a field change's queries", queries_made, "", at_most=1)
    largest = max(len(change().body) for change in changes)
    yield Figure("calculator: a field change's transfer", largest / 1000, "KB", at_most=10)
    yield Figure(
        "calculator: first load, with all that it fetches", _first_load() / 1000, "KB", at_most=150
    )

    grids = [request("/grid/", teams(random.Random(seed)), htmx=True) for seed in range(3)]
    yield Figure("a 6×6 grid", times_bare(grids), at_most=600)
    for role in ("attacking", "defending"):
        own = [
            {name: text for name, text in each.items() if name[:2] != "b-"} for each in queries[:3]
        ]
        against_all = [request("/versus/", each | {"role": role}, htmx=True) for each in own]
        yield Figure(f"one against all species, {role}", times_bare(against_all, 5), at_most=1000)
    goals = {
        "goal1": "survive",
        "goal1_turns": 2,
        "goal2": "knock-out",
        "goal2_turns": 2,
        "goal3": "outspeed",
    }
    moves = {"goal1_move": "ice-beam", "goal2_move": "rock-slide"}
    solves = [request("/solve/", each | goals | moves, htmx=True) for each in queries[:8]]
    yield Figure("a solve with three goals", times_bare(solves, 5), at_most=1500)


def _first_load() -> int:
    page = request("/calc/")().body
    addresses = re.findall(
        r'<(?:link|script)[^>]* (?:href|src)="([^"?]+)', gzip.decompress(page).decode()
    )
    return len(page) + sum(len(request(address)().body) for address in addresses)
