"""What was met in each place, and what those still open may give."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from battlecalc.engine.wild.first_encounter import RANDOM_METHODS, FirstEncounter, first_encounter
from battlecalc.playthrough.itinerary import ITINERARY
from battlecalc.playthrough.model import Run
from battlecalc.playthrough.owned import Owned, family_of
from battlecalc.playthrough.progress import Progress
from dex.catalog import Catalog
from dex.records import Encounter, Location

# These need another game, or are not met in any one place.
_NOT_OF_A_PLACE = ("colosseum-", "pokemon-channel-", "roaming-")


class Way(NamedTuple):
    """One area's encounters by one method."""

    area: str
    method: str
    prospects: FirstEncounter

    @property
    def is_random(self) -> bool:
        return self.method in RANDOM_METHODS


class Place(NamedTuple):
    location: Location
    met: list[Owned]
    missed: str | None  # a species' slug, or "" if it was not said which
    ways: list[Way]  # empty unless it is still open


def places(run: Run, progress: Progress, roster: list[Owned], catalog: Catalog) -> list[Place]:
    tables = _remembered_tables(progress, catalog)
    hatched = [each for each in roster if not each.catch.egg]
    met: dict[str, list[Owned]] = defaultdict(list)
    for each in hatched:
        met[place_of(each, catalog)].append(each)
    families = {family_of(each.pokemon.species, catalog) for each in hatched if each.pokemon}

    def is_duplicate(slug: str) -> bool:
        return run.duplicates_clause and family_of(catalog.species[slug], catalog) in families

    listed = []
    for slug in dict.fromkeys([*tables, *met, *run.missed]):
        if slug in catalog.locations:
            is_open = slug not in met and slug not in run.missed
            ways = _ways(tables[slug], is_duplicate, run.repel_level) if is_open else []
            listed.append(
                Place(catalog.locations[slug], met.get(slug, []), run.missed.get(slug), ways)
            )
    return listed


def place_of(owned: Owned, catalog: Catalog) -> str:
    """Its slug today, or "" for a starter, a gift, a trade or a place that is gone."""
    slug = catalog.locations.renamed(owned.catch.place)
    return slug if slug in catalog.locations else ""


def locations_of(run: Run, progress: Progress, catalog: Catalog) -> list[Location]:
    """Where a Pokémon of this run can have been met, in the order of the story."""
    slugs = [*_remembered_tables(progress, catalog), *(each.place for each in run.pokemon)]
    return [catalog.locations[slug] for slug in dict.fromkeys(slugs) if slug in catalog.locations]


def _remembered_tables(progress: Progress, catalog: Catalog) -> dict[str, list[list[Encounter]]]:
    return catalog.memo(("places", progress.version.slug), lambda: _tables(progress, catalog))


def _ways(
    tables: list[list[Encounter]], is_duplicate: Callable[[str], bool], repel_level: int | None
) -> list[Way]:
    return [
        Way(table[0].area, table[0].method, first_encounter(table, is_duplicate, repel_level))
        for table in tables
    ]


def _tables(progress: Progress, catalog: Catalog) -> dict[str, list[list[Encounter]]]:
    """By place, in the order of the story."""
    grouped: dict[str, dict[tuple[str, str], list[Encounter]]] = defaultdict(dict)
    for each in catalog.encounters:
        if each.version == progress.version.slug and not each.method.startswith(_NOT_OF_A_PLACE):
            key = each.method, each.area
            grouped[each.location].setdefault(key, []).append(each)
    tables = {slug: [ways[key] for key in sorted(ways)] for slug, ways in grouped.items()}
    # Any other place comes after those: by its first trainer if it has one.
    known = map(catalog.locations.renamed, ITINERARY)
    trainers = (each for each in catalog.trainers.values() if each.game == progress.game.slug)
    order = [*known, *(each.location for each in trainers), *tables]
    return {slug: tables[slug] for slug in order if slug and slug in tables}
