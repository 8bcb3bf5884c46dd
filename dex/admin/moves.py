"""Moves, abilities and items."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from dex.admin.base import OTHER_LANGUAGES, OWN_DESCRIPTION, NamedFactAdmin
from dex.catalog.live import current_catalog
from dex.models import Ability, Item, Move


class EffectFilter(admin.SimpleListFilter):
    """By the effects' keys alone: their descriptions would fill the side bar."""

    title = _("effect")
    parameter_name = "effect"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        used = set(model_admin.model.objects.values_list("effect", flat=True))
        return [(key, key) for key in sorted(used) if key]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.filter(effect=self.value()) if self.value() else queryset


class DescribedAdmin(NamedFactAdmin):
    readonly_fields = ["described"]

    @admin.display(description=_("effect"), ordering="effect")
    def effect_key(self, obj: Any) -> str:
        return str(obj.effect)

    @admin.display(description=_("Described on the site as"))
    def described(self, obj: Any) -> str:
        record = getattr(current_catalog(), obj.table).get(obj.slug)
        return str(record.description_in(get_language())) if record else "—"


@admin.register(Move)
class MoveAdmin(DescribedAdmin):
    list_display = ["number", "name", "type", "category", "power", "accuracy", "pp", "effect_key"]
    list_editable = ["category", "power", "accuracy", "pp"]
    list_filter = ["type", "category", "target", EffectFilter]
    search_fields = [*NamedFactAdmin.search_fields, "effect"]
    fieldsets = [
        (None, {"fields": ["name", "type", "power", "accuracy", "pp"]}),
        (_("Effect"), {"fields": ["effect", "effect_chance", "described"]}),
        (_("In battle"), {"fields": ["category", "priority", "target", "flags"]}),
        (_("Place in the Pokédex"), {"fields": ["slug", "number"]}),
        OWN_DESCRIPTION,
        OTHER_LANGUAGES,
    ]


@admin.register(Ability)
class AbilityAdmin(DescribedAdmin):
    list_display = ["name", "name_es", "effect_key", "described"]
    list_editable = ["name_es"]
    fieldsets = [
        (None, {"fields": ["name", "effect", "holders", "described", "slug"]}),
        OWN_DESCRIPTION,
        OTHER_LANGUAGES,
    ]


@admin.register(Item)
class ItemAdmin(DescribedAdmin):
    list_display = ["name", "pocket", "price", "effect_key", "amount"]
    list_editable = ["price", "amount"]
    list_filter = ["pocket", "fan_game", EffectFilter]
    fieldsets = [
        (None, {"fields": ["name", "pocket", "price", "slug"]}),
        (
            _("Effect"),
            {
                "fields": [
                    *("effect", "bag_effect", "amount", "boosted_type"),
                    *("holders", "teaches", "fan_game", "described"),
                ]
            },
        ),
        OWN_DESCRIPTION,
        OTHER_LANGUAGES,
    ]
