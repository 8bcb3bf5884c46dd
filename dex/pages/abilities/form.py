"""The filters of the list of abilities."""

from dex.pages.shared import tables
from dex.pages.shared.list_form import ListForm, list_params


class AbilityList(ListForm):
    table = tables.ABILITIES
    default_sort = "name"
    params = list_params(table)
