"""The edits that bring something into a fight: a Pokémon, a species, a team or a trainer."""

from collections.abc import Sequence
from dataclasses import replace

from battlecalc import builds
from battlecalc.engine.pokemon import ZEROS
from battlecalc.fight import entry
from battlecalc.fight.edits import EditRefused, facing_with, put_in
from battlecalc.fight.member import NO_OVERRIDES, PartyMember, trainers_members
from battlecalc.fight.model import NO_VOLATILES, Fight, Party
from dex.catalog import Catalog
from dex.mechanics.species import stages_of
from dex.records import Species, Trainer
from dex.translation import gettext as _


def pick_guest(fight: Fight, side: str, guest: PartyMember) -> Fight:
    """A Pokémon from elsewhere comes in. The visitor's team waits, and a trainer leaves."""
    party = fight.party(side)
    ids = [member.roster_id for member in party.team]
    if guest.roster_id and guest.roster_id in ids:
        picked = facing_with(fight, side, ids.index(guest.roster_id)).party(side)
    else:
        waiting = _without_team(party) if party.trainer else party
        picked = waiting.with_guest(entry.with_hp_in_range(fight, guest))
    return _with_new_party(fight, side, picked)


def pick_species(fight: Fight, side: str, bare: PartyMember) -> Fight:
    """The species of `bare` is typed over the Pokémon that is out.

    One of the visitor's own evolves, if it can. A trainer's is replaced in the team, for a game
    that the site has no pack of. Otherwise `bare` comes in as a guest.
    """
    party, species, catalog = fight.party(side), bare.pokemon.species, fight.field.catalog
    if party.trainer and not party.has_guest:
        own = [place for place in party.standing if party.team[place].pokemon.species is species]
        if own and catalog.pack_id:  # A pack has the team right, so this names one of it.
            return put_in(fight, side, own[0])
        member = _randomised(party.active, species, catalog, party.trainer.game)
    elif is_visitors_own(party) and _evolves(party.active.pokemon.species, species, catalog):
        member = _evolved(party.active, species, catalog)
    else:
        return pick_guest(fight, side, bare)
    changed = party.with_active(member)
    if party.trainer:
        changed = changed._replace(came_in_as=member, volatiles=NO_VOLATILES)
    return entry.after_entry(fight.with_party(side, changed), side, replaced=party)


def is_visitors_own(party: Party) -> bool:
    """Whether the one that is out is of the visitor's team or roster."""
    if not party.members:
        return False
    return bool(party.active.roster_id) or not (party.has_guest or party.trainer)


def pick_team(fight: Fight, side: str, team: Sequence[PartyMember], surplus: str = "") -> Fight:
    """Another team takes the side, and its first who stands comes out."""
    party = fight.party(side)
    members = [entry.with_hp_in_range(fight, member) for member in team]
    picked = Party.of(members)._replace(
        conditions=party.conditions, badges=party.badges, surplus=surplus
    )
    return _with_new_party(fight, side, picked)


def revise_team(
    fight: Fight, side: str, team: Sequence[PartyMember], surplus: str, out: int
) -> Fight:
    """The team's text was edited. If the same species is still at `out`, it keeps its stages."""
    party = fight.party(side)
    if not team:
        return _with_new_party(fight, side, Party(badges=party.badges))
    members = [entry.with_hp_in_range(fight, member) for member in team]
    revised = Party.of(members, out if 0 <= out < len(members) else None)._replace(
        trainer=party.trainer if party.trainer and team[0].team == party.trainer.slug else None,
        chosen_partner=party.chosen_partner,
        partner_stages=party.partner_stages,
        conditions=party.conditions,
        badges=party.badges,
        surplus=surplus,
    )
    is_same = party.members and party.active.pokemon.species is revised.active.pokemon.species
    if is_same and revised.trainer is party.trainer:
        volatiles = party.volatiles._replace(slots=NO_VOLATILES.slots)
        return fight.with_party(side, revised._replace(volatiles=volatiles))
    return _with_new_party(fight, side, revised)


