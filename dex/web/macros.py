"""Templates' macros, for Python code that needs a piece of HTML."""

from typing import Any

from django.template import engines


def macros(template: str) -> Any:
    """The macros of a template, as functions. They escape their arguments and return `Markup`."""
    backend: Any = engines["jinja2"]
    return backend.env.get_template(template).module
