"""The field as Play and the planner draw it."""

from typing import Any, NamedTuple

from battlecalc import labels
from battlecalc.engine.battle.doubts import hp_range
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.standing import (
    MemberStanding,
    conditions_of,
    is_idle,
    side_conditions,
    standing,
)
from battlecalc.presenters.timeline import SIDES
from dex.translation import gettext as _
from dex.web.numbers import span


class Figure(NamedTuple):
    """One that is on the field."""

    member: Member
    now: MemberStanding
    conditions: list[str]
    is_idle: bool
    hp_range: tuple[int, int]


class Corner(NamedTuple):
    letter: str
    figures: list[Figure]
    bench: list[tuple[MemberStanding, tuple[int, int]]]  # Each with the range of its HP.
    conditions: list[str]
    rating: int


def scene(battle: Battle) -> dict[str, Any]:
    narrator = Narrator(battle)
    weather = str(labels.WEATHERS[battle.weather]) if battle.weather else ""
    return {
        "battle": battle,
        "catalog": battle.arena.catalog,
        "weather": weather + (f" ({battle.weather_turns})" if battle.weather_turns else ""),
        "corners": [_corner(battle, number, narrator) for number in (0, 1)],
    }


def _corner(battle: Battle, number: int, narrator: Narrator) -> Corner:
    now, out = standing(battle, number), battle.battlers[number::2]
    figures = [
        Figure(
            member,
            now.team[member.place],
            _time_left(member) + conditions_of(member, narrator),
            is_idle(member) and not battle.outcome,
            hp_range(battle, member),
        )
        for member in out
    ]
    team = zip(battle.sides[number].team, now.team, strict=True)
    bench = [(own, hp_range(battle, each)) for each, own in team if each.place + 1 not in now.out]
    conditions = side_conditions(battle, number, narrator)
    return Corner(SIDES[number], figures, bench, conditions, now.rating)


def _time_left(member: Member) -> list[str]:
    if not (counter := member.sleep_counter):
        return []
    # On the last turn of its counter it wakes, and moves.
    return [_("Turns of sleep left: %(turns)s") % {"turns": span(counter[0] - 1, counter[-1] - 1)}]
