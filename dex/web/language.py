"""The active language, cheaply.

Django takes microseconds to find it, and a calculation's results ask for it a hundred times.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from django.utils import translation

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_labels: dict[tuple[str, int], tuple[object, str]] = {}
_pinned: ContextVar[str] = ContextVar("language", default="")


def active_language() -> str:
    return _pinned.get() or translation.get_language() or "en"


@contextmanager
def pinned_language() -> Iterator[None]:
    """For a stretch of code that does not change the language."""
    token = _pinned.set(active_language())
    try:
        yield
    finally:
        _pinned.reset(token)


def gettext(message: str) -> str:
    """Django's, for a message that is written out in the source."""
    return _translated(active_language(), message)


@cache
def _translated(language: str, message: str) -> str:
    with translation.override(language):
        return translation.gettext(message)


def translated(label: "StrOrPromise") -> str:
    """`str` of a lazy translation that is a module's constant, such as one of a table's."""
    key = (active_language(), id(label))
    if key not in _labels:
        _labels[key] = label, str(label)  # Keeping the label keeps its id its own.
    return _labels[key][1]
