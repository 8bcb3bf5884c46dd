"""The OpenAPI document, and the page that shows it."""

import re
from functools import cache
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from calcsite import openapi
from dex.catalog import Catalog
from dex.games.relations import grouped
from dex.web.api import json_reply
from dex.web.costs import Cost, costs
from dex.web.links import link_to
from dex.web.params import Schema
from dex.web.request import catalog_for


class ParameterRow(NamedTuple):
    names: list[str]
    allowed: str
    default: str
    meaning: str


class Operation(NamedTuple):
    tag: str
    anchor: str
    methods: str
    path: str
    summary: str
    description: str
    body: str  # what a plain-text body holds
    parameters: list[ParameterRow]
    reply: str


@costs(Cost.LIGHT)
@require_safe
def openapi_json(request: HttpRequest) -> HttpResponse:
    return json_reply(openapi.with_examples(catalog_for(request)))


@costs(Cost.LIGHT)
@require_safe
def api_docs(request: HttpRequest) -> HttpResponse:
    document = openapi.document()
    errors = document["components"]["responses"].items()
    context = {
        "introduction": document["info"]["description"],
        "errors": [(name.removeprefix("Error"), each["description"]) for name, each in errors],
        "examples": _example_links(catalog_for(request)),
        "groups": grouped(_operations(), lambda each: [each.tag]),
    }
    return render(request, "api.jinja", context)


def _example_links(catalog: Catalog) -> dict[str, str]:
    return {
        each.path: link_to(each.path, openapi.examples(catalog)[each.path])
        for each in openapi.endpoints()
        if "GET" in each.route.methods and not each.arguments
    }


@cache
def _operations() -> list[Operation]:
    return [_operation(each) for each in openapi.endpoints()]


def _operation(endpoint: openapi.Endpoint) -> Operation:
    route = endpoint.route
    described = openapi.document()["paths"][endpoint.path][route.methods[0].lower()]
    return Operation(
        tag=endpoint.tag,
        anchor=described["operationId"],
        methods=", ".join(route.methods),
        path=endpoint.path,
        summary=described["summary"],
        description=described["description"],
        body=route.text_body,
        parameters=_parameter_rows(described),
        reply=outline(described["responses"]["200"]["content"]["application/json"]["schema"]),
    )


def _parameter_rows(operation: Schema) -> list[ParameterRow]:
    """Sides whose parameter is the same share a row."""
    fields = {each["name"]: (each["schema"], each["required"]) for each in operation["parameters"]}
    for content in operation.get("requestBody", {}).get("content", {}).values():
        body = content["schema"]
        for name, schema in body.get("properties", {}).items():
            fields[name] = (schema, name in body["required"])
    rows: dict[tuple[str, ...], list[str]] = {}
    for name, (schema, required) in fields.items():
        default = "required" if required else str(schema.get("default", ""))
        cells = (_values(schema), default, schema.get("description", ""))
        rows.setdefault((re.sub("^[a-d]-", "", name), *cells), []).append(name)
    return [ParameterRow(names, *cells) for (_name, *cells), names in rows.items()]


def _values(schema: Schema) -> str:
    if "enum" in schema:
        return ", ".join(map(str, schema["enum"]))
    if "minimum" in schema:
        return f"{schema['minimum']} to {schema['maximum']}"
    return str(schema.get("type", ""))


def outline(schema: Schema, depth: int = 0, seen: set[str] | None = None) -> str:
    """A reply's shape in the manner of TypeScript. A named shape is spelt out once."""
    seen = set() if seen is None else seen
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        target = openapi.document()["components"]["schemas"][name]
        if "properties" not in target or not depth:
            return outline(target, depth, seen)
        title = str(target.get("title", name))
        if name in seen:
            return title
        seen.add(name)
        return f"{title} {outline(target, depth, seen)}"
    if "anyOf" in schema:
        return " | ".join(outline(each, depth, seen) for each in schema["anyOf"])
    if "enum" in schema:
        return " | ".join(json_reply(value).content.decode() for value in schema["enum"])
    if "properties" in schema:
        indent, required = "  " * depth, schema.get("required", ())
        lines = [
            f"{indent}  {name}{'' if name in required else '?'}: {outline(each, depth + 1, seen)}"
            for name, each in schema["properties"].items()
        ]
        return "\n".join(["{", *lines, f"{indent}}}"])
    if schema.get("type") == "array":
        items = schema.get("prefixItems") or [schema.get("items") or {}]
        return f"[{', '.join(outline(each, depth, seen) for each in items)}]"
    if schema.get("type") == "object":
        return f"{{key: {outline(schema.get('additionalProperties') or {}, depth, seen)}}}"
    return str(schema.get("type", "any"))
