"""The match-up grid."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.analysis.duel import best_move
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.pages.fight_form.grid_links import grid_context
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.grid.form import GridForm
from battlecalc.presenters.trainers_choice import trainers_choice
from dex.web.costs import Cost, costs
from dex.web.live import computes_only


@costs(Cost.HEAVY)
@computes_only
def grid(request: HttpRequest) -> HttpResponse:
    return fight_page(request, GridForm.for_page(request), "grid/grid", _results, _next_foe)


def _results(form: GridForm) -> dict[str, Any]:
    return grid_context(form.grid, form.pasted_teams()) | {"shows_figures": form.inputs.figures}


def _next_foe(form: GridForm) -> int | None:
    if not (form.fight.a.members and form.fight.b.trainer):
        return None
    finisher = best_move(exchanges(form.calculation)[0])
    return trainers_choice(form.fight, finisher.exchange.attack.move if finisher else None).next_in
