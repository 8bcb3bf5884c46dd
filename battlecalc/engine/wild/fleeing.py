"""Trying to flee again and again, from a foe whose Speed may be hidden."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from battlecalc.engine.rules import RuleSet
from battlecalc.engine.wild.flee import Escape, Flight

MOST_ATTEMPTS = 10


@dataclass(frozen=True, slots=True)
class Attempt:
    number: int  # from 1, counting the earlier ones
    chance: float  # given that the attempts before it in this list failed
    total: float  # of having got away by this one


def attempts(rules: RuleSet, flight: Flight, foe_speeds: Mapping[int, float]) -> list[Attempt]:
    """From the next attempt until getting away is sure. A failure makes a fast foe likelier."""
    alike: dict[Escape, list[int]] = defaultdict(list)
    for speed in foe_speeds:
        alike[rules.flee(replace(flight, foe_speed=speed))].append(speed)
    stuck = {group[0]: sum(foe_speeds[speed] for speed in group) for group in alike.values()}
    found: list[Attempt] = []
    whole = sum(stuck.values())
    while stuck and len(found) < MOST_ATTEMPTS:
        earlier, before = flight.attempts + len(found), sum(stuck.values())
        stuck = {
            speed: left * (1 - chance)
            for speed, left in stuck.items()
            if (chance := rules.flee(replace(flight, foe_speed=speed, attempts=earlier)).chance) < 1
        }
        after = sum(stuck.values())
        found.append(Attempt(earlier + 1, 1 - after / before, 1 - after / whole))
    return found


def sure_speed(rules: RuleSet, foe_speed: int) -> int:
    """The least Speed that needs no roll."""
    tie = rules.flee(Flight(speed=foe_speed, foe_speed=foe_speed))
    return foe_speed if tie.chance == 1 else foe_speed + 1
