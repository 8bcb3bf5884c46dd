"""The player's team, taken from a finished battle into today's Pokédex for the next."""

from dataclasses import replace
from typing import TypeVar

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.setup import MAX_TEAM, max_pp
from battlecalc.engine.battle.state import Battle, Outcome
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import Badges, Party
from dex.catalog import Catalog, Index
from dex.records import NEUTRAL_NATURE, NO_ABILITY, NO_ITEM, Named, Species

R = TypeVar("R", bound=Named)

_BUILT_IN = {each.slug for each in (NO_ABILITY, NO_ITEM, NEUTRAL_NATURE)}


class MissingRecord(Exception):
    def __init__(self, record: Named) -> None:
        self.record = record


def carried_party(battle: Battle, catalog: Catalog) -> Party:
    """With its HP, PP, statuses, items and experience, and a catch if there is room for it."""
    side = battle.sides[0]
    members = side.own_team + ([battle.battlers[1]] if battle.outcome is Outcome.CAUGHT else [])
    party = Party.of([_carried(each, catalog) for each in members[:MAX_TEAM]])
    return party._replace(badges=Badges(**dict.fromkeys(side.badges + side.idle_badges, True)))


def catch_without_room(battle: Battle) -> Species | None:
    is_left = battle.outcome is Outcome.CAUGHT and len(battle.sides[0].team) >= MAX_TEAM
    return battle.battlers[1].own.species if is_left else None


def _carried(member: Member, catalog: Catalog) -> PartyMember:
    old, slots = member.own, member.lasting_slots()
    pokemon = replace(
        old,
        species=_today(catalog.species, old.species),
        nature=_today(catalog.natures, old.nature),
        ability=_today(catalog.abilities, old.ability),
        item=_today(catalog.items, member.knocked_off or member.item),
        moves=tuple(_today(catalog.moves, slot.move) for slot in slots),
    )
    if member.earned_evs:  # They do not show in its stats until its next level.
        pokemon = replace(pokemon, evs=member.evs, typed_stats=member.own_stats)
    return PartyMember(
        pokemon,
        status=member.status,
        pp_ups=any(slot.max_pp == max_pp(slot.move, True) > slot.move.pp for slot in slots),
        pp=tuple(slot.pp for slot in slots),
        experience=member.experience,
        traded=member.traded,
        pokerus=member.pokerus,
    ).with_hp(member.hp)


def _today(table: Index[R], record: R) -> R:
    found = table.get(record.slug) or table.get(table.former_slugs.get(record.slug, ""))
    if found is None and record.slug not in _BUILT_IN:
        raise MissingRecord(record)
    return found or record
