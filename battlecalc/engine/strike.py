"""From a move as it is listed to the blow that it strikes: its type, power and multiplier."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import NamedTuple

from battlecalc.engine.conditions import Field, Status, Terrain, Weather
from battlecalc.engine.hidden_power import hidden_power_power, hidden_power_type
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, WEATHER_TYPES, Fighter, active_weather
from dex.records import Category, Move


class Attack(NamedTuple):
    """A move, with what only its user knows about this use of it."""

    move: Move
    n: int | None = None  # see COUNTS; for Triple Kick, which kick
    boosted: bool = False  # the move's own doubling condition holds
    power: int | None = None  # in place of the move's
    type: str | None = None  # in place of the move's


class Strike(NamedTuple):
    move: Move  # after Nature Power
    type: str | None
    physical: bool
    power: int
    multiplier: int  # the move's own
    n: int | None
    weather: Weather | None  # after Air Lock


MAGNITUDE_POWERS = {4: 10, 5: 30, 6: 50, 7: 70, 8: 90, 9: 110, 10: 150}
MAX_STREAK = 5
DAMAGE_TAKEN_MOVES = frozenset({"counter", "mirror-coat", "bide"})

# The values that a move's count may have, by effect.
COUNTS: dict[str, range] = {
    "magnitude": range(4, 11),
    "rollout": range(1, MAX_STREAK + 1),
    "fury-cutter": range(1, MAX_STREAK + 1),
    "spit-up": range(1, 4),
    "present": range(40, 121, 40),
    "hit-2-to-5": range(2, 6),
    "beat-up": range(1, 7),
    **dict.fromkeys(DAMAGE_TAKEN_MOVES, range(10_000)),
}

# Effects whose damage doubles under a condition that the fighters do not show.
_DOUBLED_WHEN_BOOSTED = frozenset(
    {"pursuit", "revenge", "earthquake", "magnitude", "surf", "whirlpool", "gust", "twister"}
    | {"hit-flinch-stomp"}
)

_FACADE_STATUSES = (Status.BURN, Status.PARALYSIS, Status.POISON, Status.TOXIC)

NATURE_POWER_MOVES = {
    Terrain.GRASS: "stun-spore",
    Terrain.LONG_GRASS: "razor-leaf",
    Terrain.SAND: "earthquake",
    Terrain.UNDERWATER: "hydro-pump",
    Terrain.SEA: "surf",
    Terrain.POND: "bubble-beam",
    Terrain.MOUNTAIN: "rock-slide",
    Terrain.CAVE: "shadow-ball",
    Terrain.BUILDING: "swift",
}


def _flail(attack: Attack, user: Fighter, target: Fighter) -> int:
    pixels = 48 * user.hp // user.stats.hp
    return (200, 150, 100, 80, 40, 20)[bisect_left((1, 4, 9, 16, 32), pixels)]


def _low_kick(attack: Attack, user: Fighter, target: Fighter) -> int:
    return 20 + 20 * bisect_right((100, 250, 500, 1000, 2000), target.species.weight_hg)


def _streak_power(attack: Attack, user: Fighter, target: Fighter) -> int:
    curled = attack.boosted and attack.move.effect == "rollout"
    return attack.move.power << (attack.n or 1) - 1 + curled


_POWERS: dict[str, Callable[[Attack, Fighter, Fighter], int]] = {
    "hidden-power": lambda attack, user, target: hidden_power_power(user.ivs),
    "power-by-friendship": lambda attack, user, target: user.friendship * 10 // 25,
    "power-by-low-friendship": (
        lambda attack, user, target: (MAX_FRIENDSHIP - user.friendship) * 10 // 25
    ),
    "power-by-low-hp": _flail,
    "power-by-high-hp": lambda attack, user, target: attack.move.power * user.hp // user.stats.hp,
    "power-by-weight": _low_kick,
    "magnitude": lambda attack, user, target: MAGNITUDE_POWERS[attack.n or 7],
    "present": lambda attack, user, target: attack.n or 40,
    "rollout": _streak_power,
    "fury-cutter": _streak_power,
    "triple-kick": lambda attack, user, target: attack.move.power * (attack.n or 1),
}

_MULTIPLIERS: dict[str, Callable[[Attack, Fighter, Fighter], int]] = {
    "facade": lambda attack, user, target: 1 + (user.status in _FACADE_STATUSES),
    "smelling-salts": lambda attack, user, target: 1 + (target.status is Status.PARALYSIS),
    "spit-up": lambda attack, user, target: attack.n or 1,
    **dict.fromkeys(_DOUBLED_WHEN_BOOSTED, lambda attack, user, target: 1 + attack.boosted),
}


def called_move(move: Move, field: Field) -> Move:
    """What Nature Power turns into; any other move is itself."""
    if move.effect != "nature-power":
        return move
    return field.catalog.moves.find(NATURE_POWER_MOVES[field.terrain]) or move


def resolve(
    user: Fighter, target: Fighter, attack: Attack, field: Field, split_by_move: bool = False
) -> Strike:
    move = attack.move
    if move.effect == "nature-power":
        move = called_move(move, field)
        attack = attack._replace(move=move)
    effect = move.effect
    weather = active_weather(user, target, field)

    move_type, power, multiplier = move.type, move.power, 1
    if effect in _POWERS:
        power = max(1, _POWERS[effect](attack, user, target))
    if effect in _MULTIPLIERS:
        multiplier = _MULTIPLIERS[effect](attack, user, target)
    if effect == "hidden-power":
        move_type = hidden_power_type(user.ivs)
    elif effect == "weather-ball" and weather:
        move_type, multiplier = WEATHER_TYPES[weather], 2
    move_type, power = attack.type or move_type, attack.power or power

    if split_by_move or field.catalog.split_by_move:
        physical = move.category is Category.PHYSICAL
    else:
        physical = move_type is None or move_type in field.catalog.chart.physical_types
    return Strike(move, move_type, physical, power, multiplier, attack.n, weather)
