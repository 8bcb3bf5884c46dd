"""Parses a cell as people type it into the table's canonical text."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from functools import cache, partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from dex.catalog.index import fold
from dex.models import Game, Species, Version
from dex.models.fields import EffectField, GameField, GameListField, ListField, SpeciesListField
from dex.shipped.effects import effects
from dex.shipped.fixture_files import LIST_SEPARATOR
from dex.spreadsheets.headers import in_every_language
from dex.spreadsheets.names import CellError, Names, damaged_by_encoding, without_unicode
from dex.store.reading import Reader
from dex.store.tables import Column, Table, table_of
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of

_YES = {"1", "true", "yes", "y", "x", "si", "sí", "verdadero", "wahr", "vrai", "vero"}
_NO = {"", "-", "0", "false", "no", "n", "falso", "falsch", "faux"}
_NOTHING = {"-", "--", "–", "—", "???", "none", "null", "n/a", "na", "nan"}
_INVISIBLE = re.compile("[\u200b\ufeff\u00ad]")
_EXCEL_TEXT = re.compile(r'="(.*)"')
_DECIMAL = re.compile(r"[+-]?(\d{1,20}([.,]\d{0,20})?|[.,]\d{1,20})(e[+-]?\d{1,2})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3}){0,3}((?!\1)[.,]\d{1,20})?")
_HALVES = {"1/2": "0.5", "1⁄2": "0.5"}  # the second is ½, normalised


def tidy(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())
    return match[1] if (match := _EXCEL_TEXT.fullmatch(text)) else text


def is_lossy_copy(text: str, stored: str) -> bool:
    """Whether `text` is `stored` after being mangled by a wrong or narrow encoding."""
    if stored.isascii() or text == stored:
        return False
    garbled = stored.encode().decode("cp1252", "replace")
    return text.replace("\ufffd", "?") in without_unicode(stored) or text == tidy(garbled)


def _is_garbled(text: str) -> bool:
    """UTF-8 that was once read as Windows-1252, as in "PokÃ©"."""
    with suppress(UnicodeError):
        return text.encode("cp1252").decode() != text
    return False


class CellReader:
    """Parses each distinct cell of a column once."""

    def __init__(self, reader: Reader, is_unicode: bool) -> None:
        self.names: Callable[[Table], Names] = cache(partial(Names, reader=reader))
        self._is_unicode = is_unicode
        self._parsers: dict[Column, Callable[[str], str]] = {}

    def read(self, column: Column, cell: str) -> str:
        if column not in self._parsers:
            self._parsers[column] = cache(partial(self._parse, column))
        return self._parsers[column](cell)

    def forget(self, table: Table, key: str) -> None:
        """Forgets a new row that will not be added after all."""
        self.names(table).forget(key)
        self._parsers.clear()

    def _parse(self, column: Column, cell: str) -> str:
        field, text = column.field, tidy(cell)
        if isinstance(field, models.BooleanField):
            return _boolean(text)
        is_words = isinstance(field, models.CharField | models.TextField) and not field.choices
        is_list = isinstance(field, ListField | SpeciesListField)
        if field.model._meta.app_label == "dex" and (is_list or not is_words):
            text = LIST_SEPARATOR.join(key_of(each.strip()) for each in text.split(LIST_SEPARATOR))
        if not text or (field.blank and not is_words and text.lower() in _NOTHING):
            return ""
        if column.target:
            return self.names(column.target).find(text)
        if column.is_fractional or isinstance(field, models.IntegerField):
            return _number(column, text)
        if isinstance(field, GameField):
            version = field.is_version and self.names(table_of(Version)).lookup(text)
            return version or self._game(text, field)
        if isinstance(field, GameListField):
            games = self.names(table_of(Game))
            chosen = set(map(games.find, _items(text)))
            return LIST_SEPARATOR.join(key for key in games.pks if key in chosen)
        if isinstance(field, ListField):
            chosen = {_choice(field.terms.items(), each) for each in _items(text)}
            return LIST_SEPARATOR.join(key for key in field.terms if key in chosen)
        if isinstance(field, SpeciesListField):
            species = self.names(table_of(Species))
            return LIST_SEPARATOR.join(dict.fromkeys(map(species.find, _items(text))))
        if isinstance(field, EffectField):
            text = next((key for key in effects(field.kind) if fold(key) == fold(text)), text)
        elif field.choices:
            return _choice(field.flatchoices, text)
        elif self._is_damaged(column, text):
            raise damaged_by_encoding(text)
        return _validated(column, text)

    def _game(self, text: str, field: GameField) -> str:
        """The slug of a game that is stored, or that the same import adds."""
        games = self.names(table_of(Game))
        slug = games.lookup(text)
        return slug if slug and games.pks[slug] < 0 else _choice(field.terms.items(), text)

    def _is_damaged(self, column: Column, text: str) -> bool:
        if "\ufffd" in text or _is_garbled(text):
            return True
        if "?" not in text or isinstance(column.field, models.TextField):
            return False
        table = table_of(column.field.model)
        is_known = len(table.model.key_columns) == 1 and text in self.names(table).damaged
        return is_known or "??" in text or not self._is_unicode


def _validated(column: Column, value: Any) -> str:
    try:
        return column.text(column.field.clean(value, None))
    except ValidationError as error:
        shown = str(value)[:60]
        said = " ".join(error.messages)
        raise CellError(said if f"“{shown}”" in said else f"“{shown}”: {said}") from None


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[|,;]", text) if item.strip()]


def _boolean(text: str) -> str:
    word = unicodedata.normalize("NFKC", text).lower()
    if _DECIMAL.fullmatch(word):
        word = f"{float(word.replace(',', '.')):g}"
    if word not in _YES | _NO:
        raise CellError(_("“%(value)s” is neither 1 (yes) nor 0 (no).") % {"value": text[:60]})
    return str(int(word in _YES))


def _choice(choices: Iterable[tuple[str, Any]], text: str) -> str:
    labels = dict(choices)
    for key, label in labels.items():
        if fold(text) in map(fold, (key, *in_every_language(label))):
            return key
    message = _("“%(value)s” is not one of %(options)s.")
    raise CellError(message % {"value": text[:60], "options": ", ".join(labels)})


def _number(column: Column, text: str) -> str:
    """Takes 80.0 and 12,5. Since 1.200 can mean two things, it must fit the column in just one."""
    digits = unicodedata.normalize("NFKC", text).lower().replace("−", "-").strip("%×x$₽' ")
    digits = _HALVES.get(digits, digits)
    meanings = []
    if _DECIMAL.fullmatch(digits):
        meanings.append(Decimal(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        meanings.append(Decimal(digits.replace(grouped[1], "").replace(",", ".")))
    if not column.is_fractional:
        meanings = [Decimal(int(number)) for number in meanings if number == int(number)]
    if not meanings:
        wanted = _("“%(value)s” is not a number.")
        whole = _("“%(value)s” is not a whole number.")
        raise CellError((wanted if column.is_fractional else whole) % {"value": text[:60]})
    fitting, errors = [], []
    for number in meanings:
        try:
            fitting.append(_validated(column, number))
        except CellError as error:
            errors.append(error)
    if len(fitting) > 1:
        message = _("“%(value)s” could be %(one)s or %(other)s. Write it without the separator.")
        values = {"value": text, "one": fitting[0], "other": fitting[1]}
        raise CellError(message % values, tuple(fitting))
    if not fitting:
        raise errors[0]
    return fitting[0]
