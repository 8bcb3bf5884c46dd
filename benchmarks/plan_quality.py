"""How good the plans are, on the reference cases. It takes about 50 minutes, so only when named.

`PLAN_CASES` takes only some of "plans", "tactics" and "advice".
"""

import gzip
import json
import os
import statistics
import sys
from typing import NamedTuple

from msgspec import structs

from battlecalc.engine.battle import turn
from battlecalc.engine.opponents.lines import read_line
from battlecalc.engine.policies.plan_text import read_plan, write_plan
from battlecalc.pages.battle.form import BattleForm
from benchmarks.harness import Figure, bare_seconds, cpu_seconds, request
from dex.catalog.shipped import shipped_catalog
from tests.reference import cases

ONLY_WHEN_NAMED = True
FRESH = {"seed": 987_654, "runs": 1000}


class Search(NamedTuple):
    floor: float  # The case's own figure.
    given: float
    played: float  # On a fresh seed.
    cost: float  # Over a bare request's.
    dearest_part: float


def _call(route, query):
    reply = request(f"/api/v1/{route}", query)()
    is_compressed = reply.headers.get("Content-Encoding") == "gzip"
    return json.loads(gzip.decompress(reply.body) if is_compressed else reply.body)


def search(case):
    replies, seconds, bares = [{"resume": ""}], [], []
    while replies[-1]["resume"] is not None:
        query = case["query"] | {"resume": replies[-1]["resume"]}
        seconds.append(cpu_seconds(lambda q=query: replies.append(_call("plan", q))))
        bares.append(bare_seconds())
    reply, costs = replies[-1], [each / statistics.mean(bares) for each in seconds]
    odds = _call("battle/odds", case["query"] | FRESH | {"a-plan": reply["plan"]})
    floor, played = case["expect"]["clean_win"], odds["a"]["clean_wins"]
    found = Search(floor, reply["clean_win"], played, sum(costs), max(costs))
    print(case["id"], *[round(each, 3) for each in found], reply["plan"], file=sys.stderr)
    return found


def _of_searches(name, found):
    apart = statistics.mean(abs(each.given - each.played) for each in found)
    yield Figure(f"{name}: the figure given, from a fresh seed's", apart, "apart", at_most=0.02)
    yield Figure(f"{name}: the dearest search", max(each.cost for each in found), at_most=300_000)
    yield Figure(f"{name}: its dearest part", max(each.dearest_part for each in found))


def whole_teams():
    found = [search(case) for case in cases("plans")]
    floor = statistics.mean(each.floor for each in found)
    mean = statistics.mean(each.played for each in found)
    yield Figure("plans: mean chance of a clean win", mean, "", at_least=round(floor + 0.05, 3))
    under = sum(each.played < each.floor - 0.1 for each in found)
    yield Figure("plans: cases 0.1 under their own", under, f"of {len(found)}", at_most=1)
    yield from _of_searches("plans", found)


def tactics():
    found = [search(case) for case in cases("tactics")]
    share = 100 * statistics.mean(each.played >= each.floor - 0.05 for each in found)
    yield Figure("tactics: plans within 0.05 of the line, or above", share, "%", at_least=90)
    yield from _of_searches("tactics", found)


def advised(case):
    """The best choice's figure, and what it comes to on a fresh seed with the reply's plan."""
    setup = BattleForm({k: str(v) for k, v in case["query"].items()}, shipped_catalog()).setup
    opening = setup.battle(0, logged=False)
    turn.begin(opening)
    # The advice lets no entry ability act, so it is given the stages that Intimidate has taken.
    stages = {f"{'ab'[each.side]}-stage_atk": each.volatile.stages[0] for each in opening.battlers}
    slots = {f"{'ab'[each.side]}-slot": each.place + 1 for each in opening.battlers}
    reply = _call("advise", case["query"] | slots | stages | {"first_turn": 1})
    (best,) = [each for each in reply["choices"] if each["choice"] == reply["best"]]
    plan = structs.replace(
        read_plan(reply["plan"]), first_turns=read_line(_as_a_turn(best["choice"]))
    )
    odds = _call("battle/odds", case["query"] | FRESH | {"a-plan": write_plan(plan)})
    found = case["expect"]["clean_win"], best["clean_win"], odds["a"]["clean_wins"]
    print(
        case["id"],
        *[round(each, 3) for each in found],
        reply["best"],
        reply["plan"],
        file=sys.stderr,
    )
    return found


def _as_a_turn(choice):
    kind, _colon, number = choice.partition(":")
    return f"s{number}" if kind == "switch" else number


def advice():
    found = [advised(case) for case in cases("tactics")]
    holds = [min(given, played) >= floor - 0.15 for floor, given, played in found]
    title = "tactics: the advice within 0.15 of the line, as given and as played"
    yield Figure(title, 100 * statistics.mean(holds), "%", at_least=85)
    apart = statistics.mean(abs(given - played) for _floor, given, played in found)
    yield Figure("tactics: the advice's figure, from a fresh seed's", apart, "apart")


def run():
    kinds = {"plans": whole_teams, "tactics": tactics, "advice": advice}
    for kind in os.environ.get("PLAN_CASES", " ".join(kinds)).split():
        yield from kinds[kind]()
