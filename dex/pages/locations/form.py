"""The filters of the list of locations, and the version of a location's page."""

from collections.abc import Container, Mapping

from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.pages.shared import tables
from dex.pages.shared.list_form import ANY, ListForm, Test, list_params
from dex.pages.shared.relations import relations
from dex.web import picklists
from dex.web.params import Choice, Lookup
from dex.web.query import QueryForm


class LocationList(ListForm):
    table = tables.LOCATIONS
    default_sort = "name"
    params = {
        **list_params(table),
        "region": Choice(_("Region"), terms.REGIONS, placeholder=ANY),
        "species": Lookup(_("Pokémon"), picklists.SPECIES, placeholder=ANY),
    }

    def tests(self) -> Mapping[str, Test]:
        places: Container[str] = ()
        if species := self["species"]:
            sightings = relations(self.catalog).sightings_of.get(species.slug, ())
            places = {each.location for each in sightings}
        return {
            "region": lambda each: each.region == self["region"],
            "species": lambda each: each.slug in places,
        }


class VersionForm(QueryForm):
    params = {"version": Choice(_("Version"), terms.VERSIONS)}
