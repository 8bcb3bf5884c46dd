"""The calculator and the pages built on it, as the browser asks for them."""

import gzip
import random
import re
from collections.abc import Iterator

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.harness import Figure, request, times_bare
from benchmarks.workloads import (
    against_bosses,
    as_the_browser_sends,
    dear_field_changes,
    field_changes,
    grids_to_play,
    teams,
    with_parties,
)


def run() -> Iterator[Figure]:
    queries = field_changes(40)
    workloads = {
        "eight moves and their odds": (queries, 20),
        "with two parties of six": (with_parties(queries[:20]), 24),
        "with Rock Blast, Overheat, Hyper Beam, Rollout and berries": (dear_field_changes(40), 40),
        "against a boss, with its choices": (against_bosses(30), 50),
    }
    changes = []
    for name, (own_queries, at_most) in workloads.items():
        own = [request("/calc/", as_the_browser_sends(each), htmx=True) for each in own_queries]
        yield Figure(f"calculator: a field change, {name}", times_bare(own), at_most=at_most)
        changes += own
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
    yield Figure("a 6×6 grid's damage", times_bare(grids), at_most=600)
    for name, fights in grids_to_play().items():
        calls = [request("/api/v1/grid", each) for each in fights]
        yield Figure(f"a 6×6 grid's verdicts, {name}", times_bare(calls, 1), at_most=15_000)
    for role in ("attacking", "defending"):
        mine = [
            {name: text for name, text in each.items() if name[:2] != "b-"} for each in queries[:3]
        ]
        against_all = [request("/versus/", each | {"role": role}, htmx=True) for each in mine]
        yield Figure(f"one against all species, {role}", times_bare(against_all, 5), at_most=900)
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
    return len(page) + sum(len(request(address)().body) for address in set(addresses))
