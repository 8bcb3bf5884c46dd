"""A game's tables of wild Pokémon, as encounters at our places."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from dex.imports.draft import Draft
from dex.shipped.fixture_files import LIST_SEPARATOR, Row, fixture_rows

# The cartridges' own shares, by kind of table and then by slot.
RATES = {
    "land": (20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1),
    "water": (60, 30, 5, 4, 1),
    "rock_smash": (60, 30, 5, 4, 1),
    "fishing": (70, 30, 60, 20, 20, 40, 40, 15, 4, 1),
}
RODS: Mapping[str, Sequence[int]] = {
    "old_rod": (0, 1),
    "good_rod": (2, 3, 4),
    "super_rod": (5, 6, 7, 8, 9),
}
_METHODS = {"land": "walk", "water": "surf", "rock_smash": "rock-smash"}


class Spot(NamedTuple):
    """Where a map is."""

    location: str  # a slug; empty if it is nowhere that a player goes
    area: str = ""
    weather: str = ""
    is_underwater: bool = False
    known_as: str = ""  # the name of the cartridge's map that it is, if it is one


class WildSlot(NamedTuple):
    species: str  # a slug; empty if it is not known
    lowest: int
    highest: int
    share: int


class WildTable(NamedTuple):
    where: str
    spot: Spot
    version: str
    method: str
    slots: Sequence[WildSlot]


@cache
def cartridge_maps(base: str) -> list[Row]:
    """Those with wild Pokémon. A row with a `method` holds for that alone, and comes first."""
    return [row for row in fixture_rows("numbering/maps") if row["game"] == base]


def by_method(
    kind: str, slots: Sequence[WildSlot], rods: Mapping[str, Sequence[int]] = RODS
) -> Iterator[tuple[str, Sequence[WildSlot]]]:
    """The rods share one table."""
    if kind != "fishing":
        yield _METHODS[kind], slots
    for rod, places in rods.items() if kind == "fishing" else ():
        yield rod.replace("_", "-"), [slots[place] for place in places if place < len(slots)]


def add_encounters(draft: Draft, tables: Iterable[WildTable]) -> None:
    """Rooms that we show as one area stay one for as long as their tables are alike."""
    draft.start("encounters")
    areas: dict[tuple[str, ...], dict[str, WildTable]] = defaultdict(dict)
    for table in tables:
        location, area, own_area = _place(draft.base, table)
        method = "seaweed" if table.spot.is_underwater and table.method == "surf" else table.method
        if location:
            # Of several tables for one spot, as Altering Cave has, the game starts with the first.
            areas[table.version, location, area, method].setdefault(own_area or area, table)
    for (version, location, shared, method), rooms in areas.items():
        found = {area: list(_by_species(table.slots)) for area, table in rooms.items()}
        first = next(iter(found))
        are_alike = all(_totals(rows) == _totals(found[first]) for rows in found.values())
        for own_area in [first] if are_alike else found:
            area = shared if are_alike else own_area
            spot = {"version": version, "location": location, "area": area, "method": method}
            for row in found[own_area]:
                draft.add("encounters", spot | row, rooms[own_area].where)


def _place(base: str, table: WildTable) -> tuple[str, str, str]:
    """Its location, its area, and its room's own name if it shares that area."""
    for row in cartridge_maps(base) if table.spot.known_as else ():
        if row["name"] == table.spot.known_as and row["method"] in ("", table.method):
            return row["location"], row["area"], row["own_area"]
    return table.spot.location, table.spot.area, ""


def _totals(rows: list[Row]) -> set[tuple[str, ...]]:
    return {(row["species"], row["min_level"], row["max_level"], row["percent"]) for row in rows}


def _by_species(slots: Sequence[WildSlot]) -> Iterator[Row]:
    total = sum(each.share for each in slots) or 1
    shares: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
    for each in slots:
        if each.species and each.share > 0:
            levels = each.lowest, each.highest
            shares[each.species][min(levels), max(levels)] += each.share

    def percent(share: int) -> int:
        return max(1, round(100 * share / total))

    for species, ranges in shares.items():
        spans = (f"{low}-{high}:{percent(n)}" for (low, high), n in sorted(ranges.items()))
        yield {
            "species": species,
            "min_level": str(min(low for low, _high in ranges)),
            "max_level": str(max(high for _low, high in ranges)),
            "percent": str(percent(ranges.total())),
            "slots": LIST_SEPARATOR.join(spans),
        }
