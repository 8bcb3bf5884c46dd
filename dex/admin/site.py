"""The site's settings."""

import hashlib
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from dex.admin.base import FactAdmin
from dex.admin.forms import FactForm
from dex.admin.pictures import PictureField
from dex.lazy_translation import gettext_lazy
from dex.models import Logo, Settings


class SettingsForm(FactForm):
    new_logo = PictureField(gettext_lazy("Upload a logo"))
    remove_logo = forms.BooleanField(label=gettext_lazy("Remove the logo"), required=False)


@admin.register(Settings)
class SettingsAdmin(FactAdmin):
    form = SettingsForm
    save_as = False
    fieldsets = [
        (None, {"fields": ["title", "tagline", "new_logo", "remove_logo"]}),
        (
            gettext_lazy("What it offers"),
            {"fields": ["hidden_games", "hidden_rules", "hidden_sets", "hidden_sections"]},
        ),
        (
            gettext_lazy("Changes of rules"),
            {
                "fields": [
                    *("split_by_move", "critical_multiplier", "critical_odds"),
                    *("badge_boosts", "explosion_halves_defense"),
                ]
            },
        ),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """There is one row, so there is no list."""
        if only := Settings.objects.first():
            return redirect("admin:dex_settings_change", only.pk)
        return super().changelist_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if png := form.cleaned_data.get("new_logo"):
            Logo(site=obj, png=png, version=hashlib.sha256(png).hexdigest()[:16]).save()
        elif form.cleaned_data.get("remove_logo"):
            Logo.objects.all().delete()
