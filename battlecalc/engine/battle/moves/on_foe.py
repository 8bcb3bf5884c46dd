"""Status moves that give their target a status, lower its stages, or put it under a condition."""

from battlecalc.engine.battle import abilities, countdown, health, stages, statuses
from battlecalc.engine.battle.linked_conditions import LOCK_ON_TURNS
from battlecalc.engine.battle.member import Slot
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.status_move import (
    Reach,
    StatusMove,
    meets_safeguard,
    stop_at_safeguard,
)
from dex.mechanics.conditions import ATK, POISONS, SPA, StageChanges, Status
from dex.mechanics.status_moves import INFLICTED_STATUSES, TARGET_DROPS

YAWN_TURNS = 2
_NOT_ENCORED = frozenset({"struggle", "encore", "mirror-move"})
_MEMENTO_DROPS = {ATK: -2, SPA: -2}


def _inflicts(status: Status) -> StatusMove:
    alike = POISONS if status in POISONS else {status}

    def works(use: MoveUse) -> bool:
        # Of these moves only those that paralyse look at the type chart.
        if status is Status.PARALYSIS and not use.impact().effectiveness:
            return False
        return statuses.can_inflict(use.battle, use.target, status, guarded=False)

    def meets_ability(use: MoveUse) -> bool:
        # Against sleep and burns, the cartridge looks at a Substitute first.
        is_covered = status in (Status.SLEEP, Status.BURN) and use.target.volatile.substitute > 0
        return not is_covered and statuses.is_immune_by_ability(use.target, status)

    def apply(use: MoveUse) -> None:
        if use.target.ability_effect == "flash-fire" and use.move.type == "fire":
            abilities.absorb(use.battle, use.target)
        elif meets_safeguard(use):
            stop_at_safeguard(use)
        else:
            statuses.inflict(use.battle, use.target, status, use.user)

    return StatusMove(
        apply,
        works,
        Reach.BODY,
        meets_ability,
        lambda use: use.target.status in alike,
        # Flash Fire absorbs Will-O-Wisp even behind Safeguard, so `apply` asks about that itself.
        is_worthwhile=lambda use: not meets_safeguard(use),
    )


def _can_lower(use: MoveUse, changes: StageChanges) -> bool:
    return any(stages.has_room(use.target, stage, -1) for stage in changes)


def _lowers(changes: StageChanges) -> StatusMove:
    # Tickle, the only one to lower two stages, skips the check for a Substitute.
    reach = Reach.MIND if len(changes) > 1 else Reach.BODY
    return StatusMove(
        lambda use: stages.lower(use.battle, use.target, changes),
        lambda use: _can_lower(use, changes),
        reach,
    )


def _is_immune_to_confusion(use: MoveUse) -> bool:
    return use.target.ability_effect in use.battle.mechanics.confusion_proof


_CONFUSES = StatusMove(
    lambda use: statuses.confuse(use.battle, use.target),
    reach=Reach.BODY,
    meets_ability=_is_immune_to_confusion,
    is_redundant=lambda use: use.target.volatile.confusion,
    safeguarded=True,
)


def _raises_and_confuses(stage: int, amount: int) -> StatusMove:
    def apply(use: MoveUse) -> None:
        stages.change(use.battle, use.target, {stage: amount})
        if _is_immune_to_confusion(use):
            use.battle.reveal(use.target)
        elif meets_safeguard(use):
            use.remembered = False
        else:
            statuses.confuse(use.battle, use.target)

    def works(use: MoveUse) -> bool:
        return stages.has_room(use.target, stage, 1) or statuses.can_confuse(use.battle, use.target)

    return StatusMove(apply, works, Reach.BODY)


def _afflict(use: MoveUse, condition: str, value: int | countdown.Countdown = True) -> None:
    setattr(use.target.volatile, condition, value)
    use.battle.log("begin", use.target, use.move)


def _afflict_with_source(use: MoveUse, condition: str, value: int = True) -> None:
    """Like `_afflict`, for a condition that remembers who caused it."""
    setattr(use.target.volatile, f"{condition}_by", use.user.position)
    _afflict(use, condition, value)


def _can_seed(use: MoveUse) -> bool:
    return not use.target.volatile.seeded and "grass" not in use.target.types


def _can_give_nightmare(use: MoveUse) -> bool:
    return use.target.status is Status.SLEEP and not use.target.volatile.nightmare


