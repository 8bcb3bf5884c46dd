"""The one runner of rollouts. A rollout is one playing of a battle from a given state.

A rollout's luck depends only on the seed and on its number, which is its tally's count so far.
So a caller that keeps its tallies can stop at any point, and resume later with the same result.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.simulate import StopCondition, play_until
from battlecalc.engine.battle import doubts
from battlecalc.engine.battle.generator import Generator, rollout_seed
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies import careful
from battlecalc.engine.policies.interface import Policy


@dataclass(frozen=True, slots=True)
class Experiment:
    """Where each rollout starts, how it is played, and where it ends if the battle does not."""

    start: Battle
    first_step: Callable[[Battle], object] | None = None  # Such as `turn.begin`, or a choice.
    last_turn: int | None = None
    stop: StopCondition | None = None
    policy: Policy = careful.choose  # It chooses for any side that no computer plays.
    lead_in: Callable[[int], Battle] | None = None  # By seed, a later state to go on from.


class Rollout:
    """A copy of an experiment's start, which is played only as far as it is asked to be."""

    def __init__(self, experiment: Experiment, seed: int) -> None:
        self._experiment, self.start, self.seed = experiment, experiment.start, seed
        self._meter = self.start.arena.memo.meter
        self._units_before = self._meter.units
        state = experiment.lead_in(seed) if experiment.lead_in else self.start
        self.battle = state.clone(Generator.from_seed(seed))
        if state.doubts:
            doubts.draw(self.battle, self.battle.chance, state.doubts)
        if experiment.first_step:
            experiment.first_step(self.battle)

    def play_through(self, turn: int, stop: StopCondition | None = None) -> Battle:
        play_until(self.battle, turn, self._experiment.policy, stop or self._experiment.stop)
        return self.battle

    def finish(self, stop: StopCondition | None = None) -> Battle:
        last_turn = self._experiment.last_turn
        last_turn = self.start.arena.turn_limit if last_turn is None else last_turn
        return self.play_through(last_turn, stop)

    def cost(self) -> int:
        """The units of work that it has taken so far, and one for tallying it."""
        return self._meter.units - self._units_before + 1


class RolloutTally(Protocol):
    """The sums that a caller keeps over the rollouts of one experiment."""

    rollouts: int

    def add(self, rollout: Rollout) -> None:
        """Plays the rollout and counts it. It may look at the battle after any turn."""


T = TypeVar("T", bound=RolloutTally)
# Gives the index of the experiment that gets the next rollout, or None when all is done.
Schedule = Callable[[Sequence[T]], int | None]


def evenly(rollouts: int) -> Schedule[RolloutTally]:
    """Takes the experiments in turn, until each has that many rollouts."""

    def next_index(tallies: Sequence[RolloutTally]) -> int | None:
        counts = [tally.rollouts for tally in tallies]
        return counts.index(min(counts)) if min(counts) < rollouts else None

    return next_index


def run_rollouts(
    experiments: Sequence[Experiment],
    tallies: Sequence[T],
    schedule: Schedule[T],
    seed: int,
    budget: Budget,
    *,
    tries_each: bool = True,
) -> bool:
    """Adds to each experiment's tally, and returns whether the schedule was completed.

    An experiment gets its first rollout even when the budget is spent, so no tally is left empty.
    Without `tries_each` it does not, for a caller that has many and will resume.
    """
    while (index := schedule(tallies)) is not None:
        tally = tallies[index]
        if budget.left <= 0 and (tally.rollouts or not tries_each):
            return False
        rollout = Rollout(experiments[index], rollout_seed(seed, tally.rollouts))
        tally.add(rollout)
        budget.left -= rollout.cost()
    return True
