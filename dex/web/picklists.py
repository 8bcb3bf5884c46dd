"""The lists that pickers search. Each reaches the browser once, under the catalog's revision."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from dex.catalog import Catalog, Index
from dex.catalog.index import fold
from dex.records import NO_ABILITY, Item, Move, Named, Nature, Species
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.stat_words import SHORT_NAMES

Record = TypeVar("Record", bound=Named)

PICKLISTS: dict[str, "PickList[Any]"] = {}


class Option(NamedTuple):
    slug: str
    text: str  # what picking it puts in the input
    hint: str  # shown beside it
    english: str  # also searched; empty if it is the same as `text`


def _name(record: Any, catalog: Catalog, language: str) -> str:
    return str(record.name_in(language))


@dataclass(frozen=True, eq=False)
class PickList(Generic[Record]):
    """Making one registers it, so that `/lists/<name>.json` serves it."""

    name: str
    index: Callable[[Catalog], Index[Record]]
    text: Callable[[Any, Catalog, str], str] = _name
    hint: Callable[[Any, Catalog, str], str] = lambda record, catalog, language: ""
    offers: Callable[[Any], bool] = lambda record: True  # the rest can still be typed
    extras: tuple[Any, ...] = ()  # records that stand for "none"
    table: str = ""  # where `catalog.deleted` lists its deleted rows, if not under `name`
    former_text: Callable[[Any, Catalog, str], str] | None = None  # what older links may hold

    def __post_init__(self) -> None:
        PICKLISTS[self.name] = self

    def find(self, catalog: Catalog, text: str) -> Record | None:
        record = self.index(catalog).find(text)
        if record is None and (self.extras or self.text is not _name):
            return self.offered_as(catalog, text)
        return record

    def offered_as(self, catalog: Catalog, text: str) -> Record | None:
        """The record whose whole text in the picker this is."""
        return self._by_text(catalog).get(fold(text))

    def shown(self, catalog: Catalog, record: Any) -> str:
        """Its text in the active language, or its slug if that text would find another record."""
        text = self.text(record, catalog, active_language())
        return text if self.find(catalog, text) is record else str(record.slug)

    def options(self, catalog: Catalog) -> list[Option]:
        language = active_language()

        def option(record: Any) -> Option:
            text, english = self.shown(catalog, record), self.text(record, catalog, "en")
            hint = self.hint(record, catalog, language)
            return Option(record.slug, text, hint, "" if english == text else english)

        return catalog.memo(
            ("options", self.name, language),
            lambda: [option(each) for each in self._records(catalog) if self.offers(each)],
        )

    def not_found_message(self, catalog: Catalog, text: str, quoted: str) -> str:
        if deleted := catalog.deleted.get(self.table or self.name, {}).get(text):
            return _("%(name)s was deleted from this site. Choose another.") % {"name": deleted}
        message = _("Nothing here is called %(text)s.") % {"text": quoted}
        if nearest := self.index(catalog).suggest(text, limit=1):
            name = self.text(nearest[0], catalog, active_language())
            message += " " + _("Did you mean %(name)s?") % {"name": name}
        return message

    def _records(self, catalog: Catalog) -> Iterable[Any]:
        return (*self.index(catalog).values(), *self.extras)

    def _by_text(self, catalog: Catalog) -> dict[str, Record]:
        def build() -> dict[str, Any]:
            found: dict[str, Any] = {extra.slug: extra for extra in self.extras}
            for text, language in product(
                filter(None, (self.text, self.former_text)), ("en", "es")
            ):
                for record in self._records(catalog):
                    found.setdefault(fold(text(record, catalog, language)), record)
            return found

        return catalog.memo(("picklist texts", self.name), build)


def _species_hint(species: Species, catalog: Catalog, language: str) -> str:
    return " / ".join(catalog.types[slug].name_in(language) for slug in species.types)


def _move_hint(move: Move, catalog: Catalog, language: str) -> str:
    type_name = catalog.types[move.type].name_in(language) if move.type else ""
    return f"{type_name} {move.power}" if move.power > 1 else type_name


def _nature_hint(nature: Nature, catalog: Catalog, language: str) -> str:
    if nature.raises is None or nature.lowers is None:
        return ""
    return f"+{_(SHORT_NAMES[nature.raises])} −{_(SHORT_NAMES[nature.lowers])}"


def _item_hint(item: Item, catalog: Catalog, language: str) -> str:
    move = catalog.moves.get(item.teaches or "")
    return move.name_in(language) if move else ""


def _is_held(item: Item) -> bool:
    return bool(item.effect)


SPECIES = PickList("species", lambda catalog: catalog.species, hint=_species_hint)
MOVES = PickList("moves", lambda catalog: catalog.moves, hint=_move_hint)
ABILITIES = PickList("abilities", lambda catalog: catalog.abilities, extras=(NO_ABILITY,))
ITEMS = PickList("items", lambda catalog: catalog.items, hint=_item_hint)
HELD_ITEMS = PickList("held-items", lambda catalog: catalog.items, offers=_is_held, table="items")
NATURES = PickList("natures", lambda catalog: catalog.natures, hint=_nature_hint)
TYPES = PickList("types", lambda catalog: catalog.types)
