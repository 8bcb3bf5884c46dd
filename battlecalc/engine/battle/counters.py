"""The conditions that run out, counted down at the end of a turn."""

from battlecalc.engine.battle import abilities, countdown, statuses
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle, BattleSide
from dex.mechanics.conditions import Status

_SIDE_COUNTERS = ("reflect", "light_screen", "mist", "safeguard")


def count_weather_down(battle: Battle) -> None:
    if battle.weather_turns:
        battle.weather_turns -= 1
        if not battle.weather_turns:
            battle.log("weather-end", battle.battlers[0], f"weather:{battle.weather}")
            battle.weather = None
            abilities.forecast(battle)


def has_side_counters(side: BattleSide) -> bool:
    return bool(side.reflect or side.light_screen or side.mist or side.safeguard)


def count_sides_down(battle: Battle, member: Member) -> None:
    """Runs once for each side, and is logged against its first standing Pokémon."""
    side = battle.sides[member.side]
    if member.position > 1 and battle.partner(member):
        return
    for counter in _SIDE_COUNTERS:
        if turns := getattr(side, counter):
            setattr(side, counter, turns - 1)
            if turns == 1:
                battle.log("side-end", member, f"effect:{counter.replace('_', '-')}")


def has_counters(member: Member) -> bool:
    """Whether `count_down` may have anything to do."""
    volatile = member.volatile
    if volatile.uproar or volatile.rampage or volatile.locked_on or volatile.charge:
        return True
    if volatile.disable or volatile.encore or volatile.taunt:
        return True
    return member.ability.effect == "truant"


def count_down(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    if volatile.uproar:
        _uproar(battle, member)
    if volatile.rampage:
        _rampage(battle, member)
    if volatile.disable or volatile.encore or volatile.taunt:
        _count_restrictions_down(battle, member)
    if volatile.locked_on:
        volatile.locked_on -= 1
    if volatile.charge:
        volatile.charge -= 1
    if member.ability_effect == "truant":
        volatile.loafing = not volatile.loafing


def _uproar(battle: Battle, member: Member) -> None:
    for other in battle.battlers:
        if other.status is Status.SLEEP and statuses.kept_awake(battle, other):
            statuses.cure(battle, other)
    volatile = member.volatile
    volatile.uproar = countdown.after(volatile.uproar, battle.chance)
    if not volatile.uproar or volatile.met_immunity:
        volatile.interrupt()
        battle.log("end", member, "effect:uproar")


def _rampage(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    volatile.rampage = countdown.after(volatile.rampage, battle.chance)
    if volatile.met_immunity:
        volatile.interrupt()
    elif not volatile.rampage:
        volatile.locked = None
        statuses.confuse(battle, member, guarded=False)


def _count_restrictions_down(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    encored = member.slot_of(volatile.encored)
    if volatile.encore and not (encored and encored.pp):
        volatile.encore = countdown.LAST_TURN
    if volatile.disable and not member.slot_of(volatile.disabled):
        volatile.disable = countdown.LAST_TURN
    for counter in ("disable", "encore", "taunt"):
        if turns := getattr(volatile, counter):
            left = countdown.after(turns, battle.chance)
            setattr(volatile, counter, left)
            if not left:
                battle.log("end", member, f"effect:{counter}")
    volatile.disabled = volatile.disabled if volatile.disable else None
    volatile.encored = volatile.encored if volatile.encore else None
