"""One Pokémon against the whole league: a page and a spreadsheet."""

from collections.abc import Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from battlecalc.engine.go.battle import EVEN_RATING
from battlecalc.engine.go.league import LeagueMatchup, Survey
from battlecalc.pages.go.form import LeagueForm
from battlecalc.pages.go.views import common
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.api import error_reply
from dex.web.costs import Cost, costs
from dex.web.downloads import csv_download
from dex.web.live import Context

SHOWN = 20  # of the best match-ups, and of the worst

_CSV_HEADER = (
    *("opponent", "opponent_name", "result", "rating", "opponent_rating", "turns", "hp_left"),
    *("opponent_hp_left", "opponent_level", "opponent_cp"),
    *("opponent_iv_atk", "opponent_iv_def", "opponent_iv_hp", "fast", "charged1", "charged2"),
    *("opponent_fast", "opponent_charged1", "opponent_charged2"),
)
_CSV_RESULTS = {"a": "win", "b": "loss", "tie": "tie"}


@costs(Cost.HEAVY)
@require_safe
def league(request: HttpRequest) -> HttpResponse:
    return common.go_page(request, LeagueForm.for_page(request), "go-league", _results)


@costs(Cost.HEAVY)
@require_safe
def league_csv(request: HttpRequest) -> HttpResponse:
    form = LeagueForm.for_api(request)
    if form.errors:
        return error_reply(form.errors)
    name = f"{form.inputs.a.species.slug}-{form.inputs.league}.csv"
    return csv_download(name, [_CSV_HEADER, *_csv_rows(form.survey())])


def _results(form: LeagueForm) -> Context:
    survey = form.survey()
    language = active_language()
    # A row's battle is against that opponent as it is here, not as the last one was set up.
    linked = {
        name: text
        for name, text in form.link_params().items()
        if name == "b-shields" or not name.startswith("b-")
    }

    def row(bout: LeagueMatchup) -> dict[str, object]:
        species, rating = bout.b.pokemon.species, bout.result.a_rating
        return {
            "name": species.name_in(language),
            "moves": common.moveset_text(bout.b.moves, language),
            "cp": str(bout.b.pokemon.cp),
            "rating": str(rating),
            "tone": common.rating_tone(rating, bout.result.winner == "a"),
            "href": common.href("go-battle", {**linked, "b-species": species.slug}),
        }

    return {
        "pokemon": common.summary(form, form.entries["a"].pokemon),
        "survey": survey,
        "outcomes": survey.outcomes,
        "histogram": _histogram(survey),
        "lists": [
            ("best", _("Best match-ups"), [row(bout) for bout in survey.matchups[:SHOWN]]),
            ("worst", _("Worst match-ups"), [row(bout) for bout in survey.matchups[::-1][:SHOWN]]),
        ],
        "csv_href": f"{reverse('go-league-csv')}?{form.link()}",
    }


class _Band(NamedTuple):
    battles: int
    share: float  # of the tallest band
    is_winning: bool


def _histogram(survey: Survey) -> list[_Band]:
    """Bands touch, and the labels mark their edges, which `charts.columns` does not draw."""
    bands = survey.histogram
    tallest = max(count for _ratings, count in bands) or 1
    return [_Band(count, count / tallest, ratings[0] >= EVEN_RATING) for ratings, count in bands]


def _csv_rows(survey: Survey) -> Iterator[tuple[object, ...]]:
    language = active_language()
    for a, b, result in survey.matchups:
        opponent = b.pokemon
        yield (
            *(opponent.species.slug, opponent.species.name_in(language)),
            *(_CSV_RESULTS[result.winner], result.a_rating, result.b_rating, result.turns),
            *(result.a_hp, result.b_hp, f"{opponent.level:g}", opponent.cp, *opponent.ivs),
            *(move.slug if move else "" for move in a.moves + b.moves),
        )
