"""Numbers that the game does not show, such as the foe's HP, and the range in which each lies."""

from collections.abc import Iterable

from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle, Doubt, Gauge


def hp_gauge(member: Member) -> Gauge:
    return Gauge(member.side, member.place, "hp")


def readings(battle: Battle) -> dict[Gauge, int]:
    """Every number that can be in doubt."""
    found = {hp_gauge(member): member.hp for side in battle.sides for member in side.team}
    for member in battle.battlers:
        volatile = member.volatile
        if volatile.substitute:
            found[Gauge(member.side, member.place, "substitute")] = volatile.substitute
        if volatile.bide:
            found[Gauge(member.side, member.place, "bide_damage")] = volatile.bide_damage
    return found


def set_reading(battle: Battle, gauge: Gauge, value: int) -> None:
    member = battle.sides[gauge.side].team[gauge.place]
    setattr(member if gauge.name == "hp" else member.volatile, gauge.name, value)


def hp_range(battle: Battle, member: Member) -> tuple[int, int]:
    gauge = hp_gauge(member)
    ranges = ((each.least, each.most) for each in battle.doubts if each.gauge == gauge)
    return next(ranges, (member.hp, member.hp))


def take(battle: Battle, doubts: Iterable[Doubt]) -> None:
    """Each replaces the last one of its gauge, which then reads as is worst for side a."""
    by_gauge = {each.gauge: each for each in battle.doubts}
    for doubt in doubts:
        by_gauge[doubt.gauge] = doubt
        set_reading(battle, doubt.gauge, doubt.most if doubt.gauge.side else doubt.least)
    battle.doubts = tuple(sorted(each for each in by_gauge.values() if each.least < each.most))


def on_the_field(battle: Battle) -> list[Doubt]:
    out = [(member.side, member.place) for member in battle.battlers]
    return [each for each in battle.doubts if each.gauge[:2] in out]


def draw(battle: Battle, chance: Chance, doubts: Iterable[Doubt]) -> None:
    """Gives each a value from its range. Any other stays at its worst."""
    for gauge, least, most in doubts:
        set_reading(battle, gauge, chance.amount(least, most))
    battle.doubts = ()
