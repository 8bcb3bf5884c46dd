"""The species to compare."""

from django.utils.text import format_lazy

from dex.lazy_translation import gettext_lazy
from dex.records import Species
from dex.web import picklists
from dex.web.inputs import Inputs, optional_row
from dex.web.params import Lookup
from dex.web.query import QueryForm

SPECIES_SLOTS = {
    f"species{number}": Lookup(
        format_lazy("{} {}", gettext_lazy("Pokémon"), number),
        picklists.SPECIES,
        placeholder=gettext_lazy("Search"),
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
