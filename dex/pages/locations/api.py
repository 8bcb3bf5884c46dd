"""Locations as JSON."""

from dex.pages.locations.form import LocationList
from dex.pages.shared import replies
from dex.pages.shared.api import Results, find, listed
from dex.pages.shared.relations import relations
from dex.records import Location
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


class LocationReply(replies.LocationSummary):
    encounters: list[replies.EncounterReply]


@costs(Cost.LIGHT)
@api(LocationList)
def all_locations(form: LocationList) -> Results[replies.LocationSummary]:
    """Lists locations: all that pass the filters, or with `page`, 500 at a time."""
    return listed(form, replies.location)


@costs(Cost.LIGHT)
@api()
def location(form: NoParameters, slug: str) -> LocationReply:
    """One location, with its encounters.

    `percent` is the species' share of that area's encounters by that method.
    """
    record = find(form, Location, slug)
    sightings = relations(form.catalog).sightings_at.get(record.slug, ())
    encounters = [replies.encounter(each) for each in sightings]
    return LocationReply(**replies.location(record), encounters=encounters)
