"""Brings a new battle to where a `MidBattle` stands. Only `conversion.py` calls it.

The fight wins wherever both have a say, so that an edit on any page counts.
"""

from dataclasses import replace

from msgspec import structs

from battlecalc.engine.battle import built_in, choices, countdown, order, statuses, turn
from battlecalc.engine.battle.member import AimedMove, Member, Slot, Volatile
from battlecalc.engine.battle.moves.on_user import REST_COUNTER
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import (
    FIELD_TURNS,
    UNSEEN_AIM,
    Battle,
    BattleSide,
    DelayedHit,
    Moment,
)
from battlecalc.engine.damage.steps import ROLL_PERCENTS
from battlecalc.fight.mid_battle import Battler, Changes, MidBattle, MidBattleSide
from battlecalc.fight.model import Fight, Party
from dex.catalog import Catalog
from dex.mechanics.conditions import Status
from dex.mechanics.status_moves import USABLE_ASLEEP
from dex.records import Move
from dex.stats import Stats

# A party holds these for the one that is out.
_IN_THE_FIGHT = ("toxic_count", "seeded", "cursed", "identified", "flash_fire", "focus_energy")
_SPORTS = ("mud_sport", "water_sport")
# Each of these conditions is of one move, and is off without it.
_MOVE_OF = {
    "binding": "binding_move",
    "disable": "disabled",
    "encore": "encored",
    "rampage": "locked",
    "uproar": "locked",
}


def places_out(party: Party, mid: MidBattle, side: int) -> list[int]:
    """Who is in each of the side's positions. The visitor may have put another in since."""
    battlers, split = mid.battlers[side::2], mid.sides[side].second_team_from
    partner = party.partner if party.chosen_partner is None else party.chosen_partner
    wanted = [party.out, partner] if mid.doubles else [party.out]
    places = [each.place for each in battlers]
    for index, battler in enumerate(battlers):
        if battler.has_fainted and battler.place in wanted:
            continue
        taken = places[:index] + places[index + 1 :]
        free = [
            place
            for place in party.standing
            if place not in taken and (not split or (place >= split) == bool(index))
        ]
        free.sort(key=lambda place: (place not in wanted, place != battler.place))
        places[index] = free[0] if free else battler.place
    return places


def resume(battle: Battle, fight: Fight, mid: MidBattle) -> None:
    """Takes the place of `turn.begin`. Those on the field may have fainted in `fight`."""
    for number, member in enumerate(battle.battlers):
        if fight.party("ab"[member.side]).members[member.place].fainted:
            member.hp, member.status, member.sleep_counter = 0, None, countdown.OVER
            battle.positions[number].empty = not battle.bench(number)
    turn.resume(battle)
    spots = zip(battle.battlers, battle.positions, strict=True)
    is_replacing = any(not (member.hp or position.empty) for member, position in spots)
    moment = mid.moment if is_replacing else Moment.CHOOSING
    for member, battler in zip(battle.battlers, mid.battlers, strict=True):
        _restore_position(battle, member, battler)
        if member.hp and member.place == battler.place:
            _restore_member(battle, member, battler, moment, fight.party("ab"[member.side]))
        else:
            member.volatile.turns_out = 1
    for side, known in zip(battle.sides, mid.sides, strict=True):
        _restore_side(battle, side, known)
    _restore_field(battle, fight, mid)
    if moment is not Moment.CHOOSING:
        _stop_in_mid_turn(battle, mid)
    elif is_replacing:
        battle.someone_fell = True
        turn.reopen(battle)
    elif mid.doubles and mid.battlers[0].place == battle.battlers[0].place:
        _take_first_choice(battle, mid.battlers[0].choice)


def _move(catalog: Catalog, slug: str) -> Move | None:
    is_lost = slug == built_in.LOST_TURN.slug
    return built_in.LOST_TURN if is_lost else catalog.moves.get(catalog.moves.renamed(slug))


