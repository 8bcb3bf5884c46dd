"""A part of the planner's ranking of this turn's choices."""

from typing import Any

from msgspec.structs import replace

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.pages.plan.form import PlanForm
from battlecalc.presenters import ranking
from battlecalc.presenters.options import Decision


def advice_part(form: PlanForm) -> dict[str, Any] | None:
    battle = form.recording.ahead().battle
    if (position := human_position(battle)) is None:
        return None
    # Once a turn has been recorded, nothing tells how many of the first turns are behind.
    plan = form.plan if form.is_before_the_fight else replace(form.plan, first_turns=None)
    parts = form.parts("advice", form.plan)
    size = budget.ADVICE_PER_SHORT_PART if form.fight.mid_battle else None
    return ranking.advice_part(
        battle, position, plan, parts, with_items=form.inputs.items, part_size=size
    )


def first_advice(form: PlanForm, decision: Decision | None) -> dict[str, Any] | None:
    """A player who follows a save state is waiting for it, so it comes with the page."""
    is_due = form.whole_page and form.fight.mid_battle and not form.inputs.steps
    if not (is_due and decision and decision.position is not None) or "progress" in form.data:
        return None
    return ranking.advice_part(
        decision.battle,
        decision.position,
        replace(form.plan, first_turns=None),
        form.parts("advice", form.plan),
        with_items=form.inputs.items,
        part_size=budget.ADVICE_PER_SHORT_PART,
        pages_risks=decision.risks,
    )
