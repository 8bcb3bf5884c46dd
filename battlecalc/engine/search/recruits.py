"""Parties with one Pokémon from the box in them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.battle.setup import MAX_TEAM, Entrant, Setup

_ROLLOUTS_TO_SEE_WHO_IS_USED = 8
_TURNS_TO_SEE_WHO_IS_USED = 40


def with_each_recruit(setup: Setup, recruits: Sequence[Entrant]) -> tuple[int | None, list[Setup]]:
    """A setup with each recruit in the team, and the place that it takes if the team is full."""
    mine, theirs = setup.teams
    spare = _least_used(setup) if mine.ally or len(mine.entrants) >= MAX_TEAM else None
    place = len(mine.entrants) if spare is None else spare
    teams = [
        replace(mine, entrants=(*mine.entrants[:place], recruit, *mine.entrants[place + 1 :]))
        for recruit in recruits
    ]
    return spare, [setup.with_teams(team, theirs) for team in teams]


def _least_used(setup: Setup) -> int:
    may_go_on = budget.until_spent(setup.battle(0), budget.LEAST_USED)
    moves = Counter(
        event.member
        for seed in range(_ROLLOUTS_TO_SEE_WHO_IS_USED)
        if may_go_on()
        for event in simulate(setup, seed, turns=_TURNS_TO_SEE_WHO_IS_USED).events or ()
        if event.kind == "move" and event.side == 0
    )
    return min(reversed(range(setup.teams[0].own_size)), key=lambda place: moves[place])
