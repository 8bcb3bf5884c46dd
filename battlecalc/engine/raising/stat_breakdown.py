"""A stat taken apart: what the species, the IV, the training and the nature each give."""

from dataclasses import dataclass, replace

from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import ZEROS, Pokemon
from battlecalc.engine.rules import RuleSet
from dex.records import NEUTRAL_NATURE
from dex.stats import MAX_USEFUL_EV, Stat, one_stat


@dataclass(frozen=True, slots=True)
class StatBreakdown:
    base: int  # the stat with nothing else
    iv: int
    ev: int
    ntv: int
    nature: int  # below 0 if it lowers the stat

    @property
    def total(self) -> int:
        return self.base + self.iv + self.ev + self.ntv + self.nature


@dataclass(frozen=True, slots=True)
class EvUse:
    wasted: int  # EVs that could go without lowering the stat at this level
    next_point: int | None  # the EVs at which the stat next rises


def stat_breakdown(rules: RuleSet, pokemon: Pokemon, field: Field) -> list[StatBreakdown]:
    """By stat. The rule set's own formula is run again as each input is put back."""
    plain = replace(pokemon, nature=NEUTRAL_NATURE)
    untalented = replace(plain, ntvs=ZEROS)
    untrained = replace(untalented, evs=ZEROS)
    stages = (replace(untrained, ivs=ZEROS, rivs=ZEROS), untrained, untalented, plain, pokemon)
    by_stat = zip(*(rules.computed_stats(each, field) for each in stages), strict=True)
    return [StatBreakdown(a, b - a, c - b, d - c, e - d) for a, b, c, d, e in by_stat]


def ev_use(pokemon: Pokemon, stat: Stat) -> EvUse:
    base, iv, ev = pokemon.species.base_stats[stat], pokemon.ivs[stat], pokemon.evs[stat]
    nature = pokemon.nature.percent(stat)
    values = {
        each: one_stat(stat, base, iv, each, pokemon.level, nature)
        for each in range(0, MAX_USEFUL_EV + 1, 4)
    }
    now = values[ev - ev % 4]
    least = next(each for each, value in values.items() if value == now)
    return EvUse(ev - least, next((each for each, value in values.items() if value > now), None))
