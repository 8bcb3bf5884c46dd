"""The start of a Pokémon's move: which move it is, and what may stop it from being made."""

from battlecalc.engine.battle import (
    choices,
    countdown,
    formulas,
    hits,
    last_move,
    obedience,
    statuses,
    switching,
    targets,
)
from battlecalc.engine.battle.member import Member, Slot
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.perform import is_blocked_by_soundproof, perform
from battlecalc.engine.battle.state import Battle
from dex.mechanics.attacks import effects_where, traits_of
from dex.mechanics.conditions import Status
from dex.mechanics.status_moves import USABLE_ASLEEP
from dex.records import Move

_INSTANT_IN_SOME_WEATHER = effects_where(lambda traits: traits.instant_in)


def make_move(battle: Battle, user: Member) -> None:
    move, slot = _move_and_slot(battle, user)
    use = MoveUse(battle, user, targets.final_target(battle, user, move), move, move, slot)
    battle.move_under_way = move
    volatile = user.volatile
    use.is_continuation = volatile.locked is not None
    volatile.destiny_bond = volatile.grudge = False
    if move.effect in _INSTANT_IN_SOME_WEATHER and _skips_its_wind_up(use):
        # The cartridge takes the PP before it asks whether the user can move at all.
        use.unpaid = None
        use.pay_again()
    if (
        _can_move(battle, user, move)
        and _has_pp(use)
        and (not user.traded or _follows_through(use))
    ):
        perform(use)
    else:
        switching.trigger_after_move(battle)
        last_move.record(use)


def pursue(battle: Battle, user: Member, leaver: Member) -> None:
    """Pursuit on a switch. Only sleep, freezing and Truant stop it, and the caller checks those."""
    slot = user.slots[battle.positions[user.position].slot]
    use = MoveUse(battle, user, leaver, slot.move, slot.move, slot, on_switch=True)
    battle.log("move", user, slot.move)
    use.pay()
    hits.hit_on_switch(use)


def can_act(member: Member) -> bool:
    return member.status not in (Status.SLEEP, Status.FREEZE) and not member.volatile.loafing


def _move_and_slot(battle: Battle, user: Member) -> tuple[Move, Slot | None]:
    """The move, and the slot whose PP it spends, if any."""
    position, volatile = battle.positions[user.position], user.volatile
    if position.choice is not None and position.choice.kind == "struggle":
        move = choices.struggle(battle)
        targets.retarget(battle, user, move)
        return move, None
    if going_on := volatile.locked or (volatile.recharging and volatile.recharged_move):
        return going_on, None
    # An Encore also overrules a move that was chosen before it came.
    if volatile.encored and (slot := user.slot_of(volatile.encored)):
        position.slot = user.slots.index(slot)
        targets.retarget(battle, user, slot.move)
        return slot.move, slot
    slot = user.slots[min(position.slot, len(user.slots) - 1)]
    return slot.move, slot


def _skips_its_wind_up(use: MoveUse) -> bool:
    return not traits_of(use.move.effect).turns_before_it_hits(formulas.weather(use.battle))


def _follows_through(use: MoveUse) -> bool:
    """Soundproof stops a move before the cartridge asks whether its user obeys."""
    return is_blocked_by_soundproof(use) or obedience.makes_a_move(use)


def _has_pp(use: MoveUse) -> bool:
    if use.unpaid is None or use.unpaid.pp:
        return True
    use.battle.log("no-pp", use.user, use.move)
    return False


def _can_move(battle: Battle, user: Member, move: Move) -> bool:
    if user.status and _is_kept_still(battle, user, move):
        return False
    if _is_stopped(battle, user, move):
        user.volatile.interrupt()
        return False
    if user.status is Status.FREEZE:
        statuses.cure(battle, user)  # by its own Flame Wheel
    return True


def _is_kept_still(battle: Battle, user: Member, move: Move) -> bool:
    if user.status is Status.SLEEP:
        return not _acts_despite_sleep(battle, user, move)
    return user.status is Status.FREEZE and _stays_frozen(battle, user, move)


def _is_stopped(battle: Battle, user: Member, move: Move) -> bool:
    volatile = user.volatile
    if volatile.loafing and user.ability_effect == "truant":
        battle.log("loafing", user)
    elif volatile.recharging:
        volatile.recharging = 0
        battle.log("recharging", user)
    elif volatile.flinched:
        battle.log("flinched", user)
    elif bar := choices.restriction_at_use(battle, user, move):
        battle.log("move-barred", user, bar)
    elif volatile.confusion and _hurts_itself(battle, user):
        hits.hit_self(battle, user)
    elif user.status is Status.PARALYSIS and battle.chance.one_in(4):
        battle.log("paralysed", user)
    elif volatile.infatuated and battle.chance.one_in(2):
        battle.log("lovesick", user)
    else:
        return False
    return True


def _acts_despite_sleep(battle: Battle, user: Member, move: Move) -> bool:
    slept = 2 if user.ability_effect == "early-bird" else 1
    user.sleep_counter = countdown.after(user.sleep_counter, battle.chance, slept)
    if not user.sleep_counter or statuses.kept_awake(battle, user):
        statuses.cure(battle, user)
        return True
    battle.log("asleep", user)
    talks = move.effect in USABLE_ASLEEP
    # The cartridge writes the counter back to the party only on a turn that sleep has cost.
    user.volatile.talked_turns = user.volatile.talked_turns + slept if talks else 0
    return talks


def _stays_frozen(battle: Battle, user: Member, move: Move) -> bool:
    if battle.chance.one_in(5):
        statuses.cure(battle, user)
        return False
    if move.effect == "hit-burn-thaw-user" and battle.mechanics.fire_thaws:
        return False
    battle.log("frozen", user)
    return True


def _hurts_itself(battle: Battle, user: Member) -> bool:
    user.volatile.confusion = countdown.after(user.volatile.confusion, battle.chance)
    if not user.volatile.confusion:
        statuses.end_confusion(battle, user)
        return False
    return battle.chance.one_in(2)
