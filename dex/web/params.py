"""The kinds of query parameter: how each is read, written in a link, shown and documented.

Django's form fields are copied for every form and all cleaned on every request, which for the
calculator's 170 would cost more than the calculation. These are stateless and shared.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from dex.catalog import Catalog
from dex.catalog.examples import example_trainer
from dex.catalog.index import fold
from dex.translation import gettext as _
from dex.web.picklists import PickList, Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Label = StrOrPromise
else:
    Label = str

Schema = dict[str, Any]
T = TypeVar("T")

_MAX_QUOTED = 40  # characters, not counting accents
_WHOLE = re.compile(r"([+-]?[0-9]{1,20})(?:[.,]0)?")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


class Invalid(ValueError):
    """Why a value cannot be used, as a sentence for the person who typed it."""


def quoted(text: str) -> str:
    """A user's text for a message: printable, and cut short if it is long."""
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub("\ufffd", text[:200]))
    starts = [at for at, letter in enumerate(text) if not unicodedata.combining(letter)]
    return f"“{text}”" if len(starts) <= _MAX_QUOTED else f"“{text[: starts[_MAX_QUOTED - 1]]}…”"


def _as_ascii(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", text).replace("−", "-")


@dataclass(frozen=True)
class Param(Generic[T]):
    """A parameter whose text is read as a `T`."""

    label: Label
    _: KW_ONLY
    default: T | None = None
    required: bool = False
    help: Label = ""
    placeholder: Label = ""
    always_linked: bool = False  # links name it even at its default, which a host can change
    widget: ClassVar[str] = "text"
    # Whether its value is too long to send twice, and gives a form's snapshot its `digest`.
    has_digest: ClassVar[bool] = False

    def parse(self, text: str, catalog: Catalog) -> T:
        """The value of `text`, which is stripped and not empty. Raises `Invalid`."""
        raise NotImplementedError

    def for_example(self, text: str, catalog: Catalog) -> str | None:
        """An example's `text`, or a stand-in for what the site lacks, or None to leave it out."""
        try:
            self.parse(text, catalog)
        except Invalid:
            return None
        return text

    def link_text(self, value: T) -> str:
        """How a link spells `value`: the same in every language."""
        return str(value)

    def shown(self, value: T, catalog: Catalog) -> str:
        """What the input holds for `value`."""
        return self.link_text(value)

    def schema(self) -> Schema:
        return {"type": "string"}


@dataclass(frozen=True)
class Integer(Param[int]):
    low: int
    high: int
    widget = "number"

    def parse(self, text: str, catalog: Catalog) -> int:
        match = _WHOLE.fullmatch(_as_ascii(text))
        if match and self.low <= (value := int(match[1])) <= self.high:
            return value
        raise Invalid(
            _("Enter a whole number from %(low)s to %(high)s, not %(text)s.")
            % {"low": self.low, "high": self.high, "text": quoted(text)}
        )

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


@dataclass(frozen=True)
class Decimal(Param[float]):
    """A float, written with a point or a comma."""

    low: float
    high: float
    widget = "decimal"

    def parse(self, text: str, catalog: Catalog) -> float:
        plain = _as_ascii(text).replace(",", ".").removesuffix("%").strip()
        if _DECIMAL.fullmatch(plain) and self.low <= float(plain) <= self.high:
            return float(plain)
        raise Invalid(
            _("Enter a number from %(low)s to %(high)s, not %(text)s.")
            % {
                "low": self.link_text(self.low),
                "high": self.link_text(self.high),
                "text": quoted(text),
            }
        )

    def link_text(self, value: float) -> str:
        return f"{value:.12f}".rstrip("0").rstrip(".")

    def schema(self) -> Schema:
        return {"type": "number", "minimum": self.low, "maximum": self.high}


@dataclass(frozen=True, kw_only=True)
class Flag(Param[bool]):
    default: bool = False
    widget = "checkbox"

    def parse(self, text: str, catalog: Catalog) -> bool:
        if text.lower() in ("1", "on", "true"):
            return True
        if text.lower() in ("0", "off", "false"):
            return False
        raise Invalid(_("Use 1 for on or 0 for off, not %(text)s.") % {"text": quoted(text)})

    def link_text(self, value: bool) -> str:
        return "1" if value else "0"

    def schema(self) -> Schema:
        return {"type": "string", "enum": ["1", "on", "0"]}


@dataclass(frozen=True)
class Choice(Param[T]):
    """One of a fixed set. Its keys are the values: strings, integers or enum members."""

    choices: Mapping[T, Label]
    widget = "select"

    def parse(self, text: str, catalog: Catalog) -> T:
        if (value := self._by_text.get(text.lower())) is not None:
            return value
        raise Invalid(
            _("Choose one of %(choices)s, not %(text)s.")
            % {"choices": ", ".join(self._by_text), "text": quoted(text)}
        )

    def link_text(self, value: T) -> str:
        return str(
            value.name.lower() if isinstance(value, int) and isinstance(value, Enum) else value
        )

    def options(self, catalog: Catalog) -> list[tuple[str, Label]]:
        return [(self.link_text(value), label) for value, label in self.choices.items()]

    def schema(self) -> Schema:
        return {"type": "string", "enum": [self.link_text(value) for value in self.choices]}

    @cached_property
    def _by_text(self) -> dict[str, T]:
        return {self.link_text(value).lower(): value for value in self.choices}


@dataclass(frozen=True)
class Lookup(Param[Record]):
    """A record of the catalog, by slug or by any of its names. Shown as a picker."""

    picklist: PickList[Record]
    widget = "picker"

    def parse(self, text: str, catalog: Catalog) -> Record:
        record = self.picklist.find(catalog, text[:200])
        if record is not None:
            return record
        if self.default is not None and fold(text) == "none":
            return self.default
        raise Invalid(self.picklist.not_found_message(catalog, text, quoted(text)))

    def for_example(self, text: str, catalog: Catalog) -> str | None:
        if self.picklist.name == "trainers":
            trainer = example_trainer(catalog, text)
            return trainer.slug if trainer else None
        is_needed = self.required or self.picklist.name.endswith("species")
        return super().for_example(text, catalog) or (self.first(catalog) if is_needed else None)

    def first(self, catalog: Catalog) -> str | None:
        return next((option.slug for option in self.picklist.options(catalog)), None)

    def link_text(self, value: Record) -> str:
        return value.slug

    def shown(self, value: Record, catalog: Catalog) -> str:
        return self.picklist.shown(catalog, value) if value.slug else ""


@dataclass(frozen=True)
class ShortLookup(Lookup[Record]):
    """A record from a list that is short enough for a `<select>`: a type, a nature."""

    widget = "select"

    def shown(self, value: Record, catalog: Catalog) -> str:
        return self.link_text(value)

    def options(self, catalog: Catalog) -> list[tuple[str, Label]]:
        return [
            (option.slug, f"{option.text} ({option.hint})" if option.hint else option.text)
            for option in self.picklist.options(catalog)
        ]


@dataclass(frozen=True)
class Text(Param[str]):
    max_length: int = 100

    def parse(self, text: str, catalog: Catalog) -> str:
        if len(text) > self.max_length:
            raise Invalid(
                _("This is %(length)s characters long; the most is %(most)s.")
                % {"length": len(text), "most": self.max_length}
            )
        return _UNPRINTABLE.sub("", text)

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": self.max_length}
