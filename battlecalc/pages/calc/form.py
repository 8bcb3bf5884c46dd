"""The calculator's form."""

from dataclasses import replace
from functools import cached_property

from battlecalc.pages.calc.strongest import MovesBothWays, moves_both_ways
from battlecalc.pages.shared.side import SLOTS
from battlecalc.pages.shared.sides_form import EXAMPLE, MatchupInputs, SidesForm
from battlecalc.pages.shared.trainers_turn import battle_now, faces_a_trainer
from battlecalc.presenters.trainers_choice import TrainersChoice, trainers_choice
from dex.lazy_translation import gettext_lazy
from dex.web.inputs import optional, param
from dex.web.params import Choice, Flag

_MOVE_KEYS = {f"{side}{slot}": f"{side}{slot}" for side in "ab" for slot in SLOTS}


class CalcInputs(MatchupInputs):
    show: str | None = optional(
        Choice(gettext_lazy("Chosen move"), _MOVE_KEYS)
    )  # Or else the strongest.
    critical_steps: bool = param(Flag(gettext_lazy("Show the steps of a critical hit")))
    first_turn: bool = param(Flag(gettext_lazy("The battle’s first turn")))


class CalcForm(SidesForm):
    inputs: CalcInputs
    example = EXAMPLE | {"a-intimidate": "1"}

    def prepare(self) -> None:
        super().prepare()
        if self.inputs.show and self.has_newcomer(self.inputs.show[0]):
            self.update(replace(self.inputs, show=None))

    def clean(self) -> None:
        super().clean()
        self.warn_of_unset_weather(side.fighter for side in self.built.values())

    @cached_property
    def moves(self) -> MovesBothWays:
        return moves_both_ways(self.calculation, self.inputs.show)

    @cached_property
    def trainers_choice(self) -> TrainersChoice:
        if not faces_a_trainer(self):
            return TrainersChoice()
        battle = battle_now(self, self.calculation, self.party("b"), self.inputs.first_turn)
        return trainers_choice(battle, self.built["b"].attacks, self.moves.finisher)

    def next_in(self, letter: str) -> int | None:
        return self.trainers_choice.next_in if letter == "b" else None
