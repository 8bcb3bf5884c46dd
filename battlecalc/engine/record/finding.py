"""Finding a course of a leg: the one that was recorded, or the likeliest that fits the choices."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import islice

from battlecalc.engine.record.courses import Course, Leg
from battlecalc.engine.record.sightings import Sighting, Who, agreement

_MOST_COURSES = 1000  # Metronome alone has over 300.
_MOST_OBSTACLES = 4
_NAMES_THE_MOVE = ("move", "move-barred", "no-pp", "focusing", "charging", "storing")
# fmt: off
_KEEPS_FROM_MOVING = (
    "faint", "asleep", "frozen", "paralysed", "flinched", "self-hit", "lovesick", "loafing",
)
# fmt: on

Moved = Mapping[Who, bool]  # Of those whose move the player was asked for: whether it was seen.


def as_seen(leg: Leg, seen: Sequence[str]) -> Course | None:
    """It mends the first difference again and again, and goes back if that leads nowhere."""
    first = Course(leg)
    heap, met, tried = [(-agreement(first.seen, seen), 0, first)], {_key(first)}, 0
    while heap and tried < _MOST_COURSES:
        _rank, _order, course = heappop(heap)
        if course.seen == tuple(seen):
            return course
        agreed = agreement(course.seen, seen)
        for other in islice(_neighbours(course, agreed), _MOST_COURSES - tried):
            tried += 1
            if other.seen == tuple(seen):
                return other
            further = agreement(other.seen, seen)
            if further >= agreed and _key(other) not in met:
                met.add(_key(other))
                heappush(heap, (-further, tried, other))
                if further > agreed:
                    heappush(heap, (-agreed, -tried, course))
                    break
    return None


def likeliest(leg: Leg, moved: Moved) -> Course | None:
    """Of those in which each was seen to move or not, as `moved` says."""
    courses, met = [Course(leg)], set[Hashable]()
    settled = leg.so_far.seen if leg.so_far else ()
    for _obstacle in range(_MOST_OBSTACLES):
        courses = [each for each in courses if each.seen[: len(settled)] == settled]
        courses.sort(key=lambda each: -each.likelihood)
        obstacles = [(each, obstacle_in(each, moved)) for each in courses]
        if fitting := [each for each, obstacle in obstacles if obstacle is None]:
            return fitting[0]
        courses = []
        for course, obstacle in obstacles:
            if obstacle and (key := (obstacle.text, *_ailments(course, obstacle))) not in met:
                met.add(key)
                courses += islice(_past(course, obstacle), _MOST_COURSES // _MOST_OBSTACLES)
    return None


def obstacle_in(course: Course, moved: Moved) -> Sighting | None:
    """The first sighting that goes against `moved`."""
    movers = {each.who for each in course.sightings if each.event.kind in _NAMES_THE_MOVE}
    silent = {who for who, was_seen in moved.items() if was_seen} - movers
    for each in course.sightings:
        kind = each.event.kind
        if kind in _NAMES_THE_MOVE and moved.get(each.who) is False:
            return each
        if kind in _KEEPS_FROM_MOVING and each.who in silent:
            return each
    return None


def _ailments(course: Course, obstacle: Sighting) -> list[str]:
    """What it caught earlier in the leg, which may then keep it from moving."""
    earlier = course.sightings[: course.sightings.index(obstacle)]
    own = [each for each in earlier if each.who == obstacle.who]
    return [each.text for each in own if each.event.kind in ("status", "confused")]


def _key(course: Course) -> Hashable:
    """A roll may show only later, as a fifth hit does when the fourth no longer knocks out."""
    return course.seen, *[each.picked for each in course.rolls]


def _neighbours(course: Course, up_to: int) -> Iterator[Course]:
    """The likeliest causes of a difference at that sighting come first."""
    yield from (other for _roll, other in course.with_other_rolls(up_to - 1, up_to))
    yield from course.with_other_amounts()
    if up_to:
        yield from (other for _roll, other in course.with_other_rolls(up_to=up_to - 1))


def _past(course: Course, obstacle: Sighting) -> Iterator[Course]:
    """A knock-out may need both a critical hit and a high roll."""
    up_to = course.sightings.index(obstacle)
    yield from _neighbours(course, up_to)
    for extreme in course.extremes():
        yield from (other for _roll, other in extreme.with_other_rolls(up_to=up_to))
