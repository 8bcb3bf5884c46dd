"""The match-up grid."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from battlecalc.engine.analysis.duel import best_move
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.fight.conversion import setup_of
from battlecalc.pages.fight_form.grid_links import GridOptions, grid_context
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.grid.form import GridForm, VerdictsForm
from battlecalc.presenters.levelling import level_rows
from battlecalc.presenters.trainers_choice import trainers_choice
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, plain_errors
from dex.web.query import request_data
from dex.web.request import catalog_for


def _cost(request: HttpRequest) -> Cost:
    return Cost.SIMULATION if "verdicts" in request.GET else Cost.HEAVY


@costs(_cost)
@computes_only
def grid(request: HttpRequest) -> HttpResponse:
    return fight_page(request, GridForm.for_page(request), "grid/grid", _results, _next_foe)


@costs(Cost.SIMULATION)
@computes_only
def verdicts(request: HttpRequest) -> HttpResponse:
    form = VerdictsForm(request_data(request), catalog_for(request))
    if not form.is_valid():
        return plain_errors(form)
    inputs, part = form.inputs, form.grid.parts[form.inputs.part]
    context = {
        "rows": zip(part, form.grid.judgements(part), strict=True),
        "grid_id": inputs.grid_id,
        "shows_figures": inputs.figures,
    }
    return HttpResponse(render_to_string("grid/verdicts.jinja", context))


def _results(form: GridForm) -> dict[str, Any]:
    inputs = form.inputs
    options = GridOptions(inputs.figures, waits_for_verdicts=inputs.verdicts)
    grid = form.grid
    can_level = (
        grid.is_played and grid.rows and grid.columns and grid.fight.circumstances.experience
    )
    levels = level_rows(setup_of(grid.fight_in_view).battle(0), None) if can_level else []
    return grid_context(grid, form.pasted_teams(), options) | {"levels_below": levels}


def _next_foe(form: GridForm) -> int | None:
    if not (form.fight.a.members and form.fight.b.trainer):
        return None
    finisher = best_move(exchanges(form.calculation)[0])
    return trainers_choice(form.fight, finisher.exchange.attack.move if finisher else None).next_in
