"""A `{% translate "text" %}` without the stock tag's options, for fragments on the hot path."""

from django import template
from django.template import Context
from django.template.base import Node, Parser, Token

from dex.web.language import gettext

register = template.Library()


class FixedText(Node):
    def __init__(self, text: str) -> None:
        self.text = text

    def render(self, context: Context) -> str:
        return gettext(self.text)


@register.tag
def translate(parser: Parser, token: Token) -> FixedText:
    _tag, quoted = token.split_contents()
    return FixedText(quoted[1:-1])
