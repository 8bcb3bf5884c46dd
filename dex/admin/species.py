"""Species, learnsets and evolutions."""

from itertools import combinations
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import Case, When
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path, reverse

from dex.admin.base import OTHER_LANGUAGES, FactAdmin, NamedFactAdmin
from dex.admin.forms import FactForm
from dex.admin.inlines import FactFormSet, FactInline, InlineForm
from dex.admin.pictures import PictureField
from dex.catalog.live import current_catalog
from dex.lazy_translation import gettext_lazy
from dex.models import Evolution, LearnedMove, Species, Sprite, WildItem
from dex.models.fields import game_names
from dex.shipped.fixture_files import LIST_SEPARATOR, split_list
from dex.sprites.uploads import store_sprite, uploaded_sprite
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary import terms

_STATS = ["hp", "attack", "defense", "sp_attack", "sp_defense", "speed"]


def _game_choices(stored: str, *, are_left_out: bool) -> list[tuple[str, Any]]:
    """The choices: each game, each pair of cartridges, and the row's current value."""
    games = current_catalog().memo(("admin's games", active_language()), game_names)
    some: list[tuple[str, ...]] = [
        (slug,) for slug in games if not (are_left_out and slug in terms.GAMES)
    ]
    some += [] if are_left_out else combinations(terms.GAMES, 2)
    some += [split_list(stored)] if stored else []
    named = {LIST_SEPARATOR.join(g): "; ".join(games.get(n, n) for n in g) for g in some}
    return [("", "—" if are_left_out else _("All games")), *named.items()]


class LearnedMoveForm(FactForm):
    games = forms.ChoiceField(label=gettext_lazy("Games"), required=False)
    not_in = forms.ChoiceField(label=gettext_lazy("Not in"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("games", "not_in"):
            field: Any = self.fields[name]
            field.choices = _game_choices(
                getattr(self.instance, name), are_left_out=name == "not_in"
            )


class LearnsetRowForm(LearnedMoveForm, InlineForm):
    pass


class LearnsetInline(FactInline):
    model = LearnedMove
    prefix = "learnset"
    form = LearnsetRowForm
    fields = ["move", "method", "level", "games", "not_in"]
    verbose_name_plural = gettext_lazy("learnset")
    classes = ["collapse"]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        methods = enumerate(terms.LEARNING_METHODS)
        return [Case(*(When(method=method, then=n) for n, method in methods)), "level", "pk"]


class EvolutionFormSet(FactFormSet):
    def clean(self) -> None:
        """Each row is checked against what is stored, but two new ones could close a circle."""
        super().clean()
        typed = vars(self.instance).setdefault("typed_evolutions", [])
        for form in self.kept_forms():
            if form.has_changed():
                ends = {"source": None, "target": None} | form.cleaned_data
                source, target = (getattr(ends[end], "slug", "") for end in ("source", "target"))
                typed.append({"from": source, "to": target})
        stored = Evolution.objects.values_list("source__slug", "target__slug") if typed else ()
        rows = [*typed, *({"from": source, "to": target} for source, target in stored)]
        for _field, message in Evolution.table_problems(rows).values():
            raise ValidationError(message)


class EvolvesIntoInline(FactInline):
    model = Evolution
    formset = EvolutionFormSet
    fk_name = "source"
    prefix = "evolves_into"
    verbose_name_plural = gettext_lazy("evolves into")


class EvolvesFromInline(FactInline):
    model = Evolution
    formset = EvolutionFormSet
    fk_name = "target"
    prefix = "evolves_from"
    verbose_name_plural = gettext_lazy("evolves from")


class WildItemInline(FactInline):
    model = WildItem
    prefix = "wild_items"
    classes = ["collapse"]


class SpeciesForm(FactForm):
    new_sprite = PictureField(gettext_lazy("Upload a sprite"))
    remove_sprite = forms.BooleanField(
        label=gettext_lazy("Remove the uploaded sprite"), required=False
    )


@admin.register(Species)
class SpeciesAdmin(NamedFactAdmin):
    form = SpeciesForm
    inlines = [LearnsetInline, EvolvesFromInline, EvolvesIntoInline, WildItemInline]
    list_display = ["number", "name", "type1", "type2", *_STATS, "catch_rate"]
    list_editable = [*_STATS, "catch_rate"]
    list_filter = ["type1", "type2", "egg_group1", "growth"]
    search_fields = [*NamedFactAdmin.search_fields, "=number"]
    readonly_fields = ["current_sprite"]
    save_on_top = True
    fieldsets = [
        (None, {"fields": ["name", ("type1", "type2"), ("ability1", "ability2")]}),
        (gettext_lazy("Base stats"), {"fields": [tuple(_STATS[:3]), tuple(_STATS[3:])]}),
        (gettext_lazy("Catching and size"), {"fields": [("catch_rate", "weight_hg", "height_dm")]}),
        (gettext_lazy("Place in the Pokédex"), {"fields": ["slug", "number", "form_of", "genus"]}),
        (
            gettext_lazy("Sprite"),
            {"classes": ["collapse"], "fields": ["current_sprite", "new_sprite", "remove_sprite"]},
        ),
        (
            gettext_lazy("Training and breeding"),
            {
                "classes": ["collapse"],
                "fields": [
                    ("base_exp", "growth", "friendship"),
                    ("ev_hp", "ev_atk", "ev_def"),
                    ("ev_spa", "ev_spd", "ev_spe"),
                    ("egg_group1", "egg_group2"),
                    ("egg_cycles", "percent_female"),
                ],
            },
        ),
        (
            OTHER_LANGUAGES[0],
            {"classes": ["collapse"], "fields": [*OTHER_LANGUAGES[1]["fields"], "genus_es"]},
        ),
    ]

    def get_urls(self) -> list[Any]:
        view = self.admin_site.admin_view(self.sprite_view)
        return [
            path("sprite/<slug:slug>.png", view, name="dex_species_sprite"),
            *super().get_urls(),
        ]

    def sprite_view(self, request: HttpRequest, slug: str) -> HttpResponse:
        if (png := uploaded_sprite(slug)) is None:
            raise Http404
        return HttpResponse(png, content_type="image/png")

    @admin.display(description=gettext_lazy("Uploaded sprite"))
    def current_sprite(self, species: Species) -> Any:
        if not Sprite.objects.filter(species_id=species.pk or 0).exists():
            return _("None yet.")
        url = reverse("admin:dex_species_sprite", args=[species.slug])
        return render_to_string("admin/dex/sprite.html", {"url": url, "species": species})

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if png := form.cleaned_data.get("new_sprite"):
            store_sprite(obj, png)
        elif form.cleaned_data.get("remove_sprite"):
            Sprite.objects.filter(species=obj).delete()


@admin.register(LearnedMove)
class LearnedMoveAdmin(FactAdmin):
    form = LearnedMoveForm
    list_display = ["species", "move", "method", "level", "games"]
    list_editable = ["level"]
    list_filter = ["method"]
    search_fields = ["species__name", "move__name", "move__name_es"]
    ordering = ["species__number", "species_id", "method", "level", "pk"]


@admin.register(Evolution)
class EvolutionAdmin(FactAdmin):
    list_display = ["source", "target", "method", "level", "item"]
    list_editable = ["level"]
    list_filter = ["method"]
    search_fields = ["source__name", "target__name"]
    ordering = ["source__number", "pk"]
