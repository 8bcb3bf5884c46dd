"""Readings of the summary screen, which the IV finder and the NTV finder both take."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from django.utils.translation import gettext

from battlecalc.pages.shared.tools.form import ToolForm, ignore_hidden, side_params
from dex.records import Species
from dex.stats import Stats
from dex.web.params import Param

# What follows "species", "level", "stat" and "ev" in the parameters of each later reading.
LATER_READINGS = ("2", "3", "4", "5")


def reading_params(spread: str) -> dict[str, Param]:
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
