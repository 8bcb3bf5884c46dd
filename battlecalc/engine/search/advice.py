"""The safest choice for side a, found by rollouts that begin with each legal choice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.analysis.rollouts import Experiment
from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import MAX_TEAM, Entrant, Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies import careful
from battlecalc.engine.search import comparison
from battlecalc.engine.search.comparison import CandidateTally

DEFAULT_ROLLOUTS = 400
_ROLLOUTS_TO_SEE_WHO_IS_USED = 8
_TURNS_TO_SEE_WHO_IS_USED = 40


class Advice:
    """For a position of side a that must choose. It never reads the battle's own random state."""

    def __init__(self, battle: Battle, position: int, *, with_items: bool = True) -> None:
        self.battle, self.position = battle.clone(Generator(0)), position
        self.battle.sides[0].played_by = None
        if not with_items:
            self.battle.sides[0].bag.clear()
        self.choices = choices.legal(self.battle, position)
        self.favourite = self.choices.index(careful.choose(self.battle, position))
        self.candidates = [
            Experiment(self.battle, partial(turn.choose, number=position, choice=choice))
            for choice in self.choices
        ]

    def first_tallies(self, seed: int, rollouts: int = DEFAULT_ROLLOUTS) -> list[CandidateTally]:
        """One for each of `choices`, with this turn's risk and the first part of the rollouts."""
        meter = self.battle.arena.memo.meter
        last_unit = meter.units + budget.ADVICE_PER_PART
        this_turn = risks(self.battle, self.position, self.choices, budget.RISKS_BEFORE_ADVICE)
        tallies = [CandidateTally(this_turn[choice].lose) for choice in self.choices]
        work = Budget(max(1, last_unit - meter.units))
        comparison.compare(self.candidates, tallies, seed, rollouts, work, tries_each=False)
        return tallies

    def best(self, tallies: Sequence[CandidateTally]) -> Choice:
        return self.choices[comparison.best(tallies, self.favourite)]


def from_the_start(setup: Setup) -> Experiment:
    """Rollouts of a whole battle, by which leads and teams are compared."""
    battle = setup.battle(0, logged=False)
    battle.sides[0].played_by = None
    return Experiment(battle, turn.begin)


def with_each_lead(setup: Setup) -> list[tuple[tuple[int, ...], Setup]]:
    """A setup for each possible lead, or pair of leads, with their places in the team."""
    mine, theirs = setup.teams
    count = 2 if setup.arena.doubles and not mine.ally else 1
    leads = combinations(sorted(mine.without_ally().starters()), count)
    return [(out, setup.with_teams(replace(mine, out=out), theirs)) for out in leads]


def with_each_recruit(setup: Setup, recruits: Sequence[Entrant]) -> tuple[int | None, list[Setup]]:
    """A setup with each recruit in the team, and the place that it takes if the team is full."""
    mine, theirs = setup.teams
    spare = _least_used(setup) if mine.ally or len(mine.entrants) >= MAX_TEAM else None
    place = len(mine.entrants) if spare is None else spare
    teams = [
        replace(mine, entrants=(*mine.entrants[:place], recruit, *mine.entrants[place + 1 :]))
        for recruit in recruits
    ]
    return spare, [setup.with_teams(team, theirs) for team in teams]


def _least_used(setup: Setup) -> int:
    may_go_on = budget.until_spent(setup.battle(0), budget.LEAST_USED)
    moves = Counter(
        event.member
        for seed in range(_ROLLOUTS_TO_SEE_WHO_IS_USED)
        if may_go_on()
        for event in simulate(setup, seed, turns=_TURNS_TO_SEE_WHO_IS_USED).events or ()
        if event.kind == "move" and event.side == 0
    )
    return min(reversed(range(setup.teams[0].own_size)), key=lambda place: moves[place])
