"""Carrying out what a position chose: a move, a switch, an item or fleeing."""

from battlecalc.engine.battle import bag, before_move, choices, order, switching
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from dex.records import Move


def prepare(battle: Battle) -> None:
    """What the choices set off before anyone acts."""
    for number in battle.order:
        member, move = battle.battlers[number], _chosen_move(battle, number)
        effect = move.effect if move else ""
        if effect != "rage":
            member.volatile.raging = False
        if effect == "focus-punch" and before_move.can_act(member):
            battle.log("focusing", member)
        if move and battle.events is not None and order.claw_works(battle, member):
            battle.log("activate", member, member.item)


def act(battle: Battle, number: int) -> None:
    position, member = battle.positions[number], battle.battlers[number]
    if not position.acts:
        return
    position.acts = False
    if (choice := position.choice) is None:
        choice = position.choice = battle.chance.pick(choices.moves(battle, member))
        choices.take(battle, number, choice)
    if choice.kind in ("move", "continue", "struggle"):
        before_move.make_move(battle, member)
    elif choice.kind == "switch":
        _withdraw(battle, member, choice.member)
    else:
        battle.move_under_way = None
        volatile = member.volatile
        volatile.destiny_bond = volatile.grudge = False
        volatile.fury_cutter = 0
        if choice.kind == "item":
            bag.use_item(battle, member, choice)
        else:
            bag.flee(battle, member)
    member.volatile.landed_move = None


def _chosen_move(battle: Battle, number: int) -> Move | None:
    choice = battle.positions[number].choice
    if choice is None or choice.kind != "move":
        return None
    return battle.battlers[number].slots[choice.slot].move


def _withdraw(battle: Battle, leaver: Member, place: int) -> None:
    """The switch goes ahead even if Pursuit knocks the leaver out."""
    number = leaver.position
    battle.log("withdraw", leaver)
    for foe in reversed(battle.foes(leaver)):
        if leaver.hp and _is_pursuing(battle, foe, leaver):
            battle.positions[foe.position].acts = False
            before_move.pursue(battle, foe, leaver)
    switching.switch(battle, number, place)
    switching.trigger_entry_abilities(battle, [number])
    for member in battle.battlers:
        switching.trigger_ability_after_move(battle, member)


def _is_pursuing(battle: Battle, foe: Member, leaver: Member) -> bool:
    position = battle.positions[foe.position]
    move = _chosen_move(battle, foe.position) if position.acts else None
    is_aimed = move is not None and move.effect == "pursuit" and position.aim == leaver.position
    return is_aimed and before_move.can_act(foe)
