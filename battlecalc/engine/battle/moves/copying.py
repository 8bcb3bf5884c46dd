"""Moves that learn, or turn into, other moves."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from battlecalc.engine.battle import choices, countdown
from battlecalc.engine.battle.built_in import LOST_TURN
from battlecalc.engine.battle.member import Slot
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.status_move import Reach, StatusMove
from battlecalc.engine.conditions import Field, Status
from battlecalc.engine.damage.strike import called_move
from dex.mechanics.attacks import WIND_UP_EFFECTS
from dex.mechanics.status_moves import CALLS_A_RANDOM_MOVE
from dex.records import Move

BORROWED_PP = 5

_NOT_SKETCHED = frozenset({"struggle", "sketch"})
_NOT_MIMICKED = _NOT_SKETCHED | {"metronome", "mimic"}
_NOT_BY_METRONOME = _NOT_MIMICKED | {
    *("counter", "mirror-coat", "protect", "endure", "destiny-bond", "sleep-talk", "steal-item"),
    *("follow-me", "snatch", "helping-hand", "trick", "focus-punch"),
}
_NOT_BY_ASSIST = _NOT_BY_METRONOME | CALLS_A_RANDOM_MOVE
_NOT_IN_SLEEP = (
    CALLS_A_RANDOM_MOVE | (WIND_UP_EFFECTS - {"delayed-hit"}) | {"focus-punch", "uproar"}
)


def _metronome(use: MoveUse) -> Sequence[Move]:
    catalog = use.battle.arena.catalog
    return catalog.memo(
        "metronome",
        lambda: [move for move in catalog.moves.values() if move.effect not in _NOT_BY_METRONOME],
    )


def _assist(use: MoveUse) -> Sequence[Move]:
    others = [member for member in use.own_side.team if member is not use.user]
    moves = [slot.move for member in others for slot in member.lasting_slots()]
    return [move for move in moves if move.effect not in _NOT_BY_ASSIST]


def _sleep_talk(use: MoveUse) -> Sequence[Move]:
    """A lock into Sleep Talk, by Choice Band or Encore, bars all else. Lack of PP does not."""
    if use.user.status is not Status.SLEEP:
        return []
    moves = [slot.move for slot in use.user.slots if slot.move.effect not in _NOT_IN_SLEEP]
    return [move for move in moves if not choices.restriction_on(use.battle, use.user, move)]


def _mirror_move(use: MoveUse) -> Sequence[Move]:
    volatile = use.user.volatile
    if volatile.mirrored_move:
        return [volatile.mirrored_move]
    return [each.move for each in volatile.aimed_moves]


def _nature_power(use: MoveUse) -> Sequence[Move]:
    arena = use.battle.arena
    move = called_move(use.move, Field(arena.catalog, terrain=arena.terrain))
    return [] if move.effect == "nature-power" else [move]


# By effect: the equally likely moves that it turns into. With none, it fails.
CALLS: dict[str, Callable[[MoveUse], Sequence[Move]]] = {
    "metronome": _metronome,
    "assist": _assist,
    "sleep-talk": _sleep_talk,
    "mirror-move": _mirror_move,
    "nature-power": _nature_power,
}


def _move_to_learn(use: MoveUse) -> Move | None:
    """What Mimic or Sketch would learn."""
    volatile, user = use.target.volatile, use.user
    if use.move.effect == "sketch":
        move, barred = volatile.last_named_move, _NOT_SKETCHED
    else:
        move, barred = volatile.last_move, _NOT_MIMICKED
    if move is None or move is LOST_TURN or move.effect in barred or user.slot_of(move):
        return None
    return move if user.volatile.own_slots is None and user.slot_of(use.move) else None


def _learn(use: MoveUse) -> None:
    """Like Transform, it leaves no last move behind, whether or not it works."""
    move, old, use.chosen = _move_to_learn(use), use.user.slot_of(use.move), LOST_TURN
    if move is None or old is None:
        use.fail()
        return
    for_good = use.move.effect == "sketch"
    pp = move.pp if for_good else min(move.pp, BORROWED_PP)
    slots = use.user.slots
    slots[slots.index(old)] = Slot(move, pp, pp, old.replaces if for_good else old)
    use.battle.log("learned", use.user, move)


def _can_transform(use: MoveUse) -> bool:
    return use.target.volatile.own_slots is None and not use.target.volatile.hiding


def _transform(use: MoveUse) -> None:
    user, target = use.user, use.target
    use.chosen = LOST_TURN
    if not _can_transform(use):
        use.fail()
        return
    if user.volatile.own_slots is None:
        user.volatile.own_slots = user.slots
    borrowed = [(slot.move, min(slot.move.pp, BORROWED_PP)) for slot in target.slots]
    user.slots = [Slot(move, pp, pp) for move, pp in borrowed]
    user.pokemon = replace(user.own, species=target.pokemon.species, ivs=target.pokemon.ivs)
    user.stats = target.stats._replace(hp=user.max_hp)
    user.types, user.ability = target.types, target.ability
    user.volatile.stages = list(target.volatile.stages)
    user.volatile.disable, user.volatile.disabled = countdown.OVER, None
    use.battle.log("transformed", user, target.pokemon.species)


STATUS_MOVES = {
    "mimic": StatusMove(_learn, reach=Reach.BODY, is_worthwhile=_move_to_learn),
    "sketch": StatusMove(_learn, reach=Reach.ANYWHERE, is_worthwhile=_move_to_learn),
    "transform": StatusMove(_transform, is_worthwhile=_can_transform),
}
