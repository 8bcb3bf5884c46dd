"""The filters of the list of locations, and the version of a location's page."""

from collections.abc import Callable, Hashable, Iterator, Mapping

from dex.catalog import Catalog
from dex.games.game_filter import game_filter
from dex.lazy_translation import gettext_lazy
from dex.pages.generic.list_form import ANY, GameListInputs, ListForm, sort_by
from dex.pages.generic.tables import ListColumn, ListTable, name_column, number_column
from dex.presenters import words
from dex.presenters.kinds import KINDS
from dex.records import Location, Species
from dex.vocabulary import terms
from dex.web import picklists
from dex.web.inputs import optional
from dex.web.params import Choice, Lookup


def _region(location: Location, catalog: Catalog) -> str:
    return words.term(terms.REGIONS, location.region)


def _species_found(location: Location, catalog: Catalog) -> int:
    return game_filter(catalog).count_species_at(location)


_TABLE = ListTable[Location](
    KINDS[Location],
    "dex/locations/row.jinja",
    (
        name_column(),
        ListColumn("region", gettext_lazy("Region"), _region),
        number_column("species", gettext_lazy("Pokémon"), _species_found),
    ),
)


class LocationFilters(GameListInputs):
    sort: str | None = sort_by(_TABLE)
    region: str | None = optional(Choice(gettext_lazy("Region"), terms.REGIONS, placeholder=ANY))
    species: Species | None = optional(
        Lookup(gettext_lazy("Pokémon"), picklists.SPECIES, placeholder=ANY)
    )


class LocationList(ListForm[Location]):
    inputs: LocationFilters
    table = _TABLE
    default_sort = "name"

    @property
    def row_arguments(self) -> tuple[Hashable, ...]:
        return (self.mine,)

    def sort_keys_in_game(self) -> Mapping[str, Callable[[Location], int]]:
        return {"species": self.mine.count_species_at} if self.mine.game else {}

    def conditions(self) -> Iterator[Callable[[Location], bool]]:
        if self.mine.game:
            yield self.mine.has
        if self.inputs.region:
            yield lambda location: location.region == self.inputs.region
        if self.inputs.species:
            encounters = self.mine.encounters_in_any_game(self.inputs.species)
            places = {each.location for each in self.mine.encounters(encounters)}
            yield lambda location: location.slug in places
