"""A Pokémon's go at its move: what may stop it, and what it costs."""

from battlecalc.engine.battle import choices, formulas, hits, statuses, switching
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.on_user import GUARD_EFFECTS
from battlecalc.engine.battle.moves.perform import perform
from battlecalc.engine.battle.state import Battle, Member
from battlecalc.engine.conditions import Status
from dex.records import Move

_USABLE_ASLEEP = frozenset({"snore", "sleep-talk"})
_PRESSURED_ANYWAY = frozenset({"perish-song", "imprison"})


def make_move(battle: Battle, user: Member, move: Move, *, chasing: bool = False) -> None:
    volatile = user.volatile
    volatile.destiny_bond = volatile.grudge = False
    goes_on = volatile.locked is not None
    if volatile.encored and not goes_on and move.effect != "struggle":
        move = volatile.encored  # even if another was chosen before the Encore came
    if _can_move(battle, user, move) and (goes_on or _pay(battle, user, move)):
        if not goes_on:
            volatile.last_move = move
            if volatile.streak_move is not move:
                volatile.streak = 0
        use = Use(battle, user, battle.foe(user), move, chasing)
        perform(use)
        if use.move.effect not in GUARD_EFFECTS:
            volatile.guards_in_a_row = 0
    else:
        volatile.interrupt()
        volatile.guards_in_a_row = 0
    switching.settle(battle)


def _can_move(battle: Battle, user: Member, move: Move) -> bool:
    volatile = user.volatile
    recharging, volatile.recharging = volatile.recharging, False
    if user.status is Status.SLEEP and _sleeps_on(battle, user):
        if move.effect not in _USABLE_ASLEEP or recharging:
            return False
    elif user.status is Status.FREEZE and _stays_frozen(battle, user, move):
        return False

    if volatile.loafing and user.ability_effect == "truant":
        battle.log("loafing", user)
    elif recharging:
        battle.log("recharging", user)
    elif volatile.flinched:
        battle.log("flinched", user)
    elif bar := choices.bar_on(battle, user, move):
        battle.log("move-barred", user, bar)
    elif volatile.confusion and _is_muddled(battle, user):
        rolls = formulas.standoff(battle, user, battle.foe(user)).self_hit_rolls()
        hits.hit_self(battle, user, battle.generator.pick(rolls))
    elif user.status is Status.PARALYSIS and battle.generator.one_in(4):
        battle.log("paralysed", user)
    elif volatile.infatuated and battle.generator.one_in(2):
        battle.log("lovesick", user)
    else:
        if user.status is Status.FREEZE:  # by its own Flame Wheel
            statuses.cure(battle, user)
        return True
    return False


def _sleeps_on(battle: Battle, user: Member) -> bool:
    user.sleep_counter -= 2 if user.ability_effect == "early-bird" else 1
    if user.sleep_counter <= 0 or statuses.kept_awake(battle, user):
        statuses.cure(battle, user)
        return False
    battle.log("asleep", user)
    return True


def _stays_frozen(battle: Battle, user: Member, move: Move) -> bool:
    if battle.generator.one_in(5):
        statuses.cure(battle, user)
        return False
    if move.effect == "hit-burn-thaw-user" and battle.mechanics.fire_thaws:
        return False
    battle.log("frozen", user)
    return True


def _is_muddled(battle: Battle, user: Member) -> bool:
    if user.volatile.confusion == 1:
        statuses.end_confusion(battle, user)
        return False
    user.volatile.confusion -= 1
    return battle.generator.one_in(2)


def _pay(battle: Battle, user: Member, move: Move) -> bool:
    """Spends the move's PP, if it still has any."""
    slot = user.slot_of(move)
    if slot is None or move.effect == "struggle":
        return True
    if not slot.pp:
        battle.log("no-pp", user, move)
        return False
    aimed = move.target != "user" or move.effect in _PRESSURED_ANYWAY
    pressured = aimed and battle.foe(user).ability_effect == "pressure"
    slot.pp = max(0, slot.pp - 1 - pressured)
    if user.item_effect == "choice-band":
        user.volatile.choice_lock = move
    return True
