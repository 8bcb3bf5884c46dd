"""What berries and medicine both do: cure a condition, or restore PP."""

from battlecalc.engine.battle import statuses
from battlecalc.engine.battle.state import Battle, Member, Slot
from battlecalc.engine.conditions import Status

CURED_STATUSES = {
    "cure-psn": statuses.POISONS,
    "cure-brn": frozenset({Status.BURN}),
    "cure-frz": frozenset({Status.FREEZE}),
    "cure-slp": frozenset({Status.SLEEP}),
    "cure-par": frozenset({Status.PARALYSIS}),
    "cure-status": frozenset(Status),
    "cure-confusion": frozenset(),
    "cure-attract": frozenset(),
}
_CURE_CONFUSION = frozenset({"cure-confusion", "cure-status"})


def would_cure(member: Member, effect: str) -> bool:
    return (
        member.status in CURED_STATUSES[effect]
        or (effect in _CURE_CONFUSION and member.volatile.confusion > 0)
        or (effect == "cure-attract" and member.volatile.infatuated)
    )


def cure(battle: Battle, member: Member, effect: str) -> None:
    if member.status in CURED_STATUSES[effect]:
        statuses.cure(battle, member)
    if effect in _CURE_CONFUSION and member.volatile.confusion:
        statuses.end_confusion(battle, member)
    if effect == "cure-attract" and member.volatile.infatuated:
        statuses.end_infatuation(battle, member)


def restore_pp(battle: Battle, member: Member, slot: Slot, amount: int) -> None:
    if restored := min(amount, slot.max_pp - slot.pp):
        slot.pp += restored
        battle.log("pp-restored", member, slot.move, restored)
