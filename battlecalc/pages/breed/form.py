"""The form for breeding: two parents, and what is wanted of the egg."""

from dataclasses import replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.raising.breeding import (
    DITTO_GROUP,
    EVERSTONE,
    Odds,
    Pair,
    Parent,
    Wish,
    gender_chance,
)
from battlecalc.engine.raising.inheritance import MODELS, Model
from battlecalc.pages.shared.side import SIDE_PARAMS, six_params
from battlecalc.pages.shared.tools.form import ToolForm, side_params
from dex.records import Gender, Species
from dex.terms import GAMES
from dex.web.labels import GENDERS
from dex.web.language import active_language
from dex.web.params import Choice, Lookup, Param, ShortLookup
from dex.web.picklists import ABILITIES, NATURES, SPECIES

MODEL_NAMES = {
    "classic": _("Classic: three stats"),
    "destiny-knot": _("Destiny Knot: five stats"),
    **GAMES,
}
_PARENT_NAMES = {"a": _("First parent"), "b": _("Second parent")}
_PARENT_PARAMS: dict[str, Param] = {
    "species": Lookup(_("Pokémon"), SPECIES),
    "gender": Choice(_("Gender"), GENDERS, placeholder=_("Whichever fits")),
    **side_params("nature", "item", "iv_"),
}


class BreedForm(ToolForm):
    params = {
        "model": Choice(_("Inheritance"), MODEL_NAMES, default="classic", always_linked=True),
        **{f"{side}-{name}": param for side in "ab" for name, param in _PARENT_PARAMS.items()},
        **six_params(
            "want_", _("Least {stat} IV wanted"), replace(SIDE_PARAMS["iv_hp"], default=0)
        ),
        "want_nature": ShortLookup(_("Nature wanted"), NATURES, placeholder=_("Any")),
        "want_gender": Choice(_("Gender wanted"), GENDERS, placeholder=_("Any")),
        "want_ability": Lookup(_("Ability wanted"), ABILITIES, placeholder=_("Any")),
    }
    example = {
        "model": "emerald",
        "a-species": "salamence",
        "a-nature": "adamant",
        "a-item": "everstone",
        "a-iv_spe": "12",
        "b-species": "gyarados",
        "want_atk": "31",
        "want_spe": "31",
        "want_nature": "adamant",
    }

    def clean(self) -> None:
        species = self._species()
        a, b = (
            Parent(
                kind, gender, self[f"{side}-nature"], self[f"{side}-item"], self.six(f"{side}-iv_")
            )
            for side, kind, gender in zip("ab", species, self._genders(*species), strict=True)
        )
        self.pair = Pair(a, b, self.catalog)
        self.wish = Wish(
            self.six("want_"), self["want_nature"], self["want_gender"], self["want_ability"]
        )
        self.hatchlings = self.pair.hatchlings()
        own = [slug for each in self.hatchlings for slug in each.abilities]
        self.patch["want_ability"] = {"data-first": " ".join(own)}
        for name in ("want_gender", "want_ability"):
            if self[name] and not self.hatchlings and not self.pair.obstacle():
                self.add_error(name, gettext("Choose the parents’ species first."))
        if EVERSTONE in (a.item.effect, b.item.effect) and not self.pair.passed_nature(self.model):
            self.warnings.append(
                gettext(
                    "This Everstone does nothing. It works only in Emerald, held by Ditto or, "
                    "with no Ditto, by the mother."
                )
            )

    @property
    def model(self) -> Model:
        return MODELS[self["model"]]

    def odds(self, model: Model) -> Odds:
        return self.pair.odds(model, self.wish, self.hatchlings)

    def label(self, name: str) -> str:
        side, dash, _rest = name.partition("-")
        return f"{_PARENT_NAMES[side]}, {super().label(name)}" if dash else super().label(name)

    def _species(self) -> list[Species | None]:
        """A lone parent is paired with Ditto."""
        given = {side: self[f"{side}-species"] for side in "ab"}
        known = [each for each in given.values() if each]
        partner = None
        if len(known) == 1 and DITTO_GROUP not in known[0].egg_groups:
            dittos = (
                each for each in self.catalog.species.values() if DITTO_GROUP in each.egg_groups
            )
            partner = next(dittos, None)
        for side in given:
            shown = partner.name_in(active_language()) if partner else ""
            self.patch[f"{side}-species"] = {"placeholder": shown}
        return [each or partner for each in given.values()]

    def _genders(self, one: Species | None, other: Species | None) -> tuple[Gender, Gender]:
        """Those left open make a pair if they can, with the first parent as the mother."""
        firsts, seconds = self._possible_genders("a", one), self._possible_genders("b", other)
        pairs = [(first, second) for first in firsts for second in seconds]
        return max(pairs, key=lambda pair: set(pair) == {Gender.FEMALE, Gender.MALE})

    def _possible_genders(self, side: str, species: Species | None) -> list[Gender]:
        every = (Gender.FEMALE, Gender.MALE, Gender.NONE)
        possible = [each for each in every if not species or gender_chance(species, each)]
        chosen = self[f"{side}-gender"]
        if chosen and species and chosen not in possible:
            message = gettext("%(name)s cannot have this gender.")
            self.add_error(f"{side}-gender", message % {"name": species.name_in(active_language())})
        return [chosen] if chosen else possible
