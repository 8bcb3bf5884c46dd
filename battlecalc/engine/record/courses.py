"""One way in which a leg can go, and its neighbours: those in which one thing goes otherwise.

A leg is a turn as far as its choices are known. A correction in mid-turn begins a new one.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import inf, prod
from typing import NamedTuple

from battlecalc.engine.battle import choices, doubts, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle, Doubt, Gauge
from battlecalc.engine.opponents import chooser
from battlecalc.engine.record.luck import HITS, MIDDLE, Luck, NamedRoll, Steered
from battlecalc.engine.record.sightings import Who, sightings_of

Harms = Mapping[Gauge, float]
# A draw among this many outcomes may go untold, as Present's power does.
_FEW = range(3, 8)


class Leg(NamedTuple):
    start: Battle  # Before any of its choices.
    chosen: tuple[tuple[int, Choice], ...]  # By position, in their order, replacements included.
    so_far: "Course | None" = None  # How it went until its last replacement.
    fills_gaps: bool = False  # It goes on to the turn's end, with any replacement.


class Pause(NamedTuple):
    """A point at which a leg waits for choices, or ends."""

    choices: int  # How many had been made.
    events: int


def make_choice(battle: Battle, position: int, choice: Choice) -> None:
    if computer := battle.computer_at(position):
        chooser.observe(battle, position, computer, choice)
    turn.choose(battle, position, choice)


class Course:
    """It ends early if a replacement of its leg is not called for."""

    def __init__(self, leg: Leg, luck: Luck | None = None) -> None:
        self.leg = leg
        self.luck: Luck = luck or (leg.so_far.luck if leg.so_far else Luck())
        self.battle = battle = leg.start.clone(leg.start.chance)
        self.pauses: list[Pause] = []
        battle.events = []
        steered = Steered(self.luck, battle)
        steered.take_over()
        for count, (position, choice) in enumerate(leg.chosen, 1):
            if self.pauses and not (battle.replacing and choice in choices.legal(battle, position)):
                break
            is_last = len(battle.waiting) == 1
            make_choice(battle, position, choice)
            if is_last:
                self.pauses.append(Pause(count, len(battle.events)))
        while leg.fills_gaps and battle.replacing:
            position = battle.waiting[0]
            turn.choose(battle, position, choices.legal(battle, position)[0])
        battle.chance = Generator(0)
        self.rolls, self.widths = steered.rolls, steered.widths
        self.sightings = sightings_of(battle.events, doubles=battle.arena.doubles)
        self.seen = tuple([each.text for each in self.sightings])

    @property
    def likelihood(self) -> float:
        """Only for ranking courses. An amount counts by how near it is to an end of its range."""
        tails = (
            min(1, 2 * min(self._harm(gauge), 1 - self._harm(gauge)) + 1 / (width + 1))
            for gauge, width in self.widths.items()
        )
        return prod(roll.chances[roll.picked] for roll in self.rolls) * prod(tails)

    def with_other_rolls(
        self, after: int = -1, up_to: int | None = None
    ) -> Iterator[tuple[NamedRoll, "Course"]]:
        """Each other outcome of each roll that was made between those sightings, the last first."""
        events = dict(enumerate(each.at for each in self.sightings))
        first, last = events.get(after, -1), inf if up_to is None else events.get(up_to, inf)
        for index, roll in reversed(list(enumerate(self.rolls))):
            if first < roll.at <= last:
                yield from ((roll, each) for each in self._with_another(index))

    def with_other_amounts(self) -> Iterator["Course"]:
        """Those that look otherwise for more or less harm: the nearest, and then the extremes."""
        for who in self._at_stake():
            for end in (0, 1):
                harms = {gauge: end for gauge in self.widths if gauge[:2] == who}
                if self._with(harms).seen != self.seen:
                    yield from self._towards(harms)[1]
        yield from (each for each in self.extremes() if each.seen != self.seen)

    def extremes(self) -> Iterator["Course"]:
        return map(self._with, self._corners())

    def doubts(self) -> list[Doubt]:
        """The range of each number afterwards, over all the courses that look just like this."""
        found = list(self._look_alikes())
        for index, roll in enumerate(self.rolls):
            if len(roll.chances) in _FEW:
                twins = (each for each in self._with_another(index) if each.seen == self.seen)
                found += [each for twin in twins for each in twin._look_alikes()]
        readings = [doubts.readings(each.battle) for each in (self, *found)]
        values = {gauge: [each[gauge] for each in readings] for gauge in readings[0]}
        return [Doubt(gauge, min(each), max(each)) for gauge, each in values.items()]

    def _look_alikes(self) -> Iterator["Course"]:
        """The nearest to each corner that looks the same."""
        fallen = [each.who for each in self.sightings if each.event.kind == "faint"]
        corners = self._corners()
        # What a last hit takes, and so its recoil, goes by the HP that was left.
        overkill = {each: 1.0 for each in self.widths if each.name == HITS and each[:2] in fallen}
        corners += [each | overkill for each in corners if each | overkill not in corners]
        for harms in corners:
            corner = self._with(harms)
            yield corner if corner.seen == self.seen else self._towards(harms)[0]

    def _at_stake(self) -> list[Who]:
        battlers = (*self.leg.start.battlers, *self.battle.battlers)
        out = {(each.side, each.place) for each in battlers}
        return sorted(out.intersection(gauge[:2] for gauge in self.widths))

    def _corners(self) -> list[dict[Gauge, float]]:
        """All at one end of their ranges, and each Pokémon alone at the other, as draining asks."""
        corners: list[dict[Gauge, float]] = []
        for odd_one in (None, *self._at_stake()) if self.widths else ():
            for end in (0, 1):
                corner = {each: float(end != (each[:2] == odd_one)) for each in self.widths}
                if corner not in corners:
                    corners.append(corner)
        return corners

    def _harm(self, gauge: Gauge) -> float:
        return self.luck.harms.get(gauge, MIDDLE)

    def _with(self, harms: Harms) -> "Course":
        return Course(self.leg, self.luck._replace(harms={**self.luck.harms, **harms}))

    def _with_another(self, index: int) -> Iterator["Course"]:
        """Also with each outcome of the rolls that follow at once, as nothing is seen between."""
        roll = self.rolls[index]
        picks = {each.name: each.picked for each in self.rolls}
        for picked in range(len(roll.chances)):
            if picked != roll.picked:
                other = Course(self.leg, self.luck._replace(picks=picks | {roll.name: picked}))
                yield other
                for later in range(index + 1, len(other.rolls)):
                    if other.rolls[later].at == roll.at:
                        yield from other._with_another(later)

    def _towards(self, harms: Harms) -> tuple["Course", list["Course"]]:
        """As far as it looks the same, one harm after another; and the courses just beyond."""
        course, beyond = self, []
        for gauge in _harshest_first(harms):
            if course._harm(gauge) == harms[gauge]:
                continue
            other = course._with({gauge: harms[gauge]})
            step = 1 / (4 * self.widths[gauge])
            while other.seen != self.seen and abs(other._harm(gauge) - course._harm(gauge)) > step:
                middle = course._with({gauge: (other._harm(gauge) + course._harm(gauge)) / 2})
                course, other = (middle, other) if middle.seen == self.seen else (course, middle)
            if other.seen == self.seen:
                course = other
            else:
                beyond.append(other)
        return course, beyond


def _harshest_first(harms: Harms) -> Iterable[Gauge]:
    """The rolls of a last hit must be at their most before its target can have had more HP."""
    return sorted(harms, key=lambda gauge: (gauge.name != HITS, -harms[gauge]))
