"""The columns and filters of the list of abilities."""

from dex.catalog import Catalog
from dex.games.relations import relations
from dex.lazy_translation import gettext_lazy
from dex.pages.generic.list_form import ListForm, ListInputs, sort_by
from dex.pages.generic.tables import ListTable, effect_column, name_column, number_column
from dex.presenters.kinds import KINDS
from dex.records import Ability


def _holders(ability: Ability, catalog: Catalog) -> int:
    return len(relations(catalog).species_by_ability.get(ability.slug, ()))


_TABLE = ListTable[Ability](
    KINDS[Ability],
    "dex/abilities/row.jinja",
    (
        name_column(),
        effect_column(),
        number_column("species", gettext_lazy("Pokémon"), _holders, "optional"),
    ),
)


class AbilityFilters(ListInputs):
    sort: str | None = sort_by(_TABLE)


class AbilityList(ListForm[Ability]):
    inputs: AbilityFilters
    table = _TABLE
    default_sort = "name"
