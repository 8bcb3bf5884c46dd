"""The reader's warnings and errors."""

from collections.abc import Mapping
from typing import NamedTuple

from dex.translation import gettext as _


class Message(NamedTuple):
    sentence: str  # in English
    values: Mapping[str, object] = {}

    def text(self) -> str:
        """In the active language."""
        return _(self.sentence) % self.values


class BadSave(ValueError):
    """The file cannot be read. The message says what it seems to be, and what to do."""

    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.message = Message(sentence)


class OtherCartridge(BadSave):
    """The save may be whole, but a pack cannot read it."""
