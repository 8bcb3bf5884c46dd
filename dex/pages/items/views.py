"""The list of items, and an item's page."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.games.relations import item_sources, relations, wild_item_odds
from dex.pages.generic.detail import detail_page
from dex.pages.generic.list_view import list_page
from dex.pages.generic.my_game import MyGameForm
from dex.pages.items.form import ItemList
from dex.records import Item
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import Context


@costs(Cost.LIGHT)
@require_safe
def all_items(request: HttpRequest) -> HttpResponse:
    description = _("Held items, medicine, balls, berries and machines in Generation 3.")
    return list_page(request, ItemList, description)


@detail_page(Item, "dex/items/item.jinja")
def item(request: HttpRequest, record: Item, catalog: Catalog) -> Context:
    related = relations(catalog)
    form = MyGameForm(request.GET.dict(), catalog)
    taught = catalog.moves.get(record.teaches or "")
    learners = form.mine.learners(taught) if taught else ()
    return {
        "form": form,
        "finds": item_sources(form.mine.item_places(related.places_of_item.get(record.slug, ()))),
        "holders": [each for each in catalog.species.values() if each.slug in record.holders],
        "taught": taught,
        "is_ball": record.bag_effect.startswith("ball-"),
        "evolutions": related.evolutions_by_item.get(record.slug, ()),
        "held_by": wild_item_odds(form.mine.wild_items(related.wild_holders.get(record.slug, ()))),
        "learned_by": [slug for slug, learned in learners if learned.method == "machine"],
    }
