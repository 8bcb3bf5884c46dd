"""What the reader has to say. It is in English, and a page translates it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


def gettext_noop(sentence: str) -> str:
    """Marks a sentence for the catalog of translations, as Django's function does."""
    return sentence


class Message(NamedTuple):
    sentence: str
    values: Mapping[str, object] = {}

    def text(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.sentence) % self.values


class BadSave(ValueError):
    """The file cannot be read. The message says what it seems to be, and what to do."""

    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.message = Message(sentence)
