"""Error pages. Under /api/ each has the JSON shape of every other error."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from rapidfuzz import fuzz, process

from calcsite import openapi
from dex.pages.generic.detail import NoSuchRecord
from dex.pages.generic.search import search
from dex.pages.search.hits import hit
from dex.presenters.pieces import pieces_for
from dex.translation import gettext as _
from dex.web.api import error_reply
from dex.web.request import catalog_for
from dex.web.sections import SECTIONS, Page

_MAX_SUGGESTIONS = 6
_MIN_SIMILARITY = 60


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return _no_such_route(request.path[:200])
    catalog = catalog_for(request)
    pieces = pieces_for(catalog)
    missing = exception if isinstance(exception, NoSuchRecord) else None
    segments = request.path.strip("/")[:200].split("/")
    text = segments[-1].replace("-", " ")
    meant = search(catalog, text, pieces.language, missing.kind, wide=True) if missing else []
    meant += search(catalog, text, pieces.language)
    context = {
        "pieces": pieces,
        "deleted": missing and missing.kind.deleted_name(catalog, missing.slug),
        "kind": missing and missing.kind,
        "hits": [hit(each, catalog) for each in list(dict.fromkeys(meant))[:_MAX_SUGGESTIONS]],
        "pages": [] if missing else _pages_like(segments[0]),
    }
    return render(request, "404.jinja", context, status=404)


def _pages_like(segment: str) -> list[Page]:
    pages = [page for section in SECTIONS for page in (section, *section.pages)]
    spellings = {
        spelling: page
        for page in pages
        for spelling in (page.path.strip("/"), str(page.title).lower())
    }
    matches = process.extract(
        segment.lower(), list(spellings), scorer=fuzz.ratio, score_cutoff=_MIN_SIMILARITY, limit=3
    )
    return list({spellings[m[0]].path: spellings[m[0]] for m in matches}.values())


def _no_such_route(path: str) -> HttpResponse:
    routes = {each.path: each.path.removeprefix(openapi.PREFIX) for each in openapi.endpoints()}
    wanted = path.removeprefix(openapi.PREFIX).removeprefix("/api/")
    message = _("There is no such route. They are all listed at /api/.")
    if match := process.extractOne(wanted, routes, scorer=fuzz.ratio, score_cutoff=_MIN_SIMILARITY):
        message += " " + _("Did you mean %(name)s?") % {"name": match[2]}
    return error_reply({"path": [message]}, 404)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _(
        "The request was malformed, too large, or for a host that this site does not serve."
    )
    return _plain_error(request, 400, message)


def server_error(request: HttpRequest) -> HttpResponse:
    return _plain_error(request, 500, _("The server failed. It is not your fault: try again soon."))


def _plain_error(request: HttpRequest, status: int, message: str) -> HttpResponse:
    """An error page that needs no database, since that may be what failed."""
    if _is_api(request):
        return error_reply({"request": [message]}, status)
    return HttpResponse(render_to_string(f"{status}.jinja", {"message": message}), status=status)