def _can_yawn(use: MoveUse) -> bool:
    is_drowsy = use.target.volatile.yawn > 0
    can_sleep = statuses.can_inflict(use.battle, use.target, Status.SLEEP, guarded=False)
    return can_sleep and not is_drowsy


def _taunt(use: MoveUse) -> None:
    _afflict(use, "taunt", countdown.between(*use.battle.mechanics.taunt_turns))


def _last_slot(use: MoveUse, least_pp: int = 1) -> Slot | None:
    slot = use.target.slot_of(use.target.volatile.last_move)
    return slot if slot and slot.pp >= least_pp else None


def _disable(use: MoveUse) -> None:
    use.target.volatile.disabled = use.target.volatile.last_move
    _afflict(use, "disable", countdown.STARTS["disable"])


def _can_encore(use: MoveUse) -> bool:
    slot = _last_slot(use)
    return bool(slot and slot.move.effect not in _NOT_ENCORED and not use.target.volatile.encore)


def _encore(use: MoveUse) -> None:
    use.target.volatile.encored = use.target.volatile.last_move
    _afflict(use, "encore", countdown.STARTS["encore"])


def _spite(use: MoveUse) -> None:
    if slot := _last_slot(use):
        lost = min(slot.pp, use.battle.chance.between(2, 5))
        slot.pp -= lost
        use.battle.log("pp-lost", use.target, slot.move, lost)
        if not slot.pp:
            use.target.volatile.interrupt()


def _can_leave_memento(use: MoveUse) -> bool:
    return use.target.volatile.protected or _can_lower(use, _MEMENTO_DROPS)


def _memento(use: MoveUse) -> None:
    """Its user faints even when the drops are kept off."""
    use.failed = use.target.volatile.protected
    if not (use.target.volatile.substitute or use.failed):
        stages.lower(use.battle, use.target, _MEMENTO_DROPS)
    health.sacrifice(use.battle, use.user, use.move)


STATUS_MOVES = {
    **{effect: _inflicts(status) for effect, status in INFLICTED_STATUSES.items()},
    **{effect: _lowers(changes) for effect, changes in TARGET_DROPS.items()},
    "confuse": _CONFUSES,
    "teeter-dance": _CONFUSES,
    "swagger": _raises_and_confuses(ATK, 2),
    "flatter": _raises_and_confuses(SPA, 1),
    "attract": StatusMove(
        lambda use: statuses.infatuate(use.battle, use.target, use.user),
        lambda use: statuses.can_infatuate(use.target, use.user),
        Reach.MIND,
        meets_ability=lambda use: use.target.ability_effect == "oblivious",
    ),
    "yawn": StatusMove(
        lambda use: _afflict(use, "yawn", YAWN_TURNS),
        _can_yawn,
        Reach.BODY,
        meets_ability=lambda use: statuses.is_immune_by_ability(use.target, Status.SLEEP),
        safeguarded=True,
    ),
    "leech-seed": StatusMove(
        lambda use: _afflict_with_source(use, "seeded"), _can_seed, Reach.BODY
    ),
    "lock-on": StatusMove(
        lambda use: _afflict_with_source(use, "locked_on", LOCK_ON_TURNS), reach=Reach.BODY
    ),
    "prevent-escape": StatusMove(
        lambda use: _afflict_with_source(use, "cornered"),
        lambda use: not use.target.volatile.cornered,
        Reach.BODY,
    ),
    "nightmare": StatusMove(
        lambda use: _afflict(use, "nightmare"), _can_give_nightmare, Reach.ANYWHERE
    ),
    "foresight": StatusMove(lambda use: _afflict(use, "identified"), reach=Reach.MIND),
    "torment": StatusMove(
        lambda use: _afflict(use, "tormented"),
        lambda use: not use.target.volatile.tormented,
        Reach.MIND,
    ),
    "taunt": StatusMove(_taunt, lambda use: not use.target.volatile.taunt, Reach.MIND),
    "disable": StatusMove(
        _disable, lambda use: _last_slot(use) and not use.target.volatile.disable, Reach.MIND
    ),
    "encore": StatusMove(_encore, _can_encore, Reach.MIND),
    "spite": StatusMove(_spite, lambda use: _last_slot(use, least_pp=2), Reach.FOE),
    "memento": StatusMove(_memento, _can_leave_memento),
}
