"""Options tried against each other by playing each out many times, the doubtful ones most."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

from msgspec import Struct

from battlecalc.engine.analysis.simulate import team_hp
from battlecalc.engine.analysis.tally import interval
from battlecalc.engine.battle.generator import Generator, rollout_seed
from battlecalc.engine.battle.state import Battle, Outcome
from battlecalc.engine.policies import careful

LONGEST_RUN = 80  # turns; one that takes more counts as no win
_FIRST_RUNS = 6  # which every option gets
_WINS = (Outcome.A, Outcome.CAUGHT, Outcome.FLED)


class Candidate(NamedTuple):
    """An option: a battle, and the first thing done in each run of it."""

    battle: Battle
    act: Callable[[Battle], object]


class CandidateTally(Struct):
    """The sums over one option's runs, for side a."""

    lose_now: float | None = None  # the known chance of a loss in the first turn
    runs: int = 0
    early_losses: int = 0  # the runs with a loss in the first turn
    clean_wins: int = 0
    wins: int = 0
    losses: int = 0
    merit_sum: float = 0.0
    merit_squares: float = 0.0

    @property
    def clean_win(self) -> float:
        """Where the first turn's risk is known, the runs speak only for what follows it."""
        runs, scale = self._basis()
        return scale * self.clean_wins / runs if runs else 0.0

    @property
    def clean_win_interval(self) -> tuple[float, float]:
        runs, scale = self._basis()
        low, high = interval(self.clean_wins, runs) if runs else (0.0, 1.0)
        return scale * low, scale * high

    @property
    def win(self) -> float:
        return max(self.wins / self.runs, self.clean_win)

    @property
    def mean_losses(self) -> float:
        return max(self.losses / self.runs, self.lose_now or 0.0)

    @property
    def merit(self) -> float:
        """A clean win first, then a win, then few losses, then HP to spare: see `_merit`."""
        return self.merit_sum / self.runs + self.clean_win - self.clean_wins / self.runs

    @property
    def doubt(self) -> float:
        """The standard error of its merit, which a few runs that agree do not bring to 0."""
        variance = max(0.0, self.merit_squares / self.runs - (self.merit_sum / self.runs) ** 2)
        return sqrt((variance + 0.5 / self.runs) / self.runs)

    def _basis(self) -> tuple[int, float]:
        if self.lose_now is None:
            return self.runs, 1.0
        return self.runs - self.early_losses, 1 - self.lose_now


def add_runs(
    records: Sequence[CandidateTally],
    openings: Sequence[Candidate],
    seed: int,
    runs: int,
    work: int,
) -> bool:
    """Goes on until the best option has `runs` and so has any that may yet beat it.

    Returns whether it got there before `work` was spent, of which a turn costs one unit for each
    position of a side. Every option gets at least one run, whatever the work.
    """
    while runs and (place := _next_to_try(records, runs)) is not None:
        if work <= 0 and records[place].runs:
            return False
        luck = Generator.from_seed(rollout_seed(seed, records[place].runs))
        work -= _run(records[place], openings[place], luck)
    return True


def best(records: Sequence[CandidateTally], favourite: int | None = None) -> int:
    """The place of the option to advise. The careful player's `favourite` settles a close call."""
    surest = max(record.clean_win_interval[0] for record in records)

    def standing(place: int) -> tuple[bool, float]:
        record = records[place]
        caution = record.doubt * (0.0 if place == favourite else 1.0)
        return record.clean_win_interval[1] >= surest, record.merit - caution

    return max(range(len(records)), key=standing)


def is_within_noise(one: CandidateTally, other: CandidateTally) -> bool:
    """Whether their chances of a clean win differ by no more than the runs' own noise."""
    spreads = [high - low for low, high in (one.clean_win_interval, other.clean_win_interval)]
    return abs(one.clean_win - other.clean_win) <= sqrt(spreads[0] ** 2 + spreads[1] ** 2) / 2


def _next_to_try(records: Sequence[CandidateTally], runs: int) -> int | None:
    """Of the options that are still in the running, the one that has had fewest runs."""
    running = list(range(len(records)))
    if min(record.runs for record in records) >= min(runs, _FIRST_RUNS):
        bar = max(record.merit - record.doubt for record in records)
        running = [
            place for place in running if records[place].merit + 1.5 * records[place].doubt >= bar
        ]
    place = min(running, key=lambda place: records[place].runs)
    return place if records[place].runs < runs else None


def _run(record: CandidateTally, opening: Candidate, luck: Generator) -> int:
    """Plays it out, adds it to the record, and returns the work that it took."""
    battle = opening.battle.clone(luck)
    team, first_turn = battle.sides[0].team, battle.turn_at_hand
    mine = [member.place for member in team if member.hp]
    sums_before = battle.arena.memo.worked_out
    opening.act(battle)
    careful.play_until(battle, first_turn)
    record.early_losses += any(not team[place].hp for place in mine)
    careful.play_until(battle, first_turn + LONGEST_RUN)

    losses, won = sum(not team[place].hp for place in mine), battle.outcome in _WINS
    turns = battle.turn - first_turn + 1
    merit = _merit(battle, won, losses, turns)
    record.runs += 1
    record.clean_wins += won and not losses
    record.wins += won
    record.losses += losses
    record.merit_sum += merit
    record.merit_squares += merit**2
    return (turns + 1) * len(battle.battlers) // 2 + battle.arena.memo.worked_out - sums_before


def _merit(battle: Battle, won: bool, losses: int, turns: int) -> float:
    """The small terms only choose among options that are alike in the large ones."""
    (left, most), (foes_left, foes_most) = team_hp(battle, 0), team_hp(battle, 1)
    margin = left / most - foes_left / foes_most
    return (won and not losses) + 0.3 * won - 0.15 * losses + 0.1 * margin - 0.001 * turns
