"""What a player has to give out: their items, and the tutors who still have their lesson."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from battlecalc.engine.pokemon import Pokemon
from battlecalc.playthrough.model import Playthrough
from dex.catalog import Catalog
from dex.games.teachers import tutors_in
from dex.records import Item


class Price(NamedTuple):
    """What a move, an evolution or a held item takes from the stock."""

    item: str = ""
    amount: int = 1  # 0 for an HM, which must be owned and is not used up.
    tutor: str = ""  # by the slug of the move


FREE = Price()


class Stock(NamedTuple):
    items: Mapping[str, int]  # by slug
    tutors: frozenset[str]

    def can_pay(self, price: Price) -> bool:
        if price.tutor:
            return price.tutor in self.tutors
        return not price.item or self.items.get(price.item, 0) >= max(price.amount, 1)

    def after_paying(self, price: Price) -> "Stock":
        return self._with_more(price.item, -price.amount)._replace(
            tutors=self.tutors - {price.tutor}
        )

    def after_refund(self, price: Price) -> "Stock":
        tutors = self.tutors | {price.tutor} if price.tutor else self.tutors
        return self._with_more(price.item, price.amount)._replace(tutors=tutors)

    def items_to_hold(self, catalog: Catalog) -> list[Item]:
        """Those that do something when they are held."""
        owned = (slug for slug, count in self.items.items() if count > 0)
        return [item for item in catalog.items.each(owned) if item.effect]

    def _with_more(self, item: str, amount: int) -> "Stock":
        if not item:
            return self
        return self._replace(items={**self.items, item: self.items.get(item, 0) + amount})


def is_eaten(item: Item) -> bool:
    """Whether one that is held serves for only one fight."""
    return item.pocket == "berries"


def counts_today(counts: Mapping[str, int], catalog: Catalog) -> Counter[str]:
    """Under the slugs that the items have now, since an admin can rename one."""
    return Counter({catalog.items.renamed(slug): count for slug, count in counts.items()})


def stock_of(
    playthrough: Playthrough,
    living: Iterable[Pokemon],
    split: int,
    game: str,
    catalog: Catalog,
) -> Stock:
    """The bag, the PC's items, what the living hold, and the tutors within reach in that split."""
    items = counts_today(playthrough.bag, catalog) + counts_today(playthrough.pc_items, catalog)
    items.update(each.item.slug for each in living if each.item.slug)
    tutors = {move for move, tutor in tutors_in(catalog, game).items() if tutor.split <= split}
    return Stock(
        {s: items[s] for s in items if s in catalog.items},
        frozenset(tutors - {*playthrough.used_tutors}),
    )
