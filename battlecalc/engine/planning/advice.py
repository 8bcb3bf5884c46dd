"""The safest choice for side a: each is made, and the careful player plays on from it."""

from collections.abc import Sequence
from functools import partial

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.planning import careful, trials
from battlecalc.engine.planning.risk import risks
from battlecalc.engine.planning.trials import Opening, Record

FIRST_ADVICE_WORK = 2_400  # in the units of `trials.add_runs`
FIRST_RISKS_WORK = 2_400  # in those of `risk.risks`
DEFAULT_RUNS = 400


class Advice:
    """For a position of side a that must choose. It reads nothing of the battle's own luck."""

    def __init__(self, battle: Battle, position: int, *, with_items: bool = True) -> None:
        self.battle, self.position = battle.clone(Generator(0)), position
        self.battle.sides[0].played_by = None
        if not with_items:
            self.battle.sides[0].bag.clear()
        self.choices = choices.legal(self.battle, position)

    def first_records(self, seed: int, runs: int = DEFAULT_RUNS) -> list[Record]:
        """One for each of `choices`, after the work that the first advice may take."""
        at_once = risks(self.battle, self.position, self.choices, FIRST_RISKS_WORK)
        records = [Record(at_once[choice].lose) for choice in self.choices]
        self.add_runs(records, seed, runs, FIRST_ADVICE_WORK)
        return records

    def add_runs(self, records: Sequence[Record], seed: int, runs: int, work: int) -> bool:
        openings = [
            Opening(self.battle, partial(turn.choose, number=self.position, choice=choice))
            for choice in self.choices
        ]
        return trials.add_runs(records, openings, seed, runs, work)

    def best(self, records: Sequence[Record]) -> Choice:
        favourite = self.choices.index(careful.choose(self.battle, self.position))
        return self.choices[trials.best(records, favourite)]


def from_the_start(setup: Setup) -> Opening:
    """Runs of a whole battle, by which leads and teams are compared."""
    battle = setup.battle(0, logged=False)
    battle.sides[0].played_by = None
    return Opening(battle, turn.begin)
