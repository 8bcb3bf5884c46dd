"""Runs the solver on a form, for its page and its API route alike."""

from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.calculation import Side
from battlecalc.engine.odds.uncounted import Uncounted
from battlecalc.engine.rules import Feature
from battlecalc.engine.solver.goals import Goal
from battlecalc.engine.solver.levels import lowest_levels
from battlecalc.engine.solver.spreads import UnmetGoal, solve
from battlecalc.pages.solve.form import SolveForm


class GoalResult(NamedTuple):
    number: int
    goal: Goal
    score_before: float  # with the spread as entered
    score: float  # with the solution
    miss: UnmetGoal | None
    lowest_level: int | None
    uncounted: Uncounted  # with the solution


class Answer(NamedTuple):
    solved: Side | None  # None under a rule set with no EVs
    goals: list[GoalResult]
    lowest_level: int | None  # for all the goals together, with the spread as entered


def answer(form: SolveForm) -> Answer:
    goals, own = list(form.goals.values()), form.own
    solved, misses = None, {}
    if goals and Feature.EVS not in form.rules.ignores:
        solution = solve(own.pokemon, goals, form.natures())
        pokemon = replace(own.pokemon, nature=solution.spread.nature, evs=solution.spread.evs)
        solved = own.rebuilt(pokemon, form.rules, form.field)
        misses = {miss.goal: miss for miss in solution.misses}
    levels = lowest_levels(goals)
    results = [
        GoalResult(
            number,
            goal,
            goal.score_of(goal.calculation),
            goal.score_of(replace(goal.calculation, a=solved or own)),
            misses.get(goal),
            level,
            goal.uncounted(replace(goal.calculation, a=solved or own)),
        )
        for (number, goal), level in zip(form.goals.items(), levels.each, strict=True)
    ]
    return Answer(solved, results, levels.together)
