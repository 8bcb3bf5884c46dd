"""Locations as JSON."""

from dex.games.relations import relations
from dex.pages.generic.api import Results, find, listed
from dex.pages.locations.form import LocationList
from dex.presenters import replies
from dex.records import Location
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


class LocationReply(replies.LocationSummary):
    encounters: list[replies.EncounterReply]
    trainers: list[str]
    items: list[replies.ItemPlaceReply]


@costs(Cost.LIGHT)
@api(LocationList)
def all_locations(form: LocationList) -> Results[replies.LocationSummary]:
    """Lists locations: all that pass the filters, or with `page`, 500 at a time."""
    return listed(form, replies.location)


@costs(Cost.LIGHT)
@api()
def location(form: NoParameters, slug: str) -> LocationReply:
    """One location, with its encounters, its trainers in story order, and its items.

    `percent` is the species' share of that area's encounters by that method.
    """
    record, related = find(form, Location, slug), relations(form.catalog)
    return LocationReply(
        **replies.location(record),
        encounters=[replies.encounter(each) for each in related.encounters_at.get(record.slug, ())],
        trainers=[each.slug for each in related.trainers_at.get(record.slug, ())],
        items=[replies.item_place(each) for each in related.items_at.get(record.slug, ())],
    )
