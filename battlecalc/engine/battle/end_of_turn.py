"""What happens once everyone has acted, in the order that the rule set gives."""

from collections.abc import Callable

from msgspec.structs import replace

from battlecalc.engine.battle import (
    abilities,
    countdown,
    counters,
    formulas,
    health,
    held_items,
    hits,
    order,
    stages,
    statuses,
)
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse, is_on_target, is_out_of_reach
from battlecalc.engine.battle.state import Battle
from dex.mechanics.conditions import SPE, Hiding, Status, Weather
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT, Phase, hp_change

_OUT_OF_THE_WEATHER = (Hiding.GROUND, Hiding.WATER)
_PHASES_OF_ABILITIES = {
    "rain-dish": Phase.RAIN_DISH,
    "speed-boost": Phase.SPEED_BOOST,
    "shed-skin": Phase.SHED_SKIN,
}


def run(battle: Battle) -> None:
    for member in battle.battlers:
        volatile = member.volatile
        volatile.protected = volatile.enduring = False
        if volatile.locked and member.status is Status.SLEEP:  # begun by Sleep Talk
            volatile.interrupt()
    battle.sides[0].follow_me = battle.sides[1].follow_me = None
    battle.order = order.of_the_turns_end(battle)
    counters.count_weather_down(battle)
    members, steps = [], []
    places = battle.arena.rules.turn_end.places
    for rank, number in enumerate(battle.order):
        member = battle.battlers[number]
        members.append(member)
        for phase in _phases_due(battle, member):
            if phase in places:
                round_number, place = places[phase]
                steps.append((round_number, rank, place, phase))
    for _round, rank, _place, phase in sorted(steps):
        member = members[rank]
        if member.hp and _PHASES[phase](battle, member) and _is_decided(battle, phase):
            return
    for member in members:
        if member.hp and member.item.effect in held_items.AFTER_ANY_MOVE:
            held_items.after_move(battle, member)


def _phases_due(battle: Battle, member: Member) -> list[Phase]:
    """Those that concern it. A phase whose cause an earlier one can end looks at it again."""
    volatile, due = member.volatile, []
    if counters.has_side_counters(battle.sides[member.side]):
        due.append(Phase.SIDE_COUNTERS)
    if battle.positions[member.position].wish:
        due.append(Phase.WISH)
    if battle.weather and volatile.hiding not in _OUT_OF_THE_WEATHER:
        due.append(Phase.WEATHER)
    if volatile.rooted:
        due.append(Phase.INGRAIN)
    if member.ability.effect in _PHASES_OF_ABILITIES and member.ability_effect:
        due.append(_PHASES_OF_ABILITIES[member.ability.effect])
    if member.item.effect in held_items.AT_END_OF_TURN:
        due.append(Phase.ITEM)
    if volatile.seeded:
        due.append(Phase.LEECH_SEED)
    if member.status:
        due.append(Phase.STATUS)
    if volatile.nightmare:
        due.append(Phase.NIGHTMARE)
    if volatile.cursed:
        due.append(Phase.CURSE)
    if volatile.binding_move:
        due.append(Phase.BINDING)
    if counters.has_counters(member):
        due.append(Phase.COUNTERS)
    if volatile.yawn:
        due.append(Phase.YAWN)
    if volatile.perish:
        due.append(Phase.PERISH_SONG)
    return due


def has_late_phases(battle: Battle) -> bool:
    for number, member in enumerate(battle.battlers):
        if member.volatile.perish or battle.positions[number].delayed_hit:
            return True
    return False


def run_late(battle: Battle, position: int, phase: Phase) -> None:
    """Runs, for one Pokémon, a phase that comes after the turn's replacements."""
    member = battle.battlers[position]
    if member.hp and (phase,) in battle.arena.rules.turn_end.late_rounds:
        _PHASES[phase](battle, member)


def _is_decided(battle: Battle, phase: Phase) -> bool:
    if not battle.someone_fell:
        return False
    # The cartridge does not look for a loser after Leech Seed.
    if phase is Phase.LEECH_SEED and battle.mechanics.plays_out_the_last_turn:
        return False
    return battle.sides[0].is_beaten() or battle.sides[1].is_beaten()


def _wish(battle: Battle, member: Member) -> None:
    position = battle.positions[member.position]
    position.wish -= 1
    if not position.wish:
        battle.heal(member, hp_change(Phase.WISH, member.max_hp), "effect:wish")


def _weather(battle: Battle, member: Member) -> int:
    cancelled = formulas.weather(battle) is None
    lost = battle.arena.rules.turn_end.weather_damage(
        battle.weather, cancelled, member.types, member.ability_effect, member.max_hp
    )
    return lost and health.hurt(battle, member, lost, f"weather:{battle.weather}")


def _ingrain(battle: Battle, member: Member) -> None:
    battle.heal(member, hp_change(Phase.INGRAIN, member.max_hp), "effect:ingrain")


