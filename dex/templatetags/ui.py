"""Template tags for the site's shared parts: fields, names, type badges, bars and numbers."""

from html import escape
from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from dex.catalog import Catalog
from dex.records import Described, Named
from dex.web import charts, numbers
from dex.web.language import active_language
from dex.web.params import Label
from dex.web.query import QueryForm
from dex.web.widgets import Widget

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


@register.simple_tag
def control(form: QueryForm, name: str, **options: Any) -> SafeString:
    """The bare input of a parameter, with `Widget`'s options. Put `errors` near it."""
    return Widget(form, name, **options).control()


@register.simple_tag
def field(
    form: QueryForm, name: str, title: Label | None = None, css: str = "", **options: Any
) -> SafeString:
    return Widget(form, name, **{"labelled": True, **options}).field(title, css)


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
