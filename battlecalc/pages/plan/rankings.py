"""A part of the planner's ranking of this turn's choices."""

from typing import Any

from msgspec.structs import replace

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.risk import Risk
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle.state import Battle
from battlecalc.pages.plan.form import PlanForm
from battlecalc.presenters import ranking
from battlecalc.presenters.options import Decision


def advice_part(form: PlanForm) -> dict[str, Any] | None:
    battle = form.recording.ahead().battle
    position = human_position(battle)
    return None if position is None else _part(form, battle, position)


def first_advice(form: PlanForm, decision: Decision | None) -> dict[str, Any] | None:
    """A player who follows a save state is waiting for it, so it comes with the page."""
    is_due = form.whole_page and form.fight.mid_battle and not form.inputs.steps
    if not (is_due and decision and decision.position is not None) or "progress" in form.data:
        return None
    return _part(form, decision.battle, decision.position, decision.risks)


def _part(
    form: PlanForm, battle: Battle, position: int, pages_risks: dict[str, Risk] | None = None
) -> dict[str, Any] | None:
    # Once a turn has been recorded, nothing tells how many of the first turns are behind.
    plan = form.plan if form.is_before_the_fight else replace(form.plan, first_turns=None)
    return ranking.advice_part(
        battle,
        position,
        plan,
        form.parts("advice", form.plan),
        with_items=form.inputs.items,
        part_size=budget.ADVICE_PER_SHORT_PART if form.fight.mid_battle else None,
        pages_risks=pages_risks,
    )
