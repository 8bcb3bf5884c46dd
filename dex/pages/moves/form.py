"""The filters of the list of moves."""

from collections.abc import Callable, Iterator

from dex.lazy_translation import gettext_lazy
from dex.mechanics.category import category_of
from dex.pages.generic.list_form import (
    ANY,
    Bounds,
    GameListInputs,
    ListForm,
    NumberFilter,
    bounds_of,
    sort_by,
)
from dex.pages.moves.table import MOVES_TABLE
from dex.records import Category, Move, Species, Type
from dex.vocabulary import terms
from dex.web import picklists
from dex.web.inputs import optional
from dex.web.labels import CATEGORIES
from dex.web.params import Choice, Lookup, ShortLookup

_NUMBER_FILTERS = {
    "power": NumberFilter(gettext_lazy("Power"), lambda move: move.power),
    "accuracy": NumberFilter(gettext_lazy("Accuracy"), lambda move: move.accuracy or 100),
    "pp": NumberFilter(gettext_lazy("PP"), lambda move: move.pp),
}


class MoveFilters(GameListInputs):
    sort: str | None = sort_by(MOVES_TABLE)
    type: Type | None = optional(
        ShortLookup(gettext_lazy("Type"), picklists.TYPES, placeholder=ANY)
    )
    category: Category | None = optional(
        Choice(gettext_lazy("Category"), CATEGORIES, placeholder=ANY)
    )
    flag: str | None = optional(Choice(gettext_lazy("Trait"), terms.MOVE_FLAGS, placeholder=ANY))
    species: Species | None = optional(
        Lookup(gettext_lazy("Learned by"), picklists.SPECIES, placeholder=ANY)
    )
    bounds: tuple[Bounds, ...] = bounds_of(_NUMBER_FILTERS)


class MoveList(ListForm[Move]):
    inputs: MoveFilters
    table = MOVES_TABLE
    default_sort = "name"
    number_filters = _NUMBER_FILTERS

    def conditions(self) -> Iterator[Callable[[Move], bool]]:
        inputs, catalog = self.inputs, self.catalog
        if wanted := inputs.type:
            yield lambda move: move.type == wanted.slug
        if inputs.category:
            yield lambda move: category_of(move, catalog) is inputs.category
        if inputs.flag:
            yield lambda move: inputs.flag in move.flags
        if inputs.species:
            learned = self.mine.known_by(inputs.species)
            yield lambda move: move.slug in learned
