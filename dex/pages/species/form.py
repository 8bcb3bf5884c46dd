"""The filters of the list of species, and the game of a species' page."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.pages.shared import tables
from dex.pages.shared.list_form import ANY, ListForm, Test, list_params, range_params
from dex.pages.shared.relations import ADDED_GENERATION, generation_of, relations
from dex.stats import Stat
from dex.web import picklists
from dex.web.labels import STAT_NAMES
from dex.web.params import Choice, Lookup, ShortLookup
from dex.web.query import QueryForm


def _base_stat(stat: Stat) -> Callable[[Any], int]:
    return lambda species: int(species.base_stats[stat])


class SpeciesList(ListForm):
    table = tables.SPECIES
    default_sort = "number"
    ranges = {
        **{stat.key: (STAT_NAMES[stat], _base_stat(stat)) for stat in Stat},
        "total": (_("Total"), lambda species: sum(species.base_stats)),
        "catch_rate": (_("Catch rate"), lambda species: species.catch_rate),
    }
    params = {
        **list_params(table, _("Name or number")),
        "type": ShortLookup(_("Type"), picklists.TYPES, placeholder=ANY),
        "type2": ShortLookup(_("And type"), picklists.TYPES, placeholder=ANY),
        "ability": Lookup(_("Ability"), picklists.ABILITIES, placeholder=ANY),
        "move": Lookup(_("Learns"), picklists.MOVES, placeholder=ANY),
        "egg_group": Choice(_("Egg group"), terms.EGG_GROUPS, placeholder=ANY),
        "generation": Choice(
            _("Generation"),
            {1: "I", 2: "II", 3: "III", ADDED_GENERATION: _("Added here")},
            placeholder=ANY,
        ),
        **range_params(ranges),
    }

    def tests(self) -> Mapping[str, Test]:
        learners = relations(self.catalog).can_know(self["move"]) if self["move"] else set()
        return {
            "type": lambda each: self["type"].slug in each.types,
            "type2": lambda each: self["type2"].slug in each.types,
            "ability": lambda each: self["ability"].slug in each.abilities,
            "move": lambda each: each.slug in learners,
            "egg_group": lambda each: self["egg_group"] in each.egg_groups,
            "generation": lambda each: generation_of(each) == self["generation"],
        }


class GameForm(QueryForm):
    params = {"game": Choice(_("Game"), terms.GAMES)}
