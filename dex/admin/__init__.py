"""The admin. Another app's tables can use `FactAdmin` and `FactInline` as they are."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from dex.admin import games, moves, places, rules, site, species, teams
from dex.admin.base import FactAdmin, NamedFactAdmin
from dex.admin.inlines import FactInline

__all__ = [
    "FactAdmin",
    "FactInline",
    "NamedFactAdmin",
    "games",
    "moves",
    "places",
    "rules",
    "site",
    "species",
    "teams",
]

admin.site.site_header = admin.site.site_title = _("Gen 3 Calc admin")
admin.site.index_title = _("Edit the Pokédex")
admin.site.enable_nav_sidebar = False  # the lists need the width
admin.site.index_template = "admin/dex/index.html"
