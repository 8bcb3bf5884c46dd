"""The edits that a side's buttons make. Each is a pure function from a fight to a fight.

One that does not apply returns the fight as it was. Each needs a side that has a Pokémon.
"""

from dataclasses import replace
from itertools import takewhile

from battlecalc import builds
from battlecalc.engine.conditions import NO_STAGES
from battlecalc.fight import entry
from battlecalc.fight.member import (
    NO_OVERRIDES,
    PartyMember,
    bare_member,
    ready_member,
    trainers_members,
)
from battlecalc.fight.model import NO_CONDITIONS, NO_VOLATILES, PARTY_SIZE, Fight, Party
from dex.records import Move
from dex.translation import gettext as _


class EditRefused(ValueError):
    """Why an edit cannot be made, as a sentence for the visitor."""


def put_in(fight: Fight, side: str, place: int) -> Fight:
    party = fight.party(side)
    if place >= len(party.team) or place == party.out:
        return fight
    switched = facing_with(fight, side, place)
    was_beside = fight.field.doubles and place == party.partner and not party.has_guest
    return switched if was_beside else entry.after_switch(switched, side)


def facing_with(fight: Fight, side: str, place: int) -> Fight:
    """The fight with that member out, and nothing set off by its entry."""
    party = fight.party(side)
    if place == party.out:
        return fight
    members = list(party.members)
    members[place] = entry.with_hp_in_range(fight, members[place])
    switched = party._replace(members=tuple(members)).with_out(place)
    if fight.field.doubles and place == party.partner and not party.has_guest:
        # Both stay on the field, so each keeps its stages.
        switched = switched._replace(
            volatiles=NO_VOLATILES._replace(stages=party.partner_stages),
            chosen_partner=party.out,
            partner_stages=party.volatiles.stages,
        )
    elif fight.field.doubles:
        switched = switched._replace(
            chosen_partner=None if party.partner == place else party.partner
        )
    return fight.with_party(side, switched)


def cut_to(party: Party, places: list[int]) -> Party:
    """Only those members, as a team. The one that is out stays so, if it is among them."""
    cut = Party.of([party.members[place] for place in places])
    if party.out in places:
        cut = cut.with_out(places.index(party.out))._replace(volatiles=party.volatiles)
    return cut._replace(trainer=party.trainer, conditions=party.conditions, badges=party.badges)


def cut_to_a_party(party: Party) -> Party:
    """Of a whole box, its first team. The one that is out is among them, or is their guest."""
    if len(party.team) <= PARTY_SIZE:
        return party
    first = party.team[0].team
    team = tuple(takewhile(lambda member: member.team == first, party.team[:PARTY_SIZE]))
    cut = party._replace(members=team, chosen_partner=None, surplus="")
    if party.out < len(team):
        return cut
    guest = party.active._replace(team="", format="")
    return cut._replace(members=(*team, guest), out=len(team), came_in_as=None)


def put_beside(fight: Fight, side: str, place: int) -> Fight:
    party = fight.party(side)._replace(chosen_partner=place, partner_stages=NO_STAGES)
    return fight.with_party(side, party)


def toggle_faint(fight: Fight, side: str) -> Fight:
    """A Pokémon that has fainted comes back as it was."""
    party = fight.party(side)
    toggled = party.active._replace(fainted=not party.active.fainted)
    return fight.with_party(side, party.with_active(toggled))


def heal(fight: Fight, side: str) -> Fight:
    party = fight.party(side)
    healed = party._replace(
        members=tuple(member.healed() for member in party.members),
        came_in_as=party.came_in_as and party.active.healed(),
        volatiles=party.volatiles._replace(toxic_count=1),
    )
    return fight.with_party(side, healed)


def join(fight: Fight, side: str) -> Fight:
    """The guest joins the team."""
    party = fight.party(side)
    if not party.has_guest:
        return fight
    if len(party.members) > PARTY_SIZE:
        raise EditRefused(_("The party is full. Take one out of it first."))
    first = party.members[0]
    member = party.active._replace(team=first.team, format=first.format)
    return fight.with_party(side, party.with_active(member)._replace(came_in_as=member))


def leave(fight: Fight, side: str) -> Fight:
    """The one that is out leaves the team. It stays out as a guest, so that it can join again."""
    party = fight.party(side)
    if party.has_guest:
        return fight
    others = [member for place, member in enumerate(party.members) if place != party.out]
    left = party._replace(
        members=(*others, party.active._replace(team="", format="")),
        out=len(others),
        came_in_as=None,
        chosen_partner=None,
        trainer=party.trainer if others else None,
    )
    return fight.with_party(side, left)


def reset(fight: Fight, side: str) -> Fight:
    """Back to the set that it came in with, unhurt and under nothing."""
    party = fight.party(side)
    member = _original(party, fight).healed()
    plain = party.with_active(member)._replace(
        came_in_as=party.came_in_as and member,
        volatiles=NO_VOLATILES,
        conditions=NO_CONDITIONS._replace(partner_plus_minus=party.conditions.partner_plus_minus),
    )
    return entry.after_entry(fight.with_party(side, plain), side, replaced=party)


def learn_level_moves(fight: Fight, side: str) -> Fight:
    pokemon = fight.party(side).active.pokemon
    moves = builds.level_moves(pokemon.species, pokemon.level, fight.field.catalog, fight.game)
    return _with_moves(fight, side, moves)


def learn_best_moves(fight: Fight, side: str) -> Fight:
    pokemon = fight.party(side).active.pokemon
    moves = builds.sensible_moves(pokemon.species, pokemon.level, fight.field.catalog, fight.game)
    return _with_moves(fight, side, moves)


def after_new_level(fight: Fight, side: str, old_level: int) -> Fight:
    """Moves that were only suggested for the old level are suggested again for the new one."""
    party, catalog = fight.party(side), fight.field.catalog
    if party.active.origin or not (party.has_guest or party.trainer):
        return fight
    pokemon = party.active.pokemon
    suggestions = [(builds.level_moves, learn_level_moves)]
    if party.has_guest:
        suggestions.insert(0, (builds.sensible_moves, learn_best_moves))
    for suggest, learn in suggestions:
        if pokemon.moves == suggest(pokemon.species, old_level, catalog, fight.game):
            return learn(fight, side)
    return fight


def _with_moves(fight: Fight, side: str, moves: tuple[Move, ...]) -> Fight:
    party = fight.party(side)
    member = party.active.with_pokemon(replace(party.active.pokemon, moves=moves))
    member = member._replace(overrides=member.overrides._replace(moves=NO_OVERRIDES.moves))
    volatiles = party.volatiles._replace(slots=NO_VOLATILES.slots)
    return fight.with_party(side, party.with_active(member)._replace(volatiles=volatiles))


def _original(party: Party, fight: Fight) -> PartyMember:
    catalog, pokemon = fight.field.catalog, party.active.pokemon
    if party.came_in_as:
        is_whole = party.trainer and len(party.trainer.members) == len(party.members)
        if party.trainer and is_whole:
            return trainers_members(party.trainer, catalog)[party.out]
        return party.came_in_as
    if ready := catalog.sets.get(party.active.origin):
        return ready_member(ready, catalog)
    return bare_member(pokemon.species, pokemon.level, catalog, fight.game)
