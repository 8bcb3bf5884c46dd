"""What the effects of status moves are, where more than the battle needs to know."""

from collections.abc import Mapping

from dex.mechanics.conditions import (
    ACC,
    ATK,
    DEF,
    EVA,
    SPA,
    SPD,
    SPE,
    StageChanges,
    Status,
    Terrain,
    Weather,
)

USER_RAISES: Mapping[str, StageChanges] = {
    "user-atk-up-1": {ATK: 1},
    "user-atk-up-2": {ATK: 2},
    "user-def-up-1": {DEF: 1},
    "user-def-up-2": {DEF: 2},
    "user-spa-up-1": {SPA: 1},
    "user-spa-up-2": {SPA: 2},
    "user-spd-up-2": {SPD: 2},
    "user-spe-up-2": {SPE: 2},
    "user-eva-up-1": {EVA: 1},
    "user-atk-def-up-1": {ATK: 1, DEF: 1},
    "user-atk-spe-up-1": {ATK: 1, SPE: 1},
    "user-def-spd-up-1": {DEF: 1, SPD: 1},
    "user-spa-spd-up-1": {SPA: 1, SPD: 1},
}
TARGET_DROPS: Mapping[str, StageChanges] = {
    "target-atk-down-1": {ATK: -1},
    "target-atk-down-2": {ATK: -2},
    "target-def-down-1": {DEF: -1},
    "target-def-down-2": {DEF: -2},
    "target-spd-down-2": {SPD: -2},
    "target-spe-down-1": {SPE: -1},
    "target-spe-down-2": {SPE: -2},
    "target-acc-down-1": {ACC: -1},
    "target-eva-down-1": {EVA: -1},
    "target-atk-def-down-1": {ATK: -1, DEF: -1},
}
INFLICTED_STATUSES = {
    "sleep": Status.SLEEP,
    "poison": Status.POISON,
    "toxic": Status.TOXIC,
    "burn": Status.BURN,
    "paralyze": Status.PARALYSIS,
}
CONFUSING = frozenset({"confuse", "swagger", "flatter", "teeter-dance"})
WEATHER_MOVES = {f"weather-{weather}": weather for weather in Weather}
ENDS_A_WILD_BATTLE = frozenset({"force-switch", "teleport"})
CALLS_A_RANDOM_MOVE = frozenset({"metronome", "assist", "sleep-talk", "mirror-move"})
USABLE_ASLEEP = frozenset({"snore", "sleep-talk"})

NATURE_POWER_MOVES = {
    Terrain.GRASS: "stun-spore",
    Terrain.LONG_GRASS: "razor-leaf",
    Terrain.SAND: "earthquake",
    Terrain.UNDERWATER: "hydro-pump",
    Terrain.SEA: "surf",
    Terrain.POND: "bubble-beam",
    Terrain.MOUNTAIN: "rock-slide",
    Terrain.CAVE: "shadow-ball",
    Terrain.BUILDING: "swift",
}
