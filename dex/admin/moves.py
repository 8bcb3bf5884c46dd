"""Moves, abilities and items."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from dex.admin.base import OTHER_LANGUAGES, OWN_DESCRIPTION, NamedFactAdmin
from dex.catalog.live import current_catalog
from dex.lazy_translation import gettext_lazy
from dex.models import Ability, Item, Move
from dex.translation import active_language


class EffectFilter(admin.SimpleListFilter):
    """By the effects' keys alone: their descriptions would fill the side bar."""

    title = gettext_lazy("effect")
    parameter_name = "effect"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        used = set(model_admin.model.objects.values_list("effect", flat=True))
        return [(key, key) for key in sorted(used) if key]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.filter(effect=self.value()) if self.value() else queryset


class DescribedAdmin(NamedFactAdmin):
    readonly_fields = ["described"]

    @admin.display(description=gettext_lazy("effect"), ordering="effect")
    def effect_key(self, obj: Any) -> str:
        return str(obj.effect)

    @admin.display(description=gettext_lazy("Described on the site as"))
    def described(self, obj: Any) -> str:
        record = getattr(current_catalog(), obj.table).get(obj.slug)
        return str(record.description_in(active_language())) if record else "—"


@admin.register(Move)
class MoveAdmin(DescribedAdmin):
    list_display = ["number", "name", "type", "category", "power", "accuracy", "pp", "effect_key"]
    list_editable = ["category", "power", "accuracy", "pp"]
    list_filter = ["type", "category", "target", EffectFilter]
    search_fields = [*NamedFactAdmin.search_fields, "effect"]
    fieldsets = [
        (None, {"fields": ["name", "type", "power", "accuracy", "pp"]}),
        (gettext_lazy("Effect"), {"fields": ["effect", "effect_chance", "described"]}),
        (gettext_lazy("In battle"), {"fields": ["category", "priority", "target", "flags"]}),
        (gettext_lazy("Place in the Pokédex"), {"fields": ["slug", "number"]}),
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
            gettext_lazy("Effect"),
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
