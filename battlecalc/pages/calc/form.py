"""The calculator's form."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from battlecalc.pages.shared.side import SLOTS
from battlecalc.pages.shared.sides_form import EXAMPLE, MatchupInputs, SidesForm
from dex.web.inputs import optional, param
from dex.web.params import Choice, Flag

_MOVE_KEYS = {f"{side}{slot}": f"{side}{slot}" for side in "ab" for slot in SLOTS}


class CalcInputs(MatchupInputs):
    show: str | None = optional(Choice(_("Chosen move"), _MOVE_KEYS))  # Or else the strongest.
    critical_steps: bool = param(Flag(_("Show the steps of a critical hit")))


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
