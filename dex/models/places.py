"""Where species and items are found, and what wild Pokémon hold."""

from typing import Any

from django.db import models

from dex.lazy_translation import gettext_lazy
from dex.models.base import Fact, TranslatedFact, with_fallback_label
from dex.models.fields import GameField, RangeField, choice_field, name_field, reference
from dex.models.moves import Item
from dex.models.species import Species
from dex.stats import MAX_LEVEL
from dex.translation import gettext as _
from dex.vocabulary import terms

_MAX_COST = 99_999


class Location(TranslatedFact):
    table = "locations"
    page_prefix = "/locations/"

    region = choice_field(gettext_lazy("region"), terms.REGIONS, default="other")

    class Meta:
        ordering = ["name"]
        verbose_name = gettext_lazy("location")
        verbose_name_plural = gettext_lazy("locations")


class Encounter(Fact):
    table = "encounters"
    key_columns = ("version", "location", "area", "method", "species")
    owner_field = "location"

    version = GameField(gettext_lazy("version"), is_version=True, default="emerald")
    location = reference(Location, gettext_lazy("location"), models.CASCADE)
    area = name_field(
        gettext_lazy("area"), help_text=gettext_lazy("A part of the location, such as b1f.")
    )
    method = choice_field(gettext_lazy("method"), terms.ENCOUNTER_METHODS, default="walk")
    species = reference(Species, gettext_lazy("species"), models.CASCADE)
    min_level = RangeField(gettext_lazy("lowest level"), 1, MAX_LEVEL)
    max_level = RangeField(gettext_lazy("highest level"), 1, MAX_LEVEL)
    percent = RangeField(gettext_lazy("percent"), 1, 100, default=100)

    class Meta:
        unique_together = [("version", "location", "area", "method", "species")]
        verbose_name = gettext_lazy("encounter")
        verbose_name_plural = gettext_lazy("encounters")

    @with_fallback_label
    def __str__(self) -> str:
        version = terms.VERSIONS.get(self.version, self.version)
        method = terms.ENCOUNTER_METHODS.get(self.method, self.method)
        return (
            f"{self.location} {terms.area_name(self.area)}".strip()
            + f": {self.species} ({version}, {method})"
        )

    def problems(self) -> dict[str, Any]:
        if self.min_level and self.max_level and self.min_level > self.max_level:
            return {"max_level": _("It cannot be below the lowest level.")}
        return {}


class WildItem(Fact):
    table = "wild-items"
    key_columns = ("species", "item", "game")
    owner_field = "species"

    species = reference(Species, gettext_lazy("species"), models.CASCADE)
    item = reference(Item, gettext_lazy("item"), models.CASCADE)
    game = GameField(gettext_lazy("game"), default="emerald")
    percent = RangeField(gettext_lazy("percent"), 1, 100, default=5)

    class Meta:
        unique_together = [("species", "item", "game")]
        verbose_name = gettext_lazy("wild held item")
        verbose_name_plural = gettext_lazy("wild held items")

    @with_fallback_label
    def __str__(self) -> str:
        return f"{self.species}: {self.item} ({terms.GAMES.get(self.game, self.game)})"


class ItemPlace(Fact):
    table = "item-places"
    key_columns = ("item", "game", "location", "area", "how")
    owner_field = "item"

    item = reference(Item, gettext_lazy("item"), models.CASCADE)
    game = GameField(gettext_lazy("game"), default="emerald")
    location = reference(Location, gettext_lazy("location"), models.CASCADE)
    area = name_field(
        gettext_lazy("area"), help_text=gettext_lazy("A part of the location, such as b1f.")
    )
    how = choice_field(gettext_lazy("how it is had"), terms.ITEM_SOURCES, default="ground")
    cost = RangeField(
        gettext_lazy("cost"),
        1,
        _MAX_COST,
        null=True,
        blank=True,
        help_text=gettext_lazy("Only for a shop that takes something other than money."),
    )
    currency = choice_field(gettext_lazy("paid in"), terms.CURRENCIES, blank=True)

    class Meta:
        unique_together = [("item", "game", "location", "area", "how")]
        verbose_name = gettext_lazy("place of an item")
        verbose_name_plural = gettext_lazy("places of items")

    @with_fallback_label
    def __str__(self) -> str:
        place = f"{self.location} {terms.area_name(self.area)}".strip()
        return f"{self.item}: {place} ({terms.GAMES.get(self.game, self.game)})"

    def problems(self) -> dict[str, Any]:
        if bool(self.cost) != bool(self.currency):
            missing = "currency" if self.cost else "cost"
            return {missing: _("Give both a cost and what it is paid in, or neither.")}
        if self.cost and self.how != "shop":
            return {"cost": _("Only what is for sale has a cost.")}
        return {}
