"""What each damaging effect is: one row for every effect that is more than a plain hit."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from dex.mechanics.conditions import (
    ACC,
    ATK,
    DEF,
    SPA,
    SPD,
    SPE,
    Hiding,
    StageChanges,
    Status,
    Terrain,
    Weather,
    Weights,
)

MAX_STREAK = 5  # of Rollout and Fury Cutter
MAGNITUDE_POWERS = {4: 10, 5: 30, 6: 50, 7: 70, 8: 90, 9: 110, 10: 150}
PRESENT_HEALS = 0  # the outcome of Present that is no attack
PRESENT_HEALING_DIVISOR = 4
PSYWAVE_PERCENTS = range(50, 151, 10)  # of the user's level, equally likely
BINDING_TURNS = range(2, 6)  # how many times a binding move hurts, equally likely


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackTraits:
    """How a damaging effect departs from a plain hit."""

    # Its hits.
    hits: Weights = field(default_factory=lambda: {1: 1})
    checks_each_hit: bool = False  # for accuracy; the first miss ends it
    counts: range | None = None  # the values of its parameter: hits, magnitude, streak…
    draws: Weights | None = None  # that parameter's weights, if the game rolls it

    # Its turns.
    wind_up: int = 0  # turns before it hits
    instant_in: Weather | None = None  # the weather that skips the wind-up
    wind_up_stages: StageChanges = field(default_factory=dict)  # the user's
    hides: Hiding | None = None  # during the wind-up
    recharges: bool = False
    once: bool = False  # a second use in a row does nothing
    streak: bool = False  # its power doubles with each hit in a row

    # Its damage.
    set_damage: bool = False  # the type chart can block it, but nothing scales it
    pays_back: bool = False  # twice the damage that the user took
    reads_users_hp: bool = False
    reads_targets_hp: bool = False
    typeless: bool = False  # no same-type bonus, no type chart and no immunity
    changes_type: bool = False  # its type is chosen in battle
    high_critical: bool = False
    never_critical: bool = False
    reaches: Hiding | None = None
    may_double: bool = False  # on the target that it reaches, or on a condition of its own
    spares: bool = False  # it leaves 1 HP

    # What it does to its user.
    recoil_divisor: int = 0
    drains: bool = False
    user_stages: StageChanges = field(default_factory=dict)  # by the move's chance

    # What it does to its target. All but binding go by the move's chance.
    inflicts: tuple[Status, ...] = ()  # one of them, equally likely
    confuses: bool = False
    flinches: bool = False
    target_stages: StageChanges = field(default_factory=dict)
    binds: bool = False

    def turns_before_it_hits(self, weather: Weather | None) -> int:
        return 0 if weather and weather is self.instant_in else self.wind_up


PLAIN_HIT = AttackTraits()
_SET_DAMAGE = AttackTraits(set_damage=True, never_critical=True)
_PAYS_BACK = replace(_SET_DAMAGE, pays_back=True, counts=range(10_000))
_STREAK = AttackTraits(streak=True, counts=range(1, MAX_STREAK + 1))

ATTACKS: Mapping[str, AttackTraits] = {
    # Several hits, or a power that is drawn.
    "hit-twice": AttackTraits(hits={2: 1}),
    "hit-twice-poison": AttackTraits(hits={2: 1}, inflicts=(Status.POISON,)),
    "hit-2-to-5": AttackTraits(hits={2: 3, 3: 3, 4: 1, 5: 1}, counts=range(2, 6)),
    "triple-kick": AttackTraits(hits={3: 1}, checks_each_hit=True),
    "beat-up": AttackTraits(counts=range(1, 7), typeless=True),
    "magnitude": AttackTraits(
        counts=range(4, 11),
        draws={4: 1, 5: 2, 6: 4, 7: 6, 8: 4, 9: 2, 10: 1},
        reaches=Hiding.GROUND,
        may_double=True,
    ),
    "present": AttackTraits(
        counts=range(40, 121, 40), draws={40: 102, 80: 76, 120: 26, PRESENT_HEALS: 52}
    ),
    # More than one turn.
    "charge-then-hit": AttackTraits(wind_up=1),
    "solar-beam": AttackTraits(wind_up=1, instant_in=Weather.SUN),
    "skull-bash": AttackTraits(wind_up=1, wind_up_stages={DEF: 1}),
    "sky-attack": AttackTraits(wind_up=1, high_critical=True, flinches=True),
    "fly": AttackTraits(wind_up=1, hides=Hiding.SKY),
    "bounce": AttackTraits(wind_up=1, hides=Hiding.SKY, inflicts=(Status.PARALYSIS,)),
    "dig": AttackTraits(wind_up=1, hides=Hiding.GROUND),
    "dive": AttackTraits(wind_up=1, hides=Hiding.WATER),
    "delayed-hit": AttackTraits(wind_up=2, typeless=True, never_critical=True),
    "recharge": AttackTraits(recharges=True),
    "rollout": _STREAK,
    "fury-cutter": _STREAK,
    "explosion": AttackTraits(once=True),
    "fake-out": AttackTraits(once=True, flinches=True),
    "spit-up": AttackTraits(once=True, counts=range(1, 4), never_critical=True),
    # Set damage.
    "fixed-20": _SET_DAMAGE,
    "fixed-40": _SET_DAMAGE,
    "level-damage": _SET_DAMAGE,
    "psywave": _SET_DAMAGE,
    "halve-hp": replace(_SET_DAMAGE, reads_targets_hp=True),
    "one-hit-ko": replace(_SET_DAMAGE, reads_targets_hp=True),
    "endeavor": replace(_SET_DAMAGE, reads_targets_hp=True, reads_users_hp=True),
    "counter": _PAYS_BACK,
    "mirror-coat": _PAYS_BACK,
    "bide": replace(_PAYS_BACK, wind_up=2),
    # A type or a power of its own.
    "struggle": AttackTraits(typeless=True, recoil_divisor=4),
    "confusion-self-hit": AttackTraits(typeless=True),
    "hidden-power": AttackTraits(changes_type=True),
    "weather-ball": AttackTraits(changes_type=True),
    "power-by-low-hp": AttackTraits(reads_users_hp=True),
    "power-by-high-hp": AttackTraits(reads_users_hp=True),
    "false-swipe": AttackTraits(spares=True),
    "high-critical": AttackTraits(high_critical=True),
    # Stronger against a hidden target, or on a condition.
    "gust": AttackTraits(reaches=Hiding.SKY, may_double=True),
    "twister": AttackTraits(reaches=Hiding.SKY, may_double=True, flinches=True),
    "sky-uppercut": AttackTraits(reaches=Hiding.SKY),
    "thunder": AttackTraits(reaches=Hiding.SKY, inflicts=(Status.PARALYSIS,)),
    "earthquake": AttackTraits(reaches=Hiding.GROUND, may_double=True),
    "surf": AttackTraits(reaches=Hiding.WATER, may_double=True),
    "whirlpool": AttackTraits(reaches=Hiding.WATER, may_double=True, binds=True),
    "pursuit": AttackTraits(may_double=True),
    "revenge": AttackTraits(may_double=True),
    "hit-flinch-stomp": AttackTraits(may_double=True, flinches=True),
    # A cost or a gain for the user.
    "recoil-quarter": AttackTraits(recoil_divisor=4),
    "recoil-third": AttackTraits(recoil_divisor=3),
    "drain": AttackTraits(drains=True),
    "dream-eater": AttackTraits(drains=True),
    "hit-user-atk-up-1": AttackTraits(user_stages={ATK: 1}),
    "hit-user-def-up-1": AttackTraits(user_stages={DEF: 1}),
    "hit-user-all-up-1": AttackTraits(user_stages={ATK: 1, DEF: 1, SPA: 1, SPD: 1, SPE: 1}),
    "hit-user-spa-down-2": AttackTraits(user_stages={SPA: -2}),
    "hit-user-atk-def-down-1": AttackTraits(user_stages={ATK: -1, DEF: -1}),
    # A side effect on the target.
    "bind": AttackTraits(binds=True),
    "hit-burn": AttackTraits(inflicts=(Status.BURN,)),
    "hit-burn-thaw-user": AttackTraits(inflicts=(Status.BURN,)),
    "high-critical-burn": AttackTraits(high_critical=True, inflicts=(Status.BURN,)),
    "hit-freeze": AttackTraits(inflicts=(Status.FREEZE,)),
    "hit-paralyze": AttackTraits(inflicts=(Status.PARALYSIS,)),
    "hit-poison": AttackTraits(inflicts=(Status.POISON,)),
    "high-critical-poison": AttackTraits(high_critical=True, inflicts=(Status.POISON,)),
    "hit-toxic": AttackTraits(inflicts=(Status.TOXIC,)),
    "tri-attack": AttackTraits(inflicts=(Status.BURN, Status.FREEZE, Status.PARALYSIS)),
    "hit-confuse": AttackTraits(confuses=True),
    "hit-flinch": AttackTraits(flinches=True),
    "snore": AttackTraits(flinches=True),
    "hit-target-atk-down-1": AttackTraits(target_stages={ATK: -1}),
    "hit-target-def-down-1": AttackTraits(target_stages={DEF: -1}),
    "hit-target-spa-down-1": AttackTraits(target_stages={SPA: -1}),
    "hit-target-spd-down-1": AttackTraits(target_stages={SPD: -1}),
    "hit-target-spe-down-1": AttackTraits(target_stages={SPE: -1}),
    "hit-target-acc-down-1": AttackTraits(target_stages={ACC: -1}),
}

# Secret Power takes its side effect from the terrain.
SECRET_POWERS: Mapping[Terrain, AttackTraits] = {
    Terrain.GRASS: AttackTraits(inflicts=(Status.POISON,)),
    Terrain.LONG_GRASS: AttackTraits(inflicts=(Status.SLEEP,)),
    Terrain.SAND: AttackTraits(target_stages={ACC: -1}),
    Terrain.UNDERWATER: AttackTraits(target_stages={DEF: -1}),
    Terrain.SEA: AttackTraits(target_stages={ATK: -1}),
    Terrain.POND: AttackTraits(target_stages={SPE: -1}),
    Terrain.MOUNTAIN: AttackTraits(confuses=True),
    Terrain.CAVE: AttackTraits(flinches=True),
    Terrain.BUILDING: AttackTraits(inflicts=(Status.PARALYSIS,)),
}


def traits_of(effect: str) -> AttackTraits:
    return ATTACKS.get(effect, PLAIN_HIT)


def side_effect_of(effect: str, terrain: Terrain) -> AttackTraits:
    """The row that says what this effect may do to its target."""
    return SECRET_POWERS[terrain] if effect == "secret-power" else traits_of(effect)


def effects_where(holds: Callable[[AttackTraits], object]) -> frozenset[str]:
    return frozenset(effect for effect, traits in ATTACKS.items() if holds(traits))


# Columns of the table that are asked for on every hit or in many places.
TYPELESS = effects_where(lambda traits: traits.typeless)
SET_DAMAGE = effects_where(lambda traits: traits.set_damage)
CHANGING_TYPE_EFFECTS = effects_where(lambda traits: traits.changes_type)
DAMAGE_TAKEN_MOVES = effects_where(lambda traits: traits.pays_back)
WIND_UP_EFFECTS = effects_where(lambda traits: traits.wind_up)
ONCE_ONLY = effects_where(lambda traits: traits.once)
SELF_FAINTING = frozenset({"explosion", "memento"})
COUNTS = {effect: traits.counts for effect, traits in ATTACKS.items() if traits.counts}
