"""What berries and medicine both do: cure a condition, or restore PP."""

from battlecalc.engine.battle import statuses
from battlecalc.engine.battle.member import Member, Slot
from battlecalc.engine.battle.state import Battle
from dex.mechanics.items import CURED_STATUSES, CURES_CONFUSION


def would_cure(member: Member, effect: str) -> bool:
    return (
        member.status in CURED_STATUSES[effect]
        or (effect in CURES_CONFUSION and bool(member.volatile.confusion))
        or (effect == "cure-attract" and member.volatile.infatuated)
    )


def cure(battle: Battle, member: Member, effect: str) -> None:
    if member.status in CURED_STATUSES[effect]:
        statuses.cure(battle, member)
    if effect in CURES_CONFUSION and member.volatile.confusion:
        statuses.end_confusion(battle, member)
    if effect == "cure-attract" and member.volatile.infatuated:
        statuses.end_infatuation(battle, member)


def restore_pp(battle: Battle, member: Member, slot: Slot, amount: int) -> None:
    if restored := min(amount, slot.max_pp - slot.pp):
        slot.pp += restored
        battle.log("pp-restored", member, slot.move, restored)
