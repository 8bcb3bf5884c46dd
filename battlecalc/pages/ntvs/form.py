"""The NTV finder's form."""

from battlecalc.engine.raising import talents
from battlecalc.engine.raising.talents import MAX_EVENTS, GrowthEvent
from battlecalc.pages.fight_form.side_inputs import RIVS
from battlecalc.pages.tool_forms.ignored_params import ignore_hidden
from battlecalc.pages.tool_forms.readings import (
    ReadingInputs,
    ReadingsForm,
    ReadingsInputs,
    readings,
)
from dex.lazy_translation import gettext_lazy
from dex.stats import Stat, Stats
from dex.web.inputs import optional, param
from dex.web.labels import STAT_NAMES
from dex.web.params import Choice, Flag, Integer

_EVENTS = {
    GrowthEvent.LEVEL: gettext_lazy("Levels in battle"),
    GrowthEvent.RARE_CANDY: gettext_lazy("Rare Candies"),
    GrowthEvent.VITAMIN: gettext_lazy("Vitamins"),
}
_EXAMPLE_NTVS = Stats(4, 1, 4, 8, 4, 8)


class NtvsInputs(ReadingsInputs):
    readings: tuple[ReadingInputs, ...] = readings(RIVS)
    ivs_unknown: bool = param(Flag(gettext_lazy("I don’t know its IVs")))
    event: GrowthEvent = param(
        Choice(gettext_lazy("What happens next"), _EVENTS, default=GrowthEvent.LEVEL)
    )
    count: int = param(Integer(gettext_lazy("How many"), 1, MAX_EVENTS, default=1))
    power_item: Stat | None = optional(Choice(gettext_lazy("Power item for"), STAT_NAMES))
    vitamin: Stat = param(Choice(gettext_lazy("Vitamin for"), STAT_NAMES, default=Stat.HP))


class NtvsForm(ReadingsForm):
    inputs: NtvsInputs
    spread = "riv"
    example = {
        "species": "gardevoir",
        "level": "52",
        "count": "5",
        **{f"riv_{key}": str(iv) for key, iv in Stats(4, 2, 9, 7, 5, 6).by_key().items()},
    }

    def example_stats(self) -> Stats:
        reading = talents.TalentReading(*self.rows()[0])
        return Stats._make(reading.values(stat, _EXAMPLE_NTVS[stat])[0] for stat in Stat)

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
