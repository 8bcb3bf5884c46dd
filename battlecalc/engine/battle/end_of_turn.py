"""What happens once both sides have acted, in the order that the rule set gives."""

from collections.abc import Callable

from battlecalc.engine.battle import formulas, health, held_items, hits, stages, statuses
from battlecalc.engine.battle.state import Battle, Hiding, Member
from battlecalc.engine.conditions import (
    SPE,
    Status,
    Weather,
)
from battlecalc.engine.residual import weather_damage
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT, Phase, Round

_SIDE_COUNTERS = ("reflect", "light_screen", "mist", "safeguard")
_SHELTERED = (Hiding.GROUND, Hiding.WATER)


def run(battle: Battle) -> None:
    _count_weather_down(battle)
    order = formulas.by_speed(battle)
    for steps in battle.arena.rules.turn_end.rounds:
        for member in order:
            for step in steps:
                if not member.hp:
                    break
                STEPS[step](battle, member)
                if battle.someone_fell and any(side.is_beaten() for side in battle.sides):
                    return


def run_late(battle: Battle, rounds: tuple[Round, ...]) -> None:
    """The last steps, which go on even when a side is beaten: both may perish together."""
    if not any(side.delayed_hit or side.active.volatile.perish for side in battle.sides):
        return
    order = formulas.by_speed(battle)
    for steps in rounds:
        for member in order:
            for step in steps:
                if member.hp:
                    STEPS[step](battle, member)


def _count_weather_down(battle: Battle) -> None:
    if battle.weather_turns:
        battle.weather_turns -= 1
        if not battle.weather_turns:
            battle.log("weather-end", battle.sides[0].active, f"weather:{battle.weather}")
            battle.weather = None


def _side_counters(battle: Battle, member: Member) -> None:
    side = battle.sides[member.side]
    if side.reflect or side.light_screen or side.mist or side.safeguard:
        for counter in _SIDE_COUNTERS:
            if turns := getattr(side, counter):
                setattr(side, counter, turns - 1)
                if turns == 1:
                    battle.log("side-end", member, f"effect:{counter.replace('_', '-')}")


