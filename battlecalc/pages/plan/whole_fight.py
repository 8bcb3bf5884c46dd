"""The plan for the whole fight, as the page shows it after one part of its search."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from battlecalc.engine.analysis import budget
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.policies.plan_text import write_plan
from battlecalc.engine.search.planner import Planner, SearchState, new_search
from battlecalc.engine.search.starts import BeforeTheFight, Start
from battlecalc.pages.plan.editor import editor_of
from battlecalc.pages.plan.form import PlanForm
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.plan_words import PlanWords
from battlecalc.presenters.progress import Parts
from dex.web.links import link_to, query_string
from dex.web.live import MAX_LINK_LENGTH

_SEED = 0  # Simulate opens on the same one, and so plays the very runs that were counted here.


class MemberRow(NamedTuple):
    place: int
    name: str
    lost: float
    # The plan's text with this one marked as precious, or expendable, or unmarked if it is already.
    toggled: tuple[str, ...]


def plan_part(form: PlanForm) -> dict[str, Any] | None:
    """The context of plan/plan_panel.jinja. None if the state that was sent is of other inputs."""
    return _part(form, form.parts("plan"), budget.PLAN_PER_PART)


def first_plan_part(form: PlanForm) -> dict[str, Any]:
    """The short one that comes with the page."""
    part = _part(form, form.parts("plan", afresh=True), budget.PLAN_ON_A_PAGE)
    assert part  # No state was read that could be of other inputs.
    return part


def _part(form: PlanForm, parts: Parts, work: int) -> dict[str, Any] | None:
    start = _start(form)
    is_searching = form.wants_a_search or "improve" in form.data
    state = parts.resume(SearchState, lambda: new_search(start, form.plan, searches=is_searching))
    if state is None:
        return None
    planner = Planner(start, state, _SEED, budget.PLAN)
    if not parts.is_stopped:
        planner.advance(work)
    plan, survey = planner.plan, state.survey
    words, linked = PlanWords(start.battle, state.plan, survey), replace(plan, first_turns=None)
    foes, loss, link = (
        words.foes(),
        survey.typical_loss(),
        form.link({"a-plan": write_plan(linked)}),
    )
    return parts.context(state, is_over=state.is_complete) | {
        "plan": linked,
        "plan_text": write_plan(linked),
        "address": f"/plan/?{link}" if len(link) <= MAX_LINK_LENGTH else None,
        "survey": survey,
        "is_searching": state.is_searching,
        "done": planner.share_done(),
        "mine": start.battle.sides[0].team,
        "members": _members(start, linked, state),
        "foes": foes,
        "danger": max(foes, key=lambda each: each.lose),
        "loss": loss and words.loss(*loss[:2]),
        "editor": editor_of(start, linked, form.inputs.edit, words),
        **_links(form, state.plan, loss and loss[2]),
    }


def _start(form: PlanForm) -> Start:
    inputs = form.inputs
    if not form.is_before_the_fight:
        return Start(form.journal.battle, with_items=inputs.items)
    is_fixed = bool(inputs.keep_lead or form.plan.first_turns)
    return BeforeTheFight(form.setup, with_items=inputs.items, is_lead_fixed=is_fixed)


def _members(start: Start, plan: Plan, state: SearchState) -> list[MemberRow]:
    names, rows = Narrator(start.battle).names[0], []
    for place in [each.place for each in start.battle.sides[0].own_team if each.hp]:
        precious, expendable = (
            tuple(each for each in places if each != place)
            for places in (plan.precious, plan.expendable)
        )
        bare = replace(plan, precious=precious, expendable=expendable)
        toggled = (
            bare if place in plan.precious else replace(bare, precious=(*precious, place)),
            bare if place in plan.expendable else replace(bare, expendable=(*expendable, place)),
        )
        lost = state.survey.lost.get(place, 0) / state.survey.rollouts
        rows.append(MemberRow(place, names[place], lost, tuple(map(write_plan, toggled))))
    return rows


def _links(form: PlanForm, plan_text: str, losing_run: int | None) -> dict[str, str | None]:
    """Simulate and Play begin at the start of a fight, so a plan from its middle has none."""
    if not form.is_before_the_fight:
        return dict.fromkeys(("simulate_link", "play_link", "loss_link"))
    params = {name: text for name, text in form.link_params().items() if name not in _PAGES_OWN}
    params |= form.fight_params() | {"a-plan": plan_text}
    if not (form.fight.b.trainer or form.inputs.foe_ai):
        params["b-ai"] = "cartridge"  # Those pages would have one of Limbo's opponents play it.
    # In Play the bag is the player's to use, whether or not the plan counts on it.
    simulate = link_to("/battle/", params if form.inputs.items else params | {"bag": None})
    return {
        "simulate_link": simulate,
        "play_link": link_to("/play/", params),
        "loss_link": None
        if losing_run is None
        else f"{simulate}&{query_string({'run': losing_run + 1})}#one-battle",
    }


_PAGES_OWN = ("view", "items", "keep_lead", "a-line")
