"""Limbo's opponents' scores for status moves, on the scale of damage: 100 is the foe's HP."""

from collections.abc import Callable
from functools import partial

from battlecalc.engine.battle import formulas, stages
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves import copying, status_move
from battlecalc.engine.battle.moves.perform import STATUS_MOVES
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.mechanics.category import is_physical
from dex.mechanics.conditions import ATK, DEF, EVA, SPA, SPD, SPE, StageChanges, Status, Weather
from dex.mechanics.status_moves import INFLICTED_STATUSES, TARGET_DROPS, USER_RAISES, WEATHER_MOVES
from dex.records import Move

DEFAULT_SCORE = 12  # anything that works and is not listed below

_STATUS_SCORES = {
    Status.SLEEP: 70,
    Status.PARALYSIS: 40,
    Status.BURN: 45,
    Status.TOXIC: 45,
    Status.POISON: 30,
}
_HELPED_TYPES = {
    Weather.SUN: {"fire"},
    Weather.RAIN: {"water"},
    Weather.SAND: {"rock", "ground", "steel"},
    Weather.HAIL: {"ice"},
}


def score(use: MoveUse) -> float:
    """0 for a move that would fail."""
    effect, target = use.move.effect, use.target
    if effect in copying.CALLS:
        return (90 if effect == "sleep-talk" else 25) * bool(copying.CALLS[effect](use))
    status = STATUS_MOVES.get(effect)
    if status is None or not status_move.would_work(use, status):
        return 0
    value = _SCORES[effect](use) if effect in _SCORES else DEFAULT_SCORE
    if status.reach is status_move.Reach.NOBODY:
        return value
    if "sound" in use.move.flags and target.ability_effect == "soundproof":
        return 0
    return value * use.hit_chance(use.impact())


def _hp_share(member: Member) -> float:
    return member.hp / member.max_hp


def _other(use: MoveUse, member: Member) -> Member:
    return use.target if member is use.user else use.user


def _bench_size(use: MoveUse, member: Member) -> int:
    return len(use.battle.bench(member.position))


def _has_just_guarded(use: MoveUse) -> bool:
    return use.user.volatile.guarded_last and use.user.volatile.guards_in_a_row > 0


def _relies_on(use: MoveUse, member: Member, stage: int) -> bool:
    """Whether it has an attack that draws on this stage."""
    for slot in member.slots:
        if slot.move.power and _is_physical(use, member, slot.move) == (stage == ATK):
            return True
    return False


def _is_physical(use: MoveUse, member: Member, move: Move) -> bool:
    arena = use.battle.arena
    if move.effect in CHANGING_TYPE_EFFECTS:
        return (
            formulas.damage_cache(use.battle, member, _other(use, member)).impact(move).is_physical
        )
    return is_physical(move, move.type, arena.catalog, arena.rules.split_by_move)


def _stage_matters(use: MoveUse, member: Member, stage: int) -> bool:
    foe = _other(use, member)
    if stage in (ATK, SPA):
        return _relies_on(use, member, stage)
    if stage in (DEF, SPD):
        return _relies_on(use, foe, ATK if stage == DEF else SPA)
    if stage == SPE:
        return formulas.speed(use.battle, use.user) <= formulas.speed(use.battle, use.target)
    return True


def _stage_score(use: MoveUse, member: Member, changes: StageChanges) -> float:
    """Less for each stage already gone that way, and less as the user weakens."""
    total = 0.0
    for stage, amount in changes.items():
        if _stage_matters(use, member, stage):
            gone = member.volatile.stages[stage] * (1 if amount > 0 else -1)
            weight = 22 if stage in (ATK, SPA) else 14
            total += weight * abs(amount) * max(0.0, min(1.0, 1 - gone / 3))
    return total * _hp_share(use.user) ** 2


def _raising(changes: StageChanges, use: MoveUse) -> float:
    return _stage_score(use, use.user, changes)


def _lowering(changes: StageChanges, use: MoveUse) -> float:
    open_to = {
        stage: amount
        for stage, amount in changes.items()
        if not stages.is_guarded(use.battle, use.target, stage)
    }
    return 0.7 * _stage_score(use, use.target, open_to)


def _by_targets_hp(value: float, use: MoveUse) -> float:
    """What pays off over several turns is worth less against a foe that is nearly down."""
    return value * _hp_share(use.target)


def _by_users_hp(value: float, use: MoveUse) -> float:
    return value * _hp_share(use.user)


