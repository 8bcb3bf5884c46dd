"""The calculator's form."""

from django.utils.translation import gettext_lazy as _

from battlecalc.pages.shared.side import SLOTS
from battlecalc.pages.shared.sides_form import MatchupInputs, SidesForm
from dex.web.inputs import param
from dex.web.params import Choice, Flag

_MOVE_KEYS = {f"{side}{slot}": f"{side}{slot}" for side in "ab" for slot in SLOTS}


class CalcInputs(MatchupInputs):
    show: str = param(Choice(_("Chosen move"), _MOVE_KEYS, default="a1"))
    critical_steps: bool = param(Flag(_("Show the steps of a critical hit")))


class CalcForm(SidesForm):
    inputs: CalcInputs

    def clean(self) -> None:
        super().clean()
        self.warn_of_unset_weather(side.fighter for side in self.built.values())
