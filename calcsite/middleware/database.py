"""Answers 503 while the database is down, and reconnects after it restarts."""

import logging
import select
import threading

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from calcsite.middleware.base import Handler, refusal
from dex.translation import gettext as _

OUTAGES = (OperationalError, InterfaceError)
# Most of a worker's threads are for waiting in a queue, and PostgreSQL takes few connections.
KEPT_CONNECTIONS = 16

logger = logging.getLogger(__name__)


def unavailable(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("The database failed on %r: %s", request.path, error)
    return refusal(request, 503, _("The database does not answer. Try again in a moment."))


def _drop_closed_connection() -> None:
    """An idle connection has something to read only if PostgreSQL has hung up.

    Django's `CONN_HEALTH_CHECKS` would find that with a second query in every request.
    """
    session = connection.connection
    if session is None or session.closed:
        return
    waiting = select.poll()
    waiting.register(session.fileno(), select.POLLIN)
    if waiting.poll(0):
        connection.close()


def release_connection() -> None:
    """The thread's next query opens another."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


class DatabaseOutages:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.is_remote = connection.vendor == "postgresql"
        self._places = threading.Semaphore(KEPT_CONNECTIONS)
        self._thread = threading.local()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not self.is_remote:
            return self.get_response(request)
        _drop_closed_connection()
        response = self.get_response(request)
        if not hasattr(self._thread, "keeps_connection"):
            self._thread.keeps_connection = self._places.acquire(blocking=False)
        if not self._thread.keeps_connection:
            release_connection()
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return unavailable(request, error) if isinstance(error, OUTAGES) else None
