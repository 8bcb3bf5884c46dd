"""Giving and curing the six statuses, confusion and infatuation."""

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.state import Battle, Member
from battlecalc.engine.conditions import Status, Weather
from dex.records import Gender, Named

POISONS = frozenset({Status.POISON, Status.TOXIC})

PROOF_TYPES = {
    Status.BURN: {"fire"},
    Status.POISON: {"poison", "steel"},
    Status.TOXIC: {"poison", "steel"},
    Status.FREEZE: {"ice"},
}
PROOF_ABILITIES = {
    "water-veil": frozenset({Status.BURN}),
    "limber": frozenset({Status.PARALYSIS}),
    "immunity": POISONS,
    "insomnia": frozenset({Status.SLEEP}),
    "vital-spirit": frozenset({Status.SLEEP}),
    "magma-armor": frozenset({Status.FREEZE}),
}
_SYNCHRONIZED = {
    Status.BURN: Status.BURN,
    Status.PARALYSIS: Status.PARALYSIS,
    Status.POISON: Status.POISON,
    Status.TOXIC: Status.POISON,
}


def is_proof(battle: Battle, member: Member, status: Status) -> bool:
    """Whether its type, its ability or the field keeps this status off, whatever the source."""
    if status in PROOF_ABILITIES.get(member.ability_effect, ()):
        return True
    if status is Status.SLEEP:
        return kept_awake(battle, member)
    if status is Status.FREEZE and formulas.weather(battle) is Weather.SUN:
        return True
    return any(each in PROOF_TYPES.get(status, ()) for each in member.types)


def kept_awake(battle: Battle, member: Member) -> bool:
    uproar = member.volatile.uproar or battle.foe(member).volatile.uproar
    return bool(uproar) and member.ability_effect != "soundproof"


def can_inflict(battle: Battle, member: Member, status: Status, *, guarded: bool = True) -> bool:
    """`guarded` is whether Safeguard counts. A Substitute is the caller's to check."""
    if member.status or not member.hp or (guarded and battle.sides[member.side].safeguard):
        return False
    return not is_proof(battle, member, status)


def give(battle: Battle, member: Member, status: Status) -> None:
    member.status = status
    member.volatile.toxic_count = 1
    if status is Status.SLEEP:
        member.sleep_counter = roll_sleep(battle)
    if status in (Status.SLEEP, Status.FREEZE):
        member.volatile.interrupt()
    battle.log("status", member, f"status:{status}")


def roll_sleep(battle: Battle) -> int:
    return battle.generator.between(2, 5)


def inflict(battle: Battle, member: Member, status: Status) -> None:
    """A status from the foe's move, if it takes."""
    if can_inflict(battle, member, status):
        give(battle, member, status)
        _synchronize(battle, member, status)


def inflict_by_ability(battle: Battle, holder: Member, status: Status) -> None:
    """A status from `holder`'s ability to its foe, if it takes."""
    foe = battle.foe(holder)
    guarded = not battle.mechanics.indirect_statuses_pierce
    if can_inflict(battle, foe, status, guarded=guarded) and not (
        guarded and foe.volatile.substitute
    ):
        battle.log("activate", holder, holder.ability)
        give(battle, foe, status)
        _synchronize(battle, foe, status)


def _synchronize(battle: Battle, member: Member, status: Status) -> None:
    if member.ability_effect == "synchronize" and status in _SYNCHRONIZED:
        inflict_by_ability(battle, member, _SYNCHRONIZED[status])


def cure(battle: Battle, member: Member, by: Named | None = None) -> None:
    if member.status:
        if by:
            battle.log("activate", member, by)
        battle.log("cured", member, f"status:{member.status}")
        member.status = None
        member.sleep_counter = 0
        member.volatile.nightmare = False


def can_confuse(battle: Battle, member: Member, *, guarded: bool = True) -> bool:
    return not (
        member.volatile.confusion
        or not member.hp
        or member.ability_effect in battle.mechanics.confusion_proof
        or (guarded and battle.sides[member.side].safeguard)
    )


def confuse(battle: Battle, member: Member, *, guarded: bool = True) -> None:
    if can_confuse(battle, member, guarded=guarded):
        member.volatile.confusion = battle.generator.between(*battle.mechanics.confusion_counter)
        battle.log("confused", member)


def end_confusion(battle: Battle, member: Member) -> None:
    member.volatile.confusion = 0
    battle.log("confusion-end", member)


def can_infatuate(member: Member, charmer: Member) -> bool:
    genders = {member.pokemon.gender, charmer.pokemon.gender}
    return (
        genders == {Gender.MALE, Gender.FEMALE}
        and not member.volatile.infatuated
        and member.ability_effect != "oblivious"
    )


def infatuate(battle: Battle, member: Member) -> None:
    member.volatile.infatuated = True
    battle.log("infatuated", member)


def end_infatuation(battle: Battle, member: Member) -> None:
    member.volatile.infatuated = False
    battle.log("infatuation-end", member)


def flinch(member: Member) -> None:
    if member.ability_effect != "inner-focus":
        member.volatile.flinched = True
