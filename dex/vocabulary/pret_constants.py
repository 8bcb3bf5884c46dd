"""Our key for each constant of the pret decompilations, such as TYPE_FIGHTING. No Django."""

import re

_STATS = {
    "ATTACK": "atk",
    "DEFENSE": "def",
    "SPECIAL_ATTACK": "spa",
    "SPECIAL_DEFENSE": "spd",
    "SPEED": "spe",
    "ACCURACY": "acc",
    "EVASION": "eva",
}
_STAT_EFFECTS = {
    f"{name}_{way}{suffix}": f"{prefix}{whose}-{stat}-{way.lower()}-{stages}"
    for name, stat in _STATS.items()
    for way, whose in (("UP", "user"), ("DOWN", "target"))
    for suffix, prefix, stages in (("", "", 1), ("_2", "", 2), ("_HIT", "hit-", 1))
}
_EFFECTS = _STAT_EFFECTS | {
    "QUICK_ATTACK": "hit",
    "MULTI_HIT": "hit-2-to-5",
    "BURN_HIT": "hit-burn",
    "FREEZE_HIT": "hit-freeze",
    "PARALYZE_HIT": "hit-paralyze",
    "OHKO": "one-hit-ko",
    "RAZOR_WIND": "charge-then-hit",
    "ROAR": "force-switch",
    "SEMI_INVULNERABLE": "fly",
    "TRAP": "bind",
    "FLINCH_MINIMIZE_HIT": "hit-flinch-stomp",
    "FLINCH_HIT_2": "hit-flinch-stomp",
    "DOUBLE_HIT": "hit-twice",
    "RECOIL_IF_MISS": "crash-on-miss",
    "FLINCH_HIT": "hit-flinch",
    "RECOIL": "recoil-quarter",
    "DOUBLE_EDGE": "recoil-third",
    "POISON_HIT": "hit-poison",
    "TWINEEDLE": "hit-twice-poison",
    "SONICBOOM": "fixed-20",
    "SONIC_BOOM": "fixed-20",
    "CONFUSE_HIT": "hit-confuse",
    "LOW_KICK": "power-by-weight",
    "ABSORB": "drain",
    "SOLARBEAM": "solar-beam",
    "DRAGON_RAGE": "fixed-40",
    "SOFTBOILED": "heal-half",
    "RESTORE_HP": "heal-half",
    "ALWAYS_HIT": "sure-hit",
    "VITAL_THROW": "sure-hit",
    "SUPER_FANG": "halve-hp",
    "THIEF": "steal-item",
    "MEAN_LOOK": "prevent-escape",
    "THAW_HIT": "hit-burn-thaw-user",
    "FLAIL": "power-by-low-hp",
    "SANDSTORM": "weather-sand",
    "RETURN": "power-by-friendship",
    "FRUSTRATION": "power-by-low-friendship",
    "MOONLIGHT": "heal-by-weather",
    "SYNTHESIS": "heal-by-weather",
    "MORNING_SUN": "heal-by-weather",
    "RAIN_DANCE": "weather-rain",
    "SUNNY_DAY": "weather-sun",
    "ALL_STATS_UP_HIT": "hit-user-all-up-1",
    "FUTURE_SIGHT": "delayed-hit",
    "HAIL": "weather-hail",
    "WILL_O_WISP": "burn",
    "SMELLINGSALT": "smelling-salts",
    "SMELLING_SALT": "smelling-salts",
    "SUPERPOWER": "hit-user-atk-def-down-1",
    "ERUPTION": "power-by-high-hp",
    "BLAZE_KICK": "high-critical-burn",
    "POISON_FANG": "hit-toxic",
    "OVERHEAT": "hit-user-spa-down-2",
    "TICKLE": "target-atk-def-down-1",
    "COSMIC_POWER": "user-def-spd-up-1",
    "BULK_UP": "user-atk-def-up-1",
    "POISON_TAIL": "high-critical-poison",
    "CALM_MIND": "user-spa-spd-up-1",
    "DRAGON_DANCE": "user-atk-spe-up-1",
}

# The irregular names under each prefix. A prefix must come before any that it starts with.
_FAMILIES: dict[str, dict[str, str]] = {
    "MOVE_TARGET_": {
        "BOTH": "both-foes",
        "FOES_AND_ALLY": "all-others",
        "RANDOM": "random-foe",
        "OPPONENTS_FIELD": "foe-side",
        "USER_OR_SELECTED": "user",
    },
    "HOLD_EFFECT_": {"HAPPINESS_UP": "friendship-up"},
    "EFFECT_": _EFFECTS,
    "FLAG_": {
        "MAKES_CONTACT": "contact",
        "PROTECT_AFFECTED": "protect",
        "MAGICCOAT_AFFECTED": "magic-coat",
        "MAGIC_COAT_AFFECTED": "magic-coat",
        "SNATCH_AFFECTED": "snatch",
        "MIRROR_MOVE_AFFECTED": "mirror-move",
        "KINGSROCK_AFFECTED": "kings-rock",
        "KINGS_ROCK_AFFECTED": "kings-rock",
    },
    "AI_SCRIPT_": {
        "PREFER_POWER_EXTREMES": "prefer-strongest-move",
        "UNKNOWN": "try-sunny-day-start",
    },
    "POCKET_": {"TM_HM": "machines", "TM_CASE": "machines", "BERRY_POUCH": "berries"},
    "EGG_GROUP_": {"NO_EGGS_DISCOVERED": "undiscovered"},
    "TYPE_": {"MYSTERY": ""},
    "MON_": {"GENDERLESS": ""},
    "WEATHER_": {
        **dict.fromkeys(("RAIN_THUNDERSTORM", "DOWNPOUR", "ROUTE119_CYCLE"), "rain"),
        "SANDSTORM": "sand",
        "DROUGHT": "sun",
    },
    **{prefix: {} for prefix in ("SPECIES_", "MOVE_", "ABILITY_", "ITEM_", "NATURE_")},
    **{prefix: {} for prefix in ("GROWTH_", "EVO_", "MAPSEC_", "STAT_")},
}
_CONSTANT = re.compile(r"[A-Z][A-Z0-9]*(_[A-Z0-9]+)+")
_MACHINE = re.compile(r"([TH]M[0-9]+)_.+")


def key_of(text: str) -> str:
    """Empty for a constant that means none. Any other text stays as it is."""
    if not _CONSTANT.fullmatch(text):
        return text
    for prefix, odd_ones in _FAMILIES.items():
        if text.startswith(prefix):
            name = _MACHINE.sub(r"\1", text.removeprefix(prefix))
            return "" if name == "NONE" else odd_ones.get(name, name.lower().replace("_", "-"))
    return text
