"""JSON routes. Each declares its form and its reply, from which the OpenAPI document is made."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypedDict

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from dex.web.query import QueryForm


class ErrorReply(TypedDict):
    errors: dict[str, list[str]]


class Refused(Exception):
    """Ends an API call with an error about one parameter."""

    def __init__(self, name: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.name, self.message, self.status = name, message, status


class NoParameters(QueryForm):
    pass


@dataclass(frozen=True)
class Route:
    """What the OpenAPI document needs. The handler's docstring and return type say the rest."""

    handler: Callable[..., Any]
    form: type[QueryForm]
    methods: tuple[str, ...]
    text_body: str  # what the plain-text body is, if it takes one
    file_body: str = ""  # the same, for a binary body


def json_reply(content: object, status: int = 200) -> HttpResponse:
    body = msgspec.json.encode(content)
    return HttpResponse(body, content_type="application/json", status=status)


def error_reply(errors: Mapping[str, list[str]], status: int = 400) -> HttpResponse:
    return json_reply(ErrorReply(errors=dict(errors)), status)


def api(
    form: type[QueryForm] = NoParameters,
    *,
    methods: tuple[str, ...] = ("GET",),
    text_body: str = "",
    file_body: str = "",
) -> Callable[[Callable[..., Any]], Callable[..., HttpResponse]]:
    """Makes a view of `handler(form, **path_arguments)`, which returns a TypedDict or a dataclass.

    The handler gets a valid form, and may add errors to it or raise `Refused`. With "POST" among
    `methods`, parameters may also come form-encoded in the body; with `text_body` or `file_body`,
    the handler gets the `request` instead, to read the body itself.
    """
    allowed = (*methods, "HEAD") if "GET" in methods else methods

    def decorate(handler: Callable[..., Any]) -> Callable[..., HttpResponse]:
        @csrf_exempt
        @wraps(handler)
        def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if request.method not in allowed:
                response = error_reply({"method": [f"Use {' or '.join(methods)}."]}, 405)
                response["Allow"] = ", ".join(allowed)
                return response
            try:
                if text_body or file_body:
                    return json_reply(handler(request, **arguments))
                query = form.for_api(request)
                reply = handler(query, **arguments) if query.is_valid() else None
            except Refused as refusal:
                return error_reply({refusal.name: [refusal.message]}, refusal.status)
            return json_reply(reply) if query.is_valid() else error_reply(query.errors)

        vars(view)["route"] = Route(handler, form, methods, text_body, file_body)
        return view

    return decorate
