"""What a line of play comes to, turn by turn, over many runs."""

from collections import Counter
from typing import NamedTuple

from battlecalc.engine.battle.generator import Generator, rollout_seed
from battlecalc.engine.battle.players import Line
from battlecalc.engine.battle.state import Battle, Outcome
from battlecalc.engine.policies import careful

MAX_ROLLOUTS = 400
WORK = 3000  # in turns of a single battle


class HpPercentiles(NamedTuple):
    """Of one Pokémon, over all the runs."""

    place: int
    least: int
    low: int  # one run in twenty has less
    median: int
    high: int
    most: int


class TurnForecast(NamedTuple):
    """How things stand after one turn. The shares count all that has happened so far."""

    lost: float  # somebody of mine has fainted
    won: float
    knock_outs: float  # the mean number of the foe's that have fainted
    hps: list[
        HpPercentiles
    ]  # by position, of whoever stood there most often at the turn's start or since


def forecast_line(battle: Battle, line: Line) -> tuple[int, list[TurnForecast]]:
    """The number of runs, and each turn of side a's line from this moment on."""
    count = len(line.turns)
    runs = max(20, min(MAX_ROLLOUTS, WORK // count // (len(battle.battlers) // 2)))
    # A line counts its turns from the battle's start.
    shift = -battle.turn % count
    from_now = Line(line.turns[shift:] + line.turns[:shift])
    states: list[list[Battle]] = [[] for _ in range(count)]
    actors: list[list[Counter[int]]] = [[Counter() for _ in battle.battlers] for _ in range(count)]
    for run in range(runs):
        clone = battle.clone(Generator.from_seed(rollout_seed(0, run)))
        clone.sides[0].played_by = from_now
        for number in range(count):
            before = clone.battlers.copy()
            careful.play_until(clone, battle.turn + number + 1)
            for counts, old, new in zip(actors[number], before, clone.battlers, strict=True):
                counts[new.place if old.hp else old.place] += 1
            states[number].append(clone.clone(clone.chance))
    return runs, [_turn(battle, *each) for each in zip(states, actors, strict=True)]


def _turn(start: Battle, states: list[Battle], actors: list[Counter[int]]) -> TurnForecast:
    def fallen(state: Battle, side: int) -> int:
        pairs = zip(start.sides[side].team, state.sides[side].team, strict=True)
        return sum(bool(old.hp and not new.hp) for old, new in pairs)

    hps = []
    for position, counts in enumerate(actors):
        ((place, _count),) = counts.most_common(1)
        left = sorted(state.sides[position & 1].team[place].hp for state in states)
        marks = [left[round(share * (len(left) - 1))] for share in (0, 0.05, 0.5, 0.95, 1)]
        hps.append(HpPercentiles(place, *marks))
    return TurnForecast(
        lost=sum(fallen(state, 0) > 0 for state in states) / len(states),
        won=sum(state.outcome is Outcome.A for state in states) / len(states),
        knock_outs=sum(fallen(state, 1) for state in states) / len(states),
        hps=hps,
    )
