"""Leaving the field and entering it."""

from dataclasses import replace

from battlecalc.engine.battle import abilities, formulas, health, held_items, statuses
from battlecalc.engine.battle.state import Battle, Member, Volatile
from battlecalc.engine.residual import spikes_damage


def is_trapped(battle: Battle, member: Member) -> bool:
    volatile = member.volatile
    return bool(
        volatile.cornered
        or volatile.bound_by
        or volatile.rooted
        or abilities.traps(battle.foe(member), member)
    )


def switch(battle: Battle, side_number: int, place: int, *, baton: bool = False) -> None:
    """Takes the side's Pokémon off, standing or not, and sends in another."""
    side = battle.sides[side_number]
    leaver = side.active
    passed = _passed_on(leaver.volatile) if baton else Volatile()
    _leave(battle, leaver, baton)
    side.place = place
    side.active.volatile = passed
    step_in(battle, side.active)


def step_in(battle: Battle, member: Member) -> None:
    battle.log("enter", member)
    if layers := battle.sides[member.side].spikes:
        arriving = replace(formulas.fighter(battle, member), spikes=layers)
        if lost := spikes_damage(arriving):
            health.hurt(battle, member, lost, "effect:spikes")


def announce(battle: Battle, entrants: list[Member]) -> None:
    """The entry abilities of those who came in together, the faster first."""
    for member in entrants if len(entrants) == 1 else formulas.by_speed(battle):
        if member.hp:
            abilities.on_entry(battle, member)
    settle(battle)


def settle(battle: Battle) -> None:
    """Abilities and items that answer to whatever has just happened."""
    for side in battle.sides:
        member = side.active
        if member.hp:
            abilities.keep_watch(battle, member)
            held_items.after_move(battle, member)


def _leave(battle: Battle, member: Member, baton: bool) -> None:
    if not member.hp:
        member.status = None
    elif member.ability_effect == "natural-cure":
        statuses.cure(battle, member, member.ability)
    member.revert()
    held = battle.foe(member).volatile
    held.infatuated = False
    held.bound_by = held.last_aimed_at_by = None
    if not baton:
        held.cornered = False
        held.locked_on = 0


def _passed_on(volatile: Volatile) -> Volatile:
    """What Baton Pass hands over."""
    return Volatile(
        stages=volatile.stages,
        confusion=volatile.confusion,
        focus_energy=volatile.focus_energy,
        dire_hit=volatile.dire_hit,
        substitute=volatile.substitute,
        cornered=volatile.cornered,
        cursed=volatile.cursed,
        seeded=volatile.seeded,
        locked_on=volatile.locked_on,
        perish=volatile.perish,
        rooted=volatile.rooted,
        mud_sport=volatile.mud_sport,
        water_sport=volatile.water_sport,
    )
