"""What else could have happened in a leg, as switches that each change one thing."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from battlecalc.engine.record.courses import Course
from battlecalc.engine.record.sightings import Sighting, Who, agreement

# Where two courses part, the sighting that comes first here is the cause of the difference.
# fmt: off
_CAUSES = (
    "disobeys", "cured", "confusion-end", "self-hit", "paralysed", "lovesick", "flinched", "miss",
    "avoided", "fail", "critical", "hung-on", "endured", "faint", "end", "caught", "fled",
)
# fmt: on
_NEVER_A_CAUSE = ("asleep", "frozen", "hits", "move", "damage")


class Switch(NamedTuple):
    sighting: Sighting
    is_on: bool
    is_of_the_order: bool  # It says only that this one acted sooner.
    leads_to: Course
    at: int  # The number of sightings before it.
    mover: Who | None  # Who made the last move before it.


def switches(course: Course) -> list[Switch]:
    """In the turn's order."""
    others = [(roll.sets_the_order, other) for roll, other in course.with_other_rolls()]
    others += [(False, other) for other in course.with_other_amounts()]
    others.sort(key=lambda pair: (_differences(course, pair[1]), -pair[1].likelihood))
    found: dict[Hashable, Switch] = {}
    for sets_the_order, other in others:
        if other.seen != course.seen:
            for each in _between(course, other, sets_the_order):
                key = (each.sighting.text, each.mover, each.is_on, each.is_of_the_order)
                found.setdefault(key, each)
    return sorted(found.values(), key=_place_in_the_row)


def _differences(course: Course, other: Course) -> int:
    old, new = Counter(course.seen), Counter(other.seen)
    return (old - new).total() + (new - old).total()


def _between(course: Course, other: Course, sets_the_order: bool) -> Iterator[Switch]:
    at = agreement(course.seen, other.seen)
    old, new = (next(iter(each.sightings[at:]), None) for each in (course, other))
    lost = old if old and course.seen.count(old.text) > other.seen.count(old.text) else None
    added = new if new and other.seen.count(new.text) > course.seen.count(new.text) else None
    if lost and lost.event.kind == "hits":  # One more hit may set something else off first.
        count = next((each for each in other.sightings[at:] if each.event.kind == "hits"), None)
        added = count if count and count.who == lost.who else added
    moves = [each.who for each in course.sightings[:at] if each.event.kind == "move"]
    switch = partial(Switch, leads_to=other, at=at, mover=moves[-1] if moves else None)
    if new and (sets_the_order or not (lost or added)):
        yield switch(new, False, True)
    elif lost and added and lost.event.kind == added.event.kind:
        yield switch(lost, True, False)
        yield switch(added, False, False)
    elif cause := min(filter(None, (added, lost)), key=_rank, default=None):
        yield switch(cause, cause is lost, False)


def _rank(sighting: Sighting) -> int:
    kind = sighting.event.kind
    return _CAUSES.index(kind) if kind in _CAUSES else len(_CAUSES) + (kind in _NEVER_A_CAUSE)


def _place_in_the_row(switch: Switch) -> tuple[bool, int, int, int, str]:
    sighting = switch.sighting
    amount = sighting.event.amount
    return not switch.is_of_the_order, switch.at, _rank(sighting), amount, sighting.text
