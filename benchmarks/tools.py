"""A field change on each of the tools' pages, with inputs that make it work hard."""

from collections.abc import Iterator

from benchmarks.harness import Figure, request, times_bare
from dex.stats import STAT_KEYS


def _six(prefix: str, *values: int) -> dict[str, int]:
    return {prefix + key: value for key, value in zip(STAT_KEYS, values, strict=True)}


def _mine(species: str, level: int, *moves: str) -> dict[str, object]:
    slots = {f"a-move{slot}": move for slot, move in enumerate(moves, 1)}
    return {"a-species": species, "a-level": level, **slots}


_SWAMPERT = _mine("swampert", 60, "surf", "earthquake", "take-down", "ice-beam")
_BRELOOM = _mine("breloom", 45, "false-swipe", "mach-punch", "spore", "bullet-seed")
_RAYQUAZA = {"species": "rayquaza", "level": 70, "nature": "adamant"}
_ITS_STATS = _six("stat_", 241, 258, 140, 199, 148, 157)
_GARDEVOIR = {"species": "gardevoir", "level": 52, **_six("stat_", 145, 78, 95, 155, 138, 106)}
_PARENTS = {"a-species": "salamence", "b-species": "gyarados", "a-item": "everstone"}

QUERIES = {
    "catch": [
        {"species": "absol", "level": 27, "hp_percent": 70, "ball": "ultra-ball", **_BRELOOM},
        {"species": "rayquaza", "level": 70, "status": "sleep", "ball": "timer-ball", **_SWAMPERT},
        {"rules": "limbo", "species": "groudon", "level": 70, "hp_percent": 50, **_SWAMPERT},
    ],
    "flee": [
        {"speed": 30, "foe": "golbat", "foe_level": 35},
        {"rules": "limbo", "speed": 60, "foe": "rayquaza", "foe_level": 70},
    ],
    "stats": [
        _RAYQUAZA | _six("ev_", 6, 252, 0, 0, 0, 252),
        {"rules": "reloaded", "species": "gardevoir", "level": 52},
    ],
    "ivs": [
        _RAYQUAZA | _ITS_STATS | {"level2": 71, **_six("stat2_", 244, 262, 142, 202, 150, 159)},
        _RAYQUAZA | _ITS_STATS | {"evs_unknown": 1, "hidden_power": "ice"},
        _RAYQUAZA | _ITS_STATS | {"nature": "modest"},
    ],
    "evs": [
        _six("want_", 4, 252, 0, 0, 0, 252) | {"vitamins": 1},
        _six("want_", 84, 84, 84, 84, 84, 84) | {"version": "firered", "macho_brace": 1},
    ],
    "breed": [
        _PARENTS | _six("want_", 0, 31, 0, 0, 0, 31) | {"model": "emerald", "want_nature": "hardy"},
        _PARENTS | _six("want_", 31, 31, 31, 31, 31, 31) | {"want_gender": "female"},
    ],
    "ntvs": [
        _GARDEVOIR | _six("riv_", 4, 2, 9, 7, 5, 6) | {"count": 5, "power_item": "atk"},
        _GARDEVOIR | {"event": "rare-candy", "count": 10},
    ],
}


def run() -> Iterator[Figure]:
    for page, queries in QUERIES.items():
        changes = [request(f"/{page}/", query, htmx=True) for query in queries]
        yield Figure(f"Tools: a field change on /{page}/", times_bare(changes), at_most=40)
