"""The forms of the IV finder and the NTV finder, which both read the summary screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.tools import ivs, talents
from battlecalc.engine.tools.talents import MAX_EVENTS, Event
from battlecalc.forms.loading import LOADING_PARAMS
from battlecalc.forms.side import SIDE_PARAMS
from battlecalc.forms.tools.common import ToolForm, ignore_hidden, side_params
from dex.records import Species
from dex.stats import MAX_TOTAL_EVS, Stat, Stats
from dex.web.labels import STAT_NAMES
from dex.web.params import Choice, Flag, Integer, Param

# What follows "species", "level", "stat" and "ev" in the parameters of each later reading.
LATER_READINGS = ("2", "3", "4", "5")


def _reading_params(spread: str) -> dict[str, Param]:
    """A later reading has no defaults: what it leaves out is as in the one before."""
    first = side_params("species", "level", "stat_", f"{spread}_")
    later = {
        name.replace("_", f"{number}_") if "_" in name else name + number: replace(
            param, default=None, required=False, always_linked=False
        )
        for number in LATER_READINGS
        for name, param in first.items()
    }
    return first | later


class ReadingsForm(ToolForm):
    """Stats read at one level or more, each with the `spread` that it had then."""

    spread: ClassVar[str]
    unknown: ClassVar[str]  # the flag that says that the spread is not known

    def prepare(self) -> None:
        if self[self.unknown]:
            ignore_hidden(
                self, self.starting(*(f"{self.spread}{n}_" for n in ("", *LATER_READINGS)))
            )
        for number in LATER_READINGS:
            if self.starting(f"stat{number}_") and f"level{number}" not in self.typed:
                self.add_error(f"level{number}", gettext("Enter the level of these stats."))

    def rows(self) -> list[tuple[Species, int, Stats, Stats]]:
        """Each reading's species, level, stats and spread, from the lowest level."""
        return sorted(self._rows(), key=lambda row: row[1])

    def _rows(self) -> Iterator[tuple[Species, int, Stats, Stats]]:
        species, spread = self["species"], None
        for number in ("", *LATER_READINGS):
            species = self[f"species{number}"] or species
            spread = self.six(f"{self.spread}{number}_", spread)
            if level := self[f"level{number}"]:
                yield species, level, self.six(f"stat{number}_"), spread

    def label(self, name: str) -> str:
        number, own = name.partition("_")[0][-1:], super().label(name)
        if number not in LATER_READINGS:
            return own
        return gettext("Reading %(number)s") % {"number": number} + f", {own}"


class IvsForm(ReadingsForm):
    spread, unknown = "ev", "evs_unknown"
    params = {
        **_reading_params("ev"),
        "nature": SIDE_PARAMS["nature"],
        "evs_unknown": Flag(_("I don’t know its EVs")),
        "hidden_power": LOADING_PARAMS["hidden_power"],
    }
    example = {
        "species": "rayquaza",
        "level": "70",
        "nature": "adamant",
        "stat_hp": "241",
        "stat_atk": "258",
        "stat_def": "140",
        "stat_spa": "199",
        "stat_spd": "148",
        "stat_spe": "157",
    }

    def clean(self) -> None:
        wanted = self["hidden_power"]
        readings = tuple(ivs.Reading(*row) for row in self.rows())
        self.evidence = ivs.Evidence(
            readings, self["nature"], self["evs_unknown"], wanted and wanted.slug
        )
        total = max(sum(reading.evs) for reading in readings)
        if total > MAX_TOTAL_EVS and not self["evs_unknown"]:
            message = gettext("That is %(total)s EVs; the games allow 510.")
            self.warnings.append(message % {"total": total})


_EVENTS = {
    Event.LEVEL: _("Levels in battle"),
    Event.RARE_CANDY: _("Rare Candies"),
    Event.VITAMIN: _("Vitamins"),
}


class NtvsForm(ReadingsForm):
    spread, unknown = "riv", "ivs_unknown"
    params = {
        **_reading_params("riv"),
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
