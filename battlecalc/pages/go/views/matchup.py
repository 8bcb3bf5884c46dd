"""The battle page."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from battlecalc.engine.go.battle import Result, fight, shield_grid
from battlecalc.engine.go.ranking import SPREADS, Origin, default_origin
from battlecalc.pages.go.form import BattleForm
from battlecalc.pages.go.views.common import go_page, href, rating_tone, summary, swapped
from battlecalc.pages.go.views.move_tables import move_tables
from battlecalc.pages.go.views.timeline import Timeline
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import Context
from dex.web.numbers import decimal


@costs(Cost.LIGHT)
@require_safe
def battle(request: HttpRequest) -> HttpResponse:
    def results(form: BattleForm) -> Context:
        link = f"{reverse('go-battle')}?{form.link()}"
        return {**_results(form), "link": request.build_absolute_uri(link)}

    return go_page(request, BattleForm.for_page(request), "go-battle", results)


def _results(form: BattleForm) -> Context:
    a, b = form.entrants
    result = fight(a, b, timeline=True)
    sides = [
        {
            "letter": side,
            "pokemon": summary(form, entrant.pokemon, side, form.name_of(side)),
            "origin": _origin(form, side),
            "moves": move_tables(entrant, form.entries[side].slots, foe.pokemon),
            "rating": str(rating),
            "hp_left": str(hp),
            "hp_share": hp / entrant.pokemon.hp,
        }
        for (side, entrant, foe), rating, hp in zip(
            form.corners(),
            (result.a_rating, result.b_rating),
            (result.a_hp, result.b_hp),
            strict=True,
        )
    ]
    linked = form.link_params()
    names = {side: form.name_of(side) for side in "ab"}
    return {
        "winner": next((side for side in sides if side["letter"] == result.winner), None),
        "sides": sides,
        "turns": str(result.turns),
        "seconds": decimal(result.seconds),
        "grid": _grid(form, shield_grid(a, b)),
        "timeline": Timeline(a, b, result, names),
        "parting_shots": [
            (names[hit.side], hit.move) for hit in result.timeline if hit.is_parting_shot
        ],
        "best_moves_href": href("go-best-moves", linked),
        "swap_href": href("go-battle", swapped(linked)),
        "advice_href": f"{reverse('go-best-moves-advice')}?{form.link()}",
    }


def _origin(form: BattleForm, side: str) -> str:
    """Where the IVs come from, if they are the default ones."""
    inputs = form.inputs.a if side == "a" else form.inputs.b
    if None not in inputs.ivs:
        return ""
    origin = default_origin(inputs.species, form.league)
    if origin is not Origin.PERFECT and len(form.ranking(inputs.species)) < SPREADS:
        message = _("Default IVs: a good spread of those that fit the cap at level %(floor)g.")
        return message % {"floor": inputs.species.level_floor}
    if origin is Origin.PERFECT:
        return _("Default IVs: perfect, since level 50 is within the cap.")
    if origin is Origin.LUCKY_TRADE:
        return _("Default IVs: a good lucky trade, the 17th spread with none under 12.")
    return _("Default IVs: a good trade, the 64th spread with none under 5.")


def _grid(form: BattleForm, results: list[list[Result]]) -> list[list[dict[str, object]]]:
    outcomes = {"a": _("win"), "b": _("loss"), "tie": _("tie")}
    unshielded = f"{reverse('go-battle')}?{form.link({'a-shields': None, 'b-shields': None})}"
    return [
        [
            {
                "rating": str(result.a_rating),
                "outcome": outcomes[result.winner],
                "tone": rating_tone(result.a_rating, result.winner == "a"),
                "href": f"{unshielded}&a-shields={a}&b-shields={b}",
                "current": (a, b) == (form.inputs.a.shields, form.inputs.b.shields),
            }
            for b, result in enumerate(row)
        ]
        for a, row in enumerate(results)
    ]
