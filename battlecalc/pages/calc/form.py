"""The calculator's form."""

from dataclasses import replace
from functools import cached_property

from battlecalc.pages.calc.strongest import MovesBothWays, moves_both_ways
from battlecalc.pages.fight_form import checks, examples
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import MatchupInputs
from battlecalc.pages.fight_form.side_inputs import SLOTS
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


class CalcForm(FightForm):
    inputs: CalcInputs
    example = examples.MATCHUP | {"a-intimidate": "1"}

    def prepare(self) -> None:
        if self.inputs.show and self.has_newcomer(self.inputs.show[0]):
            self.update(replace(self.inputs, show=None))

    def clean(self) -> None:
        checks.warn_of_unset_weather(self, (side.fighter for side in self.built.values()))

    @cached_property
    def moves(self) -> MovesBothWays:
        return moves_both_ways(self.calculation, self.inputs.show)

    @cached_property
    def trainers_choice(self) -> TrainersChoice:
        return trainers_choice(self.fight, self.moves.finisher, self.inputs.first_turn)
