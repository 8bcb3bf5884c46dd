"""The content security policy: nothing inline, and nothing from another host."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from calcsite.middleware.base import Handler

POLICY = (
    "default-src 'self'; script-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_debug_page = response.status_code >= 400 and settings.DEBUG  # Django's are all inline
        if not is_debug_page:
            response["Content-Security-Policy"] = POLICY
        return response

    return middleware
