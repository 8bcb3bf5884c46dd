"""What a wild Pokémon's hidden IVs and nature may make of it."""

from collections import Counter
from typing import NamedTuple

from dex.catalog import Catalog
from dex.records import NEUTRAL_NATURE, Species
from dex.stats import MAX_IV, Stat, hp_stat, other_stat

IVS = range(MAX_IV + 1)


class PossibleHp(NamedTuple):
    hp: int
    max_hp: int
    chance: float


def max_hps(species: Species, level: int) -> list[int]:
    """One for each IV."""
    return [hp_stat(species.base_stats.hp, iv, 0, level) for iv in IVS]


def possible_hps(maxima: list[int], hp: int | None, percent: float) -> list[PossibleHp]:
    """`hp` rules out the maxima below it. Without it, `percent` of each, to the nearest point."""
    possible = [most for most in maxima if most >= (hp or 1)]
    return [
        PossibleHp(hp or max(1, int(most * percent / 100 + 0.5)), most, count / len(possible))
        for most, count in Counter(possible).items()
    ]


def speeds(species: Species, level: int, catalog: Catalog) -> dict[int, float]:
    """The chance of each Speed, over every IV and nature."""
    natures = list(catalog.natures.values()) or [NEUTRAL_NATURE]
    counts: Counter[int] = Counter()
    for percent, count in Counter(nature.percent(Stat.SPE) for nature in natures).items():
        for iv in IVS:
            counts[other_stat(species.base_stats.spe, iv, 0, level, percent)] += count
    return {speed: counts[speed] / (len(natures) * len(IVS)) for speed in sorted(counts)}


def usual_level(species: Species, catalog: Catalog) -> int | None:
    """The level at which it is most often met; None if it never is."""
    levels: Counter[int] = Counter()
    for each in catalog.encounters:
        if each.species == species.slug:
            levels[(each.min_level + each.max_level) // 2] += each.percent
    return levels.most_common(1)[0][0] if levels else None
