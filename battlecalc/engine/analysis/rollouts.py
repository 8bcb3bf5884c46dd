"""A rollout is one playing of a battle from a given state. `runner.py` plays many."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from battlecalc.engine.analysis.simulate import next_choice
from battlecalc.engine.battle import doubts, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.meter import TICKS_IN_A_UNIT
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies import careful
from battlecalc.engine.policies.interface import Policy


@dataclass(frozen=True, slots=True)
class Experiment:
    """Where each rollout starts, how it is played, and where it ends if the battle does not."""

    start: Battle
    first_step: Callable[[Battle], object] | None = None  # Such as `turn.begin`, or a choice.
    last_turn: int | None = None
    stop: Callable[["Rollout"], bool] | None = None  # Is asked, maybe twice, before each choice.
    policy: Policy = careful.choose  # It chooses for any side that no computer plays.
    lead_in: Callable[[int], Battle] | None = None  # By seed, a later state to go on from.
    most_work: float = inf  # In units. A rollout that takes more is given up.
    is_logged: bool = False  # From after the first step.


class Rollout:
    """A copy of an experiment's start, which is played only as far as it is asked to be."""

    def __init__(self, experiment: Experiment, seed: int) -> None:
        self.start, self.seed, self.policy = experiment.start, seed, experiment.policy
        self._stop, self._most_ticks = experiment.stop, experiment.most_work * TICKS_IN_A_UNIT
        last_turn, arena = experiment.last_turn, self.start.arena
        self._last_turn = arena.turn_limit if last_turn is None else last_turn
        state = experiment.lead_in(seed) if experiment.lead_in else self.start
        self.meter = arena.memo.meter
        before = self.meter.ticks
        self.battle = state.clone(Generator.from_seed(seed))
        if state.doubts:
            doubts.draw(self.battle, self.battle.chance, state.doubts)
        if experiment.first_step:
            experiment.first_step(self.battle)
        if experiment.is_logged:
            self.battle.events = []
        self.first_turn = self.battle.turn
        self.ticks: float = self.meter.ticks - before

    def goes_on(self) -> bool:
        """Whether the choice that its battle waits for is to be made."""
        battle = self.battle
        if not battle.waiting or (battle.turn >= self._last_turn and battle.is_choosing):
            return False
        return self.ticks < self._most_ticks and not (self._stop and self._stop(self))

    def play_through(self, last_turn: int) -> Battle:
        battle = self.battle
        while not (battle.turn >= last_turn and battle.is_choosing) and self.goes_on():
            before = self.meter.ticks
            turn.choose(battle, battle.waiting[0], next_choice(battle, self.policy))
            self.ticks += self.meter.ticks - before
        return battle

    def finish(self) -> Battle:
        """Plays whatever is left of it."""
        return self.play_through(self._last_turn)

    def cost(self) -> int:
        """The units of work that it has taken so far, and one for tallying it."""
        return round(self.ticks / TICKS_IN_A_UNIT) + 1
