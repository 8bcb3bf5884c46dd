"""Abilities that act at a moment of their own: on entry, on being hit, and against a condition."""

from collections.abc import Callable
from functools import partial

from battlecalc.engine.battle import formulas, health, stages, statuses
from battlecalc.engine.battle.state import Battle, Member
from battlecalc.engine.conditions import (
    ATK,
    Status,
    Weather,
)
from battlecalc.engine.pokemon import forecast_type
from dex.mechanics.abilities import WEATHER_ABILITIES

AbilityEffect = Callable[[Battle, Member], None]


def set_weather(battle: Battle, member: Member, weather: Weather, turns: int) -> None:
    battle.weather, battle.weather_turns = weather, turns
    battle.log("weather", member, f"weather:{weather}")


def on_entry(battle: Battle, member: Member) -> None:
    if effect := ON_ENTRY.get(member.ability_effect):
        effect(battle, member)


def on_contact(battle: Battle, holder: Member) -> None:
    if effect := ON_CONTACT.get(holder.ability_effect):
        effect(battle, holder)


def keep_watch(battle: Battle, member: Member) -> None:
    """Abilities that put their holder right after any move, entry or change of weather."""
    if effect := WATCHFUL.get(member.ability_effect):
        effect(battle, member)


def traps(holder: Member, foe: Member) -> bool:
    catches = TRAPS.get(holder.ability_effect)
    return bool(catches and holder.hp and catches(foe))


def is_grounded(member: Member) -> bool:
    return "flying" not in member.types and member.ability_effect != "levitate"


def _summon_weather(battle: Battle, member: Member) -> None:
    weather = WEATHER_ABILITIES[member.ability_effect]
    turns = battle.mechanics.ability_weather_turns
    if (battle.weather, battle.weather_turns) != (weather, turns):
        battle.log("activate", member, member.ability)
        set_weather(battle, member, weather, turns)


def _intimidate(battle: Battle, member: Member) -> None:
    foe = battle.foe(member)
    if foe.hp and not foe.volatile.substitute:
        battle.log("activate", member, member.ability)
        stages.lower(battle, foe, {ATK: -1})


def _trace(battle: Battle, member: Member) -> None:
    foe = battle.foe(member)
    if foe.hp and foe.ability_effect:
        battle.log("activate", member, member.ability)
        member.ability = foe.ability
        battle.log("ability-gained", member, member.ability)


def _status_on_contact(status: Status, battle: Battle, holder: Member) -> None:
    if battle.generator.one_in(3):
        statuses.inflict_by_ability(battle, holder, status)


def _effect_spore(battle: Battle, holder: Member) -> None:
    if battle.generator.one_in(10):
        status = battle.generator.pick((Status.SLEEP, Status.POISON, Status.PARALYSIS))
        statuses.inflict_by_ability(battle, holder, status)


def _cute_charm(battle: Battle, holder: Member) -> None:
    foe, mechanics = battle.foe(holder), battle.mechanics
    if not holder.hp or (foe.volatile.substitute and not mechanics.indirect_statuses_pierce):
        return
    if statuses.can_infatuate(foe, holder) and battle.generator.chance(*mechanics.cute_charm):
        battle.log("activate", holder, holder.ability)
        statuses.infatuate(battle, foe)


def _rough_skin(battle: Battle, holder: Member) -> None:
    foe = battle.foe(holder)
    health.hurt(battle, foe, foe.max_hp // 16, holder.ability)


def _shake_off_status(battle: Battle, member: Member) -> None:
    if member.status in statuses.PROOF_ABILITIES[member.ability_effect]:
        statuses.cure(battle, member, member.ability)


def _clear_head(battle: Battle, member: Member) -> None:
    if member.volatile.confusion and member.ability_effect in battle.mechanics.confusion_proof:
        statuses.end_confusion(battle, member)
    if member.volatile.infatuated and member.ability_effect == "oblivious":
        statuses.end_infatuation(battle, member)


def _forecast(battle: Battle, member: Member) -> None:
    types = (forecast_type(formulas.weather(battle)),)
    if types != member.types:
        member.types = types
        battle.log("type-changed", member, f"type:{types[0]}")


ON_ENTRY: dict[str, AbilityEffect] = {
    **dict.fromkeys(WEATHER_ABILITIES, _summon_weather),
    "intimidate": _intimidate,
    "trace": _trace,
}
ON_CONTACT: dict[str, AbilityEffect] = {
    "static": partial(_status_on_contact, Status.PARALYSIS),
    "flame-body": partial(_status_on_contact, Status.BURN),
    "poison-point": partial(_status_on_contact, Status.POISON),
    "effect-spore": _effect_spore,
    "cute-charm": _cute_charm,
    "rough-skin": _rough_skin,
}
WATCHFUL: dict[str, AbilityEffect] = {
    **dict.fromkeys(statuses.PROOF_ABILITIES, _shake_off_status),
    "own-tempo": _clear_head,
    "oblivious": _clear_head,
    "forecast": _forecast,
}
TRAPS: dict[str, Callable[[Member], bool]] = {
    "shadow-tag": lambda foe: True,
    "arena-trap": is_grounded,
    "magnet-pull": lambda foe: "steel" in foe.types,
}
