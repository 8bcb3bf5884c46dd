"""The best move sets of a match-up: a page, and a line of advice for the battle page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battlecalc.engine.go.battle import GoEntrant, fight
from battlecalc.engine.go.search import Trial, search_movesets
from battlecalc.pages.go.form import BattleForm
from battlecalc.pages.go.views import common
from dex.translation import active_language
from dex.web.costs import Cost, costs
from dex.web.live import Context

SHOWN = 12


@costs(Cost.HEAVY)
@require_safe
def best_moves(request: HttpRequest) -> HttpResponse:
    return common.go_page(request, BattleForm.for_page(request), "go-best-moves", _results)


@costs(Cost.HEAVY)
@require_safe
def advice(request: HttpRequest) -> HttpResponse:
    """The battle page asks for this once it is shown, so that the search never delays it."""
    form = BattleForm.for_api(request)
    if form.errors:
        return render(request, "live/errors.jinja", {"form": form}, status=400)
    return render(request, "go/advice.jinja", _results(form))


def _results(form: BattleForm) -> Context:
    return {"sides": [_side(form, *corner) for corner in form.corners()]}


def _side(form: BattleForm, side: str, entrant: GoEntrant, foe: GoEntrant) -> dict[str, object]:
    search, language, linked = search_movesets(entrant, foe), active_language(), form.link_params()

    def row(trial: Trial) -> dict[str, object]:
        result = trial.result
        difference = result.a_rating - search.automatic.result.a_rating
        return {
            "moves": common.moveset_text(trial.moves, language),
            "hard_to_get": common.hard_to_get(entrant.pokemon, *trial.moves),
            "rating": str(result.a_rating),
            "tone": common.rating_tone(result.a_rating, result.winner == "a"),
            "difference": f"{difference:+d}".replace("-", "−") if difference else "0",
            "automatic": trial is search.automatic,
            "href": common.href("go-battle", linked | common.moveset_params(side, trial.moves)),
        }

    shown = dict.fromkeys([*search.trials[:SHOWN], search.automatic])
    return {
        "letter": side,
        "name": form.name_of(side),
        "foe_moves": common.moveset_text(foe.moves, language),
        "search": search,
        "present_rating": fight(entrant, foe).a_rating,
        "best": row(search.best),
        "rows": [row(trial) for trial in shown],
    }
