"""The parameters that a rule set has no use for."""

from functools import cache

from battlecalc.engine.rules import Feature, RuleSet

# How the names of each feature's parameters start, after a side's prefix.
_PREFIXES = {
    Feature.NATURES: ("nature",),
    Feature.EVS: ("ev_",),
    Feature.RELOADED_IVS: ("riv_", "ntv_"),
    Feature.DIFFICULTY: ("difficulty", "beta"),
    Feature.BADGES: ("badge_",),
    Feature.DOUBLES: ("doubles",),
    Feature.SPEED_AND_AIM_STAGES: ("stage_spe", "stage_acc", "stage_eva"),
    Feature.CRITICAL_BOOSTS: ("focus_energy", "dire_hit"),
}


@cache
def unused_prefixes(rules: RuleSet) -> tuple[str, ...]:
    ignored = (prefixes for feature, prefixes in _PREFIXES.items() if feature in rules.ignores)
    return tuple(prefix for prefixes in ignored for prefix in prefixes)