def pick_trainer(fight: Fight, side: str, trainer: Trainer) -> Fight:
    """A rival who is picked by name tells which starter, version and player the visitor has."""
    return _meet(fight, side, trainer)._replace(player=fight.player.meeting(trainer))


def dismiss_trainer(fight: Fight, side: str) -> Fight:
    """The Pokémon that is out stays, alone."""
    party = fight.party(side)
    if not party.trainer:
        return fight
    lone = _without_team(party).with_guest(party.active._replace(team=""))
    alone = fight.with_party(side, lone._replace(volatiles=party.volatiles))
    return entry.after_new_trainer(alone, side, party.trainer)


def next_trainer(fight: Fight, side: str) -> Fight:
    trainer = fight.party(side).trainer
    following = trainer and fight.neighbours(trainer).next
    if following and following is fight.circumstances.second_trainer:
        following = fight.neighbours(following).next
    return _meet(fight, side, following) if following else fight


def previous_trainer(fight: Fight, side: str) -> Fight:
    trainer = fight.party(side).trainer
    earlier = trainer and fight.neighbours(trainer).previous
    if earlier and earlier is fight.circumstances.second_trainer:
        earlier = fight.neighbours(earlier).previous
    return _meet(fight, side, earlier) if earlier else fight


def enter(fight: Fight, side: str) -> Fight:
    """The side counts as just picked, so its trainer's weather and its entry ability act."""
    if trainer := fight.party(side).trainer:
        fight = entry.after_new_trainer(fight, side, None)
        fight = fight._replace(player=fight.player.meeting(trainer))
    return entry.after_entry(fight, side)


def trainers_party(trainer: Trainer, catalog: Catalog) -> Party:
    """It has no badges, which are the player's alone."""
    if not trainer.members:
        raise EditRefused(_("This trainer has %(count)s Pokémon.") % {"count": 0})
    return Party.of(trainers_members(trainer, catalog))._replace(trainer=trainer)


def _meet(fight: Fight, side: str, trainer: Trainer) -> Fight:
    return _with_new_party(
        fight, side, trainers_party(trainer, fight.field.catalog), is_afresh=True
    )


def _with_new_party(fight: Fight, side: str, party: Party, is_afresh: bool = False) -> Fight:
    old, fight = fight.party(side), fight.with_party(side, party)
    if side == "a" and fight.circumstances.hack and not _shares_a_member(old, party):
        fight = fight.with_hack(None)
    if fight.circumstances.mid_battle and (is_afresh or party.team != old.team):
        fight = fight.without_mid_battle()
    if is_afresh or party.trainer is not old.trainer:
        fight = entry.after_new_trainer(fight, side, old.trainer)
    return entry.after_entry(fight, side, replaced=old)


def _shares_a_member(old: Party, new: Party) -> bool:
    return any(
        one.pokemon == other.pokemon or (one.roster_id and one.roster_id == other.roster_id)
        for one in old.members
        for other in new.members
    )


def _without_team(party: Party) -> Party:
    return Party(conditions=party.conditions, badges=party.badges)


def _evolves(species: Species, into: Species, catalog: Catalog) -> bool:
    return species.slug in stages_of(into.slug, catalog)


def _evolved(member: PartyMember, species: Species, catalog: Catalog) -> PartyMember:
    ability = builds.ability_in_same_slot(member.pokemon, species, catalog)
    pokemon = replace(member.pokemon, species=species, ability=ability, typed_stats=ZEROS)
    return member._replace(pokemon=pokemon, hp=None)


def _randomised(member: PartyMember, species: Species, catalog: Catalog, game: str) -> PartyMember:
    """It keeps the level, IVs, nature and item that the trainer gives that place in the team."""
    pokemon = replace(
        _evolved(member, species, catalog).pokemon,
        moves=builds.level_moves(species, member.pokemon.level, catalog, game),
        gender=None,
        friendship=species.friendship,
    )
    return member.healed()._replace(pokemon=pokemon, overrides=NO_OVERRIDES)
