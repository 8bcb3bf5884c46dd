"""Wild Pokémon, from the JSON that most trees have or the header that is made from it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dex.imports import wild
from dex.imports.source_tree.allowance import MAX_ROWS, check_count
from dex.imports.source_tree.builder import PackBuilder
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.maps import MapIndex
from dex.imports.source_tree.source import Source
from dex.imports.wild import RATES, RODS, WildSlot, by_method
from dex.translation import gettext_noop

_JSON, _HEADER = "src/data/wild_encounters.json", "src/data/wild_encounters.h"
_PAIR = ("firered", "leafgreen")


class ListedTable(NamedTuple):
    where: Node
    map: str  # its constant
    version: str  # "firered", "leafgreen" or empty
    method: str
    slots: Sequence[WildSlot]  # with the species' constants


def read_encounters(builder: PackBuilder, maps: MapIndex) -> Sequence[str]:
    """Gives the game's versions."""
    source = builder.source
    listed = source.json(_JSON)
    tables = list(_from_json(source, listed) if listed else _from_header(source))
    if not tables or not maps.by_constant:
        source.note_missing("gWildMonHeaders", "data/maps" if tables else _JSON)
        builder.draft.start("encounters")
        return [source.version]
    check_count("encounters", sum(len(each.slots) for each in tables), MAX_ROWS)
    is_a_pair = source.version in _PAIR and {each.version for each in tables} >= set(_PAIR)
    versions = _PAIR if is_a_pair else (source.version,)
    found = (each for table in tables for each in _placed(builder, maps, table, versions))
    wild.add_encounters(builder.draft, found)
    return versions


def _placed(
    builder: PackBuilder, maps: MapIndex, table: ListedTable, versions: Sequence[str]
) -> Iterator[wild.WildTable]:
    spot = maps.by_constant.get(table.map)
    if "UNUSED" in table.map:
        return
    if spot is None or not spot.location:
        builder.source.note_unknown(table.where, table.map)
        return
    slugs = [builder.slug("species", each.species, table.where) for each in table.slots]
    for version in [table.version] if table.version in versions else versions:
        slots = [
            each._replace(species=builder.deoxys_form(version) if slug == "deoxys" else slug)
            for each, slug in zip(table.slots, slugs, strict=True)
        ]
        yield wild.WildTable(table.where.place, spot, version, table.method, slots)


def _version(label: str) -> str:
    if re.search("LeafGreen|_LG\\b", label):
        return "leafgreen"
    return "firered" if re.search("FireRed|_FR\\b", label) else ""


def _from_json(source: Source, listed: Any) -> Iterator[ListedTable]:
    try:
        for group in listed["wild_encounter_groups"]:
            if group.get("for_maps"):
                fields = {each["type"]: each for each in group.get("fields", ())}
                for entry in group["encounters"]:
                    yield from _tables_of(source, entry, fields)
    except (KeyError, TypeError, AttributeError, ValueError, OverflowError):
        source.note(Node(_JSON, 1), gettext_noop("This table cannot be read, and was left out."))


def _tables_of(source: Source, entry: Any, fields: dict[str, Any]) -> Iterator[ListedTable]:
    for name in (each for each in entry if each.endswith("_mons")):
        kind, where = name.removesuffix("_mons"), Node(_JSON, entry[name].get("line", 1))
        if kind not in RATES:
            source.note_unknown(where, name)
            continue
        rates = fields.get(name, {}).get("encounter_rates") or RATES[kind]
        slots = [
            WildSlot(
                str(each["species"]), int(each["min_level"]), int(each["max_level"]), int(rate)
            )
            for each, rate in zip(entry[name]["mons"], rates, strict=False)
        ]
        groups = fields.get(name, {}).get("groups") or RODS
        for method, own in by_method(kind, slots, {rod: groups.get(rod, []) for rod in RODS}):
            yield ListedTable(
                where, str(entry["map"]), _version(entry.get("base_label", "")), method, own
            )


def _from_header(source: Source) -> Iterator[ListedTable]:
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
            if mons and kind not in RATES:
                source.note_unknown(field, field.label)
            elif mons:
                slots = [
                    WildSlot(
                        str(each.parts[2]),
                        source.number(each.parts[0]),
                        source.number(each.parts[1]),
                        rate,
                    )
                    for each, rate in zip(mons.parts, RATES[kind], strict=False)
                    if len(each.parts) >= 3
                ]
                for method, own in by_method(kind, slots):
                    yield ListedTable(
                        mons, constant, _version(f"{field.label} {mons.label}"), method, own
                    )
