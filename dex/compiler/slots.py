"""The levels of each encounter's slots, which decide what a Repel lets through.

The source tables give only a species' whole range. The pret project's tables of wild Pokémon have
the slots, and each of ours is recognised there by its species, levels and odds.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from dex.catalog.index import fold
from dex.shipped.fixture_files import LIST_SEPARATOR, Row

_KINDS = {"walk": "land_mons", "surf": "water_mons", "seaweed": "water_mons"}
_KINDS["rock-smash"] = "rock_smash_mons"
_KEY = ("version", "location", "area", "method")

Slots = dict[str, Counter[tuple[int, int]]]  # by folded species: the percent of each level range
Signature = tuple[str, str, frozenset[tuple[str, int, int, int]]]


def compile_slots(files: Iterable[Path], encounters: list[Row]) -> list[Row]:
    known: dict[Signature, list[Slots]] = defaultdict(list)
    for file in files:
        for version, kind, slots in _tables(file):
            totals = (
                (s, min(r)[0], max(high for _, high in r), r.total()) for s, r in slots.items()
            )
            known[version, kind, frozenset(totals)].append(slots)
    tables = defaultdict(list)
    for row in encounters:
        if row["method"] in _KINDS:
            tables[tuple(row[column] for column in _KEY)].append(row)
    return [row for rows in tables.values() for row in _with_levels(rows, known)]


def _tables(file: Path) -> Iterator[tuple[str, str, Slots]]:
    group = json.loads(file.read_text(encoding="utf-8"))["wild_encounter_groups"][0]
    rates = {field["type"]: field["encounter_rates"] for field in group["fields"]}
    for place in group["encounters"]:
        ending = place["base_label"].rpartition("_")[2].lower()
        version = ending if ending in ("ruby", "sapphire", "firered", "leafgreen") else "emerald"
        for kind in rates.keys() & place.keys():
            slots: Slots = defaultdict(Counter)
            for rate, slot in zip(rates[kind], place[kind]["mons"], strict=False):
                low, high = sorted((slot["min_level"], slot["max_level"]))
                slots[fold(slot["species"].removeprefix("SPECIES_"))][low, high] += rate
            yield version, kind, slots


def _with_levels(rows: list[Row], known: dict[Signature, list[Slots]]) -> Iterator[Row]:
    """Yields nothing for a table with no match, or with several whose slots differ."""
    totals = frozenset(
        (fold(row["species"]), int(row["min_level"]), int(row["max_level"]), int(row["percent"]))
        for row in rows
    )
    candidates = known.get((rows[0]["version"], _KINDS[rows[0]["method"]], totals), [])
    for row in rows:
        spellings = {
            LIST_SEPARATOR.join(
                f"{low}-{high}:{rate}" for (low, high), rate in sorted(ranges.items())
            )
            for ranges in (slots[fold(row["species"])] for slots in candidates)
        }
        if len(spellings) == 1 and row["min_level"] != row["max_level"]:
            yield {column: row[column] for column in (*_KEY, "species")} | {
                "slots": spellings.pop()
            }
