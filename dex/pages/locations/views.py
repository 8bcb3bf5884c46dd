"""The list of locations, and a location's page."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.games.relations import AreaEncounter, item_sources, relations
from dex.pages.generic.detail import detail_page, tabs
from dex.pages.generic.list_view import list_page
from dex.pages.generic.my_game import MyGameForm
from dex.pages.locations.form import LocationList
from dex.records import Location
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.games import version_names
from dex.web.live import Context


@costs(Cost.LIGHT)
@require_safe
def all_locations(request: HttpRequest) -> HttpResponse:
    description = _("Where wild Pokémon are found in Hoenn and Kanto, with levels and odds.")
    return list_page(request, LocationList, description)


@detail_page(Location, "dex/locations/location.jinja")
def location(request: HttpRequest, record: Location, catalog: Catalog) -> Context:
    form, related = MyGameForm(request.GET.dict(), catalog), relations(catalog)
    encounters = related.encounters_at.get(record.slug, ())
    trainers = related.trainers_at.get(record.slug, ())
    items = related.items_at.get(record.slug, ())
    games = {each.game for each in trainers} | {each.game for each in items}
    present = {version for each in encounters for version in each.versions}
    present.update(version for game in games for version in catalog.games[game].versions)
    offered = {key: label for key, label in version_names(catalog).items() if key in present}
    areas: dict[str, list[AreaEncounter]] = {}
    for each in form.encounters_in_game(encounters):
        areas.setdefault(each.area, []).append(each)
    return {
        "form": form,
        "tabs": tabs("version", offered, form.inputs.version, _("All versions")),
        "areas": areas,
        "trainers": form.trainers_in_game(trainers),
        "finds": item_sources(form.in_game(items)),
    }
