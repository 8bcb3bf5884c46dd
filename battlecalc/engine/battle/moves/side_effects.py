"""What follows from an attack's row in `dex.mechanics`: its hits, wind-up, cost and side effect."""

from collections.abc import Sequence

from battlecalc.engine.battle import countdown, formulas, health, stages, statuses
from battlecalc.engine.battle.hits import AttackMove, Hook
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.damage import aftermath
from dex.mechanics.attacks import AttackTraits, side_effect_of, traits_of
from dex.mechanics.conditions import Status

RECHARGE_TURNS = 2  # this one and the next


def from_traits(traits: AttackTraits) -> AttackMove:
    has_side_effect = traits.inflicts or traits.confuses or traits.flinches or traits.target_stages
    return AttackMove(
        traits=traits,
        begin=_wind_up if traits.wind_up else None,
        hits=_hits if max(traits.hits) > 1 else None,
        after_hit=_certain_effect(traits),
        side_effect=afflict if has_side_effect else None,
        own_effect=_change_user if traits.user_stages else None,
    )


def afflict(use: MoveUse) -> None:
    battle, target = use.battle, use.target
    effect = side_effect_of(use.move.effect, battle.arena.terrain)
    if options := effect.inflicts:
        status = options[0] if len(options) == 1 else battle.chance.pick(options)
        _inflict(use, status)
    if effect.confuses:
        statuses.confuse(battle, target)
    if effect.flinches:
        statuses.flinch(target)
        if target.ability_effect == "inner-focus" and use.move.effect == "fake-out":
            battle.reveal(target)
    if effect.target_stages:
        stages.lower(battle, target, effect.target_stages, quietly=True)


def _inflict(use: MoveUse, status: Status) -> None:
    target = use.target
    if status is Status.TOXIC and not target.status and statuses.is_immune_by_type(target, status):
        # The cartridge then takes the whole hit to have had no effect, so nothing reacts to it.
        use.failed = not use.battle.sides[target.side].safeguard
    statuses.inflict(use.battle, target, status, use.user)


def _certain_effect(traits: AttackTraits) -> Hook | None:
    if traits.recoil_divisor:
        return _recoil
    if traits.drains:
        return _drain
    if traits.binds:
        return _bind
    return _must_recharge if traits.recharges else None


def _wind_up(use: MoveUse) -> bool:
    volatile, traits = use.user.volatile, traits_of(use.move.effect)
    if volatile.locked or not traits.turns_before_it_hits(formulas.weather(use.battle)):
        volatile.locked = volatile.hiding = None
        return True
    volatile.locked, volatile.hiding = use.move, traits.hides
    use.named = False
    use.battle.log("charging", use.user, use.move)
    stages.change(use.battle, use.user, traits.wind_up_stages)
    return False


def _hits(use: MoveUse) -> Sequence[int | None]:
    traits = traits_of(use.move.effect)
    count = max(traits.hits) if len(traits.hits) == 1 else use.battle.chance.weighted(traits.hits)
    # Where each hit has its own accuracy check, each also has its own power.
    return range(1, count + 1) if traits.checks_each_hit else [None] * count


def _change_user(use: MoveUse) -> None:
    stages.change(use.battle, use.user, traits_of(use.move.effect).user_stages)


def _recoil(use: MoveUse) -> None:
    """It is at least 1 even after a hit that took nothing."""
    if lost := aftermath.recoil(use.move.effect, use.user.ability_effect, use.dealt or 1):
        health.hurt(use.battle, use.user, lost, "", "recoil")
    elif use.user.hp:
        use.battle.reveal(use.user)


def _drain(use: MoveUse) -> None:
    amount = aftermath.drain(use.move.effect, use.dealt or 1)
    if aftermath.oozes(use.move.effect, use.target.ability_effect):
        use.battle.reveal(use.target)
        health.hurt(use.battle, use.user, amount, use.target.ability)
    else:
        use.battle.heal(use.user, amount, use.move)


def _bind(use: MoveUse) -> None:
    volatile = use.target.volatile
    if use.touched_target and not volatile.binding:
        # The counter's last turn frees the target and does not hurt it.
        volatile.binding = countdown.STARTS["binding"]
        volatile.binding_move, volatile.binding_by = use.move, use.user.position
        use.battle.log("begin", use.target, use.move)


def _must_recharge(use: MoveUse) -> None:
    if use.user.hp:
        use.user.volatile.recharging, use.user.volatile.recharged_move = RECHARGE_TURNS, use.move
