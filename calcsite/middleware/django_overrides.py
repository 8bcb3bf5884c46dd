"""Subclasses of Django's middleware that skip the work which public requests do not need."""

import zlib
from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware
from django.middleware.locale import LocaleMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import get_language_from_request  # noqa: TID251

from dex.translation import use_language
from dex.web.request import is_live_request

_GZIP = 16  # Added to the window's size, it asks zlib for gzip's header.


class _AdminOnly(MiddlewareMixin):
    """Runs only under /admin/, so a public page can never depend on who is logged in."""

    def __call__(self, request: HttpRequest) -> Any:
        if request.path.startswith("/admin/"):
            return super().__call__(request)
        return self.get_response(request)


class Sessions(_AdminOnly, SessionMiddleware):
    pass


class Authentication(_AdminOnly, AuthenticationMiddleware):
    pass


class Messages(_AdminOnly, MessageMiddleware):
    pass


class Language(LocaleMiddleware):
    """Sets the request's language. It skips Django's handling of language prefixes in URLs."""

    def __call__(self, request: HttpRequest) -> Any:
        request.LANGUAGE_CODE = language = get_language_from_request(request)
        with use_language(language):
            response: Any = self.get_response(request)
        patch_vary_headers(response, ("Accept-Language",))
        response.headers.setdefault("Content-Language", language)
        return response


class Compression(GZipMiddleware):
    """Gzips fragments at the fastest level, and with small tables, which are quicker to set up.

    They hold no secret, so need no BREACH padding.
    """

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_fragment = is_live_request(request) and not request.path.startswith("/admin/")
        takes_gzip = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
        if not (is_fragment and takes_gzip and response.status_code == 200) or response.streaming:
            return super().process_response(request, response)
        packer = zlib.compressobj(1, wbits=_GZIP + 14, memLevel=6)
        response.content = packed = packer.compress(response.content) + packer.flush()
        response["Content-Length"], response["Content-Encoding"] = len(packed), "gzip"
        patch_vary_headers(response, ("Accept-Encoding",))
        return response
