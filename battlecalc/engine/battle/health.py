"""Losing HP."""

from battlecalc.engine.battle import held_items
from battlecalc.engine.battle.events import Kind
from battlecalc.engine.battle.state import Battle, Member
from dex.records import Named


def hurt(
    battle: Battle, member: Member, amount: int, about: Named | str = "", kind: Kind = "hurt"
) -> int:
    """Takes at least 1 HP from one that stands, and returns what it really lost."""
    lost = min(member.hp, max(1, amount))
    if not lost:
        return 0
    member.hp -= lost
    battle.log(kind, member, about, lost)
    if not member.hp:
        battle.log("faint", member)
        battle.someone_fell = True
    elif battle.arena.rules.turn_end.berries_act_at_once:
        held_items.eat_pinch_berry(battle, member)
    return lost


def sacrifice(battle: Battle, member: Member, about: Named | str) -> None:
    hurt(battle, member, member.hp, about)
