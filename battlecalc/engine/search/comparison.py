"""Compares candidates by rollouts, and stops playing those that are clearly worse."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.runner import run_rollouts
from battlecalc.engine.analysis.tally import interval
from battlecalc.engine.search.scoring import Scorer, is_won

FIRST_ROLLOUTS = 24  # Every candidate gets these.
MOST_RIVALS = 3
_FEW_ROLLOUTS = 8
_CLEARLY_WORSE = 2.0  # In standard errors of the difference from the leader.
_SURE_LOSS = 8.0  # The standard errors of a few rollouts that a sure loss in this turn outweighs.


class CandidateTally(Struct, array_like=True):
    """The sums over one candidate's rollouts, for side a."""

    lose_now: float | None = None  # The known chance of a loss in the first turn.
    rollouts: int = 0
    early_losses: int = 0  # The rollouts with a loss in the first turn.
    clean_wins: int = 0
    wins: int = 0
    losses: int = 0
    score_sum: float = 0.0
    score_squares: float = 0.0

    @property
    def clean_win(self) -> float:
        """Where the first turn's risk is known, the rollouts estimate only the later turns."""
        rollouts, scale = self._basis()
        return scale * self.clean_wins / rollouts if rollouts else 0.0

    @property
    def clean_win_interval(self) -> tuple[float, float]:
        rollouts, scale = self._basis()
        low, high = interval(self.clean_wins, rollouts) if rollouts else (0.0, 1.0)
        return scale * low, scale * high

    @property
    def win(self) -> float:
        return max(self.wins / self.rollouts, self.clean_win)

    @property
    def mean_losses(self) -> float:
        return max(self.losses / self.rollouts, self.lose_now or 0.0)

    @property
    def score(self) -> float:
        """See `scoring.py`."""
        return self.score_sum / self.rollouts + self.clean_win - self.clean_wins / self.rollouts

    @property
    def standard_error(self) -> float:
        """Of its score. It is padded, so that a few rollouts that agree do not make it 0."""
        variance = max(
            0.0, self.score_squares / self.rollouts - (self.score_sum / self.rollouts) ** 2
        )
        return sqrt((variance + 0.5 / self.rollouts) / self.rollouts)

    def _basis(self) -> tuple[int, float]:
        if self.lose_now is None:
            return self.rollouts, 1.0
        return self.rollouts - self.early_losses, 1 - self.lose_now


class _Counter:
    """The `RolloutTally` that adds to a candidate's sums."""

    def __init__(self, tally: CandidateTally, scorer: Scorer) -> None:
        self._tally, self._scorer, self.rollouts = tally, scorer, tally.rollouts

    def add(self, rollout: Rollout) -> None:
        tally, scorer = self._tally, self._scorer
        tally.early_losses += bool(scorer.lost(rollout.play_through(rollout.start.turn_at_hand)))
        battle = rollout.finish()
        losses, won, score = len(scorer.lost(battle)), is_won(battle), scorer.score(battle)
        tally.clean_wins += won and not losses
        tally.wins += won
        tally.losses += losses
        tally.score_sum += score
        tally.score_squares += score**2
        self.rollouts = tally.rollouts = tally.rollouts + 1


def compare(
    candidates: Sequence[tuple[Experiment, Scorer]],
    tallies: Sequence[CandidateTally],
    seed: int,
    rollouts: int,
    budget: Budget,
    *,
    tries_each: bool = True,
    favourite: int | None = None,
) -> bool:
    """Plays until the best candidate has `rollouts`, and so has any that may yet beat it.

    Returns whether it got there within the budget.
    """
    return run_rollouts(
        [experiment for experiment, _scorer in candidates],
        [_Counter(tally, each[1]) for tally, each in zip(tallies, candidates, strict=True)],
        lambda _counters: _next_to_try(tallies, rollouts, favourite),
        seed,
        budget,
        tries_each=tries_each,
    )


def best(tallies: Sequence[CandidateTally], favourite: int | None = None) -> int:
    """The index of the candidate to advise. `favourite` wins a close call."""
    least_risk = min(tally.lose_now or 0.0 for tally in tallies)

    def standing(index: int) -> float:
        tally = tallies[index]
        # Of many that have had only a few rollouts, one is ahead by luck.
        is_early = favourite is not None and tally.rollouts < _FEW_ROLLOUTS
        errors = (_CLEARLY_WORSE if is_early else 1.0) * (index != favourite)
        errors += is_early * _SURE_LOSS * ((tally.lose_now or 0.0) - least_risk)
        return tally.score - errors * tally.standard_error

    return max((index for index, tally in enumerate(tallies) if tally.rollouts), key=standing)


def rivals(tallies: Sequence[CandidateTally], leader: int) -> list[int]:
    """The few that the rollouts cannot tell apart from it, the best first."""
    # The loss of a precious one makes scores vary so much that they alone tell little apart.
    least = tallies[leader].clean_win_interval[0]
    alike = [
        index
        for index, tally in enumerate(tallies)
        if index != leader and tally.rollouts and not _is_clearly_worse(tally, tallies[leader])
        if tally.clean_win_interval[1] >= least
    ]
    return sorted(alike, key=lambda index: -tallies[index].score)[:MOST_RIVALS]


def _is_clearly_worse(tally: CandidateTally, leader: CandidateTally) -> bool:
    error = sqrt(tally.standard_error**2 + leader.standard_error**2)
    return leader.score - tally.score > _CLEARLY_WORSE * error


def _next_to_try(
    tallies: Sequence[CandidateTally], rollouts: int, favourite: int | None
) -> list[int]:
    """Of those in the running, the one that has had fewest. One that was dropped can come back.

    A part may end before each has had one, so the safest begin, and of those the favourite.
    """

    def turn(index: int) -> tuple[int, float, bool]:
        tally = tallies[index]
        if tally.rollouts:
            return tally.rollouts, 0.0, False
        return 0, round(tally.lose_now or 0.0, 1), index != favourite

    contenders = list(range(len(tallies)))
    if min(tally.rollouts for tally in tallies) >= max(1, min(rollouts, FIRST_ROLLOUTS)):
        leader = tallies[best(tallies)]
        contenders = [at for at in contenders if not _is_clearly_worse(tallies[at], leader)]
    index = min(contenders, key=turn)
    return [index] if tallies[index].rollouts < rollouts else []
