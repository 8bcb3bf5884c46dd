"""Compares candidates by rollouts, and stops playing those that are clearly worse."""

from collections.abc import Sequence
from functools import partial
from math import sqrt

from msgspec import Struct

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, Rollout, run_rollouts
from battlecalc.engine.analysis.simulate import team_hp
from battlecalc.engine.analysis.tally import interval
from battlecalc.engine.battle.state import Battle, Outcome

_MAX_TURNS = 80  # A rollout that takes more counts as no win.
_FIRST_ROLLOUTS = 6  # Every candidate gets these.
_WINS = (Outcome.A, Outcome.CAUGHT, Outcome.FLED)


class CandidateTally(Struct):
    """The sums over one candidate's rollouts, for side a."""

    lose_now: float | None = None  # the known chance of a loss in the first turn
    rollouts: int = 0
    early_losses: int = 0  # the rollouts with a loss in the first turn
    clean_wins: int = 0
    wins: int = 0
    losses: int = 0
    score_sum: float = 0.0
    score_squares: float = 0.0

    def add(self, rollout: Rollout) -> None:
        battle, first_turn = rollout.battle, rollout.start.turn_at_hand
        team = battle.sides[0].team
        mine = [member.place for member in rollout.start.sides[0].own_team if member.hp]
        rollout.play_through(first_turn)
        self.early_losses += any(not team[place].hp for place in mine)
        rollout.play_through(first_turn + _MAX_TURNS)

        losses, won = sum(not team[place].hp for place in mine), battle.outcome in _WINS
        score = _score(battle, won, losses, turns=battle.turn - first_turn + 1)
        self.rollouts += 1
        self.clean_wins += won and not losses
        self.wins += won
        self.losses += losses
        self.score_sum += score
        self.score_squares += score**2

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
        """A clean win first, then a win, then few losses, then HP to spare: see `_score`."""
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


def compare(
    candidates: Sequence[Experiment],
    tallies: Sequence[CandidateTally],
    seed: int,
    rollouts: int,
    budget: Budget,
    *,
    tries_each: bool = True,
) -> bool:
    """Plays until the best candidate has `rollouts`, and so has any that may yet beat it.

    Returns whether it got there within the budget.
    """
    schedule = partial(_next_to_try, rollouts=rollouts)
    return run_rollouts(candidates, tallies, schedule, seed, budget, tries_each=tries_each)


def best(tallies: Sequence[CandidateTally], favourite: int | None = None) -> int:
    """The index of the candidate to advise. `favourite` wins a close call."""
    tried = [index for index, tally in enumerate(tallies) if tally.rollouts]
    surest = max(tallies[index].clean_win_interval[0] for index in tried)

    def standing(index: int) -> tuple[bool, float]:
        tally = tallies[index]
        caution = tally.standard_error * (0.0 if index == favourite else 1.0)
        return tally.clean_win_interval[1] >= surest, tally.score - caution

    return max(tried, key=standing)


def is_within_noise(one: CandidateTally, other: CandidateTally) -> bool:
    """Whether their chances of a clean win differ by no more than the rollouts' own noise."""
    spreads = [high - low for low, high in (one.clean_win_interval, other.clean_win_interval)]
    return abs(one.clean_win - other.clean_win) <= sqrt(spreads[0] ** 2 + spreads[1] ** 2) / 2


def _next_to_try(tallies: Sequence[CandidateTally], rollouts: int) -> int | None:
    """Of the candidates that are still in the running, the one that has had fewest rollouts."""
    contenders = list(range(len(tallies)))
    if min(tally.rollouts for tally in tallies) >= max(1, min(rollouts, _FIRST_ROLLOUTS)):
        bar = max(tally.score - tally.standard_error for tally in tallies)
        contenders = [
            index
            for index in contenders
            if tallies[index].score + 1.5 * tallies[index].standard_error >= bar
        ]
    index = min(contenders, key=lambda index: tallies[index].rollouts)
    return index if tallies[index].rollouts < rollouts else None


def _score(battle: Battle, won: bool, losses: int, turns: int) -> float:
    """The small terms only choose among candidates that are alike in the large ones."""
    (left, most), (foes_left, foes_most) = team_hp(battle, 0), team_hp(battle, 1)
    margin = left / most - foes_left / foes_most
    return (won and not losses) + 0.3 * won - 0.15 * losses + 0.1 * margin - 0.001 * turns
