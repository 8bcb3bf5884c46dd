"""Candidate plans play the same seeds against the present plan, and the worse ones drop out."""

from dataclasses import replace
from functools import lru_cache, partial
from math import sqrt

from msgspec import Struct

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.runner import evenly, run_rollouts
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.setup import MAX_TEAM
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.follower import is_boosted
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.policies.plan_text import read_plan, write_plan
from battlecalc.engine.search.scoring import Scorer
from battlecalc.engine.search.starts import Start

_SCALE = 1000  # Scores are kept as whole numbers, which are short when they travel.
_TRIES_FOR_A_CLEAN_LEAD_IN = 3
_PER_THING_TO_REMEMBER = 0.005
_TURNS_AGAINST_ONE_FOE = 40  # Beyond them a screening gives up, unless the plan is to drain PP.


class Contender(Struct, array_like=True):
    plan: str
    size: int
    rollouts: int = 0
    total: int = 0
    last: int = 0  # The score of its latest rollout.
    squares: int = 0  # Of its differences from the present plan's scores.

    @property
    def mean(self) -> float:
        """Of two plans that do alike, the shorter is the better."""
        return self.total / self.rollouts / _SCALE - _PER_THING_TO_REMEMBER * self.size

    @classmethod
    def of(cls, plan: Plan) -> "Contender":
        return cls(write_plan(plan), plan.size)


class Race(Struct, array_like=True):
    """The first contender is the present plan, and the others differ from it only from `foe` on."""

    foe: int | None  # None for the leads or the temper.
    seed: int
    contenders: list[Contender]
    scale: int = 1  # How many times the usual rollouts each stage has.
    stage: int = 0

    def gain(self, contender: Contender) -> tuple[float, float]:
        """Over the present plan, with its standard error. Both must have played the same seeds."""
        count, gain = contender.rollouts, contender.mean - self.contenders[0].mean
        variance = max(0.0, contender.squares / count / _SCALE**2 - gain**2)
        return gain, sqrt((variance + 0.3 / count) / count)

    def run(self, start: Start, rollouts: int, budget: Budget, *, is_screening: bool) -> bool:
        """Plays until each contender has that many, and returns whether the budget allowed it.

        A screening plays only until the foe falls, and estimates the rest.
        """
        plans = [read_plan(contender.plan) for contender in self.contenders]
        experiments = [start.experiment(plan) for plan in plans]
        scorer = Scorer(start.battle, plans[0])
        if self.foe is not None and not _is_out(start.battle, self.foe):
            lead_in = lru_cache(maxsize=rollouts)(_LeadIn(experiments[0], self.foe, scorer))
            experiments = [replace(each, first_step=None, lead_in=lead_in) for each in experiments]
        screened = self.foe if is_screening else None
        experiments = [
            replace(experiment, stop=partial(_is_settled, plan, screened))
            for experiment, plan in zip(experiments, plans, strict=True)
        ]
        tallies = [_ContenderTally(self, each, scorer, is_screening) for each in self.contenders]
        return run_rollouts(
            experiments, tallies, evenly(rollouts), self.seed, budget, tries_each=False
        )


class _LeadIn:
    """Plays the present plan until the foe is met, so that all the contenders go on from there."""

    def __init__(self, experiment: Experiment, foe: int, scorer: Scorer) -> None:
        self._foe, self._scorer = foe, scorer
        self._until_met = replace(experiment, stop=lambda rollout: _is_out(rollout.battle, foe))
        self._until_met_or_harmed = replace(experiment, stop=self._is_met_or_harmed)

    def __call__(self, seed: int) -> Battle:
        """A fight that has already lost someone tells little, so another is tried first."""
        for attempt in range(1, _TRIES_FOR_A_CLEAN_LEAD_IN):
            battle = Rollout(self._until_met_or_harmed, seed - attempt).finish()
            if self._scorer.is_unharmed(battle):
                return battle
        return Rollout(self._until_met, -seed).finish()

    def _is_met_or_harmed(self, rollout: Rollout) -> bool:
        battle = rollout.battle
        has_a_loss = bool(battle.replacing) and not self._scorer.is_unharmed(battle)
        return has_a_loss or _is_out(battle, self._foe)


class _ContenderTally:
    def __init__(
        self, race: Race, contender: Contender, scorer: Scorer, is_screening: bool
    ) -> None:
        self._present, self._contender = race.contenders[0], contender
        self._scorer, self._is_screening = scorer, is_screening
        self.rollouts = contender.rollouts

    def add(self, rollout: Rollout) -> None:
        contender, scorer, battle = self._contender, self._scorer, rollout.finish()
        is_estimated = self._is_screening and not battle.outcome
        score = scorer.estimate(battle) if is_estimated else scorer.score(battle)
        contender.last = round(_SCALE * score)
        contender.total += contender.last
        if not self._is_screening:
            contender.squares += (contender.last - self._present.last) ** 2
        self.rollouts = contender.rollouts = contender.rollouts + 1


def _is_settled(plan: Plan, screened: int | None, rollout: Rollout) -> bool:
    """Whether a screening against that foe has seen enough. It also aligns each turn's luck."""
    battle = rollout.battle
    if battle.waiting[0] or not battle.is_choosing:
        return False
    _align_luck(battle, rollout.seed)
    if screened is None:
        return False
    foe = battle.sides[1].team[screened]
    if foe.hp and plan.answer_to(screened).shuttle is not None:
        return False
    # What a sweep is worth is hard to estimate, so it is played for as long as it lasts.
    is_past_it = not foe.hp and not is_boosted(battle.battlers[0])
    return is_past_it or battle.turn >= rollout.first_turn + _TURNS_AGAINST_ONE_FOE


def _align_luck(battle: Battle, seed: int) -> None:
    """Gives a turn against a foe the same luck in each contender, however long the rest took."""
    foe = battle.battlers[1]
    turn = battle.turn if battle.arena.doubles else foe.volatile.turns_out
    battle.chance = Generator.from_seed(seed + 1 + turn * MAX_TEAM + foe.place)


def _is_out(battle: Battle, foe: int) -> bool:
    """Or has been named as the next, while a free switch is on offer."""
    if battle.offers_free_switch:
        return battle.positions[1].incoming == foe
    return battle.sides[1].team[foe].position >= 0
