"""The filters of the list of moves."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.mechanics.category import category_of
from dex.pages.shared import tables
from dex.pages.shared.list_form import ANY, ListForm, Test, list_params, range_params
from dex.pages.shared.relations import relations
from dex.web import picklists
from dex.web.labels import CATEGORIES
from dex.web.params import Choice, Lookup, ShortLookup


class MoveList(ListForm):
    table = tables.MOVES
    default_sort = "name"
    ranges = {
        "power": (_("Power"), lambda move: move.power),
        "accuracy": (_("Accuracy"), lambda move: move.accuracy or 100),
        "pp": (_("PP"), lambda move: move.pp),
    }
    params = {
        **list_params(table),
        "type": ShortLookup(_("Type"), picklists.TYPES, placeholder=ANY),
        "category": Choice(_("Category"), CATEGORIES, placeholder=ANY),
        "flag": Choice(_("Trait"), terms.MOVE_FLAGS, placeholder=ANY),
        "species": Lookup(_("Learned by"), picklists.SPECIES, placeholder=ANY),
        **range_params(ranges),
    }

    def tests(self) -> Mapping[str, Test]:
        stages = relations(self.catalog).stages(self["species"].slug) if self["species"] else []
        learned = {each.move for stage in stages for each in self.catalog.learnsets[stage]}
        return {
            "type": lambda each: each.type == self["type"].slug,
            "category": lambda each: category_of(each, self.catalog) is self["category"],
            "flag": lambda each: self["flag"] in each.flags,
            "species": lambda each: each.slug in learned,
        }
