"""The table of natures, and a nature's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from dex.pages.shared.detail import detail_page
from dex.pages.shared.markup import Markup, markup_for
from dex.records import Nature
from dex.stats import Stat
from dex.web.labels import STAT_ABBREVIATIONS, STAT_NAMES
from dex.web.live import Context
from dex.web.request import catalog_for

_NATURE_STATS = [stat for stat in Stat if stat is not Stat.HP]


def _nature_grid(markup: Markup) -> Context:
    natures = markup.catalog.natures.values()

    def shifting(up: Stat, down: Stat) -> str:
        return markup.links(e for e in natures if up != down and (e.raises, e.lowers) == (up, down))

    return {
        "markup": markup,
        "stats": [STAT_ABBREVIATIONS[stat] for stat in _NATURE_STATS],
        "grid": [
            (STAT_ABBREVIATIONS[up], [shifting(up, down) for down in _NATURE_STATS])
            for up in _NATURE_STATS
        ],
        "neutral": [each for each in natures if each.raises == each.lowers],
    }


@require_safe
def natures(request: HttpRequest) -> HttpResponse:
    return render(request, "dex/natures.html", _nature_grid(markup_for(catalog_for(request))))


@detail_page(Nature, "dex/nature.html")
def nature(request: HttpRequest, record: Nature, markup: Markup) -> Context:
    if record.raises is None or record.lowers is None or record.raises is record.lowers:
        summary = _("It changes no stat.")
    else:
        summary = _("It raises %(up)s by a tenth, and lowers %(down)s by a tenth.") % {
            "up": STAT_NAMES[record.raises],
            "down": STAT_NAMES[record.lowers],
        }
    return {"summary": summary, **_nature_grid(markup)}
