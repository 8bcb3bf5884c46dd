"""How many tries something takes, when its chance may change with each or be unknown."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, expm1, log1p

CONFIDENCES = (50, 90, 99)
_ROUNDING = 1e-12

# Each key lists the chance at each try, with the last repeating. Its value is how likely that
# list is. A hidden IV picks one list for all the tries, so the tries are not independent.
Courses = Mapping[tuple[float, ...], float]


@dataclass(frozen=True, slots=True)
class Tries:
    expected: float
    needed: dict[int, int]  # by percentage: the fewest tries that are that likely to be enough


def tries(courses: Courses) -> Tries:
    """The courses are of one length, and each ends in a chance above 0."""
    length = len(next(iter(courses)))
    failing = [0.0] * length  # the chance that the first 0, 1, … tries all fail
    tails = []
    for course, left in courses.items():
        for place, chance in enumerate(course[:-1]):
            failing[place] += left
            left *= 1 - chance
        failing[-1] += left
        tails.append((left, course[-1]))
    expected = sum(failing[:-1]) + sum(left / chance for left, chance in tails)
    return Tries(expected, {each: _needed(failing, tails, each / 100) for each in CONFIDENCES})


def even_tries(chance: float) -> Tries | None:
    """None if it never happens."""
    return tries({(chance,): 1.0}) if chance else None


def _needed(failing: list[float], tails: list[tuple[float, float]], confidence: float) -> int:
    allowed = (1 - confidence) * (1 + _ROUNDING)
    for count, chance in enumerate(failing):
        if chance <= allowed:
            return count
    rates = [(left, log1p(-chance)) for left, chance in tails if chance < 1]

    def is_enough(more: int) -> bool:
        return sum(left * (1 + expm1(rate * more)) for left, rate in rates) <= allowed

    most = max((ceil(log1p(-confidence) / rate) for _left, rate in rates), default=1)
    return len(failing) + bisect_left(range(1, most + 1), True, key=is_enough)
