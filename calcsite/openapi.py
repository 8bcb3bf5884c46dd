"""The OpenAPI document, made from the routes themselves so that it cannot drift from them."""

import inspect
import re
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from functools import cache
from itertools import chain
from typing import Any, NamedTuple, get_type_hints

import msgspec
from django.urls import URLPattern, URLResolver, get_resolver

from dex.catalog import Catalog
from dex.translation import use_language
from dex.web.api import ErrorReply, Route
from dex.web.links import PACK
from dex.web.params import Lookup, Param, Schema
from dex.web.query import QueryForm

PREFIX = "/api/v1/"

_ARGUMENT = re.compile(r"<(?:\w+:)?(\w+)>")
_DESCRIPTION = (
    "Everything that the site computes or lists, as JSON, with no key. Things go by slug, such as"
    " `mr-mime`; a name in any language is read too. A flag is on with `1` or `on`. An error is"
    ' `{"errors": {"parameter": ["why"]}}`, in the language of `Accept-Language`.'
)
_PACK_PARAMETER = {
    "name": PACK,
    "in": "query",
    "required": False,
    "schema": {
        "type": "string",
        "description": "Another game: what /api/v1/packs gave, or a published game's slug.",
    },
}
# A stored battle has its own pack, and none changes GO.
_OF_NO_PACK = tuple(PREFIX + each for each in ("packs", "play/", "watch/", "go/"))
_ERRORS = {
    "400": "A parameter is missing or wrong, or the request is over a limit.",
    "403": "The host has turned this off.",
    "404": "Nothing has this address, or it was deleted.",
    "409": "What is stored has changed since it was read.",
    "429": "Too many requests from this address.",
    "503": "The server is too busy, or its database is not answering.",
    "507": "The site has no room for another pack.",
}


class Endpoint(NamedTuple):
    path: str  # with arguments in braces
    route: Route

    @property
    def arguments(self) -> list[str]:
        return re.findall(r"\{(\w+)\}", self.path)

    @property
    def tag(self) -> str:
        first = self.path.removeprefix(PREFIX).partition("/")[0]
        if self.route.handler.__module__.startswith("dex."):
            return "Your own game" if first == "packs" else "Pokédex"
        battles = dict.fromkeys(("battle", "play", "watch"), "Battles")
        return {"go": "Pokémon GO", **battles}.get(first, "Calculators")


def _walk(patterns: Iterable[URLPattern | URLResolver], prefix: str) -> Iterator[Endpoint]:
    for each in patterns:
        path = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from _walk(each.url_patterns, path)
        elif isinstance(route := getattr(each.callback, "route", None), Route):
            yield Endpoint(_ARGUMENT.sub(r"{\1}", path), route)


@cache
def endpoints() -> list[Endpoint]:
    return list(_walk(get_resolver().url_patterns, "/"))


@cache
def document() -> Schema:
    replies = [get_type_hints(each.route.handler)["return"] for each in endpoints()]
    (error, *schemas), components = msgspec.json.schema_components(
        [ErrorReply, *replies], ref_template="#/components/schemas/{name}"
    )
    with use_language("en"):
        paths = {
            each.path: {
                method.lower(): _operation(each, method, reply) for method in each.route.methods
            }
            for each, reply in zip(endpoints(), schemas, strict=True)
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gen 3 Calc", "version": "1", "description": _DESCRIPTION},
        "paths": paths,
        "components": {
            "schemas": components,
            "responses": {f"Error{code}": _json(why, error) for code, why in _ERRORS.items()},
        },
    }


def examples(catalog: Catalog) -> dict[str, Mapping[str, str]]:
    """By path, parameters that work on this site."""

    def of(form: type[QueryForm]) -> Mapping[str, str]:
        opening = form.opening(catalog).items() if form.example else ()
        return {name: text for name, text in opening if name != "rules"}

    return catalog.memo("examples", lambda: {e.path: of(e.route.form) for e in endpoints()})


def with_examples(catalog: Catalog) -> Schema:
    def build() -> Schema:
        whole = deepcopy(document())
        for path, example in examples(catalog).items():
            for name, schema in chain.from_iterable(map(_schemas, whole["paths"][path].values())):
                if name in example:
                    schema["examples"] = [_typed(example[name], schema)]
        return whole

    return catalog.memo("OpenAPI", build)


def _schemas(operation: Schema) -> Iterator[tuple[str, Schema]]:
    """Each parameter's, whether it is in the query or the body."""
    yield from ((each["name"], each["schema"]) for each in operation["parameters"])
    for content in operation.get("requestBody", {}).get("content", {}).values():
        yield from content["schema"].get("properties", {}).items()


def _json(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _operation(endpoint: Endpoint, method: str, reply: Schema) -> Schema:
    route = endpoint.route
    summary, _blank, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
    words = re.findall(r"\w+", endpoint.path.removeprefix(PREFIX))
    can_conflict = method == "POST" and endpoint.arguments
    is_stored = endpoint.path == f"{PREFIX}packs"
    errors = [code for code in _ERRORS if code != "409" or can_conflict]
    errors = [code for code in errors if code not in ("403", "507") or is_stored]
    operation: Schema = {
        "operationId": "_".join([method.lower(), *words]),
        "tags": [endpoint.tag],
        "summary": " ".join(summary.split()),
        "description": description,
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in endpoint.arguments
        ],
        "responses": {
            "200": _json("The answer.", reply),
            **{code: {"$ref": f"#/components/responses/Error{code}"} for code in errors},
        },
    }
    fields = {
        name: _field(param)
        for name, param in route.form.params.items()
        if name not in route.form.undocumented_params
    }
    required = [name for name, param in route.form.params.items() if param.required]
    if not endpoint.path.startswith(_OF_NO_PACK):
        operation["parameters"].append(_PACK_PARAMETER)
    in_query = [
        {"name": name, "in": "query", "required": name in required, "schema": schema}
        for name, schema in fields.items()
    ]
    if route.text_body or route.file_body:
        operation["parameters"] += in_query
        text = {"text/plain": {"schema": {"type": "string"}}}
        file = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
        operation["requestBody"] = {
            "description": route.text_body or route.file_body,
            "required": True,
            "content": text if route.text_body else file,
        }
    elif method == "POST":
        body = {"type": "object", "properties": fields, "required": required}
        operation["requestBody"] = {
            "content": {"application/x-www-form-urlencoded": {"schema": body}}
        }
    else:
        operation["parameters"] += in_query
    return operation


def _field(param: Param) -> Schema:
    schema = param.schema()
    notes = [str(param.label), str(param.help)]
    if isinstance(param, Lookup):
        notes.insert(1, f"A slug from /lists/en/{param.picklist.name}.json")
    schema["description"] = " ".join(f"{note.rstrip('.')}." for note in notes if note)
    if param.default is not None and (default := param.link_text(param.default)):
        schema["default"] = _typed(default, schema)
    return schema


def _typed(text: str, schema: Schema) -> Any:
    return {"integer": int, "number": float}.get(schema.get("type", ""), str)(text)
