"""Simulated battles."""

from typing import Literal, TypedDict, cast

from battlecalc.engine.planning.simulate import simulate
from battlecalc.engine.planning.tally import Tally, add_runs
from battlecalc.pages.battle.form import BattleForm
from battlecalc.stored_battles.odds import WORK_PER_REQUEST, Odds, odds_of
from battlecalc.stored_battles.standing import Standing, standing
from battlecalc.stored_battles.timeline import EventReply, Timeline
from dex.web.api import api

Winner = Literal["a", "b", "tie"]


class BattleReply(TypedDict):
    rules: str
    winner: Winner
    turns: int
    a: Standing
    b: Standing
    timeline: list[EventReply]
    warnings: list[str]


@api(BattleForm, methods=("GET", "POST"))
def battle(form: BattleForm) -> BattleReply:
    """One battle between two computer opponents, with all that happened in it."""
    fought = simulate(form.setup, form.battle_seed)
    return BattleReply(
        rules=form["rules"],
        winner=cast(Winner, fought.outcome),  # nobody flees from a simulated battle
        turns=fought.turn,
        a=standing(fought, 0),
        b=standing(fought, 1),
        timeline=Timeline(fought).reply(),
        warnings=form.warnings + form.notes,
    )


@api(BattleForm, methods=("GET", "POST"))
def battle_odds(form: BattleForm) -> Odds:
    """The odds over many runs. Past the limit of work, `complete` is false and `runs` fewer."""
    tally = Tally()
    add_runs(tally, form.setup, form["seed"], form["runs"], WORK_PER_REQUEST)
    return odds_of(tally, form["seed"], form["runs"], form.warnings + form.notes)
