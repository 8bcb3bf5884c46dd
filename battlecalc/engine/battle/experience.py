"""What side a earns for a knock-out: experience, EVs, and levels that count at once."""

from dataclasses import replace
from functools import lru_cache

from battlecalc.engine.battle.member import BENCHED, Member, Slot
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.state import Arena, Battle
from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, MAX_MOVES, ZEROS, Pokemon
from dex.mechanics.growth import experience_for, level_at, yield_multiplier
from dex.stats import MAX_EV, MAX_LEVEL, MAX_TOTAL_EVS, Stat, Stats

# The order in which the cartridge hands EVs out, which shows when the total reaches its limit.
_EV_ORDER = (Stat.HP, Stat.ATK, Stat.DEF, Stat.SPE, Stat.SPA, Stat.SPD)
_SECOND_POSITION = 2


def note_entry(battle: Battle, member: Member) -> None:
    """Keeps track of who has faced each foe since it came in."""
    if member.side == 1:
        faced_by = sum([1 << each.place for each in battle.battlers[::2]])
        battle.positions[member.position].faced_by = faced_by
        return
    for foe in battle.foes(member):
        battle.positions[foe.position].faced_by |= 1 << member.place


def award(battle: Battle) -> None:
    """For each foe that has just fainted."""
    for foe in battle.battlers[1::2]:
        position = battle.positions[foe.position]
        if position.faced_by and not foe.hp:
            share_out(battle, foe.own, position.faced_by)
            position.faced_by = 0


def share_out(battle: Battle, foe: Pokemon, faced_by: int) -> None:
    """Those who fought share it. If any holds an Exp. Share, the holders share half of it."""
    fighters = holders = 0
    earners = []
    for member in battle.sides[0].team:
        fought, holds = faced_by >> member.place & 1, member.item.effect == "exp-share"
        if member.hp and (fought or holds):
            fighters, holders = fighters + fought, holders + holds
            earners.append((member, fought, holds))
    is_trainers = not battle.arena.wild and battle.sides[1].played_by is not Tier.WILD
    pool = foe.species.base_exp * foe.level // 7 // (2 if holders else 1)
    for member, fought, holds in earners:
        if member.own.level == MAX_LEVEL:
            continue
        points = (fought and (pool // fighters or 1)) + (holds and (pool // holders or 1))
        for has_bonus in (member.item.effect == "lucky-egg", is_trainers, member.traded):
            if has_bonus:
                points = points * 3 // 2
        _earn(battle, member, points, foe.species.ev_yield)


def _earn(battle: Battle, member: Member, points: int, ev_yield: Stats) -> None:
    multiplier = yield_multiplier(member.item.effect == "macho-brace", member.pokerus)
    member.earned_evs = _with_yield(member.evs, ev_yield, multiplier)
    member.experience += points
    battle.log("experience", member, "", points)
    growth = member.own.species.growth
    level = level_at(member.experience, growth)
    if level == MAX_LEVEL:
        member.experience = experience_for(MAX_LEVEL, growth)
    while member.own.level < level:
        level_up(battle, member)


@lru_cache(maxsize=1024)
def _with_yield(evs: Stats, ev_yield: Stats, multiplier: int) -> Stats:
    values = list(evs)
    for stat in _EV_ORDER:
        room = min(MAX_EV - values[stat], MAX_TOTAL_EVS - sum(values))
        values[stat] += max(0, min(room, ev_yield[stat] * multiplier))
    return Stats._make(values)


def level_up(battle: Battle, member: Member) -> None:
    own, stats = _next_level(battle.arena, member)
    gained_hp = max(stats.hp - member.max_hp, 1 - member.hp)
    member.hp, member.max_hp = member.hp + gained_hp, stats.hp
    member.own, member.own_stats = own, stats
    # One that is out keeps the form that it copied, and its friendship until it comes in again.
    is_out = member.position != BENCHED
    member.pokemon = replace(member.pokemon, level=own.level) if is_out else own
    # The cartridge forgets the second position's Sp. Def.
    is_second = member.position == _SECOND_POSITION
    member.stats = stats._replace(spd=member.stats.spd) if is_second else stats
    battle.log("level-up", member, f"level:{own.level}", gained_hp)
    if member.moves_ahead:
        _learn_moves(battle, member)


def _next_level(arena: Arena, member: Member) -> tuple[Pokemon, Stats]:
    """Its stats are worked out afresh, so EVs that it earned earlier now show."""
    own, is_soothed = member.own, member.item.effect == "friendship-up"
    key = (own, member.evs, is_soothed)
    found: tuple[Pokemon, Stats] | None = arena.memo.get(key)
    if found is None:
        fonder = 5 if own.friendship < 100 else 3 if own.friendship < 200 else 2
        friendship = own.friendship + (fonder * 3 // 2 if is_soothed else fonder)
        grown = replace(
            own,
            level=own.level + 1,
            evs=member.evs,
            friendship=min(MAX_FRIENDSHIP, friendship),
            typed_stats=ZEROS,
        )
        found = arena.memo[key] = (grown, arena.rules.stats(grown, Field(arena.catalog)))
    return found


def _learn_moves(battle: Battle, member: Member) -> None:
    """A move that is offered fills an empty slot, and is otherwise declined."""
    for offer in member.moves_ahead:
        known = [slot.move for slot in member.lasting_slots()]
        if offer.level != member.own.level or len(known) >= MAX_MOVES or offer.move in known:
            continue
        slot = Slot(offer.move, offer.move.pp, offer.move.pp)
        # A new list, since one on the bench shares its old one with other copies of the battle.
        if member.volatile.own_slots is None:
            member.slots = [*member.slots, slot]
        else:
            member.volatile.own_slots = [*member.volatile.own_slots, slot]
        battle.log("learned", member, offer.move)
