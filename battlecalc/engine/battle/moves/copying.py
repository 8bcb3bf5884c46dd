"""Moves that learn, or turn into, other moves."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from battlecalc.engine.battle import choices
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.multi_turn import SLOW_EFFECTS
from battlecalc.engine.battle.moves.status_move import Aim, StatusMove
from battlecalc.engine.battle.state import Slot
from battlecalc.engine.conditions import Field, Status
from battlecalc.engine.strike import called_move
from dex.records import Move

BORROWED_PP = 5

_NOT_MIMICKED = frozenset({"metronome", "struggle", "sketch", "mimic"})
_NOT_BY_METRONOME = _NOT_MIMICKED | {
    *("counter", "mirror-coat", "protect", "endure", "destiny-bond", "sleep-talk", "steal-item"),
    *("follow-me", "snatch", "helping-hand", "trick", "focus-punch"),
}
_CALLERS = frozenset({"sleep-talk", "assist", "mirror-move", "metronome"})
_NOT_BY_ASSIST = _NOT_BY_METRONOME | _CALLERS
_NOT_IN_SLEEP = _CALLERS | (SLOW_EFFECTS - {"delayed-hit"}) | {"focus-punch", "uproar"}


def _metronome(use: Use) -> Sequence[Move]:
    catalog = use.battle.arena.catalog
    return catalog.memo(
        "metronome",
        lambda: [move for move in catalog.moves.values() if move.effect not in _NOT_BY_METRONOME],
    )


def _assist(use: Use) -> Sequence[Move]:
    others = [member for member in use.own_side.team if member is not use.user]
    moves = [slot.move for member in others for slot in member.slots]
    return [move for move in moves if move.effect not in _NOT_BY_ASSIST]


def _sleep_talk(use: Use) -> Sequence[Move]:
    if use.user.status is not Status.SLEEP:
        return []
    moves = [slot.move for slot in use.user.slots if slot.move.effect not in _NOT_IN_SLEEP]
    return [move for move in moves if not choices.bar_on(use.battle, use.user, move)]


def _mirror_move(use: Use) -> Sequence[Move]:
    move = use.user.volatile.last_aimed_at_by
    return [move] if move else []


def _nature_power(use: Use) -> Sequence[Move]:
    arena = use.battle.arena
    move = called_move(use.move, Field(arena.catalog, terrain=arena.terrain))
    return [] if move.effect == "nature-power" else [move]


# By effect: the equally likely moves that it turns into. With none, it fails.
CALLS: dict[str, Callable[[Use], Sequence[Move]]] = {
    "metronome": _metronome,
    "assist": _assist,
    "sleep-talk": _sleep_talk,
    "mirror-move": _mirror_move,
    "nature-power": _nature_power,
}


def _can_learn(use: Use, barred: frozenset[str]) -> bool:
    move, user = use.target.volatile.last_move, use.user
    known = user.slot_of(move) or user.volatile.own_slots is not None
    return bool(move and move.effect not in barred and not known and user.slot_of(use.move))


def _learn(use: Use, *, for_good: bool) -> None:
    move, slots, old = use.target.volatile.last_move, use.user.slots, use.user.slot_of(use.move)
    if move and old:
        pp = move.pp if for_good else min(move.pp, BORROWED_PP)
        slots[slots.index(old)] = Slot(move, pp, pp, old.replaces if for_good else old)
        use.battle.log("learned", use.user, move)


def _transform(use: Use) -> None:
    user, target = use.user, use.target
    if user.volatile.own_slots is None:
        user.volatile.own_slots = user.slots
    user.slots = [
        Slot(slot.move, pp := min(slot.move.pp, BORROWED_PP), pp) for slot in target.slots
    ]
    user.pokemon = replace(user.own, species=target.pokemon.species, ivs=target.pokemon.ivs)
    user.stats = target.stats._replace(hp=user.max_hp)
    user.types, user.ability = target.types, target.ability
    user.volatile.stages = list(target.volatile.stages)
    user.volatile.disable, user.volatile.disabled = 0, None
    use.battle.log("transformed", user, target.pokemon.species)


STATUS_MOVES = {
    "mimic": StatusMove(
        lambda use: _learn(use, for_good=False),
        lambda use: _can_learn(use, _NOT_MIMICKED),
        Aim.BODY,
    ),
    "sketch": StatusMove(
        lambda use: _learn(use, for_good=True),
        lambda use: _can_learn(use, frozenset({"struggle", "sketch"})),
        Aim.BODY,
    ),
    "transform": StatusMove(_transform, lambda use: use.target.volatile.own_slots is None, Aim.FOE),
}
