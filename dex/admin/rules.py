"""Types, the type chart and natures."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import F
from django.http import HttpRequest

from dex.admin.base import OTHER_LANGUAGES, FactAdmin, NamedFactAdmin
from dex.admin.forms import FactForm
from dex.admin.inlines import FactInline
from dex.lazy_translation import gettext_lazy
from dex.models import Matchup, Nature, Type


class AttackingInline(FactInline):
    model = Matchup
    fk_name = prefix = "attacking"
    fields = ["defending", "multiplier", "foresight_lifts"]
    verbose_name_plural = gettext_lazy("its moves against other types (any not listed is ×1)")


class DefendingInline(FactInline):
    model = Matchup
    fk_name = prefix = "defending"
    fields = ["attacking", "multiplier", "foresight_lifts"]
    verbose_name_plural = gettext_lazy("other types' moves against it")

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).exclude(attacking=F("defending"))


class TypeForm(FactForm):
    class Meta:
        widgets = {"colour": forms.ColorInput}


@admin.register(Type)
class TypeAdmin(NamedFactAdmin):
    form = TypeForm
    inlines = [AttackingInline, DefendingInline]
    list_display = ["name", "name_es", "category", "colour"]
    list_editable = ["category"]
    list_filter = ["category"]
    fieldsets = [(None, {"fields": ["name", "category", "colour", "slug"]}), OTHER_LANGUAGES]


@admin.register(Matchup)
class MatchupAdmin(FactAdmin):
    list_display = ["attacking", "defending", "multiplier", "foresight_lifts", "position"]
    list_editable = ["multiplier", "foresight_lifts"]
    list_filter = ["multiplier", "attacking", "defending"]
    search_fields = [
        "attacking__name",
        "defending__name",
        "attacking__name_es",
        "defending__name_es",
    ]


@admin.register(Nature)
class NatureAdmin(NamedFactAdmin):
    list_display = ["name", "name_es", "raises", "lowers"]
    list_editable = ["raises", "lowers"]
    list_filter = ["raises", "lowers"]
    fieldsets = [(None, {"fields": ["name", "raises", "lowers", "slug"]}), OTHER_LANGUAGES]
