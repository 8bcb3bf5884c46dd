"""My party as a battle has left it."""

from dataclasses import replace

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from battlecalc.fight.conversion import places_in_battle
from battlecalc.fight.member import NO_OVERRIDES, PartyMember
from battlecalc.fight.model import Fight
from dex.records import NO_ITEM


def members_after(fight: Fight, battle: Battle) -> dict[int, PartyMember]:
    """Those who took part, by their places in the party. An HP in doubt is at its least."""
    places = places_in_battle(fight, "a")
    return {
        place: _after(fight.a.members[place], member, battle)
        for place, member in zip(places, battle.sides[0].own_team, strict=False)
    }


def _after(before: PartyMember, member: Member, battle: Battle) -> PartyMember:
    slots, moves = member.lasting_slots(), battle.arena.catalog.moves
    pokemon = replace(
        member.own,
        species=before.pokemon.species,
        item=member.knocked_off or NO_ITEM if member.item is NO_ITEM else member.item,
        moves=tuple(moves.get(slot.move.slug, slot.move) for slot in slots),
        evs=member.evs,
    )
    # The game works the stats out again only at the next level.
    if member.evs != member.own.evs:
        pokemon = replace(pokemon, typed_stats=member.own_stats)
    is_counted = battle.arena.experience
    after = before.healed()._replace(overrides=NO_OVERRIDES).with_pokemon(pokemon)
    after = after._replace(experience=member.experience if is_counted else after.experience)
    after = after.with_pp(slot.pp if slot.pp < slot.max_pp else None for slot in slots)
    return after.with_hp(member.hp if member.hp < member.max_hp else None)._replace(
        status=member.status
    )
