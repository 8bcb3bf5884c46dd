"""What held items are: their chances, what they heal, and what they cure."""

from collections.abc import Mapping
from fractions import Fraction

from dex.mechanics.conditions import ATK, DEF, POISONS, SPA, SPD, SPE, Status
from dex.mechanics.end_of_turn import share
from dex.records import Item
from dex.stats import Stat

CRITICAL_LEVELS = {"scope-lens": 1, "lucky-punch": 2, "stick": 2}

# A Pokémon dislikes the flavour of the stat that its nature lowers.
FLAVOURS = {
    "confuse-spicy": Stat.ATK,
    "confuse-sour": Stat.DEF,
    "confuse-dry": Stat.SPA,
    "confuse-bitter": Stat.SPD,
    "confuse-sweet": Stat.SPE,
}
# The stage that a berry raises in a pinch.
STAT_BERRIES = {
    "attack-up": ATK,
    "defense-up": DEF,
    "sp-attack-up": SPA,
    "sp-defense-up": SPD,
    "speed-up": SPE,
}
# By the effect of a berry or of a medicine.
CURED_STATUSES: Mapping[str, frozenset[Status]] = {
    "cure-psn": POISONS,
    "cure-brn": frozenset({Status.BURN}),
    "cure-frz": frozenset({Status.FREEZE}),
    "cure-slp": frozenset({Status.SLEEP}),
    "cure-par": frozenset({Status.PARALYSIS}),
    "cure-status": frozenset(Status),
    "cure-confusion": frozenset(),
    "cure-attract": frozenset(),
}
CURES_CONFUSION = frozenset({"cure-confusion", "cure-status"})


def percent_chance(item: Item) -> int:
    """How often Quick Claw, Focus Band or King's Rock works, in percent.

    All the Quick Claws on the field share one roll a turn. Focus Band is rolled on each hit, fatal
    or not, and once it has worked it holds for the rest of the move.
    """
    return min(100, item.amount)


def chance(item: Item) -> Fraction:
    return Fraction(percent_chance(item), 100)


def berry_healing(effect: str, item: Item, max_hp: int) -> int:
    """What a held berry or Berry Juice restores, once, at half HP or less."""
    if effect == "restore-hp":
        return item.amount
    return share(max_hp, item.amount or 1) if effect in FLAVOURS else 0


def is_in_a_pinch(item: Item, hp: int, max_hp: int) -> bool:
    """Whether the holder is low enough to eat a berry that raises a stat or its critical rate."""
    return hp <= max_hp // (item.amount or 1)
