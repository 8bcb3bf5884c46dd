"""Plays a record's steps, as far as they can be followed.

A step is one of these:

- a choice's name, such as `move:2`. With `~` after it, it stands in for a move that was not seen;
- once all have chosen, `seen:` and the sightings until the next choice, with `.` between (see
  `sightings.py`);
- a correction (see `corrections.py`);
- `luck:17`, which an earlier release wrote in place of `seen:`. It is a seed.
"""

import re
from collections.abc import Sequence
from copy import copy

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.expectation import quasi_random
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle import choices, doubts
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.record import corrections, finding
from battlecalc.engine.record.courses import Course, Leg, Pause, make_choice
from battlecalc.engine.record.sightings import Sighting, Who, sightings_of

UNSEEN = "~"
_SEEN = "seen:"
_LUCK = re.compile(r"luck:([0-9]{1,4})")


def seen_step(seen: Sequence[str]) -> str:
    return _SEEN + ".".join(seen)


class Journal:
    """The battle waits for choices. `steps` may differ from those given: a seed is rewritten."""

    def __init__(self, battle: Battle, steps: Sequence[str] = ()) -> None:
        self.battle = battle
        self.steps: list[str] = []
        self.latest = 0  # Where the events of the last turn start.
        self.course: Course | None = None  # Of the last leg.
        # These are of the turn that is under way, or else of the last one.
        self.moved: dict[Who, bool] = {}  # Whether each of the computer's was seen to move.
        self.foes_step: int | None = None  # The index of the computer's last choice.
        # The choices since the battle last ran, and how it stood before them.
        self._chosen: tuple[tuple[int, Choice], ...] = ()
        self._paused = battle
        self._turn_start = self._leg_start = 0
        self._leg_goes_on = False
        self._may_go_on = budget.until_spent(battle, budget.RECORD)
        followed = next((at for at, step in enumerate(steps) if not self.add(step)), len(steps))
        if followed < len(steps) and self.is_pending:
            followed -= len(self._chosen)
            del self.steps[-len(self._chosen) :]
            self.battle, self._chosen = self._paused, ()
            self.course = self.foes_step = None
            self._leg_goes_on = False
        self.left_over = list(steps[followed:])

    @property
    def position(self) -> int | None:
        """The one that chooses next. Mine come first, as they do in the game."""
        mine = human_position(self.battle)
        return next(iter(self.battle.waiting), None) if mine is None else mine

    @property
    def leg(self) -> Leg:
        """With the choices that have been made for it so far."""
        if self.course and self._leg_goes_on:
            start, chosen = self.course.leg.start, self.course.leg.chosen
            return Leg(start, chosen + self._chosen, self.course)
        return Leg(self._paused if self._chosen else self.battle, self._chosen)

    @property
    def is_at_rest(self) -> bool:
        """Whether nobody has chosen since the battle last ran, so that it can be corrected."""
        return not self._chosen

    @property
    def is_pending(self) -> bool:
        """Whether all have chosen, and the next step must say what was seen."""
        return bool(self._chosen) and len(self._chosen) == len(self._paused.waiting)

    @property
    def is_between_turns(self) -> bool:
        return self.battle.is_choosing and not (self._chosen or self.battle.outcome)

    @property
    def is_out_of_work(self) -> bool:
        return not self._may_go_on()

    @property
    def guessed_move(self) -> Sighting | None:
        """The first move of the last leg that only stands in for one that was not seen."""
        if not (self.course and self.is_at_rest and self.course.leg.start.is_choosing):
            return None
        unseen = {who: False for who, was_seen in self.moved.items() if not was_seen}
        return finding.obstacle_in(self.course, unseen)

    def before_this_turn(self) -> list[str]:
        """The steps up to the start of the turn that is under way, or else of the last one."""
        return self.steps[: self._turn_start]

    def steps_with(self, other: Course, named: int | None = None) -> list[str]:
        """If the last leg had gone that way. Its corrections stay, unless others would faint.

        `named` is the index of a choice of the leg that was not seen before.
        """
        assert self.course
        own = [each for each in self.steps[self._leg_start :] if not each.startswith(_SEEN)]
        if named is not None:
            own[named] = other.leg.chosen[named][1].name
        steps, last = self.steps[: self._leg_start], Pause(0, 0)
        for pause in other.pauses:
            seen = [each.text for each in other.sightings if last.events <= each.at < pause.events]
            steps += [*own[last.choices : pause.choices], seen_step(seen)]
            last = pause
        is_alike = who_stands(other.battle) == who_stands(self.course.battle)
        return steps + (own[last.choices :] if is_alike else [])

    def copy(self) -> "Journal":
        other = copy(self)
        other.battle = _with_its_log(self.battle)
        other.steps, other.moved = self.steps.copy(), self.moved.copy()
        return other

    def add(self, step: str) -> bool:
        """Applies a step, and returns whether it was valid here."""
        if self.is_pending:
            return self._take_seen(step) or self._take_luck(step)
        is_valid = self._choose(step) or self._correct(step)
        if is_valid:
            self.steps.append(step)
        return is_valid

    def take_the_likeliest(self) -> None:
        """In place of the step that is pending."""
        leg = self.leg
        # After a replacement, one that had not moved yet may do so.
        is_whole = leg.start.is_choosing and not leg.so_far
        moved = {who: seen for who, seen in self.moved.items() if seen or is_whole}
        self._take(finding.likeliest(leg, moved if leg.start.is_choosing else {}) or Course(leg))

    def _choose(self, step: str) -> bool:
        battle, position, name = self.battle, self.position, step.removesuffix(UNSEEN)
        if position is None:
            return False
        if not self._chosen:
            self._paused = _with_its_log(battle)
        choice = self._named(position, name) or self._unlisted_item(position, name)
        if choice is None:
            return False
        if self.is_between_turns:
            self._turn_start, self.moved, self.foes_step = len(self.steps), {}, None
        if battle.computer_at(position):
            self.foes_step = len(self.steps)
            if choice.kind in ("move", "struggle"):
                self.moved[position & 1, battle.battlers[position].place] = name == step
        self._chosen += ((position, choice),)
        if not self.is_pending:
            make_choice(battle, position, choice)
        return True

    def _named(self, position: int, name: str) -> Choice | None:
        legal = choices.legal(self.battle, position)
        return choices.named(name, {each.name: each for each in legal})

    def _unlisted_item(self, position: int, name: str) -> Choice | None:
        """What was seen to be used was there, whatever the bag was thought to hold."""
        kind, slug, *_rest = [*name.split(":"), ""]
        if kind != "item":
            return None
        side = self.battle.sides[position & 1]
        before, side.bag = side.bag, side.bag | {slug: side.bag.get(slug, 0) + 1}
        choice = self._named(position, name)
        if choice is None:
            side.bag = before
        else:
            self._paused = _with_its_log(self._paused)
            self._paused.sides[position & 1].bag = side.bag.copy()
        return choice

    def _correct(self, step: str) -> bool:
        is_valid = self.is_at_rest and corrections.apply(self.battle, step)
        self._leg_goes_on &= not is_valid
        return is_valid

    def _take_seen(self, step: str) -> bool:
        if not (step.startswith(_SEEN) and self._may_go_on()):
            return False
        leg, seen = self.leg, filter(None, step.removeprefix(_SEEN).split("."))
        if course := finding.as_seen(leg, [*(leg.so_far.seen if leg.so_far else ()), *seen]):
            self._take(course)
        return course is not None

    def _take(self, course: Course) -> None:
        so_far, earlier = course.leg.so_far, course.leg.start.events or []
        battle = course.battle.clone(course.battle.chance)
        battle.events = [*earlier, *(course.battle.events or ())]
        doubts.take(battle, course.doubts())
        for member, position in zip(battle.battlers, battle.positions, strict=True):
            if position.acts and self.moved.get((member.side, member.place)) is False:
                position.choice = None  # Its stand-in must not make a replacement look safe.
        if so_far is None:
            self._leg_start = len(self.steps) - len(self._chosen)
        self.steps.append(seen_step(course.seen[len(so_far.seen) if so_far else 0 :]))
        self._run_to(battle, course)

    def _take_luck(self, step: str) -> bool:
        """It is rewritten as what the seed gave, wherever that leads to the very same position."""
        if not (match := _LUCK.fullmatch(step)):
            return False
        rewritten, battle = self.copy(), self.battle.clone(quasi_random(int(match[1])))
        battle.events = []
        make_choice(battle, *self._chosen[-1])
        seen = [each.text for each in sightings_of(battle.events, doubles=battle.arena.doubles)]
        is_rewritten = rewritten.add(seen_step(seen))
        for member in rewritten.battle.battlers if is_rewritten else ():
            hp = battle.battlers[member.position].hp
            if doubts.hp_range(rewritten.battle, member) != (hp, hp):
                rewritten.add(f"hp:{member.position}:{hp}")
        is_the_same = is_rewritten and rewritten.battle.key() == battle.key()
        self.steps = rewritten.steps if is_the_same else [*self.steps, step]
        battle.events[:0] = self.battle.events or ()
        self._run_to(battle, None)
        return True

    def _run_to(self, battle: Battle, course: Course | None) -> None:
        if self._paused.is_choosing:
            self.latest = len(self._paused.events or ())
        self.battle, self.course, self._chosen = battle, course, ()
        self._leg_goes_on = bool(battle.replacing)


def _with_its_log(battle: Battle) -> Battle:
    clone = battle.clone(copy(battle.chance))
    clone.events = list(battle.events or ())
    return clone


def who_stands(battle: Battle) -> list[tuple[int, bool]]:
    return [(member.place, member.hp > 0) for member in battle.battlers]
