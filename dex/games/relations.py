"""The catalog's big tables, indexed the ways that pages read them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from dex.catalog import Catalog
from dex.mechanics.species import stages_of
from dex.records import (
    Encounter,
    Evolution,
    Item,
    ItemPlace,
    LearnedMove,
    ReadySet,
    Species,
    Trainer,
    WildItem,
)
from dex.vocabulary.terms import ENCOUNTER_METHODS

T = TypeVar("T")
Groups = Mapping[str, Sequence[T]]

_LAST_NUMBERS = (151, 251, 386)
ADDED_GENERATION = 0  # of a species numbered beyond the games' own


def method_rank(method: str) -> int:
    """The sort key of an encounter method. Grass comes first."""
    ranked = list(ENCOUNTER_METHODS)
    return ranked.index(method) if method in ranked else len(ranked)


def generation_of(species: Species) -> int:
    within = (n for n, last in enumerate(_LAST_NUMBERS, 1) if species.number <= last)
    return next(within, ADDED_GENERATION)


def grouped(things: Iterable[T], keys: Callable[[T], Iterable[str | None]]) -> Groups[T]:
    groups: dict[str, list[T]] = defaultdict(list)
    for thing in things:
        for key in dict.fromkeys(keys(thing)):
            if key:
                groups[key].append(thing)
    return dict(groups)


@dataclass(frozen=True, slots=True)
class AreaEncounter:
    """A species' slots in one area by one method, added up, for the versions that agree."""

    location: str
    area: str
    method: str
    species: str
    min_level: int
    max_level: int
    percent: int
    edited: bool
    versions: tuple[str, ...] = ()


def _area_encounters(encounters: Iterable[Encounter]) -> list[AreaEncounter]:
    slots: dict[tuple[str, str, str, str, str], list[Encounter]] = defaultdict(list)
    for each in encounters:
        slots[each.version, each.location, each.area, each.method, each.species].append(each)
    versions: dict[AreaEncounter, list[str]] = defaultdict(list)
    for (version, location, area, method, species), same in slots.items():
        low, high = min(slot.min_level for slot in same), max(slot.max_level for slot in same)
        # Two fixed encounters in one place are each listed as certain.
        percent = min(100, sum(slot.percent for slot in same))
        edited = any(slot.edited for slot in same)
        encounter = AreaEncounter(location, area, method, species, low, high, percent, edited)
        versions[encounter].append(version)
    return [replace(encounter, versions=tuple(seen)) for encounter, seen in versions.items()]


@dataclass(frozen=True, slots=True)
class WildItemOdds:
    """The chance that a wild Pokémon holds an item, in the games that agree."""

    species: str
    item: str
    percent: int
    games: tuple[str, ...]
    edited: bool


def wild_item_odds(listed: Iterable[WildItem]) -> list[WildItemOdds]:
    agreeing: dict[tuple[str, str, int], list[WildItem]] = defaultdict(list)
    for each in listed:
        agreeing[each.species, each.item, each.percent].append(each)
    return [
        WildItemOdds(
            *key, games=tuple(each.game for each in same), edited=any(each.edited for each in same)
        )
        for key, same in agreeing.items()
    ]


@dataclass(frozen=True, slots=True)
class ItemSource:
    """Where and how an item is obtained, with the games in which that is the same."""

    item: str
    location: str
    area: str
    how: str
    cost: int | None
    currency: str
    games: tuple[str, ...]
    edited: bool


def item_sources(listed: Iterable[ItemPlace]) -> list[ItemSource]:
    """Merges the games that agree. Shops come last."""
    agreeing: dict[tuple[str, str, str, str, int | None, str], list[ItemPlace]] = defaultdict(list)
    for each in listed:
        agreeing[each.item, each.location, each.area, each.how, each.cost, each.currency].append(
            each
        )
    found = [
        ItemSource(
            *key, games=tuple(each.game for each in same), edited=any(each.edited for each in same)
        )
        for key, same in agreeing.items()
    ]
    return sorted(found, key=lambda each: each.how == "shop")


