"""Simulate: one battle as a timeline, and the odds over many."""

import hashlib
from dataclasses import replace
from typing import Any

import msgspec
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from battlecalc.engine.battle.state import Outcome
from battlecalc.engine.planning.simulate import simulate
from battlecalc.engine.planning.tally import RATING_BIN, RATING_BINS, Tally, add_runs
from battlecalc.formats.paste import write_set
from battlecalc.pages.battle.form import BattleForm
from battlecalc.pages.shared.field import FIELD_PARAMS
from battlecalc.pages.shared.side import BADGES
from battlecalc.pages.shared.teams import packed
from battlecalc.stored_battles.odds import (
    SHARE_KEYS,
    WORK_PER_PART,
    WORK_PER_REQUEST,
    cut_short,
    odds_of,
)
from battlecalc.stored_battles.standing import standing
from battlecalc.stored_battles.timeline import SIDES, Timeline, side_names
from battlecalc.stored_battles.words import Narrator
from dex.web import charts
from dex.web.live import computes_only, live_page
from dex.web.query import query_string


@computes_only
def battle(request: HttpRequest) -> HttpResponse:
    return live_page(request, BattleForm.for_page(request), "battle/simulate", _results)


@computes_only
def battle_with_odds(request: HttpRequest) -> HttpResponse:
    """The same page with the odds already in it, which is how it works without JavaScript."""

    def results(form: BattleForm) -> dict[str, Any]:
        if request.headers.get("HX-Request"):
            return _results(form)
        tally = Tally()
        add_runs(tally, form.setup, form["seed"], form["runs"], WORK_PER_REQUEST)
        if tally.runs < form["runs"]:
            form.warnings.append(cut_short(tally.runs, form["runs"]))
        return _results(form) | _odds(form, tally, running=False)

    return live_page(request, BattleForm.for_page(request), "battle/simulate", results)


@computes_only
def more_odds(request: HttpRequest) -> HttpResponse:
    """The next part of a long run. The sums so far travel with the page, signed."""
    form = BattleForm.for_page(request)
    tally = _read_progress(form) if form.is_valid() else None
    if tally is None:
        return HttpResponse(status=204)  # the inputs have changed, and new results are on their way
    stopped = "stop" in form.data and tally.runs > 0
    if not stopped:
        add_runs(tally, form.setup, form["seed"], form["runs"], WORK_PER_PART)
    context = _odds(form, tally, running=not stopped and tally.runs < form["runs"])
    return HttpResponse(render_to_string("battle/_odds.html", context))


def _results(form: BattleForm) -> dict[str, Any]:
    fought = simulate(form.setup, form.battle_seed)
    timeline = Timeline(fought)
    standings = [standing(fought, number) for number in (0, 1)]
    return {
        "battle": fought,
        "timeline": timeline,
        "winner": fought.outcome != Outcome.TIE
        and timeline.side_names[fought.outcome == Outcome.B],
        "sides": list(zip(SIDES, timeline.side_names, standings, strict=True)),
        "link": form.link(),
        "calc_link": query_string(form.matchup_params()),
        "next_link": form.link({"run": (form["run"] or 0) % form["runs"] + 1}),
        "teams_link": query_string(_as_teams(form)),
    }


def _as_teams(form: BattleForm) -> dict[str, str]:
    """The link with each side as a team, which is also how Play takes it."""
    kept = {*FIELD_PARAMS, *(f"{side}-{name}" for side in SIDES for name in (*BADGES, "pp_ups"))}
    kept |= {f"{side}-{name}" for side in form.team_sides for name in ("team", "trainer")}
    params = {name: text for name, text in form.link_params().items() if name in kept}
    for side in form.sides:
        pokemon = form.built[side].pokemon
        stats = form.built[side].fighter.stats
        if pokemon.species is not form[f"{side}-species"]:  # a paste cannot override base stats
            pokemon = replace(pokemon, typed_stats=stats)
        params[f"{side}-team"] = packed(write_set(pokemon))
    return params


def _signer(form: BattleForm) -> signing.Signer:
    inputs = f"{form.catalog.revision} {sorted(form.link_params().items())}"
    return signing.Signer(salt="battle odds " + hashlib.sha256(inputs.encode()).hexdigest())


def _read_progress(form: BattleForm) -> Tally | None:
    if not (progress := form.data.get("progress")):
        return Tally()
    try:
        return msgspec.json.decode(_signer(form).unsign_object(progress), type=Tally)
    except signing.BadSignature:
        return None


def _odds(form: BattleForm, tally: Tally, *, running: bool) -> dict[str, Any]:
    odds = odds_of(tally, form["seed"], form["runs"], [])
    narrator = Narrator(form.setup.battle(0))
    names = side_names(narrator)
    titles = [*(_("%(name)s wins") % {"name": name} for name in names), _("Tie")]
    tones = ("side-a", "side-b", "muted")
    outcomes = [
        {
            "title": title,
            "tone": tone,
            "share": tally.share(outcome),
            "interval": odds.intervals[key],
            "link": None
            if (run := tally.typical_run(outcome)) is None
            else form.link({"run": run + 1}),
        }
        for (outcome, key), title, tone in zip(SHARE_KEYS.items(), titles, tones, strict=True)
    ]
    sides = list(zip(names, (odds.a, odds.b), tones, narrator.names, strict=False))
    spread = [charts.Series(name, side.rating_shares, tone) for name, side, tone, _team in sides]
    ticks = [str(each * RATING_BIN) if each % 5 == 0 else "" for each in range(RATING_BINS)]
    progress = msgspec.json.encode(tally).decode()
    return {
        "odds": odds,
        "outcomes": outcomes,
        "running": running,
        "progress": "" if odds.complete else _signer(form).sign_object(progress, compress=True),
        "spread": charts.columns(_("The spread of each side’s rating"), ticks, spread),
        "mean_ratings": [
            (name, round(side.mean_rating), tone) for name, side, tone, _team in sides
        ],
        "faints": [
            (member, chance, tone)
            for _name, side, tone, team in sides
            for member, chance in zip(team, side.faint_chances, strict=True)
        ],
    }
