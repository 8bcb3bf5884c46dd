"""The player's team, taken from a finished battle into today's Pokédex for the next."""

from dataclasses import replace
from typing import TypeVar

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.setup import MAX_TEAM, Entrant, Team
from battlecalc.engine.battle.state import Battle, Outcome
from battlecalc.engine.conditions import Field
from battlecalc.engine.rules import RuleSet
from dex.catalog import Index
from dex.records import NEUTRAL_NATURE, NO_ABILITY, NO_ITEM, Named, Species

R = TypeVar("R", bound=Named)

_BUILT_IN = {each.slug for each in (NO_ABILITY, NO_ITEM, NEUTRAL_NATURE)}


class MissingRecord(Exception):
    def __init__(self, record: Named) -> None:
        self.record = record


def carried_team(battle: Battle, rules: RuleSet, field: Field) -> Team:
    """With its HP, PP, statuses and held items, and a catch if there is room for it."""
    side = battle.sides[0]
    members = side.team + ([battle.battlers[1]] if battle.outcome is Outcome.CAUGHT else [])
    badges = dict.fromkeys(side.badges, True)
    return Team(tuple(_carried(each, rules, field, badges) for each in members[:MAX_TEAM]), None)


def catch_without_room(battle: Battle) -> Species | None:
    is_left = battle.outcome is Outcome.CAUGHT and len(battle.sides[0].team) >= MAX_TEAM
    return battle.battlers[1].own.species if is_left else None


def _carried(member: Member, rules: RuleSet, field: Field, badges: dict[str, bool]) -> Entrant:
    catalog, old, slots = field.catalog, member.own, member.lasting_slots()
    pokemon = replace(
        old,
        species=_today(catalog.species, old.species),
        nature=_today(catalog.natures, old.nature),
        ability=_today(catalog.abilities, old.ability),
        item=_today(catalog.items, member.knocked_off or member.item),
        moves=tuple(_today(catalog.moves, slot.move) for slot in slots),
    )
    start = Entrant.fresh(pokemon, rules, field, status=member.status, **badges).start
    return Entrant(
        pokemon,
        replace(start, hp=min(member.hp, start.stats.hp)),
        pp_ups=any(slot.max_pp > slot.move.pp for slot in slots),
        pp_spent=tuple(slot.max_pp - slot.pp for slot in slots),
    )


def _today(table: Index[R], record: R) -> R:
    found = table.get(record.slug) or table.get(table.former_slugs.get(record.slug, ""))
    if found is None and record.slug not in _BUILT_IN:
        raise MissingRecord(record)
    return found or record
