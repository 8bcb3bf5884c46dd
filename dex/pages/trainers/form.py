"""The filters of the list of trainers."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.pages.shared import tables
from dex.pages.shared.list_form import ANY, ListForm, Test, list_params
from dex.pages.shared.relations import relations
from dex.web import picklists
from dex.web.params import Choice, Lookup


class TrainerList(ListForm):
    table = tables.TRAINERS
    page_size = 100
    params = {
        **list_params(table, _("Name or class")),
        "game": Choice(_("Game"), terms.GAMES, placeholder=ANY),
        "species": Lookup(_("Pokémon"), picklists.SPECIES, placeholder=ANY),
    }

    def tests(self) -> Mapping[str, Test]:
        owners = relations(self.catalog).trainers_with
        having = set(owners.get(self["species"].slug, ())) if self["species"] else set()
        return {"game": lambda each: each.game == self["game"], "species": having.__contains__}
