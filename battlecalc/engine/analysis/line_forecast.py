"""What a line of play leads to after each of its turns, over many rollouts."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.runner import run_rollouts
from battlecalc.engine.battle.players import Line
from battlecalc.engine.battle.state import Battle, Outcome

_MAX_ROLLOUTS = 400


class HpPercentiles(NamedTuple):
    place: int  # Of the Pokémon, in its team.
    least: int
    low: int  # The 5th percentile.
    median: int
    high: int  # The 95th.
    most: int


class TurnForecast(NamedTuple):
    """How things stand after one turn. The chances include the turns before it."""

    lost: float  # The chance that one of mine has fainted.
    won: float
    hps: list[HpPercentiles]  # By position, for the Pokémon that was there most often.


class _Snapshots:
    """For each turn: the state after it in every rollout, and who fought in each position."""

    def __init__(self, turns: int, positions: int) -> None:
        self.rollouts = 0
        self.states: list[list[Battle]] = [[] for _ in range(turns)]
        self.actors = [[Counter[int]() for _ in range(positions)] for _ in range(turns)]

    def add(self, rollout: Rollout) -> None:
        for index, actors in enumerate(self.actors):
            before = rollout.battle.battlers.copy()
            battle = rollout.play_through(rollout.start.turn + index + 1)
            for counts, old, new in zip(actors, before, battle.battlers, strict=True):
                counts[new.place if old.hp else old.place] += 1
            self.states[index].append(battle.clone(battle.chance))
        self.rollouts += 1


def forecast_line(battle: Battle, line: Line) -> tuple[int, list[TurnForecast]]:
    """The number of rollouts, and a forecast for each turn of side a's line from this moment on."""
    # A `Line` counts its turns from the battle's start, so it is rotated to begin now.
    shift = -battle.turn % len(line.turns)
    start = battle.clone(battle.chance)
    start.sides[0].played_by = Line(line.turns[shift:] + line.turns[:shift])
    seen = _Snapshots(len(line.turns), len(battle.battlers))
    work = Budget(budget.LINE_FORECAST)
    run_rollouts([Experiment(start)], [seen], _one_by_one, 0, work)
    turns = zip(seen.states, seen.actors, strict=True)
    return seen.rollouts, [_turn(battle, states, actors) for states, actors in turns]


def _one_by_one(tallies: Sequence[_Snapshots]) -> list[int]:
    return [0] if tallies[0].rollouts < _MAX_ROLLOUTS else []


def _turn(start: Battle, states: list[Battle], actors: list[Counter[int]]) -> TurnForecast:
    def fallen(state: Battle) -> int:
        pairs = zip(start.sides[0].own_team, state.sides[0].own_team, strict=True)
        return sum(bool(old.hp and not new.hp) for old, new in pairs)

    hps = []
    for position, counts in enumerate(actors):
        ((place, _count),) = counts.most_common(1)
        left = sorted(state.sides[position & 1].team[place].hp for state in states)
        marks = [left[round(share * (len(left) - 1))] for share in (0, 0.05, 0.5, 0.95, 1)]
        hps.append(HpPercentiles(place, *marks))
    return TurnForecast(
        lost=sum(fallen(state) > 0 for state in states) / len(states),
        won=sum(state.outcome is Outcome.A for state in states) / len(states),
        hps=hps,
    )
