"""Games and their versions."""

from django.contrib import admin

from dex.admin.base import NamedFactAdmin
from dex.models import Game, Version


@admin.register(Game)
class GameAdmin(NamedFactAdmin):
    list_display = ["name", "slug", "base"]
    fields = ["name", "base", "slug", "name_es"]


@admin.register(Version)
class VersionAdmin(NamedFactAdmin):
    list_display = ["name", "slug", "game"]
    fields = ["name", "game", "slug", "name_es"]
