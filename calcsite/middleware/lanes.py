"""Keeps heavy requests from starving the calculator.

A worker's threads share one interpreter. So only a few heavy requests run at once, a few more
wait, and the rest are refused, which always leaves threads for everything else.
"""

import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.http import HttpRequest, HttpResponse

from calcsite.middleware.base import Handler, refusal
from dex.translation import gettext as _
from dex.web.costs import LONGEST_LIGHT_TEXT, Cost, body_length, declared_cost

_GLANCE_SECONDS = 0.05


class Busy(Exception):
    pass


class Lane:
    def __init__(self, running: int, waiting: int, patience: float) -> None:
        self.threads = running + waiting
        self._patience = patience
        self._places = threading.Semaphore(self.threads)
        self._turns = threading.Semaphore(running)

    @contextmanager
    def turn(self, is_abandoned: Callable[[], bool]) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            deadline = time.monotonic() + self._patience
            while not self._turns.acquire(timeout=_GLANCE_SECONDS):
                if is_abandoned() or time.monotonic() > deadline:
                    raise Busy
            try:
                yield
            finally:
                self._turns.release()
        finally:
            self._places.release()


CALCULATIONS = Lane(running=2, waiting=4, patience=8)
LONG_RUNS = Lane(running=1, waiting=3, patience=12)  # apart, so that no page waits behind them
LOG_INS = Lane(running=1, waiting=2, patience=8)  # hashing a password is slow by design
IMPORTS = Lane(running=1, waiting=1, patience=25)


class _QuickSwitching:
    """Has the interpreter change threads often, for as long as any heavy request runs.

    A light request gives the interpreter up at every query, array operation and write, and by
    default a busy thread would keep it for 5 ms each time.
    """

    SECONDS = 0.0001

    def __init__(self) -> None:
        self._lock, self._users, self._usual = threading.Lock(), 0, sys.getswitchinterval()

    def __enter__(self) -> None:
        self._count(1)

    def __exit__(self, *details: object) -> None:
        self._count(-1)

    def _count(self, change: int) -> None:
        with self._lock:
            self._users += change
            sys.setswitchinterval(self.SECONDS if self._users else self._usual)


_quick_switching = _QuickSwitching()


def _lane_of(request: HttpRequest, view: Callable[..., Any]) -> Lane | None:
    cost = declared_cost(view, request)
    if request.path.startswith("/admin/"):
        if request.method != "POST":
            return None
        if cost is Cost.LOG_IN:
            return LOG_INS
        return IMPORTS if cost is Cost.IMPORT and request.user.is_staff else None
    if cost is Cost.SIMULATION:
        return LONG_RUNS
    # A public view that says nothing is taken for heavy, so that forgetting stops no calculator.
    is_light = cost is Cost.LIGHT and body_length(request) <= LONGEST_LIGHT_TEXT
    return None if is_light else CALCULATIONS


def _is_abandoned(request: HttpRequest) -> bool:
    """A live page hangs up on its last request when the visitor types again."""
    client = request.META.get("gunicorn.socket")
    if client is None or "HTTP_HX_REQUEST" not in request.META:
        return False
    try:
        return not client.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except OSError as error:
        return not isinstance(error, BlockingIOError)


class TakeTurns:
    """Waits for a turn once the view is known, and holds it until the reply is made."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self.get_response(request)
        finally:
            if held := vars(request).pop("turn", None):
                held.close()

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: object
    ) -> HttpResponse | None:
        lane = _lane_of(request, view)
        if lane is None:
            return None
        held = vars(request)["turn"] = ExitStack()
        try:
            held.enter_context(lane.turn(lambda: _is_abandoned(request)))
        except Busy:
            message = _("The server is busy with other long requests. Try again in a moment.")
            return refusal(request, 503, message)
        held.enter_context(_quick_switching)
        return None
