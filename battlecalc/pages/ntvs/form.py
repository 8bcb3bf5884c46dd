"""The NTV finder's form."""

from django.utils.translation import gettext_lazy as _

from battlecalc.engine.raising import talents
from battlecalc.engine.raising.talents import MAX_EVENTS, Event
from battlecalc.pages.shared.tools.form import ignore_hidden
from battlecalc.pages.shared.tools.readings import ReadingsForm, reading_params
from dex.stats import Stat, Stats
from dex.web.labels import STAT_NAMES
from dex.web.params import Choice, Flag, Integer

_EVENTS = {
    Event.LEVEL: _("Levels in battle"),
    Event.RARE_CANDY: _("Rare Candies"),
    Event.VITAMIN: _("Vitamins"),
}


class NtvsForm(ReadingsForm):
    spread, unknown = "riv", "ivs_unknown"
    params = {
        **reading_params("riv"),
        "ivs_unknown": Flag(_("I don’t know its IVs")),
        "event": Choice(_("What happens next"), _EVENTS, default=Event.LEVEL),
        "count": Integer(_("How many"), 1, MAX_EVENTS, default=1),
        "power_item": Choice(_("Power item for"), STAT_NAMES),
        "vitamin": Choice(_("Vitamin for"), STAT_NAMES, default=Stat.HP),
    }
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

    def prepare(self) -> None:
        super().prepare()
        owners = {"power_item": Event.LEVEL, "vitamin": Event.VITAMIN}
        ignore_hidden(self, (name for name, event in owners.items() if event is not self["event"]))

    def clean(self) -> None:
        self.readings = [
            talents.Reading(species, level, stats, None if self["ivs_unknown"] else rivs)
            for species, level, stats, rivs in self.rows()
        ]

    def ntvs(self) -> list[list[int]]:
        return [talents.find_ntvs(self.readings, stat) for stat in Stat]

    def iv_chances(self) -> list[list[float]]:
        """After the events, from the latest reading's IVs; empty if those are unknown."""
        rivs = self.readings[-1].rivs
        aided = self["vitamin" if self["event"] is Event.VITAMIN else "power_item"]
        return talents.iv_chances(rivs, self["event"], self["count"], aided) if rivs else []