def _restore_position(battle: Battle, member: Member, battler: Battler) -> None:
    position, catalog = battle.positions[member.position], battle.arena.catalog
    position.wish, position.used_item = battler.wish, catalog.items.get(battler.used_item)
    if battle.arena.experience and member.side and (member.place == battler.place):
        # The game shares out a foe's experience before anyone is replaced.
        met = {*battler.faced_by, *[each.place for each in battle.battlers[::2]]}
        position.faced_by = sum(1 << place for place in met) if member.hp else 0
    if (hit := battler.coming_hit) and hit.turns and (move := _move(catalog, hit.move)):
        rolls = tuple(max(1, hit.damage * percent // 100) for percent in ROLL_PERCENTS)
        position.delayed_hit = DelayedHit(move, rolls, hit.user % len(battle.battlers), hit.turns)


def _restore_member(
    battle: Battle, member: Member, battler: Battler, moment: Moment, party: Party
) -> None:
    volatile, catalog, count = member.volatile, battle.arena.catalog, len(battle.battlers)
    for name, value in structs.asdict(battler.conditions).items():
        setattr(volatile, name, value % count if name.endswith("_by") else value)
    for name, slug in structs.asdict(battler.moves).items():
        setattr(volatile, name, _move(catalog, slug))
    if member.place == party.out:
        for name in _IN_THE_FIGHT:
            setattr(volatile, name, getattr(party.volatiles, name))
        volatile.charge = (volatile.charge or 1) if party.volatiles.charge else 0
        if not battler.conditions.seeded:
            volatile.seeded_by = 1 - member.side
    _restore_countdowns(battle, volatile, battler, moment)
    volatile.landed_type = battler.landed_type if battler.landed_type in catalog.types else None
    aimed = ((at % count, _move(catalog, slug)) for at, slug in battler.aimed_moves)
    volatile.aimed_moves = tuple(AimedMove(at, move) for at, move in aimed if move)
    volatile.shown_ability = battler.shown_ability or None
    volatile.noted_moves = tuple(filter(None, (_move(catalog, s) for s in battler.noted_moves)))
    _restore_changes(member, battler.changes, catalog)
    if going_on := volatile.locked or volatile.recharged_move:
        position, slot = battle.positions[member.position], member.slot_of(going_on)
        position.slot = member.slots.index(slot) if slot else 0
        unseen = UNSEEN_AIM if battle.arena.doubles else position.aim
        position.aim = unseen if battler.aim is None else battler.aim % count
    if not volatile.locked:
        volatile.hiding, volatile.bide = None, 0
    if not volatile.recharged_move:
        volatile.recharging = 0


def _restore_countdowns(
    battle: Battle, volatile: Volatile, battler: Battler, moment: Moment
) -> None:
    """How long ago each began is not known, so it may have any length that is still possible."""
    has_ticked = moment is not Moment.ACTING  # At the end of a turn.
    if "confusion" in battler.timed:
        volatile.confusion = countdown.midway(
            countdown.between(*battle.mechanics.confusion_counter)
        )
    for name, start in countdown.STARTS.items():
        if name in battler.timed and getattr(volatile, _MOVE_OF[name]):
            setattr(volatile, name, countdown.midway(start, has_ticked))
        elif _MOVE_OF[name] != "locked":
            setattr(volatile, _MOVE_OF[name], None)
    volatile.taunt = (battler.taunt,) if battler.taunt else countdown.OVER


def _restore_changes(member: Member, changes: Changes, catalog: Catalog) -> None:
    known = ((catalog.moves.get(slug), pp) for slug, pp in changes.slots)
    slots = [Slot(move, pp, max(pp, move.pp)) for move, pp in known if move]
    if species := catalog.species.get(changes.species):
        ivs = Stats._make(changes.ivs or member.own.ivs)
        member.pokemon = replace(member.own, species=species, ivs=ivs)
        member.volatile.own_slots, member.slots = member.slots, slots or member.slots
        member.unshare_slots()
        member.types = species.types
    elif len(slots) == len(member.slots):
        for slot, own in zip(slots, member.slots, strict=True):
            slot.replaces = None if slot.move is own.move else own
        member.slots = slots
    if changes.stats:
        member.stats = Stats._make(changes.stats)._replace(hp=member.max_hp)
    member.types = tuple(each for each in changes.types if each in catalog.types) or member.types
    member.ability = catalog.abilities.get(changes.ability, member.ability)


def _sleep_counter(member: Member) -> countdown.Countdown:
    """One whose last action was a move has not slept through a turn yet."""
    last = member.volatile.last_move
    if last is None or last is built_in.LOST_TURN or last.effect in USABLE_ASLEEP:
        return countdown.midway(statuses.SLEEP_TURNS)
    return REST_COUNTER if last.effect == "rest" else statuses.SLEEP_TURNS


def _restore_side(battle: Battle, side: BattleSide, known: MidBattleSide) -> None:
    side.reflect = side.reflect and (known.reflect or FIELD_TURNS)
    side.light_screen = side.light_screen and (known.light_screen or FIELD_TURNS)
    side.mist, side.safeguard, side.flee_attempts = known.mist, known.safeguard, known.flee_attempts
    side.follow_me = known.follow_me if battle.arena.doubles else None
    side.shown_ability, side.shown_item = known.shown_ability or None, known.shown_item or None
    lost = dict(known.knocked_off)
    for member in side.team:
        if not member.item.slug:
            member.knocked_off = battle.arena.catalog.items.get(lost.get(member.place, ""))
        if member.status is Status.SLEEP:
            member.sleep_counter = _sleep_counter(member)


def _restore_field(battle: Battle, fight: Fight, mid: MidBattle) -> None:
    battle.turn = mid.turns_played
    battle.weather_turns = mid.weather_turns if battle.weather else 0
    battle.awaits_first_hit &= not mid.has_hit
    battle.awaits_first_drop &= not mid.has_lowered_a_stat
    for sport in _SPORTS:
        players = [each.position for each in battle.battlers if getattr(each.volatile, sport)]
        for member in battle.battlers:
            is_playing = member.position in players or not players
            setattr(member.volatile, sport, getattr(fight.field, sport) and is_playing)


def _legal(battle: Battle, member: Member, wanted: Choice | None) -> Choice | None:
    """The game notes a move and a target even where it asked for neither."""
    if wanted is None or wanted.kind == "switch":
        return wanted if wanted in choices.legal(battle, member.position) else None
    moves = choices.moves(battle, member)
    alike = [each for each in moves if each.kind != "move" or each.slot == wanted.slot]
    return wanted if wanted in moves else next(iter(alike), None)


def _take_first_choice(battle: Battle, wanted: Choice | None) -> None:
    if not {0, 2} <= set(battle.waiting) or battle.sides[0].ally:
        return
    if wanted and wanted.kind == "item":
        battle.waiting.remove(0)
    elif choice := _legal(battle, battle.battlers[0], wanted):
        turn.choose(battle, 0, choice)


def _stop_in_mid_turn(battle: Battle, mid: MidBattle) -> None:
    """Those yet to move go by Speed, since their true order would give a foe's choice away."""
    battle.turn, battle.moment, battle.waiting = mid.turns_played + 1, mid.moment, []
    battle.order = order.by_speed(battle)
    battle.queue = [number for number in battle.order if mid.battlers[number].is_to_come]
    if mid.moment is Moment.ACTING:
        for number in battle.queue:
            member, position = battle.battlers[number], battle.positions[number]
            position.acts = member.hp > 0
            if choice := _legal(battle, member, mid.battlers[number].choice):
                choices.take(battle, number, choice)
                position.choice = choice
    elif mid.moment is not Moment.PERISHING:
        battle.queue = sorted(battle.queue) if mid.moment is Moment.DELAYED_HITS else []
    battle.someone_fell = True
    turn.carry_on(battle)
