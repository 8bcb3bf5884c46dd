"""The filters of the list of items."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.pages.shared import tables
from dex.pages.shared.list_form import ANY, ListForm, Test, list_params
from dex.web.params import Choice, Flag


class ItemList(ListForm):
    table = tables.ITEMS
    params = {
        **list_params(table),
        "pocket": Choice(_("Pocket"), terms.POCKETS, placeholder=ANY),
        "held": Flag(_("Works when held")),
    }

    def tests(self) -> Mapping[str, Test]:
        return {
            "pocket": lambda each: each.pocket == self["pocket"],
            "held": lambda each: each.effect,
        }
