"""Refuses a body that is too large from its headers, before any of it is read."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from calcsite.middleware.base import Handler, refusal
from dex.imports.game_file import MAX_FILE_BYTES
from dex.translation import gettext as _
from dex.web.costs import body_length

MEGABYTE = 2**20
# Above the largest file that the admin takes, so that one just over gets the form's message.
MAX_ADMIN_UPLOAD = MAX_FILE_BYTES + MEGABYTE
MAX_LOG_IN = MEGABYTE // 64  # a failed log-in is stored
# Their body is a file, though curl sends any file as a form.
FILE_ROUTES = ("/api/v1/save", "/api/v1/packs")


def _max_bytes(request: HttpRequest) -> int:
    if request.path == "/admin/login/":
        return MAX_LOG_IN
    if request.path == "/api/v1/packs":
        return MAX_FILE_BYTES
    if request.path.startswith("/admin/") and request.content_type == "multipart/form-data":
        return MAX_ADMIN_UPLOAD
    return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def _problem(request: HttpRequest) -> str | None:
    if "HTTP_TRANSFER_ENCODING" in request.META and not body_length(request):
        # Django would read it as empty.
        return _("Send the body with a Content-Length, not in chunks.")
    if body_length(request) > (limit := _max_bytes(request)):
        size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // 1024} KB"
        return _("The request is over the limit of %(size)s.") % {"size": size}
    limit = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
    is_form = request.content_type == "application/x-www-form-urlencoded"
    if is_form and request.path not in FILE_ROUTES and request.body.count(b"&") >= limit:
        return _("The request has more than %(count)s fields.") % {"count": limit}
    return None


def limit_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and (problem := _problem(request)):
            return refusal(request, 400, problem)
        return get_response(request)

    return middleware
