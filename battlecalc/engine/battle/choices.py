"""What a side may choose."""

from battlecalc.engine.battle import bag, switching
from battlecalc.engine.battle.formulas import built_in_move
from battlecalc.engine.battle.state import Battle, Choice, Member, Slot
from dex.records import Move

CONTINUE, STRUGGLE, FLEE = Choice("continue"), Choice("struggle"), Choice("flee")
BUILT_IN_STRUGGLE = built_in_move("struggle", "Struggle", 50, frozenset({"contact", "protect"}))


def waiting_for(battle: Battle) -> list[int]:
    """The sides that must choose now."""
    return [] if battle.outcome else battle.replacing or [0, 1]


def legal(battle: Battle, side_number: int) -> list[Choice]:
    if side_number not in waiting_for(battle):
        return []
    side = battle.sides[side_number]
    switches = [Choice("switch", member=member.place) for member in side.bench()]
    if battle.replacing:
        return switches
    member = side.active
    if is_forced(member):
        return [CONTINUE]
    return [
        *([Choice("move", place) for place in usable_slots(battle, member)] or [STRUGGLE]),
        *([] if switching.is_trapped(battle, member) else switches),
        *bag.choices(battle, side),
        *([FLEE] if battle.arena.wild and side_number == 0 else []),
    ]


def is_forced(member: Member) -> bool:
    return member.volatile.locked is not None or member.volatile.recharging


def usable_slots(battle: Battle, member: Member) -> list[int]:
    return [place for place, slot in enumerate(member.slots) if not why_not(battle, member, slot)]


def why_not(battle: Battle, member: Member, slot: Slot) -> str:
    """What keeps a move from being chosen, as an event's subject; empty if nothing does."""
    volatile, move = member.volatile, slot.move
    if not slot.pp:
        return "pp:0"
    if volatile.encored and volatile.encored is not move:
        return "effect:encore"
    if volatile.choice_lock and volatile.choice_lock is not move and _is_choice_locked(member):
        return f"item:{member.item.slug}"
    if volatile.tormented and volatile.last_move is move:
        return "effect:torment"
    return bar_on(battle, member, move)


def bar_on(battle: Battle, member: Member, move: Move) -> str:
    """What stops a move even once it is chosen."""
    volatile = member.volatile
    if volatile.disabled is move:
        return "effect:disable"
    if volatile.taunt and not move.power:
        return "effect:taunt"
    foe = battle.foe(member)
    return "effect:imprison" if foe.volatile.imprisoning and foe.slot_of(move) else ""


def _is_choice_locked(member: Member) -> bool:
    return member.item_effect == "choice-band" and bool(member.slot_of(member.volatile.choice_lock))


def struggle(battle: Battle) -> Move:
    catalog = battle.arena.catalog
    moves = catalog.moves.values()
    return catalog.memo(
        "struggle",
        lambda: next(
            (move for move in moves if move.effect == "struggle" and move.power), BUILT_IN_STRUGGLE
        ),
    )
