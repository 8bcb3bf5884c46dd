"""From the stats on the summary screen, back to the IVs that give them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from battlecalc.engine.damage.hidden_power import hidden_power_power, hidden_power_type
from battlecalc.engine.wild.hidden_stats import IVS
from dex.records import Nature, Species
from dex.stats import MAX_EV, MAX_IV, MAX_TOTAL_EVS, Stat, Stats, one_stat

# The formula sees an IV and EVs only as one sum, IV + ⌊EVs / 4⌋.
_SUMS = range(MAX_IV + MAX_EV // 4 + 1)


class Reading(NamedTuple):
    """One look at the summary screen."""

    species: Species
    level: int
    stats: Stats  # 0 where it was not entered
    evs: Stats


@dataclass(frozen=True, slots=True)
class Evidence:
    readings: tuple[Reading, ...]  # from the lowest level
    nature: Nature
    evs_unknown: bool = False  # then they may be anything legal, and only grow
    hidden_power: str | None = None

    def stat(self, reading: Reading, stat: Stat, iv: int, ev: int) -> int:
        base = reading.species.base_stats[stat]
        return one_stat(stat, base, iv, ev, reading.level, self.nature.percent(stat))

    def span(self, reading: Reading, stat: Stat) -> tuple[int, int]:
        """The least and the most that the stat could be."""
        low, high = (0, MAX_EV) if self.evs_unknown else (reading.evs[stat],) * 2
        return self.stat(reading, stat, 0, low), self.stat(reading, stat, MAX_IV, high)

    def sums(self, reading: Reading, stat: Stat) -> range:
        """The values of IV + ⌊EVs / 4⌋ that give the stat that was read."""

        def value(total: int) -> int:
            return self.stat(reading, stat, total, 0)

        seen = reading.stats[stat]
        return range(bisect_left(_SUMS, seen, key=value), bisect_right(_SUMS, seen, key=value))

    def fits(self, stat: Stat) -> dict[int, int]:
        """The IVs that fit this stat by itself, each with the fewest unknown EVs that it needs."""
        fits = dict.fromkeys(IVS, 0)
        for reading in self.readings:
            if not reading.stats[stat]:
                continue
            sums = self.sums(reading, stat)
            if self.evs_unknown:
                least = {iv: max(ev, 4 * (sums.start - iv)) for iv, ev in fits.items()}
                fits = {iv: ev for iv, ev in least.items() if ev <= MAX_EV and iv + ev // 4 in sums}
            else:
                fits = {iv: 0 for iv in fits if iv + reading.evs[stat] // 4 in sums}
        return fits


class Finding(NamedTuple):
    ivs: list[list[int]]  # by stat
    # One whole spread that fits, with the fewest EVs if they are unknown; None if there is none.
    spread: tuple[Stats, Stats] | None


def find_ivs(evidence: Evidence) -> Finding:
    """Hidden Power and the limit of 510 EVs tie the stats together, so all must fit at once."""
    fits = [evidence.fits(stat) for stat in Stat]
    if not all(fits):
        return Finding([list(each) for each in fits], None)
    halves = [
        [{iv: ev for iv, ev in each.items() if iv % 2 == odd} for odd in (0, 1)] for each in fits
    ]
    fewest = [[min(half.values(), default=MAX_TOTAL_EVS + 1) for half in each] for each in halves]
    spare = [[-1, -1] for _ in Stat]  # by stat and parity: the most EVs that the others leave it
    possible = []
    for parities in _parities(evidence.hidden_power):
        needs = [each[odd] for each, odd in zip(fewest, parities, strict=True)]
        if (left := MAX_TOTAL_EVS - sum(needs)) >= 0:
            possible.append((-left, parities))
            for stat, odd in enumerate(parities):
                spare[stat][odd] = max(spare[stat][odd], left + needs[stat])
    ivs = [[iv for iv, ev in fits[stat].items() if ev <= spare[stat][iv % 2]] for stat in Stat]
    if not possible:
        return Finding(ivs, None)
    if evidence.hidden_power:
        fits = [each[odd] for each, odd in zip(halves, min(possible)[1], strict=True)]
    return Finding(ivs, _one_spread(evidence, fits))


def _one_spread(evidence: Evidence, fits: list[dict[int, int]]) -> tuple[Stats, Stats]:
    """The lowest IVs that need the fewest EVs; the highest for a stat that was never read."""
    chosen = [
        min(fits[stat], key=fits[stat].__getitem__)
        if any(reading.stats[stat] for reading in evidence.readings)
        else max(fits[stat])
        for stat in Stat
    ]
    needed = Stats._make(each[iv] for each, iv in zip(fits, chosen, strict=True))
    return Stats._make(chosen), needed if evidence.evs_unknown else evidence.readings[-1].evs


def hidden_power_types(ivs: Iterable[list[int]]) -> list[str]:
    """Those that these IVs leave possible."""
    parities: Iterator[tuple[int, ...]] = product(*({iv % 2 for iv in each} for each in ivs))
    return list(dict.fromkeys(hidden_power_type(Stats._make(each)) for each in parities))


def hidden_power_powers(ivs: Iterable[list[int]]) -> tuple[int, int]:
    """The least and the most that these IVs leave possible. Each IV's second bit decides."""
    second_bits = [[iv & 2 for iv in each] for each in ivs]
    least, most = (Stats._make(map(end, second_bits)) for end in (min, max))
    return hidden_power_power(least), hidden_power_power(most)


@cache
def _parities(hidden_power: str | None) -> list[tuple[int, ...]]:
    every = product((0, 1), repeat=len(Stat))
    return [each for each in every if hidden_power in (None, hidden_power_type(Stats._make(each)))]
