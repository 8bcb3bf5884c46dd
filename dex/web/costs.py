"""What a request will cost, as its view declares. Heavy ones wait in the server's queues."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from django.http import HttpRequest

V = TypeVar("V", bound=Callable[..., Any])

LONGEST_LIGHT_TEXT = 16 * 1024


class Cost(Enum):
    LIGHT = auto()  # A few milliseconds, such as one calculation. It never waits.
    HEAVY = auto()  # Up to about a second: a grid, a search, a battle.
    OWN_RUN = auto()  # As heavy, but it records a player's run, so it waits behind no other kind.
    SIMULATION = auto()  # Seconds: thousands of battles.
    GAME_FILE = auto()  # Reading a visitor's game: a second or two, and its 32 MB in memory.
    LOG_IN = auto()  # Hashing a password is slow by design.
    IMPORT = auto()  # An admin's import or export.


Estimate = Callable[[HttpRequest], Cost]


def costs(cost: Cost | Estimate) -> Callable[[V], V]:
    """Declares a view's cost, or a quick function that tells it from the request."""

    def declare(view: V) -> V:
        vars(view)["cost"] = cost
        return view

    return declare


def declared_cost(view: Callable[..., Any], request: HttpRequest) -> Cost | None:
    cost: Cost | Estimate | None = getattr(view, "cost", None)
    return cost(request) if callable(cost) else cost


def body_length(request: HttpRequest) -> int:
    text = request.META.get("CONTENT_LENGTH") or ""
    return int(text) if text.isdecimal() else 0
