"""Leaving the field and entering it."""

from battlecalc.engine.battle import (
    abilities,
    countdown,
    experience,
    health,
    held_items,
    linked_conditions,
    order,
    statuses,
)
from battlecalc.engine.battle.member import BENCHED, Member, Volatile
from battlecalc.engine.battle.state import Battle
from dex.mechanics.abilities import is_grounded, traps
from dex.mechanics.conditions import Status
from dex.mechanics.end_of_turn import SPIKES_DIVISORS


def is_trapped(battle: Battle, member: Member) -> bool:
    volatile = member.volatile
    if volatile.cornered or volatile.binding or volatile.rooted:
        return True
    for other in battle.battlers:
        effect = other.ability_effect
        # Magnet Pull also holds its partner.
        applies = other.side != member.side or (effect == "magnet-pull" and other is not member)
        if applies and traps(effect, member.types, member.ability_effect):
            return True
    return False


def switch(battle: Battle, position: int, place: int, *, baton: bool = False) -> None:
    """Takes the position's Pokémon off, standing or not, and sends in another."""
    leaver = battle.battlers[position]
    passed = _baton_passed(leaver.volatile) if baton else Volatile()
    _leave(battle, leaver, baton)
    entrant = battle.battlers[position] = battle.sides[leaver.side].team[place]
    entrant.position, entrant.volatile = position, passed
    entrant.unshare_slots()
    # The end of the turn flips this, so only one that comes in after it loafs first.
    passed.loafing = entrant.ability_effect == "truant"
    spot = battle.positions[position]
    spot.incoming, spot.acts, spot.empty = None, False, False
    battle.move_under_way = None
    if battle.arena.experience:
        experience.note_entry(battle, entrant)
    enter_field(battle, entrant)


def enter_field(battle: Battle, member: Member) -> None:
    battle.log("enter", member)
    layers = battle.sides[member.side].spikes
    if layers and is_grounded(member.types, member.ability_effect):
        health.hurt(battle, member, member.max_hp // SPIKES_DIVISORS[layers], "effect:spikes")


def trigger_entry_abilities(battle: Battle, positions: list[int]) -> None:
    """The entry abilities of those who came in together."""
    positions = [each for each in positions if abilities.acts_on_entry(battle.battlers[each])]
    if len(positions) > 1 and (battle.turn == 0 or battle.mechanics.switches_by_speed):
        positions = [each for each in order.by_speed(battle) if each in positions]
    for position in positions:
        abilities.on_entry(battle, battle.battlers[position])
    battle.someone_entered = True


def after_entries(battle: Battle) -> None:
    """Once every empty position is filled: Intimidate, Trace, and what answers them."""
    battle.someone_entered = False
    abilities.after_entries(battle)
    abilities.forecast(battle)
    if battle.arena.rules.turn_end.berries_act_at_once:
        trigger_after_move(battle)
    elif battle.turn == 0:
        for member in battle.battlers:
            if member.item_effect == "restore-stats":
                held_items.after_move(battle, member)
    elif battle.battlers[0].hp:
        # The cartridge looks at the first position's item alone. The others wait for a move.
        held_items.after_move(battle, battle.battlers[0])


def trigger_after_move(battle: Battle) -> None:
    """Triggers the abilities and items that react to what a move has just done."""
    for member in battle.battlers:
        if member.ability.effect in abilities.AFTER_ANY_MOVE:
            trigger_ability_after_move(battle, member)
        if member.item.effect in held_items.AFTER_ANY_MOVE and member.hp:
            held_items.after_move(battle, member)


def trigger_ability_after_move(battle: Battle, member: Member) -> None:
    if member.hp and (effect := abilities.AFTER_ANY_MOVE.get(member.ability_effect)):
        effect(battle, member)


def _leave(battle: Battle, member: Member, baton: bool) -> None:
    if member.ability_effect == "natural-cure":
        statuses.cure(battle, member, member.ability)
    if member.status is Status.SLEEP:
        member.sleep_counter = countdown.extended(
            member.sleep_counter, member.volatile.talked_turns
        )
    linked_conditions.release(battle, member, baton=baton)
    member.revert()
    member.position = BENCHED


def _baton_passed(volatile: Volatile) -> Volatile:
    """What Baton Pass hands over."""
    return Volatile(
        stages=volatile.stages,
        confusion=volatile.confusion,
        focus_energy=volatile.focus_energy,
        dire_hit=volatile.dire_hit,
        substitute=volatile.substitute,
        cursed=volatile.cursed,
        perish=volatile.perish,
        rooted=volatile.rooted,
        mud_sport=volatile.mud_sport,
        water_sport=volatile.water_sport,
        cornered=volatile.cornered,
        cornered_by=volatile.cornered_by,
        seeded=volatile.seeded,
        seeded_by=volatile.seeded_by,
        locked_on=volatile.locked_on,
        locked_on_by=volatile.locked_on_by,
    )
