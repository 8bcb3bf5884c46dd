"""The columns and filters of the list of items."""

from collections.abc import Callable, Hashable, Iterator, Mapping

from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.pages.generic.list_form import ANY, GameListInputs, ListForm, sort_by
from dex.pages.generic.tables import (
    ListColumn,
    ListTable,
    effect_column,
    name_column,
    number_column,
)
from dex.presenters import prices, words
from dex.presenters.kinds import KINDS
from dex.records import Item
from dex.vocabulary import terms
from dex.web.inputs import optional, param
from dex.web.params import Choice, Flag
from dex.web.query import Client


def _pocket(item: Item, catalog: Catalog) -> str:
    return words.term(terms.POCKETS, item.pocket)


_TABLE = ListTable[Item](
    KINDS[Item],
    "dex/items/row.jinja",
    (
        name_column(),
        ListColumn("pocket", gettext_lazy("Pocket"), _pocket, "optional"),
        effect_column(),
        number_column("price", gettext_lazy("Price"), lambda item, catalog: item.price),
    ),
)


class ItemFilters(GameListInputs):
    sort: str | None = sort_by(_TABLE)
    pocket: str | None = optional(Choice(gettext_lazy("Pocket"), terms.POCKETS, placeholder=ANY))
    held: bool = param(Flag(gettext_lazy("Works when held")))


class ItemList(ListForm[Item]):
    inputs: ItemFilters
    table = _TABLE

    @property
    def row_arguments(self) -> tuple[Hashable, ...]:
        return (self.mine,)

    def sort_keys_in_game(self) -> Mapping[str, Callable[[Item], int]]:
        """The API gives an item's own price, whether or not a shop sells it."""
        if self.client is Client.API:
            return {}
        return {"price": lambda item: prices.shop_price(item, self.mine)}

    def conditions(self) -> Iterator[Callable[[Item], bool]]:
        if self.inputs.pocket:
            yield lambda item: item.pocket == self.inputs.pocket
        if self.inputs.held:
            yield lambda item: bool(item.effect)
