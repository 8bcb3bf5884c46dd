"""Resolves a listed move to the type, power and multiplier that it has in this situation."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from battlecalc.engine.conditions import Field, Status, Weather
from battlecalc.engine.damage.hidden_power import hidden_power_power, hidden_power_type
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, Fighter, active_weather
from dex.mechanics.attacks import MAGNITUDE_POWERS, effects_where
from dex.mechanics.category import is_physical
from dex.mechanics.conditions import WEATHER_TYPES
from dex.mechanics.status_moves import NATURE_POWER_MOVES
from dex.records import CARTRIDGE_TUNING, Move, Tuning


class Attack(NamedTuple):
    """A move, with the options chosen for this use of it."""

    move: Move
    n: int | None = None  # the move's own count; for Triple Kick, which kick
    boosted: bool = False  # the move's own doubling condition holds
    power: int | None = None  # in place of the move's
    type: str | None = None  # in place of the move's


class Strike(Struct, frozen=True, gc=False):
    move: Move  # after Nature Power
    type: str | None
    physical: bool
    power: int
    multiplier: int  # the move's own
    n: int | None
    weather: Weather | None  # after Air Lock
    tuning: Tuning = CARTRIDGE_TUNING


_FACADE_STATUSES = (Status.BURN, Status.PARALYSIS, Status.POISON, Status.TOXIC)


def _flail(attack: Attack, user: Fighter, target: Fighter) -> int:
    pixels = 48 * user.hp // user.stats.hp
    return (200, 150, 100, 80, 40, 20)[bisect_left((1, 4, 9, 16, 32), pixels)]


def _low_kick(attack: Attack, user: Fighter, target: Fighter) -> int:
    return 20 + 20 * bisect_right((100, 250, 500, 1000, 2000), target.species.weight_hg)


def _streak_power(attack: Attack, user: Fighter, target: Fighter) -> int:
    doublings = (attack.n or 1) - 1
    if attack.boosted and attack.move.effect == "rollout":  # after Defense Curl
        doublings += 1
    power: int = attack.move.power * 2**doublings
    return power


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
    **dict.fromkeys(
        effects_where(lambda traits: traits.may_double),
        lambda attack, user, target: 1 + attack.boosted,
    ),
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

    physical = is_physical(move, move_type, field.catalog, split_by_move)
    return Strike(
        move, move_type, physical, power, multiplier, attack.n, weather, field.catalog.tuning
    )
