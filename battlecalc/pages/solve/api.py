"""`GET /api/v1/solve`."""

from typing import TypedDict

from battlecalc.pages.solve.answer import answer
from battlecalc.pages.solve.form import SolveForm
from dex.web.api import api
from dex.web.costs import Cost, costs


class SpreadReply(TypedDict):
    nature: str
    evs: dict[str, int]
    stats: dict[str, int]


class GoalReply(TypedDict):
    goal: int
    met: bool
    score: float
    best_score: float | None
    uncounted: list[str]
    lowest_level: int | None


class SolveReply(TypedDict):
    spread: SpreadReply | None
    goals: list[GoalReply]
    lowest_level: int | None
    warnings: list[str]


@costs(Cost.HEAVY)
@api(SolveForm)
def solve(form: SolveForm) -> SolveReply:
    """The nature and spread with the fewest EVs with which side a meets `goal1` to `goal6`.

    `score` is a goal's chance with that spread, or for `outspeed` the lead in Speed; `best_score`
    is how near a goal that cannot be met gets. `lowest_level` is for the spread as entered.
    """
    solved, results, level = answer(form)
    spread = None
    if solved:
        spread = SpreadReply(
            nature=solved.pokemon.nature.slug,
            evs=solved.pokemon.evs.by_key(),
            stats=solved.fighter.stats.by_key(),
        )
    goals = [
        GoalReply(
            goal=each.number,
            met=each.goal.is_met_by(each.score),
            score=each.score,
            best_score=each.miss.best_score if each.miss else None,
            uncounted=list(each.uncounted.all),
            lowest_level=each.lowest_level,
        )
        for each in results
    ]
    return SolveReply(
        spread=spread, goals=goals, lowest_level=level, warnings=form.warnings + form.notes
    )
