"""How an encounter's chance is spread over its levels. No Django."""

from functools import cache
from typing import NamedTuple

from dex.records import Encounter
from dex.shipped.fixture_files import fixture_rows, split_list


class Slot(NamedTuple):
    """Each level of its range is as likely as any other."""

    min_level: int
    max_level: int
    percent: int


def slots_of(encounter: Encounter) -> list[Slot] | None:
    """None where they are not known, as for an encounter that an admin has changed."""
    whole = Slot(encounter.min_level, encounter.max_level, encounter.percent)
    if whole.min_level == whole.max_level:
        return [whole]
    if encounter.slots is not None:
        return _parsed(encounter.slots) or None
    place = encounter.version, encounter.location, encounter.area, encounter.method
    return None if encounter.edited else _shipped().get((*place, encounter.species))


def _parsed(cell: str) -> list[Slot]:
    return [Slot(*map(int, text.replace(":", "-").split("-"))) for text in split_list(cell)]


@cache
def _shipped() -> dict[tuple[str, ...], list[Slot]]:
    return {
        (row["version"], row["location"], row["area"], row["method"], row["species"]): _parsed(
            row["slots"]
        )
        for row in fixture_rows("encounter-slots")
    }
