"""Losing HP, and fainting."""

from battlecalc.engine.battle import countdown, held_items, linked_conditions
from battlecalc.engine.battle.events import Kind
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from dex.records import Named


def hurt(
    battle: Battle, member: Member, amount: int, about: Named | str = "", kind: Kind = "hurt"
) -> int:
    """Takes at least 1 HP from one that stands, and returns what it really lost."""
    lost = min(member.hp, amount or 1)
    if not lost:
        return 0
    member.hp -= lost
    if member.side:
        battle.awaits_first_hit = False
    battle.log(kind, member, about, lost)
    if not member.hp:
        _faint(battle, member)
    elif battle.arena.rules.turn_end.berries_act_at_once:
        held_items.eat_pinch_berry(battle, member)
    return lost


def sacrifice(battle: Battle, member: Member, about: Named | str) -> None:
    hurt(battle, member, member.hp, about)


def _faint(battle: Battle, member: Member) -> None:
    battle.log("faint", member)
    battle.someone_fell = True
    linked_conditions.release(battle, member)
    # Its ability stays on the field until the action is over, and can still answer the last hit.
    ability = member.ability
    member.revert()
    member.ability, member.status, member.sleep_counter = ability, None, countdown.OVER
