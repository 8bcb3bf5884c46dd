"""The list of items, and an item's page."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dex import terms
from dex.pages.items.form import ItemList
from dex.pages.shared import sections
from dex.pages.shared.detail import detail_page
from dex.pages.shared.list_view import Listing
from dex.pages.shared.markup import Markup, chips
from dex.pages.shared.relations import relations
from dex.records import Item
from dex.web.live import Context


@detail_page(Item, "dex/item.html")
def item(request: HttpRequest, record: Item, markup: Markup) -> Context:
    catalog, related = markup.catalog, relations(markup.catalog)
    holders = [each for each in catalog.species.values() if each.slug in record.holders]
    taught = catalog.moves.get(record.teaches or "")
    pupils = related.learners.get(taught.slug, ()) if taught else ()
    facts = [
        (_("Pocket"), markup.term(terms.POCKETS, record.pocket)),
        (_("Price"), record.price or "—"),
        (_("Only in"), terms.FAN_GAMES.get(record.fan_game)),
        (_("Type"), record.boosted_type in catalog.types and markup.types(record.boosted_type)),
        (_("Works for"), markup.links(holders)),
        (_("Teaches"), taught and markup.link(taught)),
    ]
    return {
        "facts": [(label, value) for label, value in facts if value],
        "user": next(iter(holders), None),
        "is_ball": record.bag_effect.startswith("ball-"),
        "evolutions": sections.evolutions(related.evolutions_by_item.get(record.slug, ()), markup),
        "held_by": sections.wild_items(
            related.wild_holders.get(record.slug, ()), markup, show_holders=True
        ),
        "pupils": chips(markup.species(slug) for slug, how in pupils if how.method == "machine"),
    }


all_items = Listing(
    ItemList, gettext_lazy("Held items, medicine, balls, berries and machines in Generation 3.")
).as_view()
