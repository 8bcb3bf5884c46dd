"""Records each Pokémon's last move made and taken, for Encore, Mirror Move and their like."""

from battlecalc.engine.battle.built_in import LOST_TURN
from battlecalc.engine.battle.member import AimedMove
from battlecalc.engine.battle.move_use import MoveUse
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS

GUARD_EFFECTS = frozenset({"protect", "endure"})


def record(use: MoveUse) -> None:
    """After a move has been made at one target, or has been lost."""
    if not use.remembered:
        return
    user, target, chosen = use.user.volatile, use.target.volatile, use.chosen
    target.landed_by = use.user.position
    if not use.began:
        user.last_move, user.guarded_last, target.landed_move = LOST_TURN, False, None
        return
    user.last_move, user.guarded_last = chosen, use.move.effect in GUARD_EFFECTS
    if use.named:
        user.last_named_move = chosen
    if use.failed or chosen is LOST_TURN or not use.target.hp:
        target.landed_move = None
        return
    target.landed_move = use.move
    changes_type = use.move.effect in CHANGING_TYPE_EFFECTS
    target.landed_type = use.impact().type if changes_type else use.move.type
    if chosen and "mirror-move" in chosen.flags and use.target is not use.user:
        target.mirrored_move = chosen
        if use.battle.arena.doubles:
            position = use.user.position
            others = [each for each in target.aimed_moves if each.position != position]
            target.aimed_moves = (*others, AimedMove(position, chosen))
