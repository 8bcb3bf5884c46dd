"""The species to compare."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from dex.records import Species
from dex.web import picklists
from dex.web.params import Lookup
from dex.web.query import QueryForm

SPECIES_SLOTS = [f"species{n}" for n in range(1, 7)]


class CompareForm(QueryForm):
    params = {
        name: Lookup(
            format_lazy("{} {}", _("Pokémon"), name[-1]), picklists.SPECIES, placeholder=_("Search")
        )
        for name in SPECIES_SLOTS
    }

    @property
    def species(self) -> list[Species]:
        return [self[name] for name in SPECIES_SLOTS if self[name]]
