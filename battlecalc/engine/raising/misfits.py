"""Why no IV fits: which stat is at fault, and the smallest changes that would explain it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from battlecalc.engine.raising.ivs import Evidence, Reading, find_ivs
from dex.records import Nature
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, Stat

_LEVEL_SLIPS = (-1, 1, -2, 2, -3, 3)


class Fault(StrEnum):
    TOO_LOW = "too-low"
    TOO_HIGH = "too-high"
    SKIPPED = "skipped"  # a nature's ×1.1 jumps over some numbers
    READINGS_DISAGREE = "readings-disagree"
    HIDDEN_POWER = "hidden-power"
    TOO_MANY_EVS = "too-many-evs"


@dataclass(frozen=True, slots=True)
class Misfit:
    fault: Fault
    stat: Stat | None = None  # None if it takes several together
    reading: Reading | None = None
    least_evs: int | None = None  # that would explain a stat that is too high


def misfits(evidence: Evidence) -> list[Misfit]:
    """For evidence that no spread fits."""
    if found := [_misfit(evidence, stat) for stat in Stat if not evidence.fits(stat)]:
        return found
    without = find_ivs(replace(evidence, hidden_power=None))
    return [Misfit(Fault.HIDDEN_POWER if without.spread else Fault.TOO_MANY_EVS)]


def natures_that_fit(evidence: Evidence, natures: Iterable[Nature]) -> list[Nature]:
    fits: dict[tuple[Stat, int], bool] = {}

    def suits(nature: Nature, stat: Stat) -> bool:
        key = stat, nature.percent(stat)
        if key not in fits:
            fits[key] = bool(replace(evidence, nature=nature).fits(stat))
        return fits[key]

    return [nature for nature in natures if all(suits(nature, stat) for stat in Stat)]


def levels_that_fit(evidence: Evidence, wrong: Reading) -> Iterator[int]:
    """Levels near that of one reading, nearest first."""
    for level in (wrong.level + slip for slip in _LEVEL_SLIPS):
        moved = (
            each._replace(level=level) if each is wrong else each for each in evidence.readings
        )
        other = replace(evidence, readings=tuple(moved))
        if 1 <= level <= MAX_LEVEL and all(other.fits(stat) for stat in Stat):
            yield level


def _misfit(evidence: Evidence, stat: Stat) -> Misfit:
    for reading in evidence.readings:
        if replace(evidence, readings=(reading,)).fits(stat):
            continue
        low, high = evidence.span(reading, stat)
        if reading.stats[stat] < low:
            return Misfit(Fault.TOO_LOW, stat, reading)
        if reading.stats[stat] <= high:
            return Misfit(Fault.SKIPPED, stat, reading)
        sums = evidence.sums(reading, stat)
        least = 4 * (sums.start - MAX_IV)
        return Misfit(Fault.TOO_HIGH, stat, reading, least if sums and least <= MAX_EV else None)
    return Misfit(Fault.READINGS_DISAGREE, stat)