def _rain_dish(battle: Battle, member: Member) -> None:
    drinks = formulas.weather(battle) is Weather.RAIN
    if drinks and battle.heal(member, hp_change(Phase.RAIN_DISH, member.max_hp), member.ability):
        battle.reveal(member)


def _speed_boost(battle: Battle, member: Member) -> None:
    if member.volatile.turns_out and stages.has_room(member, SPE, 1):
        battle.show_ability("activate", member)
        stages.change(battle, member, {SPE: 1})


def _shed_skin(battle: Battle, member: Member) -> None:
    if member.status:
        odds = battle.arena.rules.turn_end.shed_skin
        if battle.chance.happens(odds.numerator, odds.denominator):
            battle.reveal(member)
            statuses.cure(battle, member, member.ability)


def _leech_seed(battle: Battle, member: Member) -> int:
    if not (sower := battle.battlers[member.volatile.seeded_by]).hp:
        return 0
    drain = hp_change(Phase.LEECH_SEED, member.max_hp)
    taken = health.hurt(battle, member, drain, "effect:leech-seed")
    if member.ability_effect == "liquid-ooze":
        battle.reveal(member)
        health.hurt(battle, sower, taken, member.ability)
    else:
        battle.heal(sower, taken, "effect:leech-seed")
    return taken


def _status(battle: Battle, member: Member) -> int:
    if not member.status:
        return 0
    count = member.volatile.toxic_count
    if member.status is Status.TOXIC:
        member.volatile.toxic_count = min(count + 1, MAX_TOXIC_COUNT)
    lost = battle.arena.rules.turn_end.status_damage(member.status, member.max_hp, count)
    return lost and health.hurt(battle, member, lost, f"status:{member.status}")


def _nightmare(battle: Battle, member: Member) -> int:
    if not member.volatile.nightmare:
        return 0
    return health.hurt(
        battle, member, hp_change(Phase.NIGHTMARE, member.max_hp), "effect:nightmare"
    )


def _curse(battle: Battle, member: Member) -> int:
    return health.hurt(battle, member, hp_change(Phase.CURSE, member.max_hp), "effect:curse")


def _binding(battle: Battle, member: Member) -> int:
    volatile = member.volatile
    if not (move := volatile.binding_move):
        return 0
    volatile.binding = countdown.after(volatile.binding, battle.chance)
    if volatile.binding:
        return health.hurt(battle, member, hp_change(Phase.BINDING, member.max_hp), move)
    volatile.binding_move = None
    battle.log("end", member, move)
    return 0


def _yawn(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    volatile.yawn -= 1
    guarded = not battle.mechanics.indirect_statuses_pierce
    if not volatile.yawn and statuses.can_inflict(battle, member, Status.SLEEP, guarded=guarded):
        statuses.give(battle, member, Status.SLEEP)


def _delayed_hit(battle: Battle, member: Member) -> int:
    position = battle.positions[member.position]
    if not (coming := position.delayed_hit):
        return 0
    if coming.turns > 1:
        position.delayed_hit = replace(coming, turns=coming.turns - 1)
        return 0
    position.delayed_hit = None
    battle.log("lands", member, coming.move)
    # The accuracy check uses whoever now stands in its user's position.
    use = MoveUse(battle, battle.battlers[coming.user_position], member, coming.move)
    if is_out_of_reach(use) or not is_on_target(use, use.impact()):
        return 0
    amount, _critical = battle.chance.damage(member.position, coming.rolls)
    focus_band_holds = hits.focus_band_works(battle, member)
    taken = hits.take_hit(battle, member, amount, coming.move, focus_band_holds=focus_band_holds)
    abilities.forecast(battle)
    return taken


def _perish_song(battle: Battle, member: Member) -> int:
    volatile = member.volatile
    if not volatile.perish:
        return 0
    volatile.perish -= 1
    battle.log("perish-count", member, "", volatile.perish)
    return 0 if volatile.perish else health.hurt(battle, member, member.hp, "effect:perish-song")


# But for the late ones, each runs only where `_phases_due` names it.
# A phase that takes HP returns how much, since only then can it have decided the battle.
_PHASES: dict[Phase, Callable[[Battle, Member], int | None]] = {
    Phase.SIDE_COUNTERS: counters.count_sides_down,
    Phase.WISH: _wish,
    Phase.WEATHER: _weather,
    Phase.INGRAIN: _ingrain,
    Phase.RAIN_DISH: _rain_dish,
    Phase.SPEED_BOOST: _speed_boost,
    Phase.SHED_SKIN: _shed_skin,
    Phase.ITEM: held_items.at_end_of_turn,
    Phase.LEECH_SEED: _leech_seed,
    Phase.STATUS: _status,
    Phase.NIGHTMARE: _nightmare,
    Phase.CURSE: _curse,
    Phase.BINDING: _binding,
    Phase.COUNTERS: counters.count_down,
    Phase.YAWN: _yawn,
    Phase.DELAYED_HIT: _delayed_hit,
    Phase.PERISH_SONG: _perish_song,
}
