"""The filters of the list of species, and the game of a species' page."""

from collections.abc import Callable, Iterator

from dex.games.relations import ADDED_GENERATION, generation_of
from dex.lazy_translation import gettext_lazy
from dex.pages.generic.list_form import (
    ANY,
    Bounds,
    GameListInputs,
    ListForm,
    NumberFilter,
    bounds_of,
    name_filter,
    sort_by,
)
from dex.pages.species.table import SPECIES_TABLE
from dex.records import Ability, Move, Species, Type
from dex.stats import Stat
from dex.vocabulary import terms
from dex.web import picklists
from dex.web.inputs import optional
from dex.web.labels import STAT_NAMES
from dex.web.params import Choice, Label, Lookup, ShortLookup


def _base_stat(stat: Stat) -> NumberFilter:
    return NumberFilter(STAT_NAMES[stat], lambda species: species.base_stats[stat])


_NUMBER_FILTERS = {
    **{stat.key: _base_stat(stat) for stat in Stat},
    "total": NumberFilter(gettext_lazy("Total"), lambda species: sum(species.base_stats)),
    "catch_rate": NumberFilter(gettext_lazy("Catch rate"), lambda species: species.catch_rate),
}
_GENERATIONS: dict[int, Label] = {
    1: "I",
    2: "II",
    3: "III",
    ADDED_GENERATION: gettext_lazy("Added here"),
}


class SpeciesFilters(GameListInputs):
    q: str | None = name_filter(gettext_lazy("Name or number"))
    sort: str | None = sort_by(SPECIES_TABLE)
    type: Type | None = optional(
        ShortLookup(gettext_lazy("Type"), picklists.TYPES, placeholder=ANY)
    )
    type2: Type | None = optional(
        ShortLookup(gettext_lazy("And type"), picklists.TYPES, placeholder=ANY)
    )
    ability: Ability | None = optional(
        Lookup(gettext_lazy("Ability"), picklists.ABILITIES, placeholder=ANY)
    )
    move: Move | None = optional(Lookup(gettext_lazy("Learns"), picklists.MOVES, placeholder=ANY))
    egg_group: str | None = optional(
        Choice(gettext_lazy("Egg group"), terms.EGG_GROUPS, placeholder=ANY)
    )
    generation: int | None = optional(
        Choice(gettext_lazy("Generation"), _GENERATIONS, placeholder=ANY)
    )
    bounds: tuple[Bounds, ...] = bounds_of(_NUMBER_FILTERS)


class SpeciesList(ListForm[Species]):
    inputs: SpeciesFilters
    table = SPECIES_TABLE
    default_sort = "number"
    number_filters = _NUMBER_FILTERS

    def conditions(self) -> Iterator[Callable[[Species], bool]]:
        inputs = self.inputs
        if self.mine.game:
            yield self.mine.has
        if types := {each.slug for each in (inputs.type, inputs.type2) if each}:
            yield lambda species: types.issubset(species.types)
        if ability := inputs.ability:
            yield lambda species: ability.slug in species.abilities
        if inputs.move:
            learners = self.mine.can_know(inputs.move)
            yield lambda species: species.slug in learners
        if inputs.egg_group:
            yield lambda species: inputs.egg_group in species.egg_groups
        if inputs.generation is not None:
            yield lambda species: generation_of(species) == inputs.generation
