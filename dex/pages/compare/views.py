"""Species side by side."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.mechanics import matchups
from dex.pages.compare.form import CompareForm
from dex.presenters.pieces import pieces_for
from dex.stats import Stat
from dex.web.costs import Cost, costs
from dex.web.live import Context, live_page


@costs(Cost.LIGHT)
@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    return live_page(request, CompareForm.for_page(request), "dex/compare/compare", _comparison)


def _comparison(form: CompareForm) -> Context:
    chosen, catalog = form.species, form.catalog
    return {
        "pieces": pieces_for(catalog),
        "chosen": chosen,
        "base_stats": {stat: [each.base_stats[stat] for each in chosen] for stat in Stat},
        "totals": [sum(each.base_stats) for each in chosen],
        "defences": [
            (matchups.damage_taken(catalog, each.types), matchups.ability_changes(catalog, each))
            for each in chosen
        ],
    }
