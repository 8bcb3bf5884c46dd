"""The dearest teams that we can build, on each route that plays battles."""

import re
import statistics

from benchmarks.harness import Figure, bare_seconds, cpu_seconds, request
from dex.vocabulary.terms import AI_FLAGS

_WALLS = ("Blissey", "Shuckle", "Skarmory", "Snorlax", "Umbreon", "Milotic")
_MOST_FOR_A_PAGE, _MOST_FOR_THE_API = 7_500, 120_000


def _team(moves: str, item: str = "Quick Claw", level: int = 100) -> str:
    listed = "".join(f"- {move}\n" for move in moves.split(", "))
    return "\n".join(f"{name} @ {item}\nLevel: {level}\n{listed}" for name in _WALLS)


def _mirror(moves: str, item: str = "Quick Claw", **more: object) -> dict[str, object]:
    team = _team(moves, item)
    return {"a-team": team, "b-team": team, "a-pp_ups": 1, "b-pp_ups": 1, **more}


_MANY_HITS = "Fury Swipes, Bullet Seed, Rock Blast, Beat Up"
_CLEVER = {"b-ai_flags": ",".join(AI_FLAGS)}
FIGHTS = {
    "many hits, doubles": _mirror(_MANY_HITS, doubles=1, **_CLEVER),
    "many hits, singles": _mirror(_MANY_HITS, "King's Rock", **_CLEVER),
    # Their damage depends on exact HP or on stages that keep changing, so little is remembered.
    "nothing remembered": _mirror("Flail, Water Spout, Ancient Power, Magnitude", doubles=1),
    "any move": _mirror("Metronome, Assist, Present, Triple Kick", doubles=1, **_CLEVER),
    "stalling": _mirror("Recover, Double Team, Protect, Wrap", "Leftovers", doubles=1, **_CLEVER),
    "Tate & Liza": {"a-team": _team(_MANY_HITS, level=42), "b-trainer": "emerald-tate-and-liza-1"},
}
_FOR_THE_API = ("many hits, doubles", "any move")  # Each call takes many seconds.


def _behind_substitutes(fight: dict[str, object], is_double: bool) -> dict[str, object]:
    """There each move's preview has to play its turns."""
    if "b-trainer" in fight:
        return {}
    team = re.sub(r"(Level: \d+\n- ).*", r"\1Substitute", str(fight["a-team"]))
    steps = ",".join(["move:1"] * (4 if is_double else 2))
    return {"a-team": team, "b-team": team, "steps": f"{steps},luck:0"}


def _pages(fight: dict[str, object]) -> dict[str, tuple[str, dict[str, object]]]:
    is_double = "doubles" in fight or "b-trainer" in fight
    my_choices = "move:1:a,move:2:b,move:1:a" if is_double else "move:1"
    line = ".".join(["1-2" if is_double else "1"] * 30)
    return {
        "the planner": ("/plan/", {}),
        "the foe's question": ("/plan/", {"steps": my_choices}),
        "a turn's switches": ("/plan/", {"steps": my_choices, "step": "move:1"}),
        "the planner, behind substitutes": ("/plan/", _behind_substitutes(fight, is_double)),
        "a plan with its first turns": (
            "/plan/",
            {"view": "line", "a-line": line},
        ),
        "a part of the advice": ("/plan/advice/", {}),
        "a part of a plan's search": ("/plan/search/", {}),
        "a part of the odds": ("/battle/odds/more/", {"runs": 100_000}),
    }


def _cost(route: str, query: dict[str, object]) -> float:
    """Of one request, as these are too long to repeat."""
    before = bare_seconds()
    spent = cpu_seconds(request(route, query, htmx=not route.startswith("/api/")))
    return spent / statistics.median([before, bare_seconds(), bare_seconds()])


def _dearest(measure: str, costs: dict[str, float], at_most: int) -> Figure:
    name = max(costs, key=costs.__getitem__)
    return Figure(f"{measure}, with the dearest teams ({name})", costs[name], at_most=at_most)


def run():
    pages = {name: _pages(fight) for name, fight in FIGHTS.items()}
    for measure in next(iter(pages.values())):
        asked = {name: pages[name][measure] for name in FIGHTS}
        costs = {name: _cost(route, FIGHTS[name] | more) for name, (route, more) in asked.items()}
        yield _dearest(measure, costs, _MOST_FOR_A_PAGE)
    for route, runs in (("advise", 10_000), ("battle/odds", 100_000)):
        costs = {
            name: _cost(f"/api/v1/{route}", FIGHTS[name] | {"runs": runs}) for name in _FOR_THE_API
        }
        yield _dearest(f"the API's {route}", costs, _MOST_FOR_THE_API)
