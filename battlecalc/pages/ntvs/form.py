"""The NTV finder's form."""

from django.utils.translation import gettext_lazy as _

from battlecalc.engine.raising import talents
from battlecalc.engine.raising.talents import MAX_EVENTS, GrowthEvent
from battlecalc.pages.shared.side import RIVS
from battlecalc.pages.shared.tools.form import ignore_hidden
from battlecalc.pages.shared.tools.readings import (
    ReadingInputs,
    ReadingsForm,
    ReadingsInputs,
    readings,
)
from dex.stats import Stat, Stats
from dex.web.inputs import optional, param
from dex.web.labels import STAT_NAMES
from dex.web.params import Choice, Flag, Integer

_EVENTS = {
    GrowthEvent.LEVEL: _("Levels in battle"),
    GrowthEvent.RARE_CANDY: _("Rare Candies"),
    GrowthEvent.VITAMIN: _("Vitamins"),
}


class NtvsInputs(ReadingsInputs):
    readings: tuple[ReadingInputs, ...] = readings(RIVS)
    ivs_unknown: bool = param(Flag(_("I don’t know its IVs")))
    event: GrowthEvent = param(Choice(_("What happens next"), _EVENTS, default=GrowthEvent.LEVEL))
    count: int = param(Integer(_("How many"), 1, MAX_EVENTS, default=1))
    power_item: Stat | None = optional(Choice(_("Power item for"), STAT_NAMES))
    vitamin: Stat = param(Choice(_("Vitamin for"), STAT_NAMES, default=Stat.HP))


class NtvsForm(ReadingsForm):
    inputs: NtvsInputs
    spread = "riv"
    example = {
        "species": "gardevoir",
        "level": "52",
        "count": "5",
        **{f"riv_{key}": str(iv) for key, iv in Stats(4, 2, 9, 7, 5, 6).by_key().items()},
        **{
            f"stat_{key}": str(stat)
            for key, stat in Stats(145, 78, 95, 155, 138, 106).by_key().items()
        },
    }

    @property
    def is_spread_unknown(self) -> bool:
        return self.inputs.ivs_unknown

    def prepare(self) -> None:
        super().prepare()
        owners = {"power_item": GrowthEvent.LEVEL, "vitamin": GrowthEvent.VITAMIN}
        ignore_hidden(
            self, (name for name, event in owners.items() if event is not self.inputs.event)
        )

    def clean(self) -> None:
        self.readings = [
            talents.TalentReading(species, level, stats, None if self.inputs.ivs_unknown else rivs)
            for species, level, stats, rivs in self.rows()
        ]

    def ntvs(self) -> list[list[int]]:
        return [talents.find_ntvs(self.readings, stat) for stat in Stat]

    def iv_chances(self) -> list[list[float]]:
        """After the events, from the latest reading's IVs; empty if those are unknown."""
        rivs = self.readings[-1].rivs
        aided = (
            self.inputs.vitamin
            if self.inputs.event is GrowthEvent.VITAMIN
            else self.inputs.power_item
        )
        return talents.iv_chances(rivs, self.inputs.event, self.inputs.count, aided) if rivs else []
