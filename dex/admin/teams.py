"""Trainers and ready-made sets."""

from typing import Any

from django.contrib import admin

from dex.admin.base import FactAdmin, NamedFactAdmin
from dex.admin.inlines import FactInline
from dex.lazy_translation import gettext_lazy
from dex.models import ReadySet, TeamMember, Trainer
from dex.models.teams import TEAM_SIZE

_MOVES = [("move1", "move2"), ("move3", "move4")]
_MEMBER: list[Any] = [
    *(("slot", "level", "iv"), ("species", "nature"), ("ability", "item"), *_MOVES),
    *(("gender", "friendship"), ("ivs", "evs")),
]


class TeamInline(FactInline):
    model = TeamMember
    prefix = "team"
    template = admin.StackedInline.template
    fields = _MEMBER
    max_num = TEAM_SIZE
    verbose_name_plural = gettext_lazy(
        "team (change the places to reorder it; with no moves, one has those of its level)"
    )


@admin.register(Trainer)
class TrainerAdmin(NamedFactAdmin):
    inlines = [TeamInline]
    list_display = ["name", "trainer_class", "game", "location", "slug", "story_order", "double"]
    list_editable = ["story_order", "double"]
    list_filter = ["game", "role", "double", "met", "trainer_class"]
    search_fields = [
        *NamedFactAdmin.search_fields,
        *("trainer_class", "trainer_class_es", "location__name", "location__name_es"),
    ]
    save_on_top = True
    fieldsets = [
        (None, {"fields": ["name", "trainer_class", "game", "double", "female", "slug"]}),
        (
            gettext_lazy("Place in the story"),
            {
                "classes": ["collapse"],
                "fields": [
                    *("location", "area", "weather", "role", "story_order", "split", "rematch"),
                    *("met", "partner", "ally", "starter", "version", "player"),
                ],
            },
        ),
        (gettext_lazy("AI"), {"classes": ["collapse"], "fields": ["ai"]}),
        (
            gettext_lazy("Bag"),
            {"classes": ["collapse"], "fields": [("bag1", "bag2"), ("bag3", "bag4")]},
        ),
        (
            gettext_lazy("Other languages"),
            {"classes": ["collapse"], "fields": ["name_es", "trainer_class_es"]},
        ),
    ]


@admin.register(TeamMember)
class TeamMemberAdmin(FactAdmin):
    list_display = ["trainer", "slot", "species", "level", "iv", "item"]
    list_editable = ["level", "iv"]
    list_filter = ["trainer__game"]
    search_fields = ["trainer__name", "trainer__slug", "species__name"]
    fields = ["trainer", *_MEMBER]


@admin.register(ReadySet)
class ReadySetAdmin(NamedFactAdmin):
    list_display = ["species", "name", "source", "group", "level", "nature", "item"]
    list_editable = ["level"]
    list_filter = ["source", "group"]
    search_fields = [*NamedFactAdmin.search_fields, "species__name"]
    fieldsets = [
        (None, {"fields": ["name", ("species", "level"), "nature", "ability", "item", *_MOVES]}),
        (gettext_lazy("Stats"), {"fields": ["ivs", "evs"]}),
        (gettext_lazy("Place in the Pokédex"), {"fields": ["source", "group", "slug", "name_es"]}),
    ]

    def view_on_site(self, obj: Any) -> str:
        return f"{obj.species.page_prefix}{obj.species.slug}/"
