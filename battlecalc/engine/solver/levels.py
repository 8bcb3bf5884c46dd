"""The lowest level at which goals hold, with the nature and spread as they are."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.solver.goals import Goal
from dex.stats import MAX_LEVEL


class Levels(NamedTuple):
    each: list[int | None]  # by goal; None if no level does it
    together: int | None


def lowest_levels(goals: Sequence[Goal]) -> Levels:
    """Tries every level in turn, since rounding can undo a goal that held a level earlier."""
    each: list[int | None] = [None] * len(goals)
    for level in range(1, MAX_LEVEL + 1) if goals else ():
        first = goals[0].calculation
        side = first.a.rebuilt(replace(first.a.pokemon, level=level), first.rules, first.field)
        holding = [
            goal.is_met_by(goal.score_of(replace(goal.calculation, a=side))) for goal in goals
        ]
        each = [
            found or (level if holds else None) for found, holds in zip(each, holding, strict=True)
        ]
        if all(holding):
            return Levels(each, level)
    return Levels(each, None)
