"""What was met in each place, and what those still open may give."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from battlecalc.engine.wild.first_encounter import RANDOM_METHODS, FirstEncounter, first_encounter
from battlecalc.playthrough.itinerary import ITINERARY, opening_split
from battlecalc.playthrough.model import Playthrough
from battlecalc.playthrough.owned import OwnedPokemon, family_of
from battlecalc.playthrough.progress import StoryProgress
from dex.catalog import Catalog
from dex.records import Encounter, Location

# These need another game, or are not met in any one place.
_NOT_OF_A_PLACE = ("colosseum-", "pokemon-channel-", "roaming-")


class EncounterTable(NamedTuple):
    """One area's encounters by one method."""

    area: str
    method: str
    odds: FirstEncounter
    split: int  # from which it is within reach

    @property
    def is_random(self) -> bool:
        return self.method in RANDOM_METHODS


class Place(NamedTuple):
    location: Location
    met: list[OwnedPokemon]
    missed: str | None  # a species' slug, or "" if it was not said which
    tables: list[EncounterTable]  # empty unless it is still open


def places(
    playthrough: Playthrough, progress: StoryProgress, owned: list[OwnedPokemon], split: int
) -> list[Place]:
    """With the encounters within reach by that split. An open place with none is left out."""
    catalog = progress.catalog
    encounters = _cached_encounters(progress, catalog)
    hatched = [each for each in owned if not each.catch.egg]
    met: dict[str, list[OwnedPokemon]] = defaultdict(list)
    for each in hatched:
        met[place_of(each, catalog)].append(each)
    families = {family_of(each.pokemon.species, catalog) for each in hatched if each.pokemon}

    def is_duplicate(slug: str) -> bool:
        return (
            playthrough.duplicates_clause and family_of(catalog.species[slug], catalog) in families
        )

    def tables_at(location: Location) -> Iterator[EncounterTable]:
        for table in encounters[location.slug]:
            opens = opening_split(table[0], location, progress.game.slug)
            if opens <= split:
                odds = first_encounter(table, is_duplicate, playthrough.repel_level)
                yield EncounterTable(table[0].area, table[0].method, odds, opens)

    listed = []
    slugs = dict.fromkeys([*encounters, *met, *playthrough.missed])
    for location in filter(None, map(catalog.locations.get, slugs)):
        missed = playthrough.missed.get(location.slug)
        if location.slug in met or missed is not None:
            listed.append(Place(location, met.get(location.slug, []), missed, []))
        elif tables := list(tables_at(location)):
            listed.append(Place(location, [], None, tables))
    return listed


def place_of(owned: OwnedPokemon, catalog: Catalog) -> str:
    """Its slug today, or "" for a starter, a gift, a trade or a place that is gone."""
    slug = catalog.locations.renamed(owned.catch.place)
    return slug if slug in catalog.locations else ""


def locations_of(
    playthrough: Playthrough, progress: StoryProgress, catalog: Catalog, others: list[Location]
) -> list[Location]:
    """Where a Pokémon of this playthrough can have been met, in the order of the story.

    `others` are all of the game's places, since an egg can hatch in any.
    """
    slugs = [*_cached_encounters(progress, catalog), *(each.place for each in playthrough.pokemon)]
    slugs += (each.slug for each in others)
    return [catalog.locations[slug] for slug in dict.fromkeys(slugs) if slug in catalog.locations]


def _cached_encounters(
    progress: StoryProgress, catalog: Catalog
) -> dict[str, list[list[Encounter]]]:
    return catalog.memo(
        ("places", progress.version.slug), lambda: _encounters_by_place(progress, catalog)
    )


def _encounters_by_place(
    progress: StoryProgress, catalog: Catalog
) -> dict[str, list[list[Encounter]]]:
    """By place, in the order of the story."""
    grouped: dict[str, dict[tuple[str, str], list[Encounter]]] = defaultdict(dict)
    for each in catalog.encounters:
        if each.version == progress.version.slug and not each.method.startswith(_NOT_OF_A_PLACE):
            key = each.method, each.area
            grouped[each.location].setdefault(key, []).append(each)
    encounters = {slug: [tables[key] for key in sorted(tables)] for slug, tables in grouped.items()}
    # Any other place comes after those: by its first trainer if it has one.
    known = map(catalog.locations.renamed, ITINERARY)
    trainers = (each for each in catalog.trainers.values() if each.game == progress.game.slug)
    order = [*known, *(each.location for each in trainers), *encounters]
    return {slug: encounters[slug] for slug in order if slug and slug in encounters}
