"""Abilities' immunities, contact effects, weather and trapping."""

from collections.abc import Collection, Mapping

from dex.mechanics.attacks import TYPELESS
from dex.mechanics.conditions import ACC, ATK, POISONS, STAGE_KEYS, Status, Weather
from dex.records import Move

# The type that the holder takes nothing from.
TYPE_BLOCKERS = {
    "levitate": "ground",
    "volt-absorb": "electric",
    "water-absorb": "water",
    "flash-fire": "fire",
}
# Those of them that heal their holder instead, by this divisor of its HP.
ABSORBERS = {"volt-absorb": 4, "water-absorb": 4}
# The move effect that fails against the holder.
EFFECT_BLOCKERS = {"damp": "explosion", "sturdy": "one-hit-ko"}
THICK_FAT_TYPES = ("fire", "ice")
CRITICAL_PROOF = frozenset({"battle-armor", "shell-armor"})

# The statuses that the holder cannot get, and loses at once if it has them.
STATUS_PROOF_ABILITIES: Mapping[str, frozenset[Status]] = {
    "water-veil": frozenset({Status.BURN}),
    "limber": frozenset({Status.PARALYSIS}),
    "immunity": POISONS,
    "insomnia": frozenset({Status.SLEEP}),
    "vital-spirit": frozenset({Status.SLEEP}),
    "magma-armor": frozenset({Status.FREEZE}),
}
# The stat stages that a foe cannot lower.
GUARDED_STAGES: Mapping[str, frozenset[int]] = {
    "clear-body": frozenset(range(len(STAGE_KEYS))),
    "white-smoke": frozenset(range(len(STAGE_KEYS))),
    "hyper-cutter": frozenset({ATK}),
    "keen-eye": frozenset({ACC}),
}
# What touching the holder may give: one of the statuses, 1 time in so many.
CONTACT_STATUSES: Mapping[str, tuple[tuple[Status, ...], int]] = {
    "static": ((Status.PARALYSIS,), 3),
    "flame-body": ((Status.BURN,), 3),
    "poison-point": ((Status.POISON,), 3),
    "effect-spore": ((Status.SLEEP, Status.POISON, Status.PARALYSIS), 10),
}
ROUGH_SKIN_DIVISOR = 16

WEATHER_ABILITIES = {"drizzle": Weather.RAIN, "drought": Weather.SUN, "sand-stream": Weather.SAND}
WEATHER_CANCELLERS = frozenset({"air-lock", "cloud-nine"})
WEATHER_SPEED_ABILITIES = {"swift-swim": Weather.RAIN, "chlorophyll": Weather.SUN}
# The type that is stronger once the holder is down to a third of its HP.
PINCH_TYPES = {"overgrow": "grass", "blaze": "fire", "torrent": "water", "swarm": "bug"}


def blocks_type(ability: str, move_type: str | None, effectiveness: float) -> bool:
    """Whether the holder takes nothing from an attack of this type, given the chart's verdict."""
    if ability == "wonder-guard":
        return effectiveness <= 1
    return TYPE_BLOCKERS.get(ability, "") == move_type


def blocks_move(ability: str, move: Move, move_type: str | None, effectiveness: float) -> bool:
    """The same for a damaging move, which may also be blocked for its sound or its effect."""
    if move.effect in TYPELESS:
        return False
    return (
        blocks_type(ability, move_type, effectiveness)
        or EFFECT_BLOCKERS.get(ability) == move.effect
        or (ability == "soundproof" and "sound" in move.flags)
    )


def side_effect_percent(move: Move, users_ability: str) -> int:
    """A move that lists no chance for its side effect always has it."""
    percent = move.effect_chance or 100
    return min(100, 2 * percent) if users_ability == "serene-grace" else percent


def color_change_type(
    ability: str, types: Collection[str], move_effect: str, move_type: str | None
) -> str | None:
    """The type that Color Change gives its holder when this move has hurt it, if a new one."""
    if ability != "color-change" or move_effect in ("struggle", "delayed-hit"):
        return None
    return None if move_type in types else move_type


def is_grounded(types: Collection[str], ability: str) -> bool:
    return "flying" not in types and ability != "levitate"


def traps(ability: str, foes_types: Collection[str], foes_ability: str) -> bool:
    """Whether the holder keeps this foe from switching and fleeing."""
    if ability == "arena-trap":
        return is_grounded(foes_types, foes_ability)
    return ability == "shadow-tag" or (ability == "magnet-pull" and "steel" in foes_types)
