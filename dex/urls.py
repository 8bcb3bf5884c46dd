"""The Pokédex's routes."""

from django.contrib import admin
from django.urls import include, path, re_path

from dex.admin.game_import import import_game_view
from dex.admin.restore import restore_view
from dex.web import cached_files

urlpatterns = [
    re_path(
        r"^lists/(?P<language>en|es)/(?P<name>[\w-]+)\.json$",
        cached_files.picklist,
        name="picklist",
    ),
    path("logo.png", cached_files.logo, name="logo"),
    path("types.css", cached_files.type_colours, name="type-colours"),
    path("", include("dex.pages.species.urls")),
    path("", include("dex.pages.moves.urls")),
    path("", include("dex.pages.abilities.urls")),
    path("", include("dex.pages.items.urls")),
    path("", include("dex.pages.natures.urls")),
    path("", include("dex.pages.types.urls")),
    path("", include("dex.pages.locations.urls")),
    path("", include("dex.pages.trainers.urls")),
    path("", include("dex.pages.compare.urls")),
    path("", include("dex.pages.search.urls")),
    path("", include("dex.pages.changes.urls")),
    path("", include("dex.pages.packs.urls")),
    path("admin/import-game/", admin.site.admin_view(import_game_view), name="admin-import-game"),
    path("admin/changes/", admin.site.admin_view(restore_view), name="admin-changes"),
]
