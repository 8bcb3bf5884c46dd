"""The formats that ready-made sets belong to: Smogon's tiers, the Frontier, and an admin's own."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.text import slugify

from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.records import ReadySet
from dex.translation import gettext as _
from dex.web.params import Choice, Invalid, Label, Schema, Text, quoted

FRONTIER = "Frontier"
# The one that the browser remembers, for a page to open on. It acts once, and no link keeps it.
MY_FORMAT = Text(gettext_lazy("My usual format"))
_USUAL_ORDER = ("OU", "Ubers", "UU", "NU", "PU", "Doubles", FRONTIER)


def format_of(ready: ReadySet) -> str:
    return FRONTIER if ready.source == "frontier" else ready.group


def format_key(ready: ReadySet) -> str:
    return slugify(format_of(ready), allow_unicode=True)


def sets_by_format(catalog: Catalog) -> Mapping[str, list[ReadySet]]:
    """By the format's key, the most played first."""

    def place(ready: ReadySet) -> int:
        name = format_of(ready)
        return _USUAL_ORDER.index(name) if name in _USUAL_ORDER else len(_USUAL_ORDER)

    def build() -> dict[str, list[ReadySet]]:
        grouped: dict[str, list[ReadySet]] = {}
        for ready in sorted(catalog.sets.values(), key=place):
            if key := format_key(ready):
                grouped.setdefault(key, []).append(ready)
        return grouped

    return catalog.memo("sets by format", build)


def usual_format(name: str | None, catalog: Catalog) -> str | None:
    """The key of the visitor's `MY_FORMAT`, if this site has it."""
    key = slugify(name or "", allow_unicode=True)
    return key if key in sets_by_format(catalog) else None


@dataclass(frozen=True)
class FormatChoice(Choice[str]):
    """One of the catalog's formats, or of the fixed `choices`."""

    def parse(self, text: str, catalog: Catalog) -> str:
        keys = [key for key, _title in self.options(catalog)]
        if (key := slugify(text[:100], allow_unicode=True)) in keys:
            return key
        facts = {"choices": ", ".join(keys), "text": quoted(text)}
        raise Invalid(_("Choose one of %(choices)s, not %(text)s.") % facts)

    def options(self, catalog: Catalog) -> list[tuple[str, Label]]:
        titles: dict[str, Label] = {
            key: format_of(sets[0]) for key, sets in sets_by_format(catalog).items()
        }
        return list((titles | dict(self.choices)).items())

    def schema(self) -> Schema:
        return {"type": "string", "examples": ["ou", *self.choices]}
