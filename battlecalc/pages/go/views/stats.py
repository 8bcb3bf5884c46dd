"""The pages about a Pokémon's own stats: its IV ranking and its break points."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from battlecalc.engine.go import breakpoints
from battlecalc.engine.go.battle import GoEntrant
from battlecalc.engine.go.stats import GoPokemon
from battlecalc.pages.go.form import BattleForm, RankingForm
from battlecalc.pages.go.params import SPREADS_PER_PAGE
from battlecalc.pages.go.views import common
from dex.translation import active_language
from dex.web.costs import Cost, costs
from dex.web.live import Context
from dex.web.numbers import decimal


@costs(Cost.LIGHT)
@require_safe
def ivs(request: HttpRequest) -> HttpResponse:
    return common.go_page(request, RankingForm.for_page(request), "go-ivs", _ranking)


@costs(Cost.LIGHT)
@require_safe
def break_points(request: HttpRequest) -> HttpResponse:
    def results(form: BattleForm) -> Context:
        return {"sides": [_break_points(form, *corner) for corner in form.corners()]}

    return common.go_page(request, BattleForm.for_page(request), "go-break-points", results)


def _ranking(form: RankingForm) -> Context:
    ranking, linked = form.spreads, form.link_params()
    best, rank = ranking.at(1).stat_product, ranking.rank_of(form.ivs)

    with_league_level = {**linked, f"{form.side}-level": None}

    def share(pokemon: GoPokemon) -> str:
        return decimal(100 * pokemon.stat_product / best, 2) + "%"

    def row(place: int) -> dict[str, object]:
        pokemon = ranking.at(place)
        return {
            **common.figures(pokemon),
            "rank": str(place),
            "share": share(pokemon),
            "chosen": place == rank,
            "href": common.href(
                "go-battle", with_league_level | common.iv_params(form.side, pokemon)
            ),
        }

    def page_href(page: int) -> str:
        return common.href("go-ivs", {**linked, "page": page}) if 1 <= page <= form.pages else ""

    return {
        "pokemon": common.summary(form, form.chosen, form.side),
        "rank": rank,
        "share": share(form.chosen),
        "count": len(ranking),
        "rows": [row(place) for place in form.page_ranks],
        "page": form.inputs.page,
        "previous_href": page_href(form.inputs.page - 1),
        "next_href": page_href(form.inputs.page + 1),
        "own_page_href": page_href((rank - 1) // SPREADS_PER_PAGE + 1) if rank else "",
    }


def _break_points(form: BattleForm, side: str, entrant: GoEntrant, foe: GoEntrant) -> Context:
    ranking = form.ranking(entrant.pokemon.species)
    # Another spread has a league level of its own.
    linked = {**form.link_params(), f"{side}-level": None}
    return {
        "letter": side,
        "pokemon": common.summary(form, entrant.pokemon, side, form.name_of(side)),
        "dealt": _table(breakpoints.dealt(entrant, foe, ranking, form.league), side, linked),
        "taken": _table(breakpoints.taken(entrant, foe, ranking, form.league), side, linked),
    }


def _table(table: breakpoints.BreakPoints, side: str, linked: Mapping[str, object]) -> Context:
    def row(point: breakpoints.BreakPoint) -> dict[str, object]:
        found: dict[str, object] = {
            "damage": point.damage,
            "stat": decimal(point.stat, 2),
            "level": common.level_text(point.level) if point.level else "—",
            "spreads": point.spreads,
            "href": "",
            "now": point.damage == table.damage,
        }
        if point.best:
            rank, best = point.best
            href = common.href("go-battle", {**linked, **common.iv_params(side, best)})
            found |= {"rank": rank, "ivs": str(best.ivs), "href": href}
        return found

    return {
        "move": table.move.name_in(active_language()),
        "damage": table.damage,
        "rows": [row(point) for point in table.points],
    }
