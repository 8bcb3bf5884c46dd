"""The table of natures, and a nature's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.pages.generic.detail import detail_page
from dex.presenters.pieces import pieces_for
from dex.records import Nature
from dex.stats import Stat
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.labels import STAT_NAMES
from dex.web.live import Context
from dex.web.request import catalog_for

_NATURE_STATS = [stat for stat in Stat if stat is not Stat.HP]


@costs(Cost.LIGHT)
@require_safe
def natures(request: HttpRequest) -> HttpResponse:
    catalog = catalog_for(request)
    context = {"pieces": pieces_for(catalog), **_grid(catalog)}
    return render(request, "dex/natures/natures.jinja", context)


@detail_page(Nature, "dex/natures/nature.jinja")
def nature(request: HttpRequest, record: Nature, catalog: Catalog) -> Context:
    if record.raises is None or record.lowers is None or record.raises is record.lowers:
        summary = _("It changes no stat.")
    else:
        summary = _("It raises %(up)s by a tenth, and lowers %(down)s by a tenth.") % {
            "up": STAT_NAMES[record.raises],
            "down": STAT_NAMES[record.lowers],
        }
    return {"summary": summary, **_grid(catalog)}


def _grid(catalog: Catalog) -> Context:
    """The natures by the stat that they raise, and then by the one that they lower."""
    neutral = [each for each in catalog.natures.values() if each.raises == each.lowers]
    others = [each for each in catalog.natures.values() if each not in neutral]

    def shifting(up: Stat, down: Stat) -> list[Nature]:
        return [each for each in others if (each.raises, each.lowers) == (up, down)]

    grid = {up: [shifting(up, down) for down in _NATURE_STATS] for up in _NATURE_STATS}
    return {"grid": grid, "neutral": neutral}
