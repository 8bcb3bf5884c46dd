"""The species to compare."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from dex.records import Species
from dex.web import picklists
from dex.web.inputs import Inputs, optional_row
from dex.web.params import Lookup
from dex.web.query import QueryForm

SPECIES_SLOTS = {
    f"species{number}": Lookup(
        format_lazy("{} {}", _("Pokémon"), number), picklists.SPECIES, placeholder=_("Search")
    )
    for number in range(1, 7)
}


class CompareInputs(Inputs):
    slots: tuple[Species | None, ...] = optional_row(SPECIES_SLOTS)


class CompareForm(QueryForm):
    inputs: CompareInputs

    @property
    def species(self) -> list[Species]:
        return [each for each in self.inputs.slots if each]
