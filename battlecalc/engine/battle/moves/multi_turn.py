"""Attacks that span turns: charging, recharging, rampages, Rollout, Bide and Future Sight."""

from collections.abc import Callable

from battlecalc.engine.battle import formulas, stages
from battlecalc.engine.battle.hits import Attack
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.side_effects import flinches, inflicts
from battlecalc.engine.battle.state import DelayedHit, Hiding
from battlecalc.engine.conditions import (
    DEF,
    Status,
    Weather,
)
from dex.mechanics.attacks import MAX_STREAK

# The effects whose damage comes on a later turn than the one that they are chosen on.
SLOW_EFFECTS = frozenset(
    {"charge-then-hit", "solar-beam", "sky-attack", "skull-bash", "fly", "bounce", "dig", "dive"}
    | {"bide", "delayed-hit"}
)


def _charges(hiding: Hiding | None = None, raises: int | None = None) -> Callable[[Use], bool]:
    def begin(use: Use) -> bool:
        volatile = use.user.volatile
        if volatile.locked:
            volatile.locked = volatile.hiding = None
            return True
        volatile.locked, volatile.hiding = use.move, hiding
        use.battle.log("charging", use.user, use.move)
        if raises is not None:
            stages.change(use.battle, use.user, {raises: 1})
        return False

    return begin


_charge = _charges()


def _charge_unless_sunny(use: Use) -> bool:
    sunny = formulas.weather(use.battle) is Weather.SUN
    return (sunny and not use.user.volatile.locked) or _charge(use)


def _must_recharge(use: Use) -> None:
    use.user.volatile.recharging = True


def _rampage(use: Use) -> None:
    volatile = use.user.volatile
    if not volatile.rampage:
        volatile.locked, volatile.rampage = use.move, use.battle.generator.between(2, 3)


def _uproar(use: Use) -> None:
    volatile = use.user.volatile
    if not volatile.uproar:
        volatile.locked, volatile.uproar = use.move, use.battle.generator.between(2, 5)
        use.battle.log("begin", use.user, "effect:uproar")


def _roll_on(use: Use) -> None:
    volatile = use.user.volatile
    volatile.streak += 1
    volatile.locked = use.move
    if volatile.streak == MAX_STREAK:
        volatile.interrupt()


def _cut_on(use: Use) -> None:
    use.user.volatile.streak = min(use.user.volatile.streak + 1, MAX_STREAK - 1)


def _next_in_streak(use: Use) -> int:
    volatile = use.user.volatile
    return volatile.streak + 1 if volatile.streak_move is use.move else 1


def _begin_streak(use: Use) -> bool:
    volatile = use.user.volatile
    volatile.streak, volatile.streak_move = _next_in_streak(use) - 1, use.move
    return True


def _break_streak(use: Use) -> None:
    use.user.volatile.interrupt()


def _bide(use: Use) -> bool:
    volatile = use.user.volatile
    if not volatile.bide:
        volatile.locked, volatile.bide, volatile.bide_damage = use.move, 3, 0
    volatile.bide -= 1
    if volatile.bide:
        use.battle.log("storing", use.user)
        return False
    volatile.locked = None
    use.count = volatile.bide_damage
    if not use.count:
        use.fail()
    return use.count > 0


def _foresee(use: Use) -> bool:
    use.foe_side.delayed_hit = DelayedHit(use.move, use.blow().rolls)
    use.battle.log("side-begin", use.target, use.move)
    return False


ATTACKS = {
    "charge-then-hit": Attack(begin=_charge),
    "solar-beam": Attack(begin=_charge_unless_sunny),
    "sky-attack": Attack(begin=_charge, side_effect=flinches),
    "skull-bash": Attack(begin=_charges(raises=DEF)),
    "fly": Attack(begin=_charges(Hiding.SKY)),
    "bounce": Attack(begin=_charges(Hiding.SKY), side_effect=inflicts(Status.PARALYSIS)),
    "dig": Attack(begin=_charges(Hiding.GROUND)),
    "dive": Attack(begin=_charges(Hiding.WATER)),
    "recharge": Attack(after_hit=_must_recharge),
    "rampage": Attack(after_hit=_rampage),
    "uproar": Attack(after_hit=_uproar),
    "rollout": Attack(
        count=_next_in_streak, begin=_begin_streak, after_hit=_roll_on, on_miss=_break_streak
    ),
    "fury-cutter": Attack(
        count=_next_in_streak, begin=_begin_streak, after_hit=_cut_on, on_miss=_break_streak
    ),
    "bide": Attack(begin=_bide),
    "delayed-hit": Attack(works=lambda use: not use.foe_side.delayed_hit, begin=_foresee),
}
