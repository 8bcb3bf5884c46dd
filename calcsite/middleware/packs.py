"""Serves each request under the pack that it names, or says that there is no such pack."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calcsite.middleware.base import Handler, refusal
from calcsite.middleware.body_limits import FILE_ROUTES
from calcsite.middleware.database import OUTAGES, unavailable
from calcsite.middleware.request_queues import PACK_LOADS, release_slot, take_slot
from dex.packs.live import catalog_of_pack, remembered
from dex.web.api import error_reply
from dex.web.links import PACK
from dex.web.packs import missing_pack_message, under
from dex.web.query import query_data, request_data
from dex.web.request import catalog_for, is_live_request

# These are the same for every game, or take their pack from the run or the battle that they show.
_OF_NO_PACK = (
    *("/admin/", "/healthz", "/language/", "/robots.txt", "/sitemap.xml", "/api/v1/packs"),
    *("/api/v1/openapi.json", "/run/step/", "/run/search/", "/api/v1/play/", "/api/v1/watch/"),
)
# A run outlives its pack: these pages can still list it, download it and take the file again.
_OUTLIVING = ("/run/", "/run/places/")
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")


def _named_pack(request: HttpRequest) -> str:
    path = request.path
    is_a_stored_battle = path.startswith("/play/") and path not in ("/play/", "/play/new/")
    if path.startswith(_OF_NO_PACK) or is_a_stored_battle:
        return ""
    is_a_form = request.method == "POST" and request.content_type in _FORMS
    may_be_posted = is_a_form and path not in FILE_ROUTES and PACK.encode() in request.body
    return (request_data if may_be_posted else query_data)(request).get(PACK, "").strip()


def _no_such_pack(request: HttpRequest, pack_id: str) -> HttpResponse:
    message = missing_pack_message(pack_id)
    is_for_a_page = request.method != "POST" or "text/html" in request.headers.get("Accept", "")
    if is_live_request(request):
        return refusal(request, 400, message)
    if request.path.startswith("/api/") or request.path.endswith(".json") or not is_for_a_page:
        response = error_reply({PACK: [message]})
    else:
        context = {"message": message, "missing_pack": pack_id}
        response = render(request, "packs/missing.jinja", context, status=400)
    response["Cache-Control"] = "no-store"
    return response


def choose_pack(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not (pack_id := _named_pack(request)):
            return get_response(request)
        try:
            catalog = remembered(pack_id, catalog_for(request))
            # Its tables are built as the view asks for them, so the slot is held to the end.
            if catalog is None and (busy := take_slot(request, PACK_LOADS)):
                return busy
            catalog = catalog or catalog_of_pack(pack_id, catalog_for(request))
            if catalog is None and request.path not in _OUTLIVING:
                return _no_such_pack(request, pack_id)
            with under(catalog or catalog_for(request), request):
                return get_response(request)
        except OUTAGES as error:
            return unavailable(request, error)
        finally:
            release_slot(request)

    return middleware
