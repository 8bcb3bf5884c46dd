"""Every move effect in one place, and the running of one."""

from battlecalc.engine.battle import hits, last_move, switching, targets
from battlecalc.engine.battle.built_in import LOST_TURN
from battlecalc.engine.battle.hits import AttackMove
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves import (
    attacks,
    copying,
    multi_turn,
    on_field,
    on_foe,
    on_user,
    status_move,
    swaps,
)
from battlecalc.engine.battle.moves.side_effects import from_traits
from dex.mechanics.attacks import ATTACKS

ATTACK_MOVES = {
    **{effect: from_traits(traits) for effect, traits in ATTACKS.items()},
    **attacks.ATTACK_MOVES,
    **multi_turn.ATTACK_MOVES,
}
STATUS_MOVES = {
    **on_user.STATUS_MOVES,
    **on_field.STATUS_MOVES,
    **on_foe.STATUS_MOVES,
    **swaps.STATUS_MOVES,
    **copying.STATUS_MOVES,
}
# What an admin can give a move. A confused Pokémon's hit at itself is no move.
EFFECTS = frozenset({*ATTACK_MOVES, *STATUS_MOVES, *copying.CALLS} - {"confusion-self-hit"})
PLAIN_ATTACK = ATTACK_MOVES["hit"]

# Edited moves could call each other for ever.
_DEEPEST_CALL = 8
# Pressure takes nothing more from the first two, nor from the others when they fail.
_NEVER_PRESSURED = frozenset({"magic-coat", "snatch"})
_UNPRESSURED_IN_FAILURE = frozenset({"counter", "mirror-coat", "spikes"})


def perform(use: MoveUse) -> None:
    use.battle.log("move", use.user, use.move)
    user = use.user
    had_band = user.item.effect == "choice-band" and user.item_effect != ""
    if use.move.effect in copying.CALLS and not _call(use):
        _conclude(use)
    else:
        _run(use)
    if had_band and use.began and use.remembered and user.item_effect == "choice-band":
        _lock_choice(use)


def _call(use: MoveUse) -> bool:
    """Turns the move into the one that it calls, which also settles what Pressure takes."""
    battle, use.began = use.battle, True
    for _ in range(_DEEPEST_CALL):
        caller = use.move.effect
        if caller not in copying.CALLS:
            return True
        if caller == "sleep-talk":
            use.pay()
        if not (options := copying.CALLS[caller](use)):
            use.pay(pressured=caller != "mirror-move")
            break
        use.move = battle.move_under_way = battle.chance.pick(options)
        use.target = targets.retarget(battle, use.user, use.move)
        if caller == "sleep-talk" and (slot := use.user.slot_of(use.move)) and not slot.pp:
            use.failed = True
            battle.log("no-pp", use.user, use.move)
            return False
        battle.log("move", use.user, use.move)
    use.fail()
    return False


def _run(use: MoveUse, *, may_spread: bool = True) -> None:
    move, began = use.move, use.began
    is_attack = move.power > 0 and move.effect not in STATUS_MOVES
    attack = ATTACK_MOVES.get(move.effect, PLAIN_ATTACK) if is_attack else None
    use.began = True
    proceeds = attack is None or hits.prepare(use, attack)
    if use.unpaid:
        use.pay(pressured=_is_pressured(use))
    if not proceeds:
        _conclude(use)
        return
    use.began = began
    battle = use.battle
    spreads = may_spread and move.target != "selected"
    hit = targets.everyone_hit(battle, use.user, move, use.target) if spreads else [use.target]
    for target in hit:
        use.set_target(target)
        if not is_attack and (taken := _bounced_or_snatched(use)):
            _run(taken, may_spread=target is hit[0])
            return
        _run_at_target(use, attack)
        _conclude(use)
    if attack and attack.finish:
        attack.finish(use)


def _run_at_target(use: MoveUse, attack: AttackMove | None) -> None:
    target = use.target
    if target.ability.effect == "soundproof" and is_blocked_by_soundproof(use):
        use.battle.show_ability("blocked", target)
        return
    use.began = True
    if not target.hp:
        use.fail()
    elif attack:
        hits.strike(use, attack)
    elif effect := STATUS_MOVES.get(use.move.effect):
        status_move.run(use, effect)
    else:
        use.battle.log("nothing", use.user)


def _conclude(use: MoveUse) -> None:
    if use.remembered:
        switching.trigger_after_move(use.battle)
        last_move.record(use)


def is_blocked_by_soundproof(use: MoveUse) -> bool:
    is_deaf = use.target is not use.user and use.target.ability_effect == "soundproof"
    return is_deaf and "sound" in use.move.flags


def _is_pressured(use: MoveUse) -> bool:
    effect = use.move.effect
    if effect not in _UNPRESSURED_IN_FAILURE:
        return effect not in _NEVER_PRESSURED
    status = STATUS_MOVES.get(effect)
    return status_move.would_work(use, status) if status else not use.failed


def _bounced_or_snatched(use: MoveUse) -> MoveUse | None:
    """The move as Magic Coat sends it back, or as Snatch makes it another's."""
    battle, user, flags = use.battle, use.user, use.move.flags
    if (
        use.target.volatile.magic_coat
        and "magic-coat" in flags
        and not is_blocked_by_soundproof(use)
    ):
        taker, effect = use.target, "magic-coat"
        taker.volatile.magic_coat = False
        target = targets.follow_me_user(battle, taker) or user
        battle.log("bounced", taker, use.move)
    elif "snatch" in flags and (snatcher := _snatcher(use)):
        taker, effect = snatcher, "snatch"
        taker.volatile.snatching = False
        target = taker if use.target is user else user
        battle.log("snatched", taker, use.move)
    else:
        return None
    if user.ability_effect == "pressure":
        for slot in taker.slots:
            if slot.move.effect == effect and slot.pp:
                slot.pp -= 1
    # The move is remembered as the taker's, and its first user is taken to have made none.
    use.remembered = False
    return MoveUse(battle, taker, target, use.move, use.chosen, began=True)


def _snatcher(use: MoveUse) -> Member | None:
    in_order = (use.battle.battlers[position] for position in use.battle.order)
    return next((member for member in in_order if member.volatile.snatching), None)


def _lock_choice(use: MoveUse) -> None:
    volatile = use.user.volatile
    is_real = use.chosen is not LOST_TURN and use.user.slot_of(use.chosen) is not None
    if is_real and not use.user.slot_of(volatile.choice_lock):
        volatile.choice_lock = use.chosen
