"""The ways in which a turn may have gone, for a player to pick the one that they saw."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from battlecalc.engine.analysis.expectation import quasi_random
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.events import Event
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle

SAMPLES = 128


class TurnOutcome(NamedTuple):
    """A group of sampled turns that have the same events, and differ only in amounts of HP."""

    share: float
    sample: int  # The number of the median one, which `play` repeats.
    events: list[Event]  # of that sample
    # By side and place: the least and the most HP left, for each Pokémon whose HP changed.
    hps: dict[tuple[int, int], tuple[int, int]]


def play(battle: Battle, position: int, choice: Choice, sample: int) -> None:
    """Makes the last choice that the battle waits for, with the rolls of that sample."""
    battle.chance = quasi_random(sample)
    turn.choose(battle, position, choice)


def turn_outcomes(battle: Battle, position: int, choice: Choice) -> list[TurnOutcome]:
    """The likeliest first."""
    by_events: dict[Hashable, list[tuple[int, Battle]]] = defaultdict(list)
    for sample in range(SAMPLES):
        clone = battle.clone(battle.chance)
        clone.events = []
        play(clone, position, choice, sample)
        key = [
            (
                event.kind,
                event.side,
                event.member,
                event.about,
                event.kind == "magnitude" and event.amount,
            )
            for event in clone.events
        ]
        by_events[tuple(key)].append((sample, clone))
    found = [_outcome(battle, samples) for samples in by_events.values()]
    return sorted(found, key=lambda outcome: -outcome.share)


def _outcome(before: Battle, samples: list[tuple[int, Battle]]) -> TurnOutcome:
    samples.sort(key=lambda pair: [member.hp for member in pair[1].battlers])
    sample, median = samples[len(samples) // 2]
    hps = {}
    for member in (member for side in before.sides for member in side.team):
        left = [after.sides[member.side].team[member.place].hp for _sample, after in samples]
        if set(left) != {member.hp}:
            hps[member.side, member.place] = (min(left), max(left))
    return TurnOutcome(len(samples) / SAMPLES, sample, median.events or [], hps)
