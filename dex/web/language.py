"""The active language, cheaply.

Django takes microseconds to find it, and a calculation's results ask for it a hundred times.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from django.utils import translation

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
