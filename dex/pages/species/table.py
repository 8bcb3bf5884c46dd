"""The columns of a list of species."""

from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.pages.generic.tables import (
    ListColumn,
    ListTable,
    name_column,
    name_keys,
    number_column,
    type_keys,
)
from dex.presenters.kinds import KINDS
from dex.records import Species
from dex.stats import Stat
from dex.web.labels import STAT_ABBREVIATIONS


def _base_stat(stat: Stat) -> ListColumn[Species]:
    return number_column(
        stat.key, STAT_ABBREVIATIONS[stat], lambda species, catalog: species.base_stats[stat]
    )


def _ability_keys(species: Species, catalog: Catalog) -> list[str]:
    return name_keys(catalog.abilities[slug] for slug in species.abilities)


SPECIES_TABLE = ListTable[Species](
    KINDS[Species],
    "dex/species/row.jinja",
    (
        ListColumn("number", gettext_lazy("No."), lambda species, catalog: species.number, "num"),
        name_column(),
        ListColumn(
            "type", gettext_lazy("Type"), lambda species, catalog: type_keys(species.types, catalog)
        ),
        ListColumn("ability", gettext_lazy("Abilities"), _ability_keys, "optional"),
        number_column(
            "total",
            gettext_lazy("Total"),
            lambda species, catalog: sum(species.base_stats),
            "total",
        ),
        *map(_base_stat, Stat),
        number_column(
            "catch_rate", gettext_lazy("Catch rate"), lambda species, catalog: species.catch_rate
        ),
    ),
)
