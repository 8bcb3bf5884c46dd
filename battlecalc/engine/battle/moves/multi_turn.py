"""Attacks that span turns in a way of their own: rampages, Rollout, Bide and Future Sight."""

from battlecalc.engine.battle import countdown, targets
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.attacks import attack_entry
from battlecalc.engine.battle.state import DelayedHit
from dex.mechanics.attacks import MAX_STREAK, traits_of


def _pay_for_the_miss(use: MoveUse) -> None:
    """A later turn is free, unless it misses."""
    if use.is_continuation:
        use.pay_again()


def _rampage(use: MoveUse) -> None:
    volatile = use.user.volatile
    if not volatile.rampage and use.user.hp:
        volatile.locked, volatile.rampage = use.move, countdown.STARTS["rampage"]


def _uproar(use: MoveUse) -> None:
    volatile = use.user.volatile
    if not volatile.uproar and use.user.hp:
        volatile.locked, volatile.uproar = use.move, countdown.STARTS["uproar"]
        use.battle.log("begin", use.user, "effect:uproar")


def _continue_rollout(use: MoveUse) -> None:
    volatile = use.user.volatile
    volatile.rollout = (volatile.rollout + 1) % MAX_STREAK
    volatile.locked = use.move if volatile.rollout else None


def _end_rollout(use: MoveUse) -> None:
    if use.is_continuation and use.target.volatile.protected:
        use.pay_again()
    use.user.volatile.interrupt()


def _continue_fury_cutter(use: MoveUse) -> None:
    use.user.volatile.fury_cutter = min(use.user.volatile.fury_cutter + 1, MAX_STREAK - 1)


def _end_fury_cutter(use: MoveUse) -> None:
    use.user.volatile.fury_cutter = 0


def _bide(use: MoveUse) -> bool:
    battle, volatile = use.battle, use.user.volatile
    if not volatile.bide:
        volatile.locked, volatile.bide_damage = use.move, 0
        volatile.bide = traits_of("bide").wind_up
        battle.log("storing", use.user)
        return False
    volatile.bide -= 1
    if volatile.bide:
        use.began = False  # the cartridge counts this turn as lost
        battle.log("storing", use.user)
        return False
    volatile.locked, use.count = None, volatile.bide_damage
    if not use.count:
        use.fail()
        return False
    use.target = battle.battlers[volatile.bide_damage_by]
    if not use.target.hp:
        use.target = targets.follow_me_user(battle, use.user) or battle.foe(use.user)
    return True


def _is_clear_of_delayed_hits(use: MoveUse) -> bool:
    return not use.battle.positions[use.target.position].delayed_hit


def _start_delayed_hit(use: MoveUse) -> bool:
    coming = DelayedHit(use.move, use.impact().rolls, use.user.position)
    use.battle.positions[use.target.position].delayed_hit = coming
    use.battle.log("side-begin", use.target, use.move)
    return False


ATTACK_MOVES = dict(
    [
        attack_entry("rampage", on_miss=_pay_for_the_miss, after_hit=_rampage),
        attack_entry("uproar", on_miss=_pay_for_the_miss, after_hit=_uproar),
        attack_entry(
            "rollout",
            count=lambda use: use.user.volatile.rollout + 1,
            on_miss=_end_rollout,
            on_immunity=_end_rollout,
            after_hit=_continue_rollout,
        ),
        attack_entry(
            "fury-cutter",
            count=lambda use: use.user.volatile.fury_cutter + 1,
            on_miss=_end_fury_cutter,
            on_immunity=_end_fury_cutter,
            after_hit=_continue_fury_cutter,
        ),
        attack_entry("bide", begin=_bide),
        attack_entry("delayed-hit", works=_is_clear_of_delayed_hits, begin=_start_delayed_hit),
    ]
)
