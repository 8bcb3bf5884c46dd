"""The ranking of this turn's choices, which sharpens part by part."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.risk import Risk
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.search import comparison
from battlecalc.engine.search.advice import DEFAULT_ROLLOUTS, Advice, AdviceState
from battlecalc.engine.search.comparison import CandidateTally
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.plan_words import PlanWords
from battlecalc.presenters.progress import Parts

MOST_PARTS = 30  # Each is of `budget.ADVICE_PER_PART`.


class Row(NamedTuple):
    name: str
    tally: CandidateTally


def advice_part(
    battle: Battle,
    position: int,
    plan: Plan,
    parts: Parts,
    *,
    with_items: bool,
    part_size: int | None = None,
    pages_risks: Mapping[str, Risk] | None = None,
) -> dict[str, Any] | None:
    """The context of scene/ranking.jinja. None if the sums that were sent are of other inputs.

    Smaller parts than the usual come in greater number. `pages_risks` go by the choices' names.
    """
    advice, narrator = Advice(battle, position, plan, with_items=with_items), Narrator(battle)
    lose_now = [pages_risks[each.name].lose for each in advice.choices] if pages_risks else None
    if (state := parts.resume(AdviceState, lambda: advice.new_state(lose_now))) is None:
        return None
    part_size = part_size or budget.ADVICE_PER_PART
    work = work_left(battle, part_size)
    is_complete = not parts.is_stopped and advice.advance(state, work)
    names = [narrator.choice(battle.battlers[position], choice) for choice in advice.choices]
    best = advice.best(state)
    spent = parts.count * part_size / (MOST_PARTS * budget.ADVICE_PER_PART)
    context = ranking(names, state.tallies, best, spent)
    context |= parts.context(state, is_over=is_complete or spent >= 1)
    planned = None if advice.planned is None else advice.choices.index(advice.planned)
    if planned is not None and state.tallies[planned].rollouts:
        context["planned"] = Row(names[planned], state.tallies[planned])
        context["leaves_the_plan"] = planned != best
        context["is_the_plan_a_rival"] = context["planned"] in context["rows"]
    if advice.goes_on_as_found(state, best):
        words = PlanWords(advice.battle, state.search.plan, state.search.survey)
        context["afterwards"] = list(map(words.against, battle.foes(battle.battlers[position])))
    return context | {"is_searching": not state.search.is_complete}


def work_left(battle: Battle, limit: int) -> int:
    """For this part. Setting it up was work too, but every part must get on."""
    spent = battle.arena.memo.meter.units
    return max(limit - spent, limit // 2)


def ranking(
    names: Sequence[str],
    tallies: Sequence[CandidateTally],
    best: int,
    spent: float,
) -> dict[str, Any]:
    """`spent` is the share of the limit of work."""
    rows, rivals = list(map(Row, names, tallies)), comparison.rivals(tallies, best)
    # With dear teams, the first parts do not get to every candidate.
    others = [
        row for at, row in enumerate(rows) if at not in (best, *rivals) and row.tally.rollouts
    ]
    sharpness = tallies[best].rollouts / DEFAULT_ROLLOUTS
    return {
        "rows": [rows[at] for at in (best, *rivals)],
        "others": sorted(others, key=lambda row: -row.tally.score),
        "runs": sum(tally.rollouts for tally in tallies),
        "done": max(spent, sharpness),
    }
