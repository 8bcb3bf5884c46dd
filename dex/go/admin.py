"""GO's species and moves in the admin, and the upload of a gamemaster file."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import FilteredSelectMultiple
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from dex.admin import FactAdmin, NamedFactAdmin
from dex.admin.spreadsheets import may
from dex.catalog import Index
from dex.go import records, tables
from dex.go.catalog import go_catalog, go_types
from dex.go.gamemaster import MAX_BYTES, Gamemaster, GamemasterError, read_gamemaster
from dex.go.importing import import_gamemaster
from dex.go.models import GoEdition, GoMove, GoSpecies
from dex.lazy_translation import gettext_lazy
from dex.shipped.fixture_files import LIST_SEPARATOR, split_list
from dex.store.tables import table_of
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.request import catalog_for


class GamemasterForm(forms.Form):
    file = forms.FileField(
        label="gamemaster.json",
        help_text=gettext_lazy("The file src/data/gamemaster.json of PvPoke, up to 16 MB."),
    )
    dry_run = forms.BooleanField(
        label=gettext_lazy("Only report what would change"), required=False
    )

    def clean_file(self) -> Gamemaster:
        try:
            return read_gamemaster(self.cleaned_data["file"].read(MAX_BYTES + 1), go_types())
        except GamemasterError as error:
            raise forms.ValidationError(list(error.problems)) from error


class MoveChooser(FilteredSelectMultiple):
    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        """Wraps the widget, or Django's script would move it ahead of its label."""
        return format_html("<div>{}</div>", super().render(*args, **kwargs))


class MoveListField(forms.MultipleChoiceField):
    """Some of `moves`, stored as their ids."""

    def __init__(self, moves: Index[records.GoMove], field: Any) -> None:
        language, label = active_language(), capfirst(field.verbose_name)
        choices = [(slug, f"{move.name_in(language)} ({slug})") for slug, move in moves.items()]
        super().__init__(
            choices=sorted(choices, key=lambda choice: choice[1]),
            label=label,
            required=not field.blank,
            widget=MoveChooser(field.verbose_name, is_stacked=False),
        )
        self.former_slugs = moves.former_slugs

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        return [self.former_slugs.get(slug, slug) for slug in split_list(value)]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)

    def clean(self, value: Any) -> str:
        return LIST_SEPARATOR.join(sorted(set(super().clean(value))))


def _may_import(request: HttpRequest) -> bool:
    return all(may(request, table_of(model), "add", "change") for model in (GoSpecies, GoMove))


class GamemasterLink(FactAdmin):
    change_list_template = "go/admin_list.html"

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        extra = {"may_import_gamemaster": _may_import(request)}
        return super().changelist_view(request, extra_context=extra)


@admin.register(GoEdition)
class GoEditionAdmin(GamemasterLink):
    list_display = ["date"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(GoMove)
class GoMoveAdmin(GamemasterLink, NamedFactAdmin):
    list_display = ["name", "slug", "type", "power", "turns", "energy_gain", "energy_cost"]
    list_editable = ["power", "turns", "energy_gain", "energy_cost"]
    list_filter = ["type"]
    fieldsets = [
        (None, {"fields": ["name", "name_es", "slug", "type", "power"]}),
        (gettext_lazy("Energy"), {"fields": ["energy_cost", "energy_gain", "turns"]}),
        (
            gettext_lazy("Stage changes"),
            {
                "fields": [
                    "buff_chance",
                    ("user_attack", "user_defence"),
                    ("target_attack", "target_defence"),
                ]
            },
        ),
    ]


@admin.register(GoSpecies)
class GoSpeciesAdmin(GamemasterLink, NamedFactAdmin):
    list_display = ["number", "name", "type1", "type2", "attack", "defence", "stamina"]
    list_editable = ["attack", "defence", "stamina"]
    list_filter = ["shadow", "type1"]
    fieldsets = [
        (None, {"fields": ["name", "name_es", "slug", "number", ("type1", "type2")]}),
        (
            gettext_lazy("In battle"),
            {"fields": [("attack", "defence", "stamina"), "level_floor", "shadow", "changes_form"]},
        ),
        (gettext_lazy("Moves"), {"fields": [*tables.MOVE_LISTS, "extra_moves"]}),
    ]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.name not in tables.MOVE_LISTS:
            return super().formfield_for_dbfield(db_field, request, **options)
        go = go_catalog(catalog_for(request))
        kinds = {"fast_moves": go.fast_moves, "charged_moves": go.charged_moves}
        return MoveListField(kinds.get(db_field.name, go.moves), db_field)

    def view_on_site(self, obj: Any) -> str:
        return f"/go/battle/?{urlencode({'a-species': obj.slug})}"

    def get_urls(self) -> list[URLPattern]:
        upload = self.admin_site.admin_view(self.gamemaster_view)
        return [path("gamemaster/", upload, name="go-gamemaster"), *super().get_urls()]

    @costs(Cost.IMPORT)
    def gamemaster_view(self, request: HttpRequest) -> HttpResponse:
        if not _may_import(request):
            raise PermissionDenied
        posted = request.method == "POST"
        form = GamemasterForm(request.POST, request.FILES) if posted else GamemasterForm()
        context = self.admin_site.each_context(request) | {
            "title": _("Import gamemaster.json"),
            "opts": self.opts,
            "form": form,
        }
        if form.is_valid():
            file, dry_run = form.cleaned_data["file"], form.cleaned_data["dry_run"]
            report = import_gamemaster(file, request.user.pk, dry_run)
            context |= {"report": report, "dry_run": dry_run}
        return TemplateResponse(request, "go/admin_import.html", context)
