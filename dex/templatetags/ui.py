"""Template tags for the site's shared parts: fields, names, type badges, bars and numbers."""

from html import escape
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from dex.catalog import Catalog
from dex.records import Described, Named
from dex.web import charts, numbers
from dex.web.language import active_language
from dex.web.params import Choice, Integer, Lookup, ShortLookup
from dex.web.query import QueryForm

register = template.Library()
register.filter("chance", numbers.chance)
register.filter("decimal", numbers.decimal)
register.simple_tag(charts.bar, name="bar")


@register.filter
def name(record: Named) -> str:
    """A record's name in the active language."""
    return record.name_in(active_language())


@register.filter
def description(record: Described) -> str:
    return record.description_in(active_language())


@register.simple_tag(takes_context=True)
def type_badge(context: Context, slug: str | None) -> SafeString:
    return badge_of_type(context["catalog"], slug)


def badge_of_type(catalog: Catalog, slug: str | None) -> SafeString:
    record = catalog.types.get(slug or "")
    text = name(record) if record else _("No type")
    return SafeString(f'<span class="type type-{escape(slug or "none")}">{escape(text)}</span>')


@register.inclusion_tag("ui/control.html")
def control(form: QueryForm, name: str, **options: Any) -> dict[str, Any]:
    """The bare input of a parameter, named for screen readers. Put `errors` near it.

    Options: `widget` ("radio", "textarea", "hidden") and `placeholder`.
    """
    param = form.params[name]
    default = "" if param.default is None else param.shown(param.default, form.catalog)
    shown, patched = form.shown(name), form.patch.get(name, {})
    found = {
        "name": name,
        "param": param,
        "widget": param.widget,
        "value": shown,
        "default": default,
        "is_set": shown != default,
        "errors": form.errors.get(name),
        "label": form.label(name),
        "placeholder": patched.get("placeholder", param.placeholder),
        "first": patched.get("data-first"),
        "prefer": patched.get("data-prefer"),
    }
    if isinstance(param, Choice | ShortLookup):
        found["options"] = choices = param.options(form.catalog)
        found["is_stray"] = shown and shown not in dict(choices)
    elif isinstance(param, Lookup):
        path = reverse("picklist", args=[active_language(), param.picklist.name])
        found["list_url"] = f"{path}?v={form.catalog.revision}"
    elif isinstance(param, Integer):
        found["low"], found["high"] = str(param.low), str(param.high)
    return found | options


@register.inclusion_tag("ui/field.html")
def field(form: QueryForm, name: str, **options: Any) -> dict[str, Any]:
    """A parameter's label, input and errors. Options: those of `control`, `title` and `css`."""
    return control(form, name, **{"title": form.params[name].label, "labelled": True, **options})


@register.simple_tag
def errors(form: QueryForm, *prefixes: str) -> SafeString:
    """The errors of bare controls, for the end of the `.group` that holds them."""
    return format_html_join(
        "",
        '<p class="error" id="{}-error">{}: {}</p>',
        (
            (name, form.label(name), " ".join(messages))
            for name, messages in form.errors.items()
            if name.startswith(prefixes)
        ),
    )


@register.simple_tag
def patched(form: QueryForm, element: str, key: str) -> Any:
    """What a live reply would patch into an element, for drawing the whole page."""
    return form.patch.get(element, {}).get(key, "")


@register.filter
def has_value(form: QueryForm, name: str) -> bool:
    return bool(form.shown(name))


@register.filter
def label_of(form: QueryForm, name: str) -> str:
    return form.label(name)


@register.simple_block_tag
def fold(content: SafeString, title: str, css: str = "") -> SafeString:
    """A group of rare options. It starts open if one is set or wrong."""
    is_open = " data-set" in content or " aria-invalid=" in content
    return format_html(
        '<details class="fold {}"{}><summary>{} <span class="set"></span></summary>{}</details>',
        css,
        " open" if is_open else "",
        title,
        content,
    )
