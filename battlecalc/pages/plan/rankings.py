"""A part of the planner's ranking of this turn's choices."""

from typing import Any

from msgspec.structs import replace

from battlecalc.engine.analysis.simulate import human_position
from battlecalc.pages.plan.form import PlanForm
from battlecalc.presenters import ranking


def advice_part(form: PlanForm) -> dict[str, Any] | None:
    battle = form.journal.battle
    if form.journal.pending or (position := human_position(battle)) is None:
        return None
    # Once a turn has been recorded, nothing tells how many of the first turns are behind.
    plan = form.plan if form.is_before_the_fight else replace(form.plan, first_turns=None)
    parts = form.parts("advice", form.plan)
    return ranking.advice_part(battle, position, plan, parts, with_items=form.inputs.items)
