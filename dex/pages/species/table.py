"""The columns of a list of species."""

from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.pages.generic.tables import Column, Table, figure, name_column, name_keys, type_keys
from dex.presenters.kinds import KINDS
from dex.records import Species
from dex.stats import Stat
from dex.web.labels import STAT_ABBREVIATIONS


def _base_stat(stat: Stat) -> Column[Species]:
    return figure(
        stat.key, STAT_ABBREVIATIONS[stat], lambda species, catalog: species.base_stats[stat]
    )


def _ability_keys(species: Species, catalog: Catalog) -> list[str]:
    return name_keys(catalog.abilities[slug] for slug in species.abilities)


SPECIES_TABLE = Table[Species](
    KINDS[Species],
    "dex/species/row.jinja",
    (
        Column("number", gettext_lazy("No."), lambda species, catalog: species.number, "num"),
        name_column(),
        Column(
            "type", gettext_lazy("Type"), lambda species, catalog: type_keys(species.types, catalog)
        ),
        Column("ability", gettext_lazy("Abilities"), _ability_keys, "optional"),
        figure(
            "total",
            gettext_lazy("Total"),
            lambda species, catalog: sum(species.base_stats),
            "total",
        ),
        *map(_base_stat, Stat),
        figure(
            "catch_rate", gettext_lazy("Catch rate"), lambda species, catalog: species.catch_rate
        ),
    ),
)
