"""Readings of the summary screen, which the IV finder and the NTV finder both take."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, NamedTuple

from battlecalc.pages.fight_form.side_inputs import EVS, LEVEL, POKEMON, TYPED_STATS
from battlecalc.pages.tool_forms.ignored_params import given, ignore_hidden
from dex.catalog import Catalog
from dex.records import Species
from dex.stats import Stats
from dex.translation import gettext as _
from dex.web.inputs import Adapter, Inputs, Naming, groups, optional, optional_row
from dex.web.params import Param
from dex.web.query import QueryForm

# What follows "species", "level", "stat" and "ev" in the parameters of each later reading.
LATER_READINGS = ("2", "3", "4", "5")


class ReadingInputs(Inputs):
    species: Species | None = optional(POKEMON)
    level: int | None = optional(LEVEL)
    stats: tuple[int | None, ...] = optional_row(TYPED_STATS)
    spread: tuple[int | None, ...] = optional_row(EVS)  # or what `readings` puts in their place


def readings(spread: Mapping[str, Param[int]]) -> tuple[ReadingInputs, ...]:
    """A later reading has no defaults: what it leaves out is as in the one before."""
    own_names = dict(zip(EVS, spread, strict=True))

    def rename(number: str, name: str) -> str:
        start, mark, stat = own_names.get(name, name).partition("_")
        return start + number + mark + stat

    def first(name: str, kind: Param[Any]) -> Param[Any]:
        return spread[own_names[name]] if name in own_names else kind

    def later(name: str, kind: Param[Any]) -> Param[Any]:
        return replace(first(name, kind), default=None, required=False, always_linked=False)

    namings: dict[Naming, Adapter | None] = {partial(rename, ""): first}
    return groups(ReadingInputs, namings | {partial(rename, n): later for n in LATER_READINGS})


class ReadingsInputs(Inputs):
    readings: tuple[ReadingInputs, ...] = readings(EVS)


class FilledReading(NamedTuple):
    species: Species
    level: int
    stats: Stats  # 0 where it was not entered
    spread: Stats


class ReadingsForm(QueryForm):
    """Stats read at one level or more, each with the `spread` that it had then."""

    inputs: ReadingsInputs
    spread: ClassVar[str]

    @property
    def is_spread_unknown(self) -> bool:
        raise NotImplementedError

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        """Its stats are worked out, since an admin can change or delete its species."""
        opening = super().opening(catalog)
        stats = cls(opening, catalog).example_stats().by_key()
        return {**opening, **{f"stat_{key}": str(stat) for key, stat in stats.items()}}

    def example_stats(self) -> Stats:
        """What the summary screen would show of the first reading."""
        raise NotImplementedError

    def prepare(self) -> None:
        if self.is_spread_unknown:
            ignore_hidden(self, given(self, *(f"{self.spread}{n}_" for n in ("", *LATER_READINGS))))
        for number in LATER_READINGS:
            if given(self, f"stat{number}_") and f"level{number}" not in self.typed:
                self.add_error(f"level{number}", _("Enter the level of these stats."))

    def rows(self) -> list[FilledReading]:
        """From the lowest level."""
        return sorted(self._rows(), key=lambda row: row.level)

    def _rows(self) -> Iterator[FilledReading]:
        species, spread = None, Stats.all(0)
        for reading in self.inputs.readings:
            species, spread = reading.species or species, _filled(reading.spread, spread)
            if species and reading.level:
                stats = _filled(reading.stats, Stats.all(0))
                yield FilledReading(species, reading.level, stats, spread)

    def label(self, name: str) -> str:
        number, own = name.partition("_")[0][-1:], super().label(name)
        if number not in LATER_READINGS:
            return own
        return _("Reading %(number)s") % {"number": number} + f", {own}"


def _filled(values: Sequence[int | None], otherwise: Stats) -> Stats:
    pairs = zip(values, otherwise, strict=True)
    return Stats._make(other if value is None else value for value, other in pairs)
