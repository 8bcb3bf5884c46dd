"""`{% translate "text" %}` for fragments that are rendered on every keystroke.

It looks each text up once a language, and has none of the stock tag's options.
"""

from django import template
from django.template import Context
from django.template.base import Node, Parser, Token
from django.utils.translation import gettext

from dex.web.language import active_language

register = template.Library()


class FixedText(Node):
    def __init__(self, text: str) -> None:
        self.text = text
        self.by_language: dict[str, str] = {}

    def render(self, context: Context) -> str:
        language = active_language()
        if language not in self.by_language:
            self.by_language[language] = gettext(self.text)
        return self.by_language[language]


@register.tag
def translate(parser: Parser, token: Token) -> FixedText:
    _tag, quoted = token.split_contents()
    return FixedText(quoted[1:-1])
