"""What an item costs, in money or in whatever else a shop takes."""

from dex.games.game_filter import GameFilter
from dex.games.relations import relations
from dex.records import Item, ItemPlace
from dex.translation import active_language, ngettext
from dex.translation import gettext as _


def money(amount: int) -> str:
    return f"₽{_grouped(amount)}"


def exchange(cost: int, currency: str) -> str:
    wordings = {
        "coins": ngettext("%(cost)s coin", "%(cost)s coins", cost),
        "battle-points": ngettext("%(cost)s Battle Point", "%(cost)s Battle Points", cost),
        "ash": ngettext("%(cost)s step in ash", "%(cost)s steps in ash", cost),
        "powder": _("%(cost)s Berry Powder"),
    }
    return wordings[currency] % {"cost": _grouped(cost)}


def shop_price(item: Item, mine: GameFilter) -> int:
    """0 if no shop sells it for money. The site's own items may be sold where no row says."""
    shops = _shops(item, mine)
    is_sold = any(not each.cost for each in shops) if shops else item.edited or item.fan_game
    return item.price if is_sold else 0


def asked_for(item: Item, mine: GameFilter) -> list[str]:
    """Each price that a shop asks, money first."""
    price = shop_price(item, mine)
    others = (exchange(each.cost, each.currency) for each in _shops(item, mine) if each.cost)
    return [*([money(price)] if price else []), *dict.fromkeys(others)]


def _shops(item: Item, mine: GameFilter) -> list[ItemPlace]:
    places = relations(mine.catalog).places_of_item.get(item.slug, ())
    return mine.item_places(each for each in places if each.how == "shop")


def _grouped(number: int) -> str:
    """Spanish has no mark in four digits, and a space in more."""
    if active_language() == "en":
        return f"{number:,}"
    return str(number) if number < 10_000 else f"{number:,}".replace(",", "\u202f")
