"""What this package's middleware shares."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from dex.web.api import error_reply

Handler = Callable[[HttpRequest], HttpResponse]

RETRY_SECONDS = 5


def refusal(request: HttpRequest, status: int, message: str) -> HttpResponse:
    """The API's error, or plain text, which a live page shows as it is."""
    if request.path.startswith("/api/"):
        response = error_reply({"request": [message]}, status)
    else:
        response = HttpResponse(message, "text/plain; charset=utf-8", status=status)
    response["Cache-Control"] = "no-store"
    if status == 503:
        response["Retry-After"] = RETRY_SECONDS
    return response
