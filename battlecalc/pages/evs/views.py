"""The page for EV training."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.raising.training import VITAMINS, EvSource, TrainingPlan, TrainingSpot
from battlecalc.pages.evs.form import TrainingForm
from battlecalc.presenters.tool_numbers import whole
from dex.catalog import Catalog
from dex.translation import active_language
from dex.vocabulary.terms import ENCOUNTER_METHODS, area_name
from dex.web.costs import Cost, costs
from dex.web.labels import STAT_NAMES
from dex.web.live import computes_only, live_page
from dex.web.numbers import span


@costs(Cost.LIGHT)
@computes_only
def ev_training(request: HttpRequest) -> HttpResponse:
    return live_page(request, TrainingForm.for_page(request), "evs/evs", _results)


def _results(form: TrainingForm) -> dict[str, Any]:
    return {"stats": [_stat(plan, spots, form.catalog) for plan, spots in form.plans()]}


def _stat(plan: TrainingPlan, spots: list[TrainingSpot], catalog: Catalog) -> dict[str, Any]:
    vitamin = catalog.items.get(catalog.items.renamed(VITAMINS[plan.stat]))
    return {
        "name": STAT_NAMES[plan.stat],
        "plan": plan,
        "vitamin": vitamin,
        "cost": whole(vitamin.price * plan.vitamins) if vitamin else "",
        "spots": [
            {
                "location": spot.location,
                "way": ", ".join(
                    filter(None, (area_name(spot.area), str(ENCOUNTER_METHODS[spot.method])))
                ),
                "sources": [_source_row(plan, each) for each in spot.sources],
            }
            for spot in spots
        ],
    }


def _source_row(plan: TrainingPlan, source: EvSource) -> tuple[str, ...]:
    """Its slug and name, levels, share of the encounters, EVs, battles, and the EVs too many."""
    gain, excess = source.ev_yield * plan.multiplier, plan.excess(source.ev_yield)
    return (
        source.species.slug,
        source.species.name_in(active_language()),
        span(source.min_level, source.max_level),
        f"{source.percent}%",
        str(gain) if plan.multiplier == 1 else f"{source.ev_yield} × {plan.multiplier}",
        str(plan.battles(source.ev_yield)),
        f"+{excess}" if excess else "",
    )
