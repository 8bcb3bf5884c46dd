"""Template tags for links into the Pokédex and out to the calculators."""

from collections.abc import Iterable

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from dex.pages.shared import kinds, words
from dex.pages.shared.markup import Markup
from dex.records import Named

register = template.Library()
register.filter("path", kinds.path_of)
register.filter("number", words.number_of)


def _markup(context: Context) -> Markup:
    markup: Markup = context["markup"]
    return markup


@register.simple_tag(takes_context=True)
def link(context: Context, record: Named) -> SafeString:
    return _markup(context).link(record)


@register.simple_tag(takes_context=True)
def links(context: Context, records: Iterable[Named]) -> SafeString:
    return _markup(context).links(records)


@register.simple_tag(takes_context=True)
def type_links(context: Context, slugs: Iterable[str | None]) -> SafeString:
    return _markup(context).types(*slugs)


@register.simple_tag
def calculator(path: str = "/calc/", **params: object) -> str:
    """A link under the site's opening rules. `a_species` stands for `a-species`."""
    named = {name.replace("_", "-", 1): value for name, value in params.items() if value}
    return kinds.calculator_link(named, path)
