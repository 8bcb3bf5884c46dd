"""Items as JSON."""

from dex.games.relations import relations
from dex.pages.generic.api import Results, find, listed
from dex.pages.items.form import ItemList
from dex.presenters import replies
from dex.records import Item
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


class ItemReply(replies.ItemSummary):
    evolutions: list[replies.EvolutionReply]
    held_by: list[replies.WildItemReply]
    places: list[replies.ItemPlaceReply]


@costs(Cost.LIGHT)
@api(ItemList)
def all_items(form: ItemList) -> Results[replies.ItemSummary]:
    """Lists items: all that pass the filters, or with `page`, 500 at a time."""
    return listed(form, replies.item)


@costs(Cost.LIGHT)
@api()
def item(form: NoParameters, slug: str) -> ItemReply:
    """One item, with its places, the evolutions that need it and the wild Pokémon that hold it."""
    related, record = relations(form.catalog), find(form, Item, slug)
    return ItemReply(
        **replies.item(record),
        evolutions=[replies.evolution(e) for e in related.evolutions_by_item.get(record.slug, ())],
        held_by=[replies.wild_item(each) for each in related.wild_holders.get(record.slug, ())],
        places=[replies.item_place(each) for each in related.places_of_item.get(record.slug, ())],
    )
