"""The planner's page, and the parts of its searches."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from battlecalc.fight.uncounted import Uncounted, uncounted_in
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.plan.ending import ending
from battlecalc.pages.plan.form import PlanForm
from battlecalc.pages.plan.last_turn import last_turn
from battlecalc.pages.plan.line import line_context
from battlecalc.pages.plan.next_click import next_click
from battlecalc.pages.plan.rankings import advice_part, first_advice
from battlecalc.pages.plan.save_state import wild_odds
from battlecalc.pages.plan.whole_fight import first_plan_part, plan_part
from battlecalc.playthrough.progress import cap_in
from battlecalc.presenters.levelling import level_rows
from battlecalc.presenters.scene import scene
from battlecalc.presenters.uncounted import uncounted_sentences
from dex.web.costs import Cost, costs
from dex.web.live import MAX_LINK_LENGTH, computes_only
from dex.web.request import is_live_request

_PANELS = {
    "advice": (advice_part, "scene/ranking.jinja"),
    "search": (plan_part, "plan/plan_panel.jinja"),
    "leads": (plan_part, "plan/plan_panel.jinja"),  # The search's first step ranks the leads.
}


@costs(Cost.HEAVY)
@computes_only
def plan(request: HttpRequest) -> HttpResponse:
    return fight_page(request, PlanForm.for_page(request), "plan/plan", _results)


@costs(Cost.SIMULATION)
@computes_only
def ranking(request: HttpRequest, panel: str) -> HttpResponse:
    """Its next part. Without JavaScript, its first part on the planner's page."""
    if panel == "recruits":  # An earlier release ranked the box here.
        request.path = reverse("plan")
        return HttpResponse(status=204) if is_live_request(request) else plan(request)
    if panel not in _PANELS:
        raise Http404
    form, (make_part, template) = PlanForm.for_page(request), _PANELS[panel]
    part = make_part(form) if form.is_valid() and not form.journal.battle.outcome else None
    context = {"panel": panel, "address": request.path, "part": part}
    if is_live_request(request):
        return render(request, template, context) if part else HttpResponse(status=204)
    if part and make_part is plan_part:
        form.update(replace(form.inputs, view="plan", plan=part["plan"]))
    request.path = reverse("plan")  # where the form that comes back must send its changes
    return fight_page(request, form, "plan/plan", lambda form: _results(form, context))


def _results(form: PlanForm, panel: dict[str, Any] | None = None) -> dict[str, Any]:
    journal = form.journal
    battle = journal.battle
    uncounted = uncounted_in(form.fight, is_under_way=form.inputs.under_way)
    if form.inputs.steps:  # The record says what those moves were.
        uncounted = [each for each in uncounted if each is not Uncounted.UNSEEN_MOVES]
    cap_level = cap_in(form.fight)
    context: dict[str, Any] = scene(battle) | {
        "uncounted": uncounted_sentences(uncounted),
        "cap_level": cap_level,
        "level_rows": level_rows(battle, cap_level),
        "journal": journal,
        "fits_a_link": len(form.link()) <= MAX_LINK_LENGTH,
        "wild": wild_odds(battle),
        "line_ups": " / ".join(
            " ".join(each.own.species.slug for each in side.team) for side in battle.sides
        ),
        "panel": None,
        "part": None,
    }
    context |= panel or {}
    if form.inputs.view != "plan" or battle.outcome or not journal.is_between_turns:
        context |= ending(form, battle) if battle.outcome else {}
        context |= last_turn(form.recording) | next_click(form.recording, form.fight.game)
        return context | {"first_advice": first_advice(form, context["decision"])}
    part = context["part"] if context["panel"] != "advice" else None
    part = part or first_plan_part(form)
    if not part["progress"]:  # No later part will put the plan into the form.
        form.update(replace(form.inputs, plan=part["plan"]))
    return context | line_context(battle, form.inputs.line) | {"part": part}
