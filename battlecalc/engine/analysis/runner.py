"""The one runner of rollouts.

A rollout's luck depends only on the seed and on its number, which is its tally's count so far.
So a caller that keeps its tallies can stop at any point, and resume later with the same result.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Protocol, TypeVar

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.lockstep import play_in_lockstep
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.battle.generator import rollout_seed

_LARGEST_BATCH = 64  # Much larger ones were slower.
# So that it seldom runs out, a batch takes this share of the work that is left, by the mean so far.
_SHARE_FOR_A_BATCH = 0.7
_DOUBT = 4  # With this many rollouts to go by, it takes half as much.


class RolloutTally(Protocol):
    """The sums that a caller keeps over the rollouts of one experiment."""

    rollouts: int

    def add(self, rollout: Rollout) -> None:
        """Finishes the rollout and counts it."""


T = TypeVar("T", bound=RolloutTally)
# Gives the indexes of the experiments that get the next rollouts, or none when all is done.
# A rollout that it names alone reaches its tally unplayed, so that the tally can watch its turns.
Schedule = Callable[[Sequence[T]], Iterable[int]]


def evenly(rollouts: int) -> Schedule[RolloutTally]:
    """Takes the experiments in turn, until each has that many rollouts."""

    def upcoming(tallies: Sequence[RolloutTally]) -> Iterator[int]:
        counts = [tally.rollouts for tally in tallies]
        for number in range(min(counts), rollouts):
            yield from [index for index, count in enumerate(counts) if count <= number]

    return upcoming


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
    size, played, spent = 1, 0, 0
    while indexes := list(islice(schedule(tallies), size)):
        if budget.left <= 0 and (tallies[indexes[0]].rollouts or not tries_each):
            return False
        count, work = _play_a_batch(experiments, tallies, indexes, seed, budget.left)
        played, spent = played + count, spent + work
        budget.left -= work
        share = _SHARE_FOR_A_BATCH * played / (played + _DOUBT)
        size = int(max(1, min(_LARGEST_BATCH, share * budget.left * played / spent)))
    return True


def _play_a_batch(
    experiments: Sequence[Experiment],
    tallies: Sequence[RolloutTally],
    indexes: list[int],
    seed: int,
    allowed: float,
) -> tuple[int, int]:
    """Returns how many were tallied, and the work."""
    meters = {experiments[index].start.arena.memo.meter for index in indexes}

    def work() -> int:
        return sum([meter.units for meter in meters])

    before, batch, ahead = work(), [], Counter[int]()
    for index in indexes:
        number = tallies[index].rollouts + ahead[index]
        batch.append(Rollout(experiments[index], rollout_seed(seed, number)))
        ahead[index] += 1
        if work() - before >= allowed:  # Lead-ins can take it all.
            break
    if len(batch) > 1 and not play_in_lockstep(batch, allowed - (work() - before)):
        # The first that is unfinished is played out, and the next call plays the rest again.
        finished = list(takewhile(lambda rollout: not rollout.goes_on(), batch))
        del batch[len(finished) + 1 :]
    for index, rollout in zip(indexes, batch, strict=False):
        tallies[index].add(rollout)
    return len(batch), work() - before + len(batch)
