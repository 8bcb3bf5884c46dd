"""Simulated battles."""

from typing import Literal, TypedDict, cast

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.analysis.tally import Tally, add_rollouts
from battlecalc.engine.battle.state import Outcome
from battlecalc.pages.battle.form import BattleForm
from battlecalc.presenters.battle_odds import OddsReply, odds_of
from battlecalc.presenters.standing import Standing, standing
from battlecalc.presenters.timeline import EventReply, Timeline
from dex.web.api import api
from dex.web.costs import Cost, costs

Winner = Literal["a", "b", "tie"]
_NO_WINNER = (Outcome.FLED, Outcome.CAUGHT)  # How a roamer's battle may end.


class BattleReply(TypedDict):
    rules: str
    winner: Winner | None  # None if `turns` stopped it
    turns: int
    a: Standing
    b: Standing
    timeline: list[EventReply]
    warnings: list[str]


@costs(Cost.HEAVY)
@api(BattleForm, methods=("GET", "POST"))
def battle(form: BattleForm) -> BattleReply:
    """One battle between two computer opponents, lines or plans, with all that happened in it."""
    fought = simulate(form.setup, form.battle_seed, turns=form.inputs.turns, policy=form.policy)
    return BattleReply(
        rules=form.inputs.rules,
        winner="tie" if fought.outcome in _NO_WINNER else cast(Winner | None, fought.outcome),
        turns=fought.turn,
        a=standing(fought, 0),
        b=standing(fought, 1),
        timeline=Timeline(fought).reply(),
        warnings=form.warnings + form.notes,
    )


@costs(Cost.SIMULATION)
@api(BattleForm, methods=("GET", "POST"))
def battle_odds(form: BattleForm) -> OddsReply:
    """The odds over many runs. Past the limit of work, `complete` is false and `runs` fewer."""
    inputs, tally, work = form.inputs, Tally(), Budget(budget.ODDS_PER_REQUEST)
    add_rollouts(tally, form.setup, inputs.seed, inputs.runs, work, inputs.turns, form.policy)
    return odds_of(tally, inputs.seed, inputs.runs, form.warnings + form.notes)
