"""The form for breeding: two parents, and what is wanted of the egg."""

from collections.abc import Mapping
from dataclasses import dataclass

from battlecalc.engine.raising.breeding import (
    DITTO_GROUP,
    EVERSTONE,
    EggGoal,
    EggOdds,
    Pair,
    Parent,
    gender_chance,
)
from battlecalc.engine.raising.inheritance import MODELS, InheritanceModel
from battlecalc.pages.fight_form.side_inputs import ITEM, IVS, NATURE
from dex.catalog import Catalog
from dex.catalog.examples import example_game
from dex.lazy_translation import gettext_lazy
from dex.records import Ability, Gender, Item, Nature, Species
from dex.stats import MAX_IV, Stats
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.terms import GAMES
from dex.web.games import VersionChoice
from dex.web.inputs import Inputs, group, optional, param, row, stats
from dex.web.labels import GENDERS
from dex.web.params import Choice, Integer, Label, Lookup, ShortLookup
from dex.web.picklists import ABILITIES, NATURES, SPECIES
from dex.web.query import QueryForm

MODEL_NAMES = {
    "classic": gettext_lazy("Classic: three stats"),
    "destiny-knot": gettext_lazy("Destiny Knot: five stats"),
    **GAMES,
}
_PARENT_NAMES = {"a": gettext_lazy("First parent"), "b": gettext_lazy("Second parent")}


def offered_models(catalog: Catalog) -> list[str]:
    """Without the cartridges that none of the site's games is, or is built on."""
    bases = {game.base for game in catalog.games.values()}
    return [slug for slug in MODELS if slug in bases or slug not in GAMES]


@dataclass(frozen=True)
class ModelChoice(Choice[str]):
    def options(self, catalog: Catalog) -> list[tuple[str, Label]]:
        offered = offered_models(catalog)
        return [each for each in super().options(catalog) if each[0] in offered]


class ParentInputs(Inputs):
    species: Species | None = optional(Lookup(gettext_lazy("Pokémon"), SPECIES))
    gender: Gender | None = optional(
        Choice(gettext_lazy("Gender"), GENDERS, placeholder=gettext_lazy("Whichever fits"))
    )
    nature: Nature = param(NATURE)
    item: Item = param(ITEM)
    ivs: Stats = row(IVS, Stats._make)


class BreedInputs(Inputs):
    model: str = param(
        ModelChoice(gettext_lazy("Inheritance"), MODEL_NAMES, default="classic", always_linked=True)
    )
    version: str | None = optional(
        VersionChoice(
            gettext_lazy("Version"), help=gettext_lazy("With no model, its cartridge’s is used.")
        )
    )
    a: ParentInputs = group(ParentInputs, "a-{}")
    b: ParentInputs = group(ParentInputs, "b-{}")
    wanted: Stats = stats(
        "want_", gettext_lazy("Least {stat} IV wanted"), Integer("", 0, MAX_IV, default=0)
    )
    want_nature: Nature | None = optional(
        ShortLookup(gettext_lazy("Nature wanted"), NATURES, placeholder=gettext_lazy("Any"))
    )
    want_gender: Gender | None = optional(
        Choice(gettext_lazy("Gender wanted"), GENDERS, placeholder=gettext_lazy("Any"))
    )
    want_ability: Ability | None = optional(
        Lookup(gettext_lazy("Ability wanted"), ABILITIES, placeholder=gettext_lazy("Any"))
    )

    @property
    def parents(self) -> dict[str, ParentInputs]:
        return {"a": self.a, "b": self.b}


class BreedForm(QueryForm):
    inputs: BreedInputs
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
    unlinked_params = frozenset({"version"})

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        return {**super().opening(catalog), "model": example_game(catalog).base}

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """A link that names only the visitor's game opens on the example, under that one's rule."""
        if data.keys() & cls.params.keys() != {"version"}:
            return []
        if data["version"] in ("", "emerald"):
            return list(cls.example)
        return [name for name in cls.example if name not in ("model", "a-item")]

    def renamed(self, data: Mapping[str, str]) -> Mapping[str, str]:
        version = self.catalog.versions.get(data.get("version", "").strip().lower())
        if version and not data.get("model"):
            return {**data, "model": self.catalog.games[version.game].base}
        return data

    def clean(self) -> None:
        species = self._species()
        parents = zip(self.inputs.parents.values(), species, self._genders(*species), strict=True)
        a, b = (
            Parent(kind, gender, own.nature, own.item, own.ivs) for own, kind, gender in parents
        )
        self.pair = Pair(a, b, self.catalog)
        self.wish = EggGoal(
            self.inputs.wanted,
            self.inputs.want_nature,
            self.inputs.want_gender,
            self.inputs.want_ability,
        )
        self.hatchlings = self.pair.hatchlings()
        own = [slug for each in self.hatchlings for slug in each.abilities]
        self.patch["want_ability"] = {"data-first": " ".join(own)}
        for name in ("want_gender", "want_ability"):
            if self.is_set(name) and not self.hatchlings and not self.pair.obstacle():
                self.add_error(name, _("Choose the parents’ species first."))
        if EVERSTONE in (a.item.effect, b.item.effect) and not self.pair.passed_nature(self.model):
            self.warnings.append(
                _(
                    "This Everstone does nothing. It works only in Emerald, held by Ditto or, "
                    "with no Ditto, by the mother."
                )
            )

    @property
    def model(self) -> InheritanceModel:
        return MODELS[self.inputs.model]

    def odds(self, model: InheritanceModel) -> EggOdds:
        return self.pair.odds(model, self.wish, self.hatchlings)

    def label(self, name: str) -> str:
        side, dash, _rest = name.partition("-")
        return f"{_PARENT_NAMES[side]}, {super().label(name)}" if dash else super().label(name)

    def _species(self) -> list[Species | None]:
        """A lone parent is paired with Ditto."""
        given = {side: parent.species for side, parent in self.inputs.parents.items()}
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
        chosen = self.inputs.parents[side].gender
        if chosen and species and chosen not in possible:
            message = _("%(name)s cannot have this gender.")
            self.add_error(f"{side}-gender", message % {"name": species.name_in(active_language())})
        return [chosen] if chosen else possible
