"""What to do now."""

from typing import TypedDict

from battlecalc.engine.analysis.risk import FULL_WORK, Risk, risks
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.search.advice import Advice
from battlecalc.engine.search.comparison import CandidateTally, is_within_noise
from battlecalc.pages.advise.form import AdviceForm
from battlecalc.presenters.battle_odds import cut_short
from dex.web.api import api
from dex.web.costs import Cost, costs

WORK_PER_REQUEST = 30_000  # in the units of `trials.add_runs`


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
    as_good: list[str]  # the choices that the runs cannot tell apart from the best
    runs: int  # of the best
    complete: bool
    warnings: list[str]


@costs(Cost.SIMULATION)
@api(AdviceForm, methods=("GET", "POST"))
def advise(form: AdviceForm) -> AdviceReply:
    """What each of side a's choices risks this turn, and which is likeliest to win with no loss."""
    inputs, advice = form.inputs, Advice(form.now, form.position)
    at_once = risks(advice.battle, form.position, advice.choices, FULL_WORK)
    records = {choice: CandidateTally(risk.lose) for choice, risk in at_once.items()}
    is_complete = advice.add_runs(
        list(records.values()), inputs.seed, inputs.runs, WORK_PER_REQUEST
    )
    best = advice.best(list(records.values())) if inputs.runs else None
    runs = records[best].runs if best else 0
    return AdviceReply(
        position=form.position // 2 + 1,
        choices=[_choice_reply(each, at_once[each], record) for each, record in records.items()],
        best=best.name if best else None,
        as_good=[
            choice.name
            for choice, record in records.items()
            if best and choice != best and is_within_noise(record, records[best])
        ],
        runs=runs,
        complete=is_complete,
        warnings=form.warnings
        + form.notes
        + ([] if is_complete else [cut_short(runs, inputs.runs)]),
    )


def _choice_reply(choice: Choice, risk: Risk, record: CandidateTally) -> ChoiceReply:
    return ChoiceReply(
        choice=choice.name,
        lose_now=risk.lose,
        knock_out_now=risk.knock_out,
        exact=risk.is_exact,
        clean_win=record.clean_win if record.runs else None,
        clean_win_interval=record.clean_win_interval if record.runs else None,
        win=record.win if record.runs else None,
        mean_losses=record.mean_losses if record.runs else None,
        runs=record.runs,
    )
