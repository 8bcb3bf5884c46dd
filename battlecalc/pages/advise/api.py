"""What to do now."""

from typing import TypedDict

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.risk import Risk, risks
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.search import comparison
from battlecalc.engine.search.advice import Advice
from battlecalc.engine.search.comparison import CandidateTally
from battlecalc.fight.uncounted import uncounted_in
from battlecalc.pages.advise.form import AdviceForm
from battlecalc.presenters.battle_odds import cut_short
from battlecalc.presenters.uncounted import uncounted_sentences
from dex.web.api import api
from dex.web.costs import Cost, costs


class ChoiceReply(TypedDict):
    choice: str
    lose_now: float
    knock_out_now: float
    exact: bool  # whether those two were worked out over every way that the turn can go
    # With `runs=0` these four are None.
    clean_win: float | None
    clean_win_interval: tuple[float, float] | None
    win: float | None
    mean_losses: float | None
    runs: int  # a choice that is clearly worse than the best gets fewer


class AdviceReply(TypedDict):
    position: int  # of side a's, from 1
    choices: list[ChoiceReply]
    best: str | None
    as_good: list[str]  # up to three choices that the runs cannot tell apart from the best
    planned: str | None  # what `a-plan` would choose; if that is not the best, leave the plan
    plan: str | None  # what each choice was followed by, to send as `a-plan` on the next turn
    runs: int  # of the best
    complete: bool
    uncounted: list[str]  # what the real fight has that these figures leave out
    warnings: list[str]


@costs(Cost.SIMULATION)
@api(AdviceForm, methods=("GET", "POST"))
def advise(form: AdviceForm) -> AdviceReply:
    """What each of side a's choices risks this turn, and which is likeliest to win with no loss."""
    inputs, advice = form.inputs, Advice(form.now, form.position, form.plan)
    at_once = risks(advice.battle, form.position, advice.choices, budget.RISKS_PER_REQUEST)
    state = advice.new_state([at_once[choice].lose for choice in advice.choices])
    best, rivals, is_complete = None, [], True
    if inputs.runs:
        left = budget.RISKS_AND_ADVICE_PER_REQUEST - advice.battle.arena.memo.meter.units
        work = min(budget.ADVICE_PER_REQUEST, left)
        is_complete = advice.advance(state, work, inputs.seed, inputs.runs, is_last_part=True)
        best = advice.best(state)
        rivals = comparison.rivals(state.tallies, best)
    runs = 0 if best is None else state.tallies[best].rollouts
    return AdviceReply(
        position=form.position // 2 + 1,
        choices=[
            _choice_reply(choice, at_once[choice], tally)
            for choice, tally in zip(advice.choices, state.tallies, strict=True)
        ],
        best=None if best is None else advice.choices[best].name,
        as_good=[advice.choices[index].name for index in rivals],
        planned=advice.planned.name if advice.planned else None,
        plan=None if best is None else state.search.plan,
        runs=runs,
        complete=is_complete,
        uncounted=uncounted_sentences(uncounted_in(form.fight, is_under_way=not inputs.first_turn)),
        warnings=form.warnings
        + form.notes
        + ([] if is_complete else [cut_short(runs, inputs.runs)]),
    )


def _choice_reply(choice: Choice, risk: Risk, tally: CandidateTally) -> ChoiceReply:
    return ChoiceReply(
        choice=choice.name,
        lose_now=risk.lose,
        knock_out_now=risk.knock_out,
        exact=risk.is_exact,
        clean_win=tally.clean_win if tally.rollouts else None,
        clean_win_interval=tally.clean_win_interval if tally.rollouts else None,
        win=tally.win if tally.rollouts else None,
        mean_losses=tally.mean_losses if tally.rollouts else None,
        runs=tally.rollouts,
    )
