"""How to earn the EVs wanted: vitamins first, then what to defeat and where."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from dex.catalog import Catalog
from dex.records import Encounter, Location, Species
from dex.stats import Stat

VITAMIN_EVS = 10
VITAMIN_LIMIT = 100
VITAMINS = ("hp-up", "protein", "iron", "calcium", "zinc", "carbos")  # by stat
MOST_SPOTS = 4

# Ways of meeting a Pokémon that can be repeated at will.
_METHODS = frozenset({"walk", "surf", "old-rod", "good-rod", "super-rod", "rock-smash", "seaweed"})


class EvSource(NamedTuple):
    species: Species
    ev_yield: int
    percent: int
    min_level: int
    max_level: int


class TrainingSpot(NamedTuple):
    location: Location
    area: str
    method: str
    sources: list[EvSource]  # those that give the one stat and nothing else, the commonest first

    @property
    def species(self) -> set[Species]:
        return {each.species for each in self.sources}

    @property
    def yield_per_encounter(self) -> float:
        return sum(each.ev_yield * each.percent for each in self.sources) / 100


@dataclass(frozen=True, slots=True)
class TrainingPlan:
    stat: Stat
    have: int
    want: int
    vitamins: int
    after_vitamins: int
    multiplier: int

    @property
    def to_earn(self) -> int:
        return self.want - self.after_vitamins

    def battles(self, ev_yield: int) -> int:
        return -(-self.to_earn // (ev_yield * self.multiplier))

    def excess(self, ev_yield: int) -> int:
        return -self.to_earn % (ev_yield * self.multiplier)


def plan(stat: Stat, have: int, want: int, multiplier: int, use_vitamins: bool) -> TrainingPlan:
    """A vitamin stops at 100, and none is given that would overshoot."""
    count, now = 0, have
    while use_vitamins and now < (after := min(now + VITAMIN_EVS, VITAMIN_LIMIT)) <= want:
        count, now = count + 1, after
    return TrainingPlan(stat, have, want, count, now, multiplier)


def best_spots(catalog: Catalog, version: str, stat: Stat, max_level: int) -> list[TrainingSpot]:
    """The most EVs for each encounter, with no wild Pokémon above `max_level`.

    A rod's table repeats along a whole coast, and comes late in the game. So the spots differ in
    their place and their species, and half of them are left for walking.
    """
    best: list[TrainingSpot] = []
    for spot in catalog.memo(("training", version, stat), lambda: _spots(catalog, version, stat)):
        is_easy = all(each.max_level <= max_level for each in spot.sources)
        if len(best) < MOST_SPOTS and is_easy and _adds_a_choice(spot, best):
            best.append(spot)
    return best


def _adds_a_choice(spot: TrainingSpot, chosen: list[TrainingSpot]) -> bool:
    if any(each.location is spot.location or each.species == spot.species for each in chosen):
        return False
    other_ways = [each.method for each in chosen if each.method != "walk"]
    return spot.method == "walk" or (
        spot.method not in other_ways and len(other_ways) < MOST_SPOTS // 2
    )


def _spots(catalog: Catalog, version: str, stat: Stat) -> list[TrainingSpot]:
    slots: dict[tuple[str, str, str], dict[Species, list[Encounter]]] = defaultdict(dict)
    for each in catalog.encounters:
        species = catalog.species[each.species]
        gives_only_it = 0 < species.ev_yield[stat] == sum(species.ev_yield)
        if each.version == version and gives_only_it and _can_train_at(each):
            slots[each.location, each.area, each.method].setdefault(species, []).append(each)
    spots = [
        TrainingSpot(catalog.locations[location], area, method, _sources(met, stat))
        for (location, area, method), met in slots.items()
    ]
    return sorted(spots, key=lambda spot: (-spot.yield_per_encounter, spot.sources[0].max_level))


def _sources(met: dict[Species, list[Encounter]], stat: Stat) -> list[EvSource]:
    sources = [
        EvSource(
            species,
            species.ev_yield[stat],
            sum(each.percent for each in slots),
            min(each.min_level for each in slots),
            max(each.max_level for each in slots),
        )
        for species, slots in met.items()
    ]
    return sorted(sources, key=lambda each: -each.percent)


def _can_train_at(encounter: Encounter) -> bool:
    """A Safari Zone has no battles, and Mirage Island is hardly ever there.

    An imported game lists that island as it is stored: as the only grass of Route 130.
    """
    place, method = encounter.location, encounter.method
    is_mirage = place == "mirage-island" or (place, method) == ("hoenn-route-130", "walk")
    return method in _METHODS and "safari-zone" not in place and not is_mirage
