"""Template tags for a side's table of stats."""

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from dex.stats import STAT_KEYS
from dex.web.labels import STAT_ABBREVIATIONS

register = template.Library()


@register.simple_tag
def stat_keys() -> tuple[str, ...]:
    return STAT_KEYS


@register.simple_tag
def stat_headings() -> SafeString:
    return format_html_join("", '<th scope="col">{}</th>', zip(STAT_ABBREVIATIONS.values()))
