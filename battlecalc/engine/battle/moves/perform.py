"""Every move effect in one place, and the running of one."""

from battlecalc.engine.battle import hits
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves import (
    attacks,
    copying,
    multi_turn,
    on_field,
    on_foe,
    on_user,
    side_effects,
    status_move,
)

ATTACKS = {**attacks.ATTACKS, **side_effects.ATTACKS, **multi_turn.ATTACKS}
STATUS_MOVES = {
    **on_user.STATUS_MOVES,
    **on_field.STATUS_MOVES,
    **on_foe.STATUS_MOVES,
    **copying.STATUS_MOVES,
}
EFFECTS = frozenset({*ATTACKS, *STATUS_MOVES, *copying.CALLS})
PLAIN_HIT = ATTACKS["hit"]

# Edited moves could call each other for ever.
_DEEPEST_CALL = 8


def perform(use: Use) -> None:
    """Afterwards `use.move` is the move that was really made."""
    battle = use.battle
    battle.log("move", use.user, use.move)
    for _ in range(_DEEPEST_CALL):
        if use.move.effect not in copying.CALLS:
            _run(_redirected(use))
            return
        options = copying.CALLS[use.move.effect](use)
        if not options:
            break
        use.move = battle.generator.pick(options)
        battle.log("move", use.user, use.move)
    use.fail()


def _redirected(use: Use) -> Use:
    """Magic Coat and Snatch make the move the foe's."""
    foe, flags = use.target.volatile, use.move.flags
    if foe.magic_coat and "magic-coat" in flags:
        use.battle.log("bounced", use.target, use.move)
    elif foe.snatching and "snatch" in flags:
        use.battle.log("snatched", use.target, use.move)
    else:
        if "mirror-move" in flags and use.move.target != "user":
            foe.last_aimed_at_by = use.move
        return use
    foe.magic_coat = foe.snatching = False
    return Use(use.battle, use.target, use.user, use.move)


def _run(use: Use) -> None:
    if effect := STATUS_MOVES.get(use.move.effect):
        status_move.run(use, effect)
    elif use.move.power:
        hits.run(use, ATTACKS.get(use.move.effect, PLAIN_HIT))
    else:
        use.battle.log("nothing", use.user)
