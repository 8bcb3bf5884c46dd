"""Whether two Pokémon breed, what hatches, and the chance of its nature, gender and ability."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from battlecalc.engine.raising.inheritance import InheritanceModel
from dex.catalog import Catalog
from dex.mechanics.species import stages_of
from dex.records import Ability, Gender, Item, Nature, Species
from dex.stats import Stats

DITTO_GROUP = "ditto"
EVERSTONE = "prevent-evolve"
_NO_EGGS_GROUP = "undiscovered"
_COUNTERPARTS = {"nidoran-f": "nidoran-m", "illumise": "volbeat"}
_INCENSES = {"azurill": "sea-incense", "wynaut": "lax-incense"}


class Parent(NamedTuple):
    species: Species | None
    gender: Gender
    nature: Nature
    item: Item
    ivs: Stats

    @property
    def is_ditto(self) -> bool:
        return bool(self.species and DITTO_GROUP in self.species.egg_groups)


class EggGoal(NamedTuple):
    ivs: Stats  # the least
    nature: Nature | None = None
    gender: Gender | None = None
    ability: Ability | None = None


class Obstacle(StrEnum):
    NO_EGGS = "no-eggs"
    TWO_DITTOS = "two-dittos"
    GENDERS = "genders"
    EGG_GROUPS = "egg-groups"


@dataclass(frozen=True, slots=True)
class EggOdds:
    ivs: float
    nature: float
    gender_and_ability: float  # together, since both depend on which species hatches

    @property
    def chance(self) -> float:
        return self.ivs * self.nature * self.gender_and_ability


def gender_chance(species: Species, gender: Gender) -> float:
    if species.percent_female is None or gender is Gender.NONE:
        return float(species.percent_female is None and gender is Gender.NONE)
    return (
        species.percent_female / 100
        if gender is Gender.FEMALE
        else 1 - species.percent_female / 100
    )


@dataclass(frozen=True, slots=True)
class Pair:
    a: Parent
    b: Parent
    catalog: Catalog

    def obstacle(self) -> Obstacle | None:
        """None also while a species is unknown."""
        a, b = self.a, self.b
        if any(each.species and _NO_EGGS_GROUP in each.species.egg_groups for each in (a, b)):
            return Obstacle.NO_EGGS
        if a.is_ditto or b.is_ditto:
            return Obstacle.TWO_DITTOS if a.is_ditto and b.is_ditto else None
        if {a.gender, b.gender} != {Gender.MALE, Gender.FEMALE}:
            return Obstacle.GENDERS
        if a.species and b.species and set(a.species.egg_groups).isdisjoint(b.species.egg_groups):
            return Obstacle.EGG_GROUPS
        return None

    def stages(self) -> list[Species]:
        """The line that the egg is of, from its first stage to the parent; empty if unknown."""
        mother = max(self.a, self.b, key=lambda p: (not p.is_ditto, p.gender is Gender.FEMALE))
        if not mother.species or self.obstacle():
            return []
        line = reversed(stages_of(mother.species.slug, self.catalog))
        return [self.catalog.species[slug] for slug in line]

    def missing_incense(self, stages: list[Species]) -> str | None:
        """The slug of the item without which the second stage hatches."""
        needed = self._entry(_INCENSES, stages[0]) if len(stages) > 1 else None
        incense = needed and self.catalog.items.renamed(needed)
        return None if incense in (self.a.item.slug, self.b.item.slug) else incense

    def hatchlings(self) -> list[Species]:
        """Equally likely."""
        if not (stages := self.stages()):
            return []
        first = stages[1] if self.missing_incense(stages) else stages[0]
        species = self.catalog.species
        counterpart = species.get(species.renamed(self._entry(_COUNTERPARTS, first) or ""))
        return [first, counterpart] if counterpart else [first]

    def _entry(self, table: dict[str, str], species: Species) -> str | None:
        renamed = self.catalog.species.renamed
        return next((value for key, value in table.items() if renamed(key) == species.slug), None)

    def passed_nature(self, model: InheritanceModel) -> Nature | None:
        """The nature that an Everstone passes half of the time. Ditto takes the mother's place."""
        holder = max(self.a, self.b, key=lambda p: (p.is_ditto, p.gender is Gender.FEMALE))
        return holder.nature if model.everstone_works and holder.item.effect == EVERSTONE else None

    def odds(self, model: InheritanceModel, goal: EggGoal, hatchlings: list[Species]) -> EggOdds:
        nature = 1.0
        if goal.nature:
            nature = 1 / len(self.catalog.natures)
            if passed := self.passed_nature(model):
                nature = (nature + (passed.slug == goal.nature.slug)) / 2
        kinds = [_gender_and_ability_chance(species, goal) for species in hatchlings] or [1.0]
        ivs = float(model.chance(self.a.ivs, self.b.ivs, goal.ivs))
        return EggOdds(ivs, nature, sum(kinds) / len(kinds))


def _gender_and_ability_chance(species: Species, goal: EggGoal) -> float:
    chance = gender_chance(species, goal.gender) if goal.gender else 1.0
    if goal.ability:
        chance *= species.abilities.count(goal.ability.slug) / max(1, len(species.abilities))
    return chance
