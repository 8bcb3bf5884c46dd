"""A page that recomputes on every change. Its other half is `static/js/live.js`."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from dex.web.links import destination
from dex.web.macros import macros
from dex.web.query import SNAPSHOT, QueryForm
from dex.web.request import is_live_request
from dex.web.spoilers import can_spoil

F = TypeVar("F", bound=QueryForm)
Context = Mapping[str, Any]
View = Callable[..., HttpResponse]

# Leaves room for the path in gunicorn's longest request line, 8,190 bytes.
MAX_LINK_LENGTH = 7500


def computes_only(view: View) -> View:
    """For a view that stores nothing: its POST is only a long GET, and needs no token."""
    return csrf_exempt(require_http_methods(["GET", "HEAD", "POST"])(view))


def live_page(
    request: HttpRequest,
    form: F,
    template: str,
    results: Callable[[F], Context],
    page: Callable[[F], Context] | None = None,
) -> HttpResponse:
    """The whole of `<template>.jinja`, or for HTMX only `<template>_results.jinja`.

    `results` gives the context of both, and runs only on a valid form; it may still call
    `form.add_error`. `page` adds what only the whole page needs.
    """
    context = {"form": form, "catalog": form.catalog, "request": request}
    if form.is_valid():
        context |= results(form)
    context["results_template"] = f"{template}_results.jinja"
    if can_spoil(form.catalog):
        form.regions["veils"] = macros("packs/veil.jinja").veils(form.catalog, form.veils())
    if is_live_request(request):
        response = _fragment(request, form, context)
    else:
        context |= {"handed_on": _handed_on(request, form)} | dict(page(form) if page else {})
        html = render_to_string(f"{template}.jinja", context, request)
        response = HttpResponse(html, status=200 if form.is_valid() else 400)
    response["Vary"] = "HX-Request"
    return response


def plain_errors(form: QueryForm) -> HttpResponse:
    """For a download whose parameters are wrong."""
    lines = (f"{form.label(name)}: {' '.join(why)}\n" for name, why in form.errors.items())
    return HttpResponse("".join(lines), "text/plain; charset=utf-8", status=400)


def _handed_on(request: HttpRequest, form: QueryForm) -> dict[str, str]:
    """The visitor's settings that this page has no use for, and keeps for its links."""
    names = [name for name in destination(request.path).settings if name not in form.params]
    return {name: text for name, text in form.settings().items() if name in names} if names else {}


def _fragment(request: HttpRequest, form: QueryForm, context: dict[str, Any]) -> HttpResponse:
    """Always a 200, since htmx does not swap a 400."""
    if form.keeps_a_snapshot:
        form.patch[SNAPSHOT] = {"value": form.next_snapshot()}
    patch = msgspec.json.encode(form.patch, enc_hook=str).decode() if form.patch else ""
    html = render_to_string("live/fragment.jinja", context | {"patch": patch})
    response = HttpResponse(html.encode(), "text/html; charset=utf-8")
    if not form.is_valid():
        response["HX-Retarget"] = "#notices"
    link = form.link(_handed_on(request, form))
    if len(link) <= MAX_LINK_LENGTH:
        response["HX-Replace-Url"] = f"{request.path}?{link}" if link else request.path
    return response
