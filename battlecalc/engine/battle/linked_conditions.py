"""Conditions that tie one Pokémon to another, and end when the one that caused them is gone."""

from battlecalc.engine.battle import countdown
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle

LOCK_ON_TURNS = 2


def release(battle: Battle, leaver: Member, *, baton: bool = False) -> None:
    """With Baton Pass, Mean Look and Lock-On stay on their targets."""
    position = leaver.position
    for member in battle.battlers:
        volatile = member.volatile
        if volatile.infatuated_by == position:
            volatile.infatuated = False
        if volatile.binding_by == position:
            volatile.binding, volatile.binding_move = countdown.OVER, None
        if volatile.cornered_by == position and not baton:
            volatile.cornered = False
        if volatile.locked_on and volatile.locked_on_by == position:
            volatile.locked_on = LOCK_ON_TURNS if baton else 0
        if member.side != leaver.side:
            volatile.mirrored_move = None
        if volatile.aimed_moves:
            kept = (each for each in volatile.aimed_moves if each.position != position)
            volatile.aimed_moves = tuple(kept)
