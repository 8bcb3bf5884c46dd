"""The active language, and the site's messages in it. No Django.

Django takes microseconds to find its language, and a calculation's results ask for it a hundred
times. A label that is made at import, before any language is known, needs `dex.lazy_translation`,
or `gettext_noop` where there is no Django.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path

LOCALE_DIR = Path(__file__).parent.parent / "calcsite" / "locale"

LanguageSwitch = Callable[[str], AbstractContextManager[object]]

_language = ContextVar("language", default="en")
_other_switch: LanguageSwitch = nullcontext


def active_language() -> str:
    return _language.get()


@contextmanager
def use_language(language: str) -> Iterator[None]:
    """The only way to change the language, for our messages and for Django's."""
    token = _language.set(language)
    try:
        with _other_switch(language):
            yield
    finally:
        _language.reset(token)


def also_switch(switch: LanguageSwitch) -> None:
    """Makes `use_language` enter `switch` too. Django's is given when it starts."""
    global _other_switch
    _other_switch = switch


def gettext(message: str) -> str:
    language = _language.get()
    return message if language == "en" else _messages(language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _messages(_language.get()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _messages(_language.get()).pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Marks a message for the translators. Whoever shows it passes it to `gettext`."""
    return message


@cache
def _messages(language: str) -> NullTranslations:
    """English has no catalog, as the messages are written in it."""
    return translation("django", LOCALE_DIR, [language], fallback=True)
