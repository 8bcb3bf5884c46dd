"""Plays many rollouts a step at a time, which is quicker than one by one: see docs/performance.md.

Each has its own rolls, so it plays as it would alone. Only its work is an estimate, an equal share
of its group's, and so is the point at which it is given up for taking too much.
"""

from collections import defaultdict
from collections.abc import Sequence

from battlecalc.engine.analysis.rollouts import Rollout
from battlecalc.engine.analysis.simulate import next_choice
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.meter import TICKS_IN_A_UNIT
from battlecalc.engine.battle.state import Battle


def play_in_lockstep(rollouts: Sequence[Rollout], work: float) -> bool:
    """Returns whether they all got to their ends with that much work.

    The group that has come least far plays on, so that the others wait for it at the next foe.
    """
    meters = {rollout.meter for rollout in rollouts}
    ticks = sum([meter.ticks for meter in meters])
    last_tick = ticks + work * TICKS_IN_A_UNIT
    groups: dict[int, list[Rollout]] = defaultdict(list)
    group, share = list(rollouts), 0.0
    while True:
        for rollout in group:
            rollout.ticks += share
            if rollout.goes_on():
                groups[_progress(rollout.battle)].append(rollout)
        if not groups or ticks >= last_tick:
            return not groups
        group = groups.pop(min(groups))
        _play_a_round(group)
        before, ticks = ticks, sum([meter.ticks for meter in meters])
        share = (ticks - before) / len(group)


def _progress(battle: Battle) -> int:
    """Two for each foe that has fallen, less one while someone is being replaced."""
    progress = -1 if battle.replacing else 0
    for foe in battle.sides[1].team:
        if not foe.hp:
            progress += 2
    return progress


def _play_a_round(group: list[Rollout]) -> None:
    """Makes the choices that each waits for, and runs each on to its next ones."""
    choosing = sorted(group, key=_pair)
    battles = [rollout.battle for rollout in choosing]
    while choosing:
        chosen = [next_choice(rollout.battle, rollout.policy) for rollout in choosing]
        for rollout, choice in zip(choosing, chosen, strict=True):
            turn.take(rollout.battle, rollout.battle.waiting[0], choice)
        choosing = [each for each in choosing if each.battle.waiting and each.goes_on()]
    turn.run_in_lockstep(sorted(battles, key=_actions))


def _pair(rollout: Rollout) -> tuple[int, int]:
    battlers = rollout.battle.battlers
    return battlers[1].place, battlers[0].place


def _actions(battle: Battle) -> tuple[bool, int, int]:
    mine, foes = battle.positions[0], battle.positions[1]
    return mine.incoming is None, mine.slot, foes.slot
