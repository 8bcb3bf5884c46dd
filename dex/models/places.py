"""Where species and items are found, and what wild Pokémon hold."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.models.base import Fact, TranslatedFact, survives_deletions
from dex.models.fields import GameField, RangeField, choice_field, name_field, reference
from dex.models.moves import Item
from dex.models.species import Species
from dex.stats import MAX_LEVEL


class Location(TranslatedFact):
    table = "locations"
    page_prefix = "/locations/"

    region = choice_field(_("region"), terms.REGIONS, default="other")

    class Meta:
        ordering = ["name"]
        verbose_name = _("location")
        verbose_name_plural = _("locations")


class Encounter(Fact):
    table = "encounters"
    key_columns = ("version", "location", "area", "method", "species")
    owner_field = "location"

    version = GameField(_("version"), is_version=True, default="emerald")
    location = reference(Location, _("location"), models.CASCADE)
    area = name_field(_("area"), help_text=_("A part of the location, such as b1f."))
    method = choice_field(_("method"), terms.ENCOUNTER_METHODS, default="walk")
    species = reference(Species, _("species"), models.CASCADE)
    min_level = RangeField(_("lowest level"), 1, MAX_LEVEL)
    max_level = RangeField(_("highest level"), 1, MAX_LEVEL)
    percent = RangeField(_("percent"), 1, 100, default=100)

    class Meta:
        unique_together = [("version", "location", "area", "method", "species")]
        verbose_name = _("encounter")
        verbose_name_plural = _("encounters")

    @survives_deletions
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

    species = reference(Species, _("species"), models.CASCADE)
    item = reference(Item, _("item"), models.CASCADE)
    game = GameField(_("game"), default="emerald")
    percent = RangeField(_("percent"), 1, 100, default=5)

    class Meta:
        unique_together = [("species", "item", "game")]
        verbose_name = _("wild held item")
        verbose_name_plural = _("wild held items")

    @survives_deletions
    def __str__(self) -> str:
        return f"{self.species}: {self.item} ({terms.GAMES.get(self.game, self.game)})"


class ItemPlace(Fact):
    table = "item-places"
    key_columns = ("item", "game", "location", "area", "how")
    owner_field = "item"

    item = reference(Item, _("item"), models.CASCADE)
    game = GameField(_("game"), default="emerald")
    location = reference(Location, _("location"), models.CASCADE)
    area = name_field(_("area"), help_text=_("A part of the location, such as b1f."))
    how = choice_field(_("how it is had"), terms.ITEM_SOURCES, default="ground")

    class Meta:
        unique_together = [("item", "game", "location", "area", "how")]
        verbose_name = _("place of an item")
        verbose_name_plural = _("places of items")

    @survives_deletions
    def __str__(self) -> str:
        place = f"{self.location} {terms.area_name(self.area)}".strip()
        return f"{self.item}: {place} ({terms.GAMES.get(self.game, self.game)})"
