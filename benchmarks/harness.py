"""Requests made in this process through the real WSGI stack, timed against a bare one."""

import atexit
import io
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.http import HttpResponse
from django.test import override_settings
from django.urls import path

from calcsite.warmup import warm_up

urlpatterns = [path("", lambda request: HttpResponse("ok"))]

# What `django-admin startproject` gives a new project.
_STOCK_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]


class Figure(NamedTuple):
    measure: str
    value: float
    unit: str = "× bare"
    at_most: float | None = None
    at_least: float | None = None

    @property
    def holds(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)

    def row(self) -> str:
        bounds = (("≤", self.at_most), ("≥", self.at_least))
        target = " ".join(f"{sign} {bound:,g}" for sign, bound in bounds if bound is not None)
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        verdict = ("yes" if self.holds else "NO") if target else ""
        return f"| {self.measure} | {value} {self.unit} | {target} | {verdict} |"


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes  # as sent: compressed, if the site compressed it


def set_up() -> None:
    """The production settings, on a fresh data folder, warmed up as a worker is."""
    os.environ["CALCSITE_DATA_DIR"] = folder = tempfile.mkdtemp(prefix="calcsite-bench-")
    os.environ["DJANGO_SETTINGS_MODULE"] = "calcsite.settings"
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    django.setup()
    call_command("migrate", verbosity=0)
    call_command("seed", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
    warm_up(_handlers()[1])


class _BareHandler(WSGIHandler):
    def get_response(self, request):
        request.urlconf = __name__
        return super().get_response(request)


@cache
def _handlers() -> tuple[WSGIHandler, WSGIHandler]:
    with override_settings(MIDDLEWARE=_STOCK_MIDDLEWARE):
        bare = _BareHandler()
    return bare, WSGIHandler()


def _call(handler: WSGIHandler, route: str, query: str = "", **extra: object) -> Reply:
    environ = {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": route,
        "QUERY_STRING": query,
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "REMOTE_ADDR": "127.0.0.1",
        "HTTP_ACCEPT_ENCODING": "gzip",
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(),
        **extra,
    }
    started = []
    response = handler(environ, lambda status, headers: started.extend((status, headers)))
    body = b"".join(response)
    response.close()
    return Reply(int(started[0][:3]), dict(started[1]), body)


def request(
    route: str, query: Mapping[str, object] | None = None, htmx: bool = False
) -> Callable[[], Reply]:
    """A function that makes this GET. It raises on an error, so no error page is ever timed."""
    encoded, extra = urlencode(query or {}), {"HTTP_HX_REQUEST": "true"} if htmx else {}

    def make() -> Reply:
        reply = _call(_handlers()[1], route, encoded, **extra)
        if reply.status != 200 or "HX-Retarget" in reply.headers:
            raise RuntimeError(f"{route}?{encoded} was refused ({reply.status})")
        return reply

    return make


def upload(route: str, file: bytes) -> Callable[[], Reply]:
    """A POST of a file as its body. It must succeed too."""
    headers = {"CONTENT_TYPE": "application/octet-stream", "CONTENT_LENGTH": str(len(file))}

    def make() -> Reply:
        body = {"REQUEST_METHOD": "POST", "wsgi.input": io.BytesIO(file)}
        reply = _call(_handlers()[1], route, **headers, **body)
        if reply.status != 200:
            raise RuntimeError(f"{route} refused the file ({reply.status})")
        return reply

    return make


def cpu_seconds(work: Callable[[], object], times: int = 1) -> float:
    start = time.thread_time()
    for _ in range(times):
        work()
    return (time.thread_time() - start) / times


def bare_seconds() -> float:
    """A view that returns "ok" behind a new project's middleware, with no database."""
    return cpu_seconds(lambda: _call(_handlers()[0], "/"), 100)


def times_bare(works: Iterable[Callable[[], object]], rounds: int = 9) -> float:
    """Mean CPU time of `works` over a bare request's: warm, the median of alternating rounds."""
    works = list(works)

    def all_of_them() -> None:
        for work in works:
            work()

    bare_seconds()
    repeats = max(1, int(0.05 / max(1e-4, min(cpu_seconds(all_of_them) for _ in range(2)))))
    ratios = [cpu_seconds(all_of_them, repeats) / bare_seconds() for _ in range(rounds)]
    return statistics.median(ratios) / len(works)
