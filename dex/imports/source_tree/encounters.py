"""Wild Pokémon, from the JSON that most trees have or the header that is made from it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.maps import MapIndex
from dex.imports.source_tree.source import Source, SourceRow
from dex.translation import gettext as _

_JSON, _HEADER = "src/data/wild_encounters.json", "src/data/wild_encounters.h"
_RODS = {"old_rod": [0, 1], "good_rod": [2, 3, 4], "super_rod": [5, 6, 7, 8, 9]}
# The cartridges' own shares, by kind of table and then by slot.
_RATES = {
    "land": [20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1],
    "water": [60, 30, 5, 4, 1],
    "rock_smash": [60, 30, 5, 4, 1],
    "fishing": [70, 30, 60, 20, 20, 40, 40, 15, 4, 1],
}
_METHODS = {"land": "walk", "water": "surf", "rock_smash": "rock-smash"}
_VERSIONS = {"firered": "FireRed", "leafgreen": "LeafGreen"}


class WildSlot(NamedTuple):
    species: str  # its constant
    lowest: int
    highest: int
    share: int


class WildTable(NamedTuple):
    where: Node
    map: str  # its constant
    version: str  # "firered", "leafgreen" or empty
    method: str
    slots: list[WildSlot]


def read_encounters(builder: ImportBuilder, maps: MapIndex, name: str) -> None:
    source, game = builder.source, builder.game
    listed = source.json(_JSON)
    tables = list(_from_json(source, listed) if listed else _from_header(source))
    if not tables:
        source.note_missing(_("The wild Pokémon"), _JSON)
        return
    if not maps.by_constant:
        source.note_missing(_("The wild Pokémon"), "data/maps")
        return
    is_a_pair = {each.version for each in tables} >= set(_VERSIONS)
    versions = {key: f"{game}-{key}" for key in _VERSIONS} if is_a_pair else {"": game}
    rows = [
        SourceRow(
            tables[0].where, {"slug": versions[key], "name": f"{name} ({title})", "game": game}
        )
        for key, title in _VERSIONS.items()
        if is_a_pair
    ]
    builder.put("versions", rows, lambda row: row["game"] == game)
    found: list[SourceRow] = []
    seen = set()
    for table in tables:
        if "UNUSED" in table.map:
            continue
        place = maps.by_constant.get(table.map)
        if place is None or not place.location:
            source.note(table.where, _("%(name)s is not known, and was left out."), name=table.map)
            continue
        method = "seaweed" if place.is_underwater and table.method == "surf" else table.method
        for version in (
            [versions[table.version]] if table.version in versions else versions.values()
        ):
            spot = {
                "version": version,
                "location": place.location,
                "area": place.area,
                "method": method,
            }
            # Of several tables for one spot, as Altering Cave has, the game starts with the first.
            if tuple(spot.values()) not in seen:
                seen.add(tuple(spot.values()))
                found += [
                    SourceRow(table.where, spot | cells) for cells in _by_species(builder, table)
                ]
    own = {game, *(f"{game}-{key}" for key in _VERSIONS)}
    read = {"seaweed", *_METHODS.values(), *(rod.replace("_", "-") for rod in _RODS)}
    builder.put("encounters", found, lambda row: row["version"] in own and row["method"] in read)


def _by_species(builder: ImportBuilder, table: WildTable) -> Iterator[dict[str, str]]:
    total = sum(each.share for each in table.slots) or 1
    for constant in dict.fromkeys(each.species for each in table.slots):
        own = [each for each in table.slots if each.species == constant]
        levels = [level for each in own for level in (each.lowest, each.highest)]
        if species := builder.slug("species", constant, table.where):
            yield {
                "species": species,
                "min_level": str(min(levels)),
                "max_level": str(max(levels)),
                "percent": str(max(1, round(100 * sum(each.share for each in own) / total))),
            }


def _split(
    kind: str, slots: list[WildSlot], rods: dict[str, list[int]]
) -> Iterator[tuple[str, list[WildSlot]]]:
    """By method: the rods share one table."""
    if kind != "fishing":
        yield _METHODS[kind], slots
    for rod, places in rods.items() if kind == "fishing" else ():
        yield rod.replace("_", "-"), [slots[place] for place in places if place < len(slots)]


def _version(label: str) -> str:
    if re.search("LeafGreen|_LG\\b", label):
        return "leafgreen"
    return "firered" if re.search("FireRed|_FR\\b", label) else ""


def _from_json(source: Source, listed: Any) -> Iterator[WildTable]:
    try:
        for group in listed["wild_encounter_groups"]:
            if group.get("for_maps"):
                fields = {each["type"]: each for each in group.get("fields", ())}
                for entry in group["encounters"]:
                    yield from _tables_of(source, entry, fields)
    except (KeyError, TypeError, AttributeError, ValueError, OverflowError):
        source.note(Node(_JSON, 1), _("This table cannot be read, and was left out."))


def _tables_of(source: Source, entry: Any, fields: dict[str, Any]) -> Iterator[WildTable]:
    for name in (each for each in entry if each.endswith("_mons")):
        kind, where = name.removesuffix("_mons"), Node(_JSON, entry[name].get("line", 1))
        if kind not in _RATES:
            source.note(where, _("%(name)s is not known, and was left out."), name=name)
            continue
        rates = fields.get(name, {}).get("encounter_rates") or _RATES[kind]
        slots = [
            WildSlot(
                str(each["species"]), int(each["min_level"]), int(each["max_level"]), int(rate)
            )
            for each, rate in zip(entry[name]["mons"], rates, strict=False)
        ]
        groups = fields.get(name, {}).get("groups") or _RODS
        for method, own in _split(kind, slots, {rod: groups.get(rod, []) for rod in _RODS}):
            yield WildTable(
                where, str(entry["map"]), _version(entry.get("base_label", "")), method, own
            )


def _from_header(source: Source) -> Iterator[WildTable]:
    arrays = source.arrays(_HEADER)
    headers = arrays.get("gWildMonHeaders")
    for header in headers.parts if headers else ():
        number = header.get("mapNum")
        constant = "MAP_" + (
            number.words()[-1].removeprefix("MAP_") if number and number.words() else ""
        )
        for field in header.parts:
            kind = re.sub("(?=[A-Z])", "_", field.label.partition("MonsInfo")[0]).lower()
            info = next((arrays[name] for name in field.words() if name in arrays), None)
            mons = (
                next((arrays[name] for name in info.words() if name in arrays), None)
                if info
                else None
            )
            if mons and kind not in _RATES:
                source.note(field, _("%(name)s is not known, and was left out."), name=field.label)
            elif mons:
                slots = [
                    WildSlot(
                        str(each.parts[2]),
                        source.number(each.parts[0]),
                        source.number(each.parts[1]),
                        rate,
                    )
                    for each, rate in zip(mons.parts, _RATES[kind], strict=False)
                    if len(each.parts) >= 3
                ]
                for method, own in _split(kind, slots, _RODS):
                    yield WildTable(
                        mons, constant, _version(f"{field.label} {mons.label}"), method, own
                    )
