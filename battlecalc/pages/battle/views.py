"""Simulate: one battle as a timeline, and the odds over many."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.analysis.tally import Tally, add_rollouts
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.state import Outcome
from battlecalc.fight.uncounted import uncounted_in
from battlecalc.pages.battle.form import BattleForm
from battlecalc.pages.battle.wording import odds_context
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.presenters.battle_odds import cut_short
from battlecalc.presenters.narration import computer_name
from battlecalc.presenters.progress import Progress
from battlecalc.presenters.standing import standing
from battlecalc.presenters.timeline import SIDES, Timeline
from battlecalc.presenters.uncounted import uncounted_sentences
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.links import link_to
from dex.web.live import computes_only
from dex.web.request import is_live_request


@costs(Cost.HEAVY)
@computes_only
def battle(request: HttpRequest) -> HttpResponse:
    return fight_page(request, BattleForm.for_page(request), "battle/simulate", _results)


@costs(Cost.SIMULATION)
@computes_only
def battle_with_odds(request: HttpRequest) -> HttpResponse:
    """The same page with the odds already in it, which is how it works without JavaScript."""

    def results(form: BattleForm) -> dict[str, Any]:
        if is_live_request(request):
            return _results(form)
        tally = Tally()
        _add_rollouts(form, tally, budget.ODDS_PER_REQUEST)
        if tally.rollouts < form.inputs.runs:
            form.warnings.append(cut_short(tally.rollouts, form.inputs.runs))
        return _results(form) | _odds(form, tally, running=False)

    return fight_page(request, BattleForm.for_page(request), "battle/simulate", results)


@costs(Cost.SIMULATION)
@computes_only
def more_odds(request: HttpRequest) -> HttpResponse:
    """The next part of a long run."""
    form, tally = BattleForm.for_page(request), None
    if form.is_valid():
        so_far = form.data.get("progress")
        tally = _progress(form).read(so_far, Tally) if so_far else Tally()
    if tally is None:
        return HttpResponse(status=204)  # the inputs have changed, and new results are on their way
    stopped = "stop" in form.data and tally.rollouts > 0
    if not stopped:
        _add_rollouts(form, tally, budget.ODDS_PER_PART)
    context = _odds(form, tally, running=not stopped and tally.rollouts < form.inputs.runs)
    return HttpResponse(render_to_string("battle/odds.jinja", context))


def _add_rollouts(form: BattleForm, tally: Tally, work: int) -> None:
    add_rollouts(
        tally,
        form.setup,
        form.inputs.seed,
        form.inputs.runs,
        Budget(work),
        form.inputs.turns,
        form.policy,
    )


def _progress(form: BattleForm) -> Progress:
    return Progress("odds", form.catalog.revision, sorted(form.link_params().items()))


def _odds(form: BattleForm, tally: Tally, *, running: bool) -> dict[str, Any]:
    progress = _progress(form).write(tally) if tally.rollouts < form.inputs.runs else ""
    return odds_context(form, tally) | {"running": running, "progress": progress}


def _results(form: BattleForm) -> dict[str, Any]:
    inputs = form.inputs
    fought = simulate(form.setup, form.battle_seed, turns=inputs.turns, policy=form.policy)
    timeline = Timeline(fought)
    standings = [standing(fought, number) for number in (0, 1)]
    winners = {Outcome.A: timeline.side_names[0], Outcome.B: timeline.side_names[1], None: None}
    return {
        "odds": None,
        "battle": fought,
        "timeline": timeline,
        "winner": winners.get(fought.outcome),
        "sides": list(zip(SIDES, timeline.side_names, standings, strict=True)),
        "players": [
            _("A plan") if inputs.plan else computer_name(form.setup.teams[0].played_by),
            computer_name(form.setup.teams[1].played_by),
        ],
        "uncounted": uncounted_sentences(uncounted_in(form.fight)),
        "link": form.link(),
        "next_link": form.link({"run": (inputs.run or 0) % inputs.runs + 1}),
        "teams_link": form.link({"a-kind": "team", "b-kind": "team"}),
        "play_link": _play_link(form),
    }


def _play_link(form: BattleForm) -> str:
    """The same fight, opponent and luck."""
    own = ("a-kind", "b-kind", "a-ai", "a-line", "turns", "runs", "run")
    params = {name: text for name, text in form.link_params().items() if name not in own}
    foe = form.setup.teams[1].played_by
    tier = foe.value if isinstance(foe, Tier) else form.inputs.foe_ai
    seed = form.battle_seed if form.is_set("seed") or form.is_set("run") else None
    return link_to("/play/", params | {"b-kind": "team", "b-ai": tier, "seed": seed})
