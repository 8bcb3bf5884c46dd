"""The ways in which a turn may have gone, for a player to pick the one that they saw."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from battlecalc.engine.analysis.expectation import even_luck
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.events import Event
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle

RUNS = 128


class Story(NamedTuple):
    """The runs that differ only in amounts of HP."""

    share: float
    run: int  # a middling one, which `play` repeats
    events: list[Event]  # of that run
    hps: dict[
        tuple[int, int], tuple[int, int]
    ]  # by side and place: the least and most, if it changed


def play(battle: Battle, position: int, choice: Choice, run: int) -> None:
    """Makes the last choice that the battle waits for, with the luck of one of the runs."""
    battle.chance = even_luck(run)
    turn.choose(battle, position, choice)


def stories(battle: Battle, position: int, choice: Choice) -> list[Story]:
    """The likeliest first."""
    by_plot: dict[Hashable, list[tuple[int, Battle]]] = defaultdict(list)
    for run in range(RUNS):
        clone = battle.clone(battle.chance)
        clone.events = []
        play(clone, position, choice, run)
        plot = [
            (
                event.kind,
                event.side,
                event.member,
                event.about,
                event.kind == "magnitude" and event.amount,
            )
            for event in clone.events
        ]
        by_plot[tuple(plot)].append((run, clone))
    found = [_story(battle, runs) for runs in by_plot.values()]
    return sorted(found, key=lambda story: -story.share)


def _story(before: Battle, runs: list[tuple[int, Battle]]) -> Story:
    runs.sort(key=lambda pair: [member.hp for member in pair[1].battlers])
    run, middling = runs[len(runs) // 2]
    hps = {}
    for member in (member for side in before.sides for member in side.team):
        left = [after.sides[member.side].team[member.place].hp for _run, after in runs]
        if set(left) != {member.hp}:
            hps[member.side, member.place] = (min(left), max(left))
    return Story(len(runs) / RUNS, run, middling.events or [], hps)
