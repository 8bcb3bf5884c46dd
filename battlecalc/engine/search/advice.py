"""The safest choice for side a: each is made, and the careful player plays on from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import MAX_TEAM, Entrant, Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies import careful
from battlecalc.engine.search import comparison
from battlecalc.engine.search.comparison import Candidate, CandidateTally

FIRST_ADVICE_WORK = 2_400  # in the units of `trials.add_runs`
FIRST_RISKS_WORK = 2_400  # in those of `risk.risks`
DEFAULT_ROLLOUTS = 400
_RUNS_TO_SEE_WHO_IS_USED = 8


class Advice:
    """For a position of side a that must choose. It reads nothing of the battle's own luck."""

    def __init__(self, battle: Battle, position: int, *, with_items: bool = True) -> None:
        self.battle, self.position = battle.clone(Generator(0)), position
        self.battle.sides[0].played_by = None
        if not with_items:
            self.battle.sides[0].bag.clear()
        self.choices = choices.legal(self.battle, position)
        self.favourite = self.choices.index(careful.choose(self.battle, position))
        self.openings = [
            Candidate(self.battle, partial(turn.choose, number=position, choice=choice))
            for choice in self.choices
        ]

    def first_records(self, seed: int, runs: int = DEFAULT_ROLLOUTS) -> list[CandidateTally]:
        """One for each of `choices`, after the work that the first advice may take."""
        at_once = risks(self.battle, self.position, self.choices, FIRST_RISKS_WORK)
        records = [CandidateTally(at_once[choice].lose) for choice in self.choices]
        self.add_runs(records, seed, runs, FIRST_ADVICE_WORK)
        return records

    def add_runs(self, records: Sequence[CandidateTally], seed: int, runs: int, work: int) -> bool:
        return comparison.add_runs(records, self.openings, seed, runs, work)

    def best(self, records: Sequence[CandidateTally]) -> Choice:
        return self.choices[comparison.best(records, self.favourite)]


def from_the_start(setup: Setup) -> Candidate:
    """Runs of a whole battle, by which leads and teams are compared."""
    battle = setup.battle(0, logged=False)
    battle.sides[0].played_by = None
    return Candidate(battle, turn.begin)


def with_each_lead(setup: Setup) -> list[tuple[tuple[int, ...], Setup]]:
    """The places of those who start, for each way to begin."""
    mine, theirs = setup.teams
    leads = combinations(sorted(mine.starters()), 2 if setup.arena.doubles else 1)
    return [(out, setup.with_teams(replace(mine, out=out), theirs)) for out in leads]


def with_each_recruit(setup: Setup, recruits: Sequence[Entrant]) -> tuple[int | None, list[Setup]]:
    """Each recruit joins the team. In a full one it takes the place that is also returned."""
    mine, theirs = setup.teams
    spare = _least_used(setup) if len(mine.entrants) >= MAX_TEAM else None
    place = len(mine.entrants) if spare is None else spare
    teams = [
        replace(mine, entrants=(*mine.entrants[:place], recruit, *mine.entrants[place + 1 :]))
        for recruit in recruits
    ]
    return spare, [setup.with_teams(team, theirs) for team in teams]


def _least_used(setup: Setup) -> int:
    moves = Counter(
        event.member
        for seed in range(_RUNS_TO_SEE_WHO_IS_USED)
        for event in simulate(setup, seed).events or ()
        if event.kind == "move" and event.side == 0
    )
    return min(reversed(range(MAX_TEAM)), key=lambda place: moves[place])