class Relations:
    """Each index is built on its first use. A key with nothing to list is absent."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    @cached_property
    def evolutions_from(self) -> Groups[Evolution]:
        return grouped(self._catalog.evolutions, lambda each: [each.source])

    @cached_property
    def evolutions_to(self) -> Groups[Evolution]:
        return grouped(self._catalog.evolutions, lambda each: [each.target])

    @cached_property
    def evolutions_by_item(self) -> Groups[Evolution]:
        return grouped(self._catalog.evolutions, lambda each: [each.item])

    def stages(self, slug: str) -> list[str]:
        """A species, then each of its earlier stages."""
        return stages_of(slug, self._catalog)

    def family(self, species: Species) -> list[Evolution]:
        """Every evolution from its first stage onwards, earlier ones first."""
        in_a_line = species.slug in self.evolutions_from or species.slug in self.evolutions_to
        members = self.stages(species.slug if in_a_line else species.form_of or species.slug)[-1:]
        family: list[Evolution] = []
        for member in members:
            for evolution in self.evolutions_from.get(member, ()):
                family.append(evolution)
                if evolution.target not in members:
                    members.append(evolution.target)
        return family

    def inherited(self, slug: str, games: Iterable[str]) -> list[tuple[str, LearnedMove]]:
        """What only an earlier stage learns in `games`, egg moves above all, with that stage."""
        learnsets, wanted = self._catalog.learnsets, set(games)
        known: set[tuple[str, str]] = set()
        found = []
        for stage in self.stages(slug):
            new = [
                (learned, pairs)
                for learned in learnsets[stage]
                if (pairs := {(learned.move, g) for g in learned.games if g in wanted} - known)
            ]
            known.update(pair for _learned, pairs in new for pair in pairs)
            if stage != slug:
                found += [
                    (stage, replace(learned, games=tuple(g for _move, g in sorted(pairs))))
                    for learned, pairs in new
                ]
        return found

    @cached_property
    def learners(self) -> Groups[tuple[str, LearnedMove]]:
        """By move: each species that learns it itself, and how."""
        learnsets = self._catalog.learnsets.items()
        pairs = ((slug, learned) for slug, learnset in learnsets for learned in learnset)
        return grouped(pairs, lambda pair: [pair[1].move])

    @cached_property
    def forms(self) -> Groups[Species]:
        """By base species, itself included."""
        return grouped(self._catalog.species.values(), lambda each: [each.form_of or each.slug])

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[Species | None, Species | None]]:
        """The species before and after each base species."""
        bases = [each for each in self._catalog.species.values() if not each.form_of]
        line = [None, *bases, None]
        return {each.slug: (line[n], line[n + 2]) for n, each in enumerate(bases)}

    @cached_property
    def species_by_ability(self) -> Groups[Species]:
        return grouped(self._catalog.species.values(), lambda each: each.abilities)

    @cached_property
    def machines(self) -> Groups[Item]:
        """By the move that they teach."""
        return grouped(self._catalog.items.values(), lambda each: [each.teaches])

    @cached_property
    def _area_encounters(self) -> list[AreaEncounter]:
        places = {slug: place for place, slug in enumerate(self._catalog.locations)}
        return sorted(
            _area_encounters(self._catalog.encounters),
            key=lambda each: (
                method_rank(each.method),
                places[each.location],
                each.area,
                -each.percent,
            ),
        )

    @cached_property
    def encounters_of(self) -> Groups[AreaEncounter]:
        """A base species also has those of its forms."""
        species = self._catalog.species
        return grouped(
            self._area_encounters, lambda each: [each.species, species[each.species].form_of]
        )

    @cached_property
    def encounters_at(self) -> Groups[AreaEncounter]:
        return grouped(self._area_encounters, lambda each: [each.location])

    @cached_property
    def wild_items_of(self) -> Groups[WildItem]:
        return grouped(self._catalog.wild_items, lambda each: [each.species])

    @cached_property
    def wild_holders(self) -> Groups[WildItem]:
        return grouped(self._catalog.wild_items, lambda each: [each.item])

    @cached_property
    def places_of_item(self) -> Groups[ItemPlace]:
        return grouped(self._catalog.item_places, lambda each: [each.item])

    @cached_property
    def items_at(self) -> Groups[ItemPlace]:
        return grouped(self._catalog.item_places, lambda each: [each.location])

    @cached_property
    def trainers_at(self) -> Groups[Trainer]:
        """In story order."""
        return grouped(self._catalog.trainers.values(), lambda each: [each.location])

    @cached_property
    def sets_of(self) -> Groups[ReadySet]:
        return grouped(self._catalog.sets.values(), lambda each: [each.build.species])

    @cached_property
    def trainers_with(self) -> Groups[Trainer]:
        """By the species on their teams."""
        trainers = self._catalog.trainers.values()
        return grouped(trainers, lambda each: [member.species for member in each.members])

    @cached_property
    def namesakes(self) -> Groups[Trainer]:
        """By English name."""
        return grouped(self._catalog.trainers.values(), lambda each: [each.name])


def relations(catalog: Catalog) -> Relations:
    return catalog.memo("relations", lambda: Relations(catalog))
