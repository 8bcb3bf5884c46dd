"""Abilities with a trigger: entering, being hit, or gaining a condition."""

from collections.abc import Callable

from battlecalc.engine.battle import formulas, health, stages, statuses
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.pokemon import forecast_type
from dex.mechanics.abilities import (
    ABSORBERS,
    CONTACT_STATUSES,
    ROUGH_SKIN_DIVISOR,
    STATUS_PROOF_ABILITIES,
    TYPE_BLOCKERS,
    WEATHER_ABILITIES,
)
from dex.mechanics.conditions import ATK, Status, Weather

AbilityEffect = Callable[[Battle, Member], None]
_ON_ENTRY = frozenset({*WEATHER_ABILITIES, "intimidate", "trace"})


def set_weather(battle: Battle, member: Member, weather: Weather, turns: int) -> None:
    battle.weather, battle.weather_turns = weather, turns
    battle.log("weather", member, f"weather:{weather}")


def acts_on_entry(member: Member) -> bool:
    return member.hp > 0 and member.ability.effect in _ON_ENTRY


def on_entry(battle: Battle, member: Member) -> None:
    """The weather comes at once. Intimidate and Trace wait until every replacement is in."""
    effect = member.ability_effect
    if effect in WEATHER_ABILITIES:
        _summon_weather(battle, member)
    elif effect in ("intimidate", "trace"):
        member.volatile.entry_due = True


def after_entries(battle: Battle) -> None:
    due = [member for member in battle.battlers if member.volatile.entry_due]
    for member in due:
        if member.ability_effect == "intimidate":
            _intimidate(battle, member)
    for member in due:
        if member.ability_effect == "trace":
            _trace(battle, member)


def forecast(battle: Battle) -> None:
    for member in battle.battlers:
        if member.hp and member.ability_effect == "forecast":
            _apply_forecast(battle, member)


def on_contact(battle: Battle, holder: Member, attacker: Member) -> None:
    effect = holder.ability_effect
    if effect in CONTACT_STATUSES:
        options, odds = CONTACT_STATUSES[effect]
        if battle.chance.one_in(odds):
            status = options[0] if len(options) == 1 else battle.chance.pick(options)
            statuses.inflict_by_ability(battle, attacker, status, holder)
    elif effect == "rough-skin":
        battle.reveal(holder)
        health.hurt(battle, attacker, attacker.max_hp // ROUGH_SKIN_DIVISOR, holder.ability)
    elif effect == "cute-charm":
        _cute_charm(battle, holder, attacker)


def absorbs(member: Member, move_type: str | None) -> bool:
    """Whether its ability takes in a move of this type, which then does nothing else."""
    effect = member.ability_effect
    if effect == "flash-fire":
        return move_type == TYPE_BLOCKERS[effect] and member.status is not Status.FREEZE
    return effect in ABSORBERS and move_type == TYPE_BLOCKERS[effect]


def absorb(battle: Battle, member: Member) -> None:
    battle.show_ability("blocked", member)
    if member.ability_effect == "flash-fire":
        member.volatile.flash_fire = True
    else:
        battle.heal(member, member.max_hp // ABSORBERS[member.ability_effect], member.ability)


def _summon_weather(battle: Battle, member: Member) -> None:
    weather = WEATHER_ABILITIES[member.ability_effect]
    turns = battle.arena.rules.ability_weather_turns
    if (battle.weather, battle.weather_turns) != (weather, turns):
        battle.show_ability("activate", member)
        set_weather(battle, member, weather, turns)


def _intimidate(battle: Battle, member: Member) -> None:
    member.volatile.entry_due = False
    _reveal_on_first_position(battle, member)
    exposed = [foe for foe in battle.foes(member) if not foe.volatile.substitute]
    if exposed:
        battle.log("activate", member, member.ability)
    for foe in exposed:
        if stages.guards_itself(foe, ATK):
            battle.reveal(foe)
        stages.lower(battle, foe, {ATK: -1})


def _trace(battle: Battle, member: Member) -> None:
    """With nothing to copy, it stays ready for the next foe."""
    abilities = [foe.ability for foe in battle.foes(member) if foe.ability_effect]
    if abilities:
        member.volatile.entry_due = False
        battle.log("activate", member, member.ability)
        member.ability = abilities[0] if len(abilities) == 1 else battle.chance.pick(abilities)
        battle.log("ability-gained", member, member.ability)
        _reveal_on_first_position(battle, member)


def recall_entry(battle: Battle, member: Member) -> None:
    """For a battle that is joined midway: reveals to the AI what this Pokémon's entry would."""
    if member.ability_effect == "intimidate":
        _reveal_on_first_position(battle, member)


def _reveal_on_first_position(battle: Battle, member: Member) -> None:
    """The games' AI credits these abilities to the first position, whoever really has them."""
    battle.reveal(battle.battlers[0], member.ability_effect)


def _cute_charm(battle: Battle, holder: Member, attacker: Member) -> None:
    mechanics = battle.mechanics
    if not holder.hp or (attacker.volatile.substitute and not mechanics.indirect_statuses_pierce):
        return
    if statuses.can_infatuate(attacker, holder) and battle.chance.happens(*mechanics.cute_charm):
        battle.show_ability("activate", holder)
        statuses.infatuate(battle, attacker, holder)


def _cure_status(battle: Battle, member: Member) -> None:
    if member.status in STATUS_PROOF_ABILITIES[member.ability_effect]:
        statuses.cure(battle, member, member.ability)


def _cure_confusion_and_attract(battle: Battle, member: Member) -> None:
    if member.volatile.confusion and member.ability_effect in battle.mechanics.confusion_proof:
        statuses.end_confusion(battle, member)
    if member.volatile.infatuated and member.ability_effect == "oblivious":
        statuses.end_infatuation(battle, member)


def _apply_forecast(battle: Battle, member: Member) -> None:
    types = (forecast_type(formulas.weather(battle)),)
    if types != member.types:
        member.types = types
        battle.log("type-changed", member, f"type:{types[0]}")


# These are checked after every move, in case the ability or the condition is new.
AFTER_ANY_MOVE: dict[str, AbilityEffect] = {
    **dict.fromkeys(STATUS_PROOF_ABILITIES, _cure_status),
    "own-tempo": _cure_confusion_and_attract,
    "oblivious": _cure_confusion_and_attract,
    "forecast": _apply_forecast,
}
