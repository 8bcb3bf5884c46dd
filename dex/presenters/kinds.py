"""The kinds of thing that have pages, and their addresses."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dex.catalog import Catalog, Index
from dex.catalog.index import fold
from dex.lazy_translation import gettext_lazy
from dex.records import Ability, Item, Location, Move, Named, Nature, Species, Trainer, Type
from dex.web.links import link_to
from dex.web.params import Label

_GAME_CODES = {"ruby-sapphire": "RS", "emerald": "E", "firered-leafgreen": "FRLG"}
_NUMBER = re.compile(r"#?\s*([0-9]{1,5})")


@dataclass(frozen=True, eq=False)
class Kind:
    table: str  # its index in the catalog, and its route in the API
    path: str
    label: Label
    title: Label

    def index(self, catalog: Catalog) -> Index[Any]:
        index: Index[Any] = getattr(catalog, self.table)
        return index

    def find(self, catalog: Catalog, text: str) -> Any:
        """By slug, former slug, name or National number. A deleted slug finds no namesake."""
        index = self.index(catalog)
        if text in index:
            return index[text]
        if self.deleted_name(catalog, text):
            return None
        numbered = numbered_species(catalog, text) if self.table == "species" else []
        return index.find(text[:200]) or next(iter(numbered), None)

    def deleted_name(self, catalog: Catalog, slug: str) -> str | None:
        return catalog.deleted.get(self.table, {}).get(slug)


KINDS: dict[type[Named], Kind] = {
    Species: Kind("species", "/dex/", gettext_lazy("Pokémon"), gettext_lazy("Pokédex")),
    Move: Kind("moves", "/moves/", gettext_lazy("Move"), gettext_lazy("Moves")),
    Type: Kind("types", "/types/", gettext_lazy("Type"), gettext_lazy("Types")),
    Ability: Kind("abilities", "/abilities/", gettext_lazy("Ability"), gettext_lazy("Abilities")),
    Item: Kind("items", "/items/", gettext_lazy("Item"), gettext_lazy("Items")),
    Nature: Kind("natures", "/natures/", gettext_lazy("Nature"), gettext_lazy("Natures")),
    Location: Kind("locations", "/locations/", gettext_lazy("Location"), gettext_lazy("Locations")),
    Trainer: Kind("trainers", "/trainers/", gettext_lazy("Trainer"), gettext_lazy("Trainers")),
}


def path_of(record: Named, params: Mapping[str, object] | None = None) -> str:
    """The address of its page, which has a query if there are `params` or a pack."""
    return link_to(f"{KINDS[type(record)].path}{record.slug}/", params)


def numbered_species(catalog: Catalog, text: str) -> list[Species]:
    """The species and forms that "25" or "#025" means."""
    match = _NUMBER.fullmatch(text)
    number = int(match[1]) if match else None
    return [each for each in catalog.species.values() if each.number == number] if match else []


def title_of(record: Named, language: str) -> str:
    """Its name, and for a trainer the class too."""
    name = record.name_in(language)
    return f"{record.class_in(language)} {name}".strip() if isinstance(record, Trainer) else name


def trainer_tag(trainer: Trainer) -> str:
    """The game and what the slug adds. Pickers once showed it, so old links may still hold it."""
    words = trainer.slug.removeprefix(f"{trainer.game}-").split("-")
    name = fold(trainer.name.replace("&", "and"))
    detail = " ".join(word for word in words if word not in name or word.isdigit())
    return f"{_GAME_CODES.get(trainer.game, trainer.game)} {detail}".strip()
