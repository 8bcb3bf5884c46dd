"""How a fight follows the roster, which is where the browser keeps the visitor's Pokémon.

A member is matched by its id, so one that the visitor typed or pasted is left alone.
"""

from collections.abc import Collection, Sequence

from battlecalc.fight import entry
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import NO_VOLATILES, PARTY_SIZE, Badges, Fight, Party
from battlecalc.fight.picking import pick_team


def take_party(fight: Fight, side: str, team: Sequence[PartyMember], surplus: str = "") -> Fight:
    """If the one that is out is in the new party too, it stays out as it stood."""
    party = fight.party(side)
    ids = [member.roster_id for member in team]
    if not (party.members and party.active.roster_id in ids[:PARTY_SIZE]):
        return pick_team(fight, side, team, surplus)
    fight = fight.with_party(side, party._replace(surplus=surplus)).without_mid_battle()
    return _with_team(fight, side, team, ids.index(party.active.roster_id))


def take_changes(
    fight: Fight, side: str, changed: Sequence[PartyMember], removed: Collection[str]
) -> Fight:
    """`changed` were added to the roster or edited there, and `removed` are the ids of others.

    A party that is one of the roster's named teams gains and loses members with that team.
    """
    party, by_id = fight.party(side), {member.roster_id: member for member in changed}
    own = [member for member in party.team if member.roster_id]
    team_name = own[0].team if own and all(each.team == own[0].team for each in own) else ""

    def is_kept(member: PartyMember) -> bool:
        new = by_id.get(member.roster_id)
        has_moved = new and team_name and new.team != team_name
        return member.roster_id not in removed and not has_moved

    def updated(member: PartyMember) -> PartyMember:
        new = by_id.get(member.roster_id)
        if new is None:
            return member
        if new.hp or new.status or new.fainted:
            return new
        return new._replace(hp=member.hp, status=member.status, fainted=member.fainted)

    places = [place for place, member in enumerate(party.team) if is_kept(member)]
    team = [updated(party.team[place]) for place in places]
    known = {member.roster_id for member in party.members}
    added = [m for m in changed if team_name and m.team == team_name and m.roster_id not in known]
    team += added[: max(0, PARTY_SIZE - len(team))]
    is_active_same = not party.members or updated(party.active) is party.active
    if tuple(team) == party.team and is_active_same:
        return fight
    if party.has_guest and (party.active.roster_id not in removed or not team):
        guest = entry.with_hp_in_range(fight, updated(party.active))
        return fight.with_party(side, party._replace(members=(*team, guest), out=len(team)))
    if party.out in places:
        return _with_team(fight, side, team, places.index(party.out))
    if team:
        return pick_team(fight, side, team)
    # A side needs a Pokémon, so the last one stays on as a guest.
    lone = Party().with_guest(party.active._replace(team="", origin=""))
    return fight.with_party(side, lone._replace(conditions=party.conditions, badges=party.badges))


def take_badges(fight: Fight, side: str, badges: Badges) -> Fight:
    party = fight.party(side)
    is_from_roster = any(member.roster_id for member in party.members)
    return fight.with_party(side, party._replace(badges=badges)) if is_from_roster else fight


def _with_team(fight: Fight, side: str, team: Sequence[PartyMember], out: int) -> Fight:
    party = fight.party(side)
    members = tuple(entry.with_hp_in_range(fight, member) for member in team)
    volatiles = party.volatiles
    if members[out].pokemon.moves != party.active.pokemon.moves:
        volatiles = volatiles._replace(slots=NO_VOLATILES.slots)
    same_out = party._replace(
        members=members,
        out=out,
        came_in_as=members[out],
        trainer=party.trainer if party.trainer and team[0].team == party.trainer.slug else None,
        volatiles=volatiles,
    )
    return fight.with_party(side, same_out)
