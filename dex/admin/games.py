"""Games and their versions."""

from django.contrib import admin

from dex.admin.base import FactAdmin, NamedFactAdmin
from dex.models import Game, SaveNumber, Version


@admin.register(Game)
class GameAdmin(NamedFactAdmin):
    list_display = ["name", "slug", "base"]
    fields = ["name", "base", "slug", "name_es"]


@admin.register(Version)
class VersionAdmin(NamedFactAdmin):
    list_display = ["name", "slug", "game"]
    fields = ["name", "game", "slug", "name_es"]


@admin.register(SaveNumber)
class SaveNumberAdmin(FactAdmin):
    list_display = ["game", "kind", "number", "means"]
    list_filter = ["game", "kind"]
    search_fields = ["means", "=number"]
