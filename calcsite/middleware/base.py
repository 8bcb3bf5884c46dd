"""The handler type and the error response that the middleware share."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from dex.web.api import error_reply

Handler = Callable[[HttpRequest], HttpResponse]

RETRY_SECONDS = 5


def refusal(request: HttpRequest, status: int, message: str) -> HttpResponse:
    """An error response: JSON for the API, and otherwise plain text for a live page to show."""
    if request.path.startswith("/api/"):
        response = error_reply({"request": [message]}, status)
    else:
        response = HttpResponse(message, "text/plain; charset=utf-8", status=status)
    response["Cache-Control"] = "no-store"
    if status == 503:
        response["Retry-After"] = RETRY_SECONDS
    return response
