"""What a position may choose."""

from collections.abc import Mapping

from battlecalc.engine.battle import bag, built_in, switching, targets
from battlecalc.engine.battle.member import Member, Slot
from battlecalc.engine.battle.players import Choice, TargetLetter
from battlecalc.engine.battle.state import Battle
from dex.records import Move

CONTINUE, STRUGGLE, FLEE = Choice("continue"), Choice("struggle"), Choice("flee")
STAY = Choice("stay")
BACK = Choice("back")  # It is no move of the game, so it is never among the legal ones.
_LETTERS: tuple[TargetLetter, ...] = ("a", "b", "p")


def legal(battle: Battle, position: int) -> list[Choice]:
    if position not in battle.waiting:
        return []
    switches = [Choice("switch", member=member.place) for member in battle.bench(position)]
    if battle.replacing:
        return [STAY, *switches] if battle.offers_free_switch else switches
    member = battle.battlers[position]
    if is_forced(member):
        return [CONTINUE]
    return [
        *moves(battle, member),
        *([] if switching.is_trapped(battle, member) else switches),
        *bag.choices(battle, member),
        *([FLEE] if bag.may_flee(battle, member) else []),
    ]


def moves(battle: Battle, member: Member) -> list[Choice]:
    """The ways in which it can make a move."""
    if is_forced(member):
        return [CONTINUE]
    return [
        Choice("move", place, target=letter)
        for place in usable_slots(battle, member)
        for letter in target_letters(battle, member, member.slots[place].move)
    ] or [STRUGGLE]


def take(battle: Battle, number: int, choice: Choice) -> None:
    """Notes in a position who is to come in, or which move is aimed where."""
    position = battle.positions[number]
    if choice.kind == "switch":
        position.incoming = choice.member
    elif choice.kind == "move":
        member = battle.battlers[number]
        position.slot = choice.slot
        move = member.slots[choice.slot].move
        position.aim = targets.chosen_target(battle, member, move, choice.target)


def named(name: str, legal: Mapping[str, Choice]) -> Choice | None:
    """As in a line, a move that names no target is for the first foe that stands."""
    return legal.get(name) or legal.get(f"{name}:a") or legal.get(f"{name}:b")


def target_letters(battle: Battle, member: Member, move: Move) -> list[TargetLetter]:
    """The letters of its possible targets, or one empty letter if there is no choice."""
    if not (battle.arena.doubles and targets.is_aimed(member, move)):
        return [""]
    return [each for each in _LETTERS if battle.battlers[targets.lettered(member, each)].hp]


def move_at(battle: Battle, member: Member, slot: int, target: Member) -> Choice:
    """The choice of that move. It names the target only where the game asks for one."""
    if battle.arena.doubles and targets.is_aimed(member, member.slots[slot].move):
        return Choice("move", slot, target=targets.letter_for(member, target))
    return Choice("move", slot)


def is_forced(member: Member) -> bool:
    return member.volatile.locked is not None or member.volatile.recharging > 0


def usable_slots(battle: Battle, member: Member) -> list[int]:
    if is_unrestricted(battle, member):
        return [place for place, slot in enumerate(member.slots) if slot.pp]
    return [
        place for place, slot in enumerate(member.slots) if not why_unusable(battle, member, slot)
    ]


def why_unusable(battle: Battle, member: Member, slot: Slot) -> str:
    """What keeps a move from being chosen, as an event's subject; empty if nothing does."""
    return restriction_on(battle, member, slot.move) if slot.pp else "pp:0"


def restriction_on(battle: Battle, member: Member, move: Move) -> str:
    """Like `why_unusable`, but ignoring PP."""
    volatile = member.volatile
    if volatile.encored and volatile.encored is not move:
        return "effect:encore"
    if volatile.choice_lock and volatile.choice_lock is not move and _is_choice_locked(member):
        return f"item:{member.item.slug}"
    if volatile.tormented and volatile.last_move is move:
        return "effect:torment"
    return restriction_at_use(battle, member, move)


def restriction_at_use(battle: Battle, member: Member, move: Move) -> str:
    """What stops a move even once it is chosen."""
    volatile = member.volatile
    if volatile.disabled is move:
        return "effect:disable"
    if volatile.taunt and not move.power:
        return "effect:taunt"
    for other in battle.battlers:
        if other.volatile.imprisoning and other.side != member.side and other.slot_of(move):
            return "effect:imprison"
    return ""


def is_unrestricted(battle: Battle, member: Member) -> bool:
    """A quick check for the usual case, in which `restriction_on` would find nothing."""
    volatile = member.volatile
    if volatile.encored or volatile.choice_lock or volatile.tormented:
        return False
    if volatile.disabled or volatile.taunt:
        return False
    for other in battle.battlers:  # noqa: SIM110 - A loop is three times as quick as `any`.
        if other.volatile.imprisoning:
            return False
    return True


def _is_choice_locked(member: Member) -> bool:
    return member.item_effect == "choice-band" and bool(member.slot_of(member.volatile.choice_lock))


def struggle(battle: Battle) -> Move:
    catalog = battle.arena.catalog
    known = catalog.moves.values()
    return catalog.memo(
        "struggle",
        lambda: next(
            (move for move in known if move.effect == "struggle" and move.power), built_in.STRUGGLE
        ),
    )
