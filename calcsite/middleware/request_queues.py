"""Keeps heavy requests from starving the calculator.

A worker's threads share one GIL. So only a few heavy requests run at once, more
wait in turn, and the rest are refused, which always leaves threads for everything else.
"""

import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from calcsite.middleware.base import RETRY_SECONDS, Handler, refusal
from calcsite.middleware.database import release_connection
from dex.translation import gettext as _
from dex.web.costs import LONGEST_LIGHT_TEXT, Cost, body_length, declared_cost
from dex.web.request import is_live_request

_POLL_SECONDS = 0.2


class Busy(Exception):
    pass


class RequestQueue:
    """First come, first served."""

    def __init__(self, running: int, waiting: int, timeout: float) -> None:
        self.threads = running + waiting
        self._running, self._timeout = running, timeout
        self._tickets: list[object] = []  # Those of the running requests come first.
        self._moved = threading.Condition()

    @property
    def is_taken(self) -> bool:
        return len(self._tickets) >= self._running

    @contextmanager
    def slot(self, is_abandoned: Callable[[], bool]) -> Iterator[None]:
        ticket, deadline = object(), time.monotonic() + self._timeout
        with self._moved:
            if len(self._tickets) >= self.threads:
                raise Busy
            self._tickets.append(ticket)
        try:
            with self._moved:
                while self._tickets.index(ticket) >= self._running:
                    if is_abandoned() or time.monotonic() > deadline:
                        raise Busy
                    self._moved.wait(_POLL_SECONDS)
            yield
        finally:
            with self._moved:
                self._tickets.remove(ticket)
                self._moved.notify_all()


# A page gives a request up after a minute: see HTMX_CONFIG.
CALCULATIONS = RequestQueue(running=2, waiting=22, timeout=50)
SIMULATIONS = RequestQueue(running=1, waiting=23, timeout=50)  # No page waits behind these.
OWN_RUNS = RequestQueue(running=2, waiting=6, timeout=25)
GAME_FILES = RequestQueue(running=1, waiting=3, timeout=25)  # Only the running one is in memory.
PACK_LOADS = RequestQueue(running=2, waiting=22, timeout=50)  # Each builds a pack's catalog.
LOG_INS = RequestQueue(running=1, waiting=2, timeout=8)  # hashing a password is slow by design
IMPORTS = RequestQueue(running=1, waiting=1, timeout=25)


class _FastThreadSwitching:
    """Shortens Python's thread switch interval while any heavy request runs.

    A light request releases the GIL at every query, array operation and write, and by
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


_fast_thread_switching = _FastThreadSwitching()


def _queue_for(request: HttpRequest, view: Callable[..., Any]) -> RequestQueue | None:
    cost = declared_cost(view, request)
    if request.path.startswith("/admin/"):
        if request.method != "POST":
            return None
        if cost is Cost.LOG_IN:
            return LOG_INS
        return IMPORTS if cost is Cost.IMPORT and request.user.is_staff else None
    if cost is Cost.SIMULATION:
        return SIMULATIONS
    if cost is Cost.GAME_FILE:
        return GAME_FILES
    if cost is Cost.OWN_RUN:
        return OWN_RUNS
    # A public view with no declared cost counts as heavy, so it cannot starve the calculator.
    is_light = cost is Cost.LIGHT and body_length(request) <= LONGEST_LIGHT_TEXT
    return None if is_light else CALCULATIONS


def _is_abandoned(request: HttpRequest) -> bool:
    """Whether the client has disconnected, as a live page does when the visitor types again."""
    client = request.META.get("gunicorn.socket")
    if client is None or not is_live_request(request):
        return False
    try:
        return not client.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except OSError as error:
        return not isinstance(error, BlockingIOError)


def _busy(request: HttpRequest) -> HttpResponse:
    """A browser that was on its way to a page gets one that asks again, as scripts do."""
    message = _("The server is busy with other long requests. Try again in a moment.")
    response = refusal(request, 503, message)
    is_for_a_page = "text/html" in request.headers.get("Accept", "")
    if not is_for_a_page or request.path.startswith(("/api/", "/admin/")) or request.FILES:
        return response
    fields = None
    if request.method == "POST":
        message = _("Nothing that you sent is lost.")
        fields = [(name, text) for name, texts in request.POST.lists() for text in texts]
    else:
        message = _("This page will ask again by itself in a few seconds.")
        response["Refresh"] = RETRY_SECONDS
    response.content = render_to_string("503.jinja", {"message": message, "fields": fields})
    response["Content-Type"] = "text/html; charset=utf-8"
    return response


def take_slot(request: HttpRequest, queue: RequestQueue) -> HttpResponse | None:
    """Waits for one, in place of any that the request has. Gives the refusal, if there is none."""
    release_slot(request)
    if queue.is_taken:
        release_connection()
    held = vars(request)["slot"] = ExitStack()
    try:
        held.enter_context(queue.slot(lambda: _is_abandoned(request)))
    except Busy:
        return _busy(request)
    held.enter_context(_fast_thread_switching)
    return None


def release_slot(request: HttpRequest) -> None:
    if held := vars(request).pop("slot", None):
        held.close()


class QueueHeavyRequests:
    """Waits for a slot in the view's queue, and holds it until the response is made."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self.get_response(request)
        finally:
            release_slot(request)

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: object
    ) -> HttpResponse | None:
        queue = _queue_for(request, view)
        return take_slot(request, queue) if queue else None
