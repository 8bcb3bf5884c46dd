"""What a Pokémon or a trainer brings onto the field: weather, Intimidate, a partner and so on.

Only edits apply these. A link or an API call means just what it says.
"""

from dataclasses import replace

from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import NO_CONDITIONS, NO_VOLATILES, OTHER_SIDE, Fight, Party
from dex.mechanics.abilities import WEATHER_ABILITIES
from dex.mechanics.conditions import Weather
from dex.mechanics.species import effect_for
from dex.records import Trainer


def after_entry(fight: Fight, side: str, replaced: Party | None = None) -> Fight:
    """The ability of the one that is out acts.

    `replaced` is the party as it was, unless this is a switch. Weather outlasts a switch, but not
    a Pokémon that turns out never to have been there.
    """
    party, weather = fight.party(side), fight.field.weather
    if replaced is not None and weather and _weather_of(replaced) is weather:
        weather = _weather_of(fight.a) or _weather_of(fight.b)
    fight = _with_weather(fight, _weather_of(party) or weather)
    return fight.with_party(side, party.with_intimidate(_ability_effect(party) == "intimidate"))


def after_switch(fight: Fight, side: str) -> Fight:
    """The foe's Intimidate lowered a stage of the one that has left."""
    foe = OTHER_SIDE[side]
    return after_entry(fight.with_party(foe, fight.party(foe).with_intimidate(False)), side)


def after_new_trainer(fight: Fight, side: str, last: Trainer | None) -> Fight:
    """The side's trainer has come, gone, or taken the place of `last`."""
    trainer, weather = fight.party(side).trainer, fight.field.weather
    if side == "b":
        fight = _with_circumstances(fight, last)
    if trainer or (last and (last.double or last.partner)):
        fight = with_trainers_format(fight)
    brought = _weather_of(fight.a) or _weather_of(fight.b)
    if trainer and trainer.weather:
        weather = brought or Weather(trainer.weather)
    elif last and (trainer or weather == last.weather):
        weather = brought
    if last and trainer:
        foe = OTHER_SIDE[side]
        fight = fight.with_party(foe, _for_a_new_battle(fight.party(foe)))
    return _with_weather(fight, weather)


def has_doubles_trainer(fight: Fight) -> bool:
    return any(party.trainer and party.trainer.double for party in (fight.a, fight.b))


def with_trainers_format(fight: Fight) -> Fight:
    """A double battle if a trainer fights one or is with their partner, or else a single one."""
    trainer = fight.b.trainer
    is_a_pair = bool(trainer and trainer.partner and fight.circumstances.second_trainer)
    is_double = has_doubles_trainer(fight) or is_a_pair
    return fight._replace(field=replace(fight.field, doubles=is_double))


def with_hp_in_range(fight: Fight, member: PartyMember) -> PartyMember:
    """Its HP may have been noted at another level, or under other rules."""
    return member._replace(hp=None) if member.hp and member.hp >= fight.max_hp(member) else member


def _with_circumstances(fight: Fight, last: Trainer | None) -> Fight:
    """The fan games' rule sets have no story of these trainers to follow."""
    circumstances, trainer = fight.circumstances.after(last), fight.b.trainer
    if trainer and fight.rules is CARTRIDGE:
        circumstances = circumstances.against(trainer, fight.field.catalog)
    return fight._replace(circumstances=circumstances)


def _for_a_new_battle(party: Party) -> Party:
    """HP and status stay, and what lasts only for a battle goes."""
    volatiles = NO_VOLATILES._replace(
        slots=party.volatiles.slots, intimidate=_ability_effect(party) == "intimidate"
    )
    conditions = NO_CONDITIONS._replace(partner_plus_minus=party.conditions.partner_plus_minus)
    return party._replace(
        volatiles=volatiles, conditions=conditions, partner_stages=NO_VOLATILES.stages
    )


def _with_weather(fight: Fight, weather: Weather | None) -> Fight:
    return fight._replace(field=replace(fight.field, weather=weather))


def _weather_of(party: Party) -> Weather | None:
    return WEATHER_ABILITIES.get(_ability_effect(party))


def _ability_effect(party: Party) -> str:
    if not party.members:
        return ""
    pokemon = party.active.pokemon
    return effect_for(pokemon.ability, pokemon.species)
