"""The list of locations, and a location's page."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.games.encounter_tables import lacks_gifts
from dex.games.game_filter import versions_with
from dex.games.relations import AreaEncounter, item_sources, relations
from dex.pages.generic.detail import detail_page, version_tabs
from dex.pages.generic.list_view import list_page
from dex.pages.generic.my_game import MyGameForm
from dex.pages.locations.form import LocationList
from dex.records import Location
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import Context


@costs(Cost.LIGHT)
@require_safe
def all_locations(request: HttpRequest) -> HttpResponse:
    description = _("Where wild Pokémon are found in Hoenn and Kanto, with levels and odds.")
    return list_page(request, LocationList, description)


@detail_page(Location, "dex/locations/location.jinja")
def location(request: HttpRequest, record: Location, catalog: Catalog) -> Context:
    form, related = MyGameForm(request.GET.dict(), catalog), relations(catalog)
    mine = form.mine
    areas: dict[str, list[AreaEncounter]] = {}
    for each in mine.encounters(related.encounters_at.get(record.slug, ())):
        areas.setdefault(each.area, []).append(each)
    return {
        "form": form,
        "tabs": version_tabs(mine, versions_with(record, catalog)),
        "areas": areas,
        "trainers": list(filter(mine.meets, related.trainers_at.get(record.slug, ()))),
        "lacks_gifts": lacks_gifts(catalog, mine.games),
        "finds": item_sources(mine.item_places(related.items_at.get(record.slug, ()))),
    }
