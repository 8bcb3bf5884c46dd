"""The planner's page, and the parts of its rankings."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from battlecalc.fight.uncounted import uncounted_in
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.plan.contests import CONTESTS
from battlecalc.pages.plan.form import CORRECTION_STATUSES, MOST_RECRUITS, PlanForm
from battlecalc.pages.plan.line import line_context
from battlecalc.pages.plan.steps import next_step
from battlecalc.playthrough.progress import cap_at
from battlecalc.presenters.levelling import level_rows
from battlecalc.presenters.narration import NOTABLE, STAGE_NAMES, Narrator
from battlecalc.presenters.ranking import next_part
from battlecalc.presenters.scene import scene
from battlecalc.presenters.uncounted import uncounted_sentences
from dex.web.costs import Cost, costs
from dex.web.live import computes_only
from dex.web.request import is_live_request


@costs(Cost.HEAVY)
@computes_only
def plan(request: HttpRequest) -> HttpResponse:
    return fight_page(request, PlanForm.for_page(request), "plan/plan", _results)


@costs(Cost.SIMULATION)
@computes_only
def ranking(request: HttpRequest, panel: str) -> HttpResponse:
    """Its next part. Without JavaScript, its first part on the planner's page."""
    if panel not in CONTESTS:
        raise Http404
    form, part = PlanForm.for_page(request), None
    if form.is_valid() and (contest := CONTESTS[panel](form)):
        box = form.inputs.box.text if form.inputs.box and panel == "recruits" else ""
        inputs = (panel, form.catalog.revision, sorted(form.link_params().items()), box)
        part = next_part(contest, form.data, *inputs)
    context = {"panel": panel, "address": request.path, "part": part}
    if is_live_request(request):
        return render(request, "scene/ranking.jinja", context) if part else HttpResponse(status=204)
    request.path = reverse("plan")  # where the form that comes back must send its changes
    return fight_page(request, form, "plan/plan", lambda form: _results(form) | context)


def _results(form: PlanForm) -> dict[str, Any]:
    journal = form.journal
    battle, narrator = journal.battle, Narrator(journal.battle)
    latest = (battle.events or [])[journal.latest :]
    cap = cap_at(trainer, form.catalog) if (trainer := form.fight.b.trainer) else None
    is_under_way = form.inputs.under_way
    cap_level = cap.level if cap else None
    context = scene(battle) | {
        "uncounted": uncounted_sentences(uncounted_in(form.fight, is_under_way=is_under_way)),
        "cap_level": cap_level,
        "level_rows": level_rows(battle, cap_level),
        "journal": journal,
        "latest": [(narrator.sentence(each), each.kind in NOTABLE) for each in latest],
        "steps_back": ",".join(journal.before_this_turn()),
        "link_params": form.link_params(),
        "link": form.link(),
        "panel": None,
        "part": None,
        "stage_names": STAGE_NAMES,
        "statuses": CORRECTION_STATUSES,
        "most_recruits": MOST_RECRUITS,
    }
    if form.inputs.view == "line" and journal.is_between_turns:
        return context | line_context(battle, form.inputs.line)
    return context | next_step(journal)
