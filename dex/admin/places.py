"""Locations, encounters, wild held items and the places of items."""

from django.contrib import admin

from dex.admin.base import OTHER_LANGUAGES, FactAdmin, NamedFactAdmin
from dex.models import Encounter, ItemPlace, Location, WildItem


@admin.register(Location)
class LocationAdmin(NamedFactAdmin):
    list_display = ["name", "name_es", "slug", "region"]
    list_filter = ["region"]
    fieldsets = [(None, {"fields": ["name", "region", "slug"]}), OTHER_LANGUAGES]


@admin.register(Encounter)
class EncounterAdmin(FactAdmin):
    list_display = [
        *("location", "area", "version", "method", "species"),
        *("min_level", "max_level", "percent"),
    ]
    list_editable = ["min_level", "max_level", "percent"]
    list_filter = ["version", "method"]
    search_fields = ["location__name", "location__name_es", "species__name"]
    ordering = ["location_id", "version", "pk"]


@admin.register(WildItem)
class WildItemAdmin(FactAdmin):
    list_display = ["species", "item", "game", "percent"]
    list_editable = ["percent"]
    list_filter = ["game"]
    search_fields = ["species__name", "item__name", "item__name_es"]
    ordering = ["species__number", "pk"]


@admin.register(ItemPlace)
class ItemPlaceAdmin(FactAdmin):
    list_display = ["item", "game", "location", "area", "how", "cost", "currency"]
    list_filter = ["game", "how"]
    search_fields = ["item__name", "item__name_es", "location__name", "location__name_es"]
    ordering = ["item_id", "pk"]
