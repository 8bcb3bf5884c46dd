"""Attacks that may do something more: a status, a flinch, a change of stage."""

from battlecalc.engine.battle import stages, statuses
from battlecalc.engine.battle.hits import Attack, Hook
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.conditions import ACC, ATK, DEF, SPE, StageChanges, Status, Terrain
from dex.mechanics.attacks import ATTACKS as TRAITS

HIT_TARGET_DROPS = {
    effect: row.target_stages for effect, row in TRAITS.items() if row.target_stages
}
HIT_USER_CHANGES = {effect: row.user_stages for effect, row in TRAITS.items() if row.user_stages}


def inflicts(status: Status) -> Hook:
    return lambda use: statuses.inflict(use.battle, use.target, status)


def lowers(changes: StageChanges) -> Hook:
    return lambda use: stages.lower(use.battle, use.target, changes)


def changes_user(changes: StageChanges) -> Hook:
    return lambda use: stages.change(use.battle, use.user, changes)


def flinches(use: Use) -> None:
    statuses.flinch(use.target)


def confuses(use: Use) -> None:
    statuses.confuse(use.battle, use.target)


def _tri_attack(use: Use) -> None:
    status = use.battle.generator.pick((Status.BURN, Status.FREEZE, Status.PARALYSIS))
    statuses.inflict(use.battle, use.target, status)


_SECRET_POWERS = {
    Terrain.GRASS: inflicts(Status.POISON),
    Terrain.LONG_GRASS: inflicts(Status.SLEEP),
    Terrain.SAND: lowers({ACC: -1}),
    Terrain.UNDERWATER: lowers({DEF: -1}),
    Terrain.SEA: lowers({ATK: -1}),
    Terrain.POND: lowers({SPE: -1}),
    Terrain.MOUNTAIN: confuses,
    Terrain.CAVE: flinches,
    Terrain.BUILDING: inflicts(Status.PARALYSIS),
}

_SIDE_EFFECTS: dict[str, Hook] = {
    "hit-burn": inflicts(Status.BURN),
    "hit-burn-thaw-user": inflicts(Status.BURN),
    "high-critical-burn": inflicts(Status.BURN),
    "hit-freeze": inflicts(Status.FREEZE),
    "hit-paralyze": inflicts(Status.PARALYSIS),
    "thunder": inflicts(Status.PARALYSIS),
    "hit-poison": inflicts(Status.POISON),
    "high-critical-poison": inflicts(Status.POISON),
    "hit-toxic": inflicts(Status.TOXIC),
    "tri-attack": _tri_attack,
    "hit-confuse": confuses,
    "hit-flinch": flinches,
    "hit-flinch-stomp": flinches,
    "twister": flinches,
    "secret-power": lambda use: _SECRET_POWERS[use.battle.arena.terrain](use),
    **{effect: lowers(changes) for effect, changes in HIT_TARGET_DROPS.items()},
}

ATTACKS = {
    **{effect: Attack(side_effect=hook) for effect, hook in _SIDE_EFFECTS.items()},
    **{effect: Attack(own_effect=changes_user(each)) for effect, each in HIT_USER_CHANGES.items()},
    "fake-out": Attack(works=lambda use: use.user.volatile.turns_out <= 1, side_effect=flinches),
    "snore": Attack(works=lambda use: use.user.status is Status.SLEEP, side_effect=flinches),
}
