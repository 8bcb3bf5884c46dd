"""What a Nuzlocker will meet first in a place, under the duplicates clause and with a Repel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dex.games.encounter_slots import Slot, slots_of
from dex.records import Encounter

# A Repel does nothing to a rod.
REPELLED_METHODS = frozenset({"walk", "surf", "seaweed", "rock-smash"})
RANDOM_METHODS = REPELLED_METHODS | {"old-rod", "good-rod", "super-rod"}


class EncounterOdds(NamedTuple):
    encounter: Encounter
    chance: float
    min_level: int  # the lowest that a Repel lets through
    is_duplicate: bool


class FirstEncounter(NamedTuple):
    each: list[EncounterOdds]  # the likeliest first
    is_exact: bool  # If not, some species' levels were taken to be equally likely.


def first_encounter(
    table: Sequence[Encounter], is_duplicate: Callable[[str], bool], repel_level: int | None
) -> FirstEncounter:
    """`table` is one area's encounters by one method. A Repel stops those below its level."""
    least = (repel_level or 0) if table[0].method in REPELLED_METHODS else 0
    weighed, is_exact = [], True
    for encounter in table:
        slots = slots_of(encounter)
        if slots is None:
            slots = [Slot(encounter.min_level, encounter.max_level, encounter.percent)]
            is_exact &= not encounter.min_level < least <= encounter.max_level
        is_out = is_duplicate(encounter.species)
        weight = 0 if is_out else sum(_weight(slot, least) for slot in slots)
        passing = [max(least, slot.min_level) for slot in slots if slot.max_level >= least]
        lowest = min(passing, default=encounter.min_level)
        weighed.append(EncounterOdds(encounter, weight, lowest, is_out))
    total = sum(each.chance for each in weighed) or 1
    odds = [each._replace(chance=each.chance / total) for each in weighed]
    return FirstEncounter(sorted(odds, key=lambda each: -each.chance), is_exact)


def _weight(slot: Slot, least: int) -> float:
    levels = range(slot.min_level, slot.max_level + 1)
    return slot.percent * sum(level >= least for level in levels) / len(levels)
