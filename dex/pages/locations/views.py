"""The list of locations, and a location's page."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dex import terms
from dex.pages.locations.form import LocationList, VersionForm
from dex.pages.shared import sections
from dex.pages.shared.detail import detail_page, tabs
from dex.pages.shared.list_view import Listing
from dex.pages.shared.markup import Markup
from dex.pages.shared.relations import relations
from dex.records import Location
from dex.web.live import Context


@detail_page(Location, "dex/location.html")
def location(request: HttpRequest, record: Location, markup: Markup) -> Context:
    form = VersionForm(request.GET.dict(), markup.catalog)
    sightings = relations(markup.catalog).sightings_at.get(record.slug, ())
    versions = {version for each in sightings for version in each.versions}
    shown = [each for each in sightings if form["version"] in (None, *each.versions)]
    return {
        "form": form,
        "region": markup.term(terms.REGIONS, record.region),
        "tabs": tabs(form, "version", _("All versions"), only=versions),
        "areas": sections.areas(shown, markup),
    }


all_locations = Listing(
    LocationList,
    gettext_lazy("Where wild Pokémon are found in Hoenn and Kanto, with levels and odds."),
).as_view()