def _healing(use: MoveUse) -> float:
    missing = 1 - _hp_share(use.user)
    return 110 * missing - 10 if missing >= 0.45 else 10 * missing


def _weather(weather: Weather, use: MoveUse) -> float:
    attack_types = {slot.move.type for slot in use.user.slots if slot.move.power}
    helped = attack_types if weather in (Weather.SUN, Weather.RAIN) else set(use.user.types)
    return _by_users_hp(30 if helped & _HELPED_TYPES[weather] else 4, use)


def _screen(stage: int, use: MoveUse) -> float:
    return _by_users_hp(35, use) * _relies_on(use, use.target, stage)


def _protecting(use: MoveUse) -> float:
    foe = use.target
    wasting = foe.volatile.seeded or foe.volatile.cursed or foe.status in _WASTING_STATUSES
    worthwhile = wasting or foe.volatile.locked or foe.volatile.perish
    return 0 if _has_just_guarded(use) else 35 if worthwhile else 4


def _stage_lead(use: MoveUse) -> int:
    return sum(use.target.volatile.stages) - sum(use.user.volatile.stages)


def _curse(use: MoveUse) -> float:
    if "ghost" in use.user.types:
        return _by_targets_hp(40, use) * (_hp_share(use.user) > 0.5)
    return _raising({ATK: 1, DEF: 1}, use)


def _last_resort(use: MoveUse) -> float:
    return 45 * (_hp_share(use.user) < 0.25 and _bench_size(use, use.user) > 0)


_WASTING_STATUSES = (Status.POISON, Status.TOXIC, Status.BURN)

_SCORES: dict[str, Callable[[MoveUse], float]] = {
    **{effect: partial(_raising, changes) for effect, changes in USER_RAISES.items()},
    **{effect: partial(_lowering, changes) for effect, changes in TARGET_DROPS.items()},
    **{effect: partial(_weather, weather) for effect, weather in WEATHER_MOVES.items()},
    **{
        effect: partial(_by_targets_hp, _STATUS_SCORES[status])
        for effect, status in INFLICTED_STATUSES.items()
    },
    **dict.fromkeys(("heal-half", "heal-by-weather", "rest", "swallow", "wish"), _healing),
    **dict.fromkeys(("confuse", "teeter-dance", "attract", "yawn"), partial(_by_targets_hp, 32)),
    **dict.fromkeys(("leech-seed", "nightmare"), partial(_by_targets_hp, 40)),
    **dict.fromkeys(("swagger", "flatter"), lambda use: 25 * (not use.target.volatile.confusion)),
    **dict.fromkeys(("haze", "psych-up"), lambda use: max(0, min(60, 15 * _stage_lead(use)))),
    **dict.fromkeys(("destiny-bond", "memento", "grudge"), _last_resort),
    **dict.fromkeys(("splash", "follow-me", "teleport"), lambda use: 0),
    **dict.fromkeys(
        ("heal-bell", "aromatherapy"),
        lambda use: min(60, 30 * sum(bool(each.status) for each in use.own_side.team)),
    ),
    "minimize": partial(_raising, {EVA: 1}),
    "defense-curl": partial(_raising, {DEF: 1}),
    "belly-drum": lambda use: _raising({ATK: 3}, use) * (_hp_share(use.user) > 0.8),
    "curse": _curse,
    "reflect": partial(_screen, ATK),
    "light-screen": partial(_screen, SPA),
    "substitute": partial(_by_users_hp, 22),
    "transform": lambda use: 60 * (use.user.volatile.own_slots is None),
    "refresh": lambda use: 35,
    "protect": _protecting,
    "endure": lambda use: 4 * (not _has_just_guarded(use)),
    "spikes": lambda use: 8 * _bench_size(use, use.target),
    "force-switch": lambda use: min(60, 5 + 15 * max(0, sum(use.target.volatile.stages))),
    "baton-pass": lambda use: min(70, 18 * max(0, sum(use.user.volatile.stages))),
    "pain-split": lambda use: max(0, 50 * (1 - use.user.hp / use.target.hp)),
    "perish-song": lambda use: 20 * (_bench_size(use, use.user) > _bench_size(use, use.target)),
    "foresight": lambda use: DEFAULT_SCORE * (not use.target.volatile.identified),
    "lock-on": lambda use: DEFAULT_SCORE * (not use.target.volatile.locked_on),
}
