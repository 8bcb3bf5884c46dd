"""ETags. A public GET's response must depend only on what `_etag` lists."""

import hashlib

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from calcsite.middleware.base import Handler
from calcsite.middleware.database import OUTAGES, unavailable
from calcsite.release import release
from dex import sprites
from dex.web.request import catalog_for

# These show stored battles or packs, an admin's session or the moment's health.
NEVER_STORED = ("/admin/", "/healthz", "/play/", "/api/v1/play", "/api/v1/watch", "/api/v1/packs/")

_VARY = "HX-Request, Cookie"  # the cookie is the choice of language


def _etag(request: HttpRequest) -> str:
    parts = (
        catalog_for(request).revision,
        release(),
        sprites.installed().version,
        settings.OPENING_RULES,
        request.LANGUAGE_CODE,
        request.META.get("HTTP_HX_REQUEST", "-"),
        request.path,
        request.META.get("QUERY_STRING", ""),
    )
    digest = hashlib.sha256(" ".join(parts).encode(errors="replace")).hexdigest()
    return f'"{digest[:24]}"'


def revalidate(get_response: Handler) -> Handler:
    if settings.DEBUG:
        raise MiddlewareNotUsed("Templates change under a running development server.")

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD") or request.path.startswith(NEVER_STORED):
            return get_response(request)
        try:
            tag = _etag(request)
        except OUTAGES as error:
            return unavailable(request, error)
        is_fresh = tag in request.META.get("HTTP_IF_NONE_MATCH", "")
        response = HttpResponseNotModified() if is_fresh else get_response(request)
        if response.status_code in (200, 304):
            response["ETag"] = f"W/{tag}"  # weak, as it may be compressed or not
        if "Cache-Control" not in response.headers:
            response["Cache-Control"] = "no-cache"
            response["Vary"] = _VARY
        return response

    return middleware
