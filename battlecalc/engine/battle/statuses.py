"""Giving and curing the six statuses, confusion and infatuation."""

from battlecalc.engine.battle import countdown, formulas
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.state import Battle
from dex.mechanics.abilities import STATUS_PROOF_ABILITIES
from dex.mechanics.conditions import STATUS_PROOF_TYPES, Status, Weather
from dex.records import Gender, Named

SLEEP_TURNS = countdown.between(2, 5)  # the turn on which it wakes counts
_SYNCHRONIZED = {
    Status.BURN: Status.BURN,
    Status.PARALYSIS: Status.PARALYSIS,
    Status.POISON: Status.POISON,
    Status.TOXIC: Status.POISON,
}


def is_immune(battle: Battle, member: Member, status: Status) -> bool:
    """Whether its type, its ability or the field keeps this status off, whatever the source."""
    if is_immune_by_ability(member, status):
        return True
    if status is Status.SLEEP:
        return kept_awake(battle, member)
    if status is Status.FREEZE and formulas.weather(battle) is Weather.SUN:
        return True
    return is_immune_by_type(member, status)


def is_immune_by_ability(member: Member, status: Status) -> bool:
    return status in STATUS_PROOF_ABILITIES.get(member.ability_effect, ())


def is_immune_by_type(member: Member, status: Status) -> bool:
    return status in STATUS_PROOF_TYPES and not STATUS_PROOF_TYPES[status].isdisjoint(member.types)


def kept_awake(battle: Battle, member: Member) -> bool:
    uproar = any(each.volatile.uproar for each in battle.battlers)
    return uproar and member.ability_effect != "soundproof"


def can_inflict(battle: Battle, member: Member, status: Status, *, guarded: bool = True) -> bool:
    """`guarded` is whether Safeguard counts. A Substitute is the caller's to check."""
    if member.status or not member.hp or (guarded and battle.sides[member.side].safeguard):
        return False
    return not is_immune(battle, member, status)


def give(battle: Battle, member: Member, status: Status) -> None:
    member.status = status
    member.volatile.toxic_count = 1
    if status is Status.SLEEP:
        member.sleep_counter = SLEEP_TURNS
    if status in (Status.SLEEP, Status.FREEZE):
        member.volatile.interrupt()
    battle.log("status", member, f"status:{status}")


def inflict(battle: Battle, member: Member, status: Status, source: Member) -> None:
    """Gives a status from another's move, unless something prevents it."""
    if can_inflict(battle, member, status):
        give(battle, member, status)
        _synchronize(battle, member, status, source)


def inflict_by_ability(battle: Battle, member: Member, status: Status, holder: Member) -> None:
    """Gives a status from `holder`'s ability, unless something prevents it."""
    battle.reveal(holder)
    guarded = not battle.mechanics.indirect_statuses_pierce
    is_covered = guarded and member.volatile.substitute > 0
    if not is_covered and can_inflict(battle, member, status, guarded=guarded):
        battle.log("activate", holder, holder.ability)
        give(battle, member, status)
        _synchronize(battle, member, status, holder)


def _synchronize(battle: Battle, member: Member, status: Status, source: Member) -> None:
    if member.ability_effect == "synchronize" and status in _SYNCHRONIZED:
        inflict_by_ability(battle, source, _SYNCHRONIZED[status], member)


def cure(battle: Battle, member: Member, by: Named | None = None) -> None:
    if not member.status:
        return
    if by:
        battle.log("activate", member, by)
    battle.log("cured", member, f"status:{member.status}")
    member.status = None
    member.sleep_counter = countdown.OVER
    if member.position != BENCHED:
        member.volatile.nightmare = False
        member.volatile.talked_turns = 0


def can_confuse(battle: Battle, member: Member, *, guarded: bool = True) -> bool:
    return not (
        member.volatile.confusion
        or not member.hp
        or member.ability_effect in battle.mechanics.confusion_proof
        or (guarded and battle.sides[member.side].safeguard)
    )


def confuse(battle: Battle, member: Member, *, guarded: bool = True) -> None:
    if can_confuse(battle, member, guarded=guarded):
        member.volatile.confusion = countdown.between(*battle.mechanics.confusion_counter)
        battle.log("confused", member)


def end_confusion(battle: Battle, member: Member) -> None:
    member.volatile.confusion = countdown.OVER
    battle.log("confusion-end", member)


def can_infatuate(member: Member, charmer: Member) -> bool:
    genders = {member.pokemon.gender, charmer.pokemon.gender}
    return (
        genders == {Gender.MALE, Gender.FEMALE}
        and not member.volatile.infatuated
        and member.ability_effect != "oblivious"
    )


def infatuate(battle: Battle, member: Member, charmer: Member) -> None:
    member.volatile.infatuated, member.volatile.infatuated_by = True, charmer.position
    battle.log("infatuated", member)


def end_infatuation(battle: Battle, member: Member) -> None:
    member.volatile.infatuated = False
    battle.log("infatuation-end", member)


def flinch(member: Member) -> None:
    if member.ability_effect != "inner-focus":
        member.volatile.flinched = True
