"""The admin. Another app's tables can use `FactAdmin` and `FactInline` as they are."""

from django.contrib import admin

from dex.admin import games, moves, packs, places, rules, site, species, teams
from dex.admin.base import FactAdmin, NamedFactAdmin
from dex.admin.inlines import FactInline
from dex.lazy_translation import gettext_lazy

__all__ = [
    "FactAdmin",
    "FactInline",
    "NamedFactAdmin",
    "games",
    "moves",
    "packs",
    "places",
    "rules",
    "site",
    "species",
    "teams",
]

admin.site.site_header = admin.site.site_title = gettext_lazy("Gen 3 Calc admin")
admin.site.index_title = gettext_lazy("Edit the Pokédex")
admin.site.enable_nav_sidebar = False  # the lists need the width
admin.site.index_template = "admin/dex/index.html"
