"""Published games: packs that visitors choose under My game, beside the site's own."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern

from dex.imports.game_file import MAX_FILE_BYTES
from dex.imports.uploads import read_upload
from dex.lazy_translation import gettext_lazy
from dex.models import PublishedPack
from dex.packs.ids import MAX_MULTIPLIER, ODDS
from dex.packs.overlay import completed_rows
from dex.packs.pack import BadPack, BattleSettings, Pack
from dex.spreadsheets.problems import ImportRefused
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.links import PACK, link_to
from dex.web.packs import notes_of

_SWITCHES = ("split_by_move", "badge_boosts", "explosion_halves_defense")
_SETTINGS = ("physical_types", "critical_multiplier", "critical_odds", *_SWITCHES)


def _reading_of(file: Any, name: str) -> Pack | list[str]:
    """The pack, or why there is none."""
    if file.size > MAX_FILE_BYTES:
        message = _("A game’s file can be at most %(megabytes)s MB.")
        return [message % {"megabytes": MAX_FILE_BYTES >> 20}]
    try:
        return read_upload(file, file.size, name)
    except ImportRefused as refused:
        return [str(each) for each in refused.problems]


class NewPackForm(forms.ModelForm):
    game_file = forms.FileField(
        label=gettext_lazy("The game"),
        help_text=gettext_lazy(
            "Its .gba file, a ZIP of that, or a ZIP of its source: up to 32 MB. Only its numbers "
            "and names are kept."
        ),
    )

    class Meta:
        model = PublishedPack
        fields = ("name", "slug")

    def clean(self) -> None:
        super().clean()
        if not self.errors and (pack := self.pack()):
            self.instance.content = pack.replace(name=self.cleaned_data["name"]).to_bytes()

    def pack(self) -> Pack | None:
        """None, with an error on the form, if the file cannot be read."""
        reading: Pack | list[str] = self.cleaned_data["game_file"].reading
        if isinstance(reading, Pack):
            return reading
        self.add_error("game_file", reading)
        return None


class PackForm(NewPackForm):
    game_file = forms.FileField(
        label=gettext_lazy("A new release of it"),
        required=False,
        help_text=gettext_lazy("Its links and runs then have the new numbers. The settings stay."),
    )
    physical_types = forms.MultipleChoiceField(
        label=gettext_lazy("Physical types"), required=False, widget=forms.CheckboxSelectMultiple
    )
    critical_multiplier = forms.FloatField(
        label=gettext_lazy("Critical hit’s multiplier"), min_value=1, max_value=MAX_MULTIPLIER
    )
    critical_odds = forms.RegexField(
        rf"\A{ODDS}\Z",
        label=gettext_lazy("Critical hit’s odds"),
        error_messages={
            "invalid": gettext_lazy("Give five numbers from 1 to 999, such as 16/8/4/3/2.")
        },
    )
    split_by_move = forms.BooleanField(
        label=gettext_lazy("Each move has its own category, as from Generation 4 on"),
        required=False,
    )
    badge_boosts = forms.BooleanField(
        label=gettext_lazy("Badges raise the player’s stats"), required=False
    )
    explosion_halves_defense = forms.BooleanField(
        label=gettext_lazy("Explosion halves Defense"), required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._stored = Pack.from_bytes(bytes(self.instance.content))
        settings, types = self._stored.settings, completed_rows(self._stored, "types")
        field: Any = self.fields["physical_types"]
        field.choices = [(row["slug"], row["name"]) for row in types if row["hidden"] != "1"]
        self.initial = {
            **self.initial,
            **{name: getattr(settings, name) for name in _SETTINGS},
            "physical_types": sorted(settings.physical_types),
            "critical_odds": "/".join(map(str, settings.critical_odds)),
        }

    def pack(self) -> Pack | None:
        given = self.cleaned_data
        settings = BattleSettings(
            physical_types=frozenset(given["physical_types"]),
            critical_multiplier=given["critical_multiplier"],
            critical_odds=tuple(map(int, given["critical_odds"].split("/"))),
            **{name: given[name] for name in _SWITCHES},
        )
        corrected = self._stored.replace(settings=settings)
        if not given["game_file"]:
            return corrected
        try:
            release = super().pack()
            return release.as_a_release_of(corrected) if release else None
        except BadPack as error:
            self.add_error("game_file", str(error))
            return None


@admin.register(PublishedPack)
class PublishedPackAdmin(admin.ModelAdmin):
    list_display = ("name", "slug")

    def get_urls(self) -> list[URLPattern]:
        """Reading a game waits in the imports' queue."""
        urls = super().get_urls()
        for each in urls:
            if (each.name or "").endswith(("_add", "_change")):
                costs(Cost.IMPORT)(each.callback)
        return urls

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> Any:
        """Reads the file first, since Django's view holds SQLite's write lock from its start."""
        may_write = self.has_change_permission if object_id else self.has_add_permission
        file: Any = request.FILES.get("game_file")
        if file and may_write(request) and (name := request.POST.get("name", "").strip()):
            file.reading = _reading_of(file, name)
        return super().changeform_view(request, object_id, *args, **kwargs)

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).defer("content")

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        return super().get_form(
            request, obj, *args, form=PackForm if obj else NewPackForm, **kwargs
        )

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is None:
            return ["name", "slug", "game_file"]
        can_change = self.has_change_permission(request, obj)
        return ["name", "slug", *(("game_file", *_SETTINGS) if can_change else ()), "notes"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["slug", "notes"] if obj else []

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ["name"]}

    def response_add(self, request: HttpRequest, obj: Any, *args: Any, **kwargs: Any) -> Any:
        """Goes on to the new game's own page, which has its notes and settings."""
        if "_addanother" not in request.POST:
            request.POST = request.POST.copy()  # type: ignore[assignment]
            request.POST["_continue"] = "1"  # type: ignore[misc]
        return super().response_add(request, obj, *args, **kwargs)

    def view_on_site(self, obj: PublishedPack) -> str:
        return link_to("/changes/", {PACK: obj.slug})

    @admin.display(description=gettext_lazy("Notes"))
    def notes(self, obj: PublishedPack) -> str:
        return "\n".join(notes_of(Pack.from_bytes(bytes(obj.content))))
