"""The stages that moves change, by effect."""

from battlecalc.engine.conditions import ACC, ATK, DEF, EVA, SPA, SPD, SPE, StageChanges

USER_RAISES: dict[str, StageChanges] = {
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
TARGET_DROPS: dict[str, StageChanges] = {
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
HIT_USER_CHANGES: dict[str, StageChanges] = {
    "hit-user-atk-up-1": {ATK: 1},
    "hit-user-def-up-1": {DEF: 1},
    "hit-user-all-up-1": dict.fromkeys((ATK, DEF, SPA, SPD, SPE), 1),
    "hit-user-spa-down-2": {SPA: -2},
    "hit-user-atk-def-down-1": {ATK: -1, DEF: -1},
}
HIT_TARGET_DROPS: dict[str, StageChanges] = {
    "hit-target-atk-down-1": {ATK: -1},
    "hit-target-def-down-1": {DEF: -1},
    "hit-target-spa-down-1": {SPA: -1},
    "hit-target-spd-down-1": {SPD: -1},
    "hit-target-spe-down-1": {SPE: -1},
    "hit-target-acc-down-1": {ACC: -1},
}