def _wish(battle: Battle, member: Member) -> None:
    side = battle.sides[member.side]
    if side.wish:
        side.wish -= 1
        if not side.wish:
            battle.heal(member, member.max_hp // 2, "effect:wish")


def _weather(battle: Battle, member: Member) -> None:
    if battle.weather in (Weather.SAND, Weather.HAIL) and member.volatile.hiding not in _SHELTERED:
        fighter = formulas.standoff(battle, member, battle.foe(member)).user
        rules = battle.arena.rules
        if lost := weather_damage(
            rules.turn_end, fighter, battle.weather, formulas.weather(battle)
        ):
            health.hurt(battle, member, lost, f"weather:{battle.weather}")


def _ingrain(battle: Battle, member: Member) -> None:
    if member.volatile.rooted:
        battle.heal(member, member.max_hp // 16, "effect:ingrain")


def _rain_dish(battle: Battle, member: Member) -> None:
    raining = battle.weather and formulas.weather(battle) is Weather.RAIN
    if raining and member.ability_effect == "rain-dish":
        battle.heal(member, member.max_hp // 16, member.ability)


def _speed_boost(battle: Battle, member: Member) -> None:
    boosting = member.ability_effect == "speed-boost" and member.volatile.turns_out
    if boosting and stages.has_room(member, SPE, 1):
        battle.log("activate", member, member.ability)
        stages.change(battle, member, {SPE: 1})


def _shed_skin(battle: Battle, member: Member) -> None:
    shedding = member.status and member.ability_effect == "shed-skin"
    if shedding and battle.generator.chance(
        *battle.arena.rules.turn_end.shed_skin.as_integer_ratio()
    ):
        statuses.cure(battle, member, member.ability)


def _leech_seed(battle: Battle, member: Member) -> None:
    if member.volatile.seeded and (foe := battle.foe(member)).hp:
        taken = health.hurt(battle, member, member.max_hp // 8, "effect:leech-seed")
        if member.ability_effect == "liquid-ooze":
            health.hurt(battle, foe, taken, member.ability)
        else:
            battle.heal(foe, taken, "effect:leech-seed")


def _status(battle: Battle, member: Member) -> None:
    if member.status:
        count = member.volatile.toxic_count
        member.volatile.toxic_count = min(count + 1, MAX_TOXIC_COUNT)
        if lost := battle.arena.rules.turn_end.status_damage(member.status, member.max_hp, count):
            health.hurt(battle, member, lost, f"status:{member.status}")


def _nightmare(battle: Battle, member: Member) -> None:
    if member.volatile.nightmare:
        health.hurt(battle, member, member.max_hp // 4, "effect:nightmare")


def _curse(battle: Battle, member: Member) -> None:
    if member.volatile.cursed:
        health.hurt(battle, member, member.max_hp // 4, "effect:curse")


def _binding(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    if move := volatile.bound_by:
        volatile.binding -= 1
        if volatile.binding:
            health.hurt(battle, member, member.max_hp // 16, move)
        else:
            volatile.bound_by = None
            battle.log("end", member, move)


def _counters(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    if volatile.locked and member.status is Status.SLEEP:  # begun by Sleep Talk
        volatile.interrupt()
    if volatile.uproar:
        _uproar(battle, member)
    if volatile.rampage == 1:
        volatile.interrupt()
        statuses.confuse(battle, member, guarded=False)
    elif volatile.rampage:
        volatile.rampage -= 1
    if volatile.disable or volatile.encore or volatile.taunt:
        _count_bars_down(battle, member)
    if volatile.locked_on:
        volatile.locked_on -= 1
    if volatile.charge:
        volatile.charge -= 1


def _uproar(battle: Battle, member: Member) -> None:
    foe = battle.foe(member)
    if foe.hp and foe.status is Status.SLEEP and statuses.kept_awake(battle, foe):
        statuses.cure(battle, foe)
    member.volatile.uproar -= 1
    if not member.volatile.uproar:
        member.volatile.interrupt()
        battle.log("end", member, "effect:uproar")


def _count_bars_down(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    encored = member.slot_of(volatile.encored)
    if volatile.encore and not (encored and encored.pp):
        volatile.encore = 1
    for counter in ("disable", "encore", "taunt"):
        if turns := getattr(volatile, counter):
            setattr(volatile, counter, turns - 1)
            if turns == 1:
                battle.log("end", member, f"effect:{counter}")
    volatile.disabled = volatile.disabled if volatile.disable else None
    volatile.encored = volatile.encored if volatile.encore else None


def _yawn(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    if volatile.yawn:
        volatile.yawn -= 1
        guarded = not battle.mechanics.indirect_statuses_pierce
        if not volatile.yawn and statuses.can_inflict(
            battle, member, Status.SLEEP, guarded=guarded
        ):
            statuses.give(battle, member, Status.SLEEP)


def _delayed_hit(battle: Battle, member: Member) -> None:
    side = battle.sides[member.side]
    if not (coming := side.delayed_hit):
        return
    coming.turns -= 1
    if coming.turns:
        return
    side.delayed_hit = None
    battle.log("lands", member, coming.move)
    foe = battle.foe(member)
    accuracy = formulas.standoff(battle, foe, member).blow(coming.move).hit_percent
    if member.volatile.hiding or not battle.generator.percent(accuracy):
        battle.log("miss", foe)
    else:
        hits.take_hit(battle, member, battle.generator.pick(coming.rolls), coming.move)


def _perish_song(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    if volatile.perish:
        volatile.perish -= 1
        battle.log("perish-count", member, "", volatile.perish)
        if not volatile.perish:
            health.sacrifice(battle, member, "effect:perish-song")


STEPS: dict[Phase, Callable[[Battle, Member], None]] = {
    Phase.SIDE_COUNTERS: _side_counters,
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
    Phase.COUNTERS: _counters,
    Phase.YAWN: _yawn,
    Phase.DELAYED_HIT: _delayed_hit,
    Phase.PERISH_SONG: _perish_song,
}
