"""A side that follows a line: choices written beforehand, such as `1.2.s3` or `1b-3a.s3-2p`."""

import re
from typing import cast

from msgspec.structs import replace

from battlecalc.engine.battle import choices, switching
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice, Line, TargetLetter
from battlecalc.engine.battle.state import Battle

MAX_LINE_TURNS = 200

_STEP = re.compile(r"(?P<slot>[1-4])(?P<target>[abp]?)|s(?P<member>[1-6])")


class BadLine(ValueError):
    def __init__(self, turn: int, text: str) -> None:
        super().__init__(f"turn {turn} of the line, {text!r}, is not a choice such as 1, 2b or s3")
        self.turn, self.text = turn, text


def read_line(text: str) -> Line:
    """Turns have `.` between them, and a double battle's two positions `-`."""
    turns = []
    for number, written in enumerate("".join(text.lower().split()).strip(".").split("."), 1):
        steps = [_STEP.fullmatch(each) for each in written.split("-")]
        if len(steps) > 2 or not all(steps):
            raise BadLine(number, written)
        turns.append(tuple(_choice(step) for step in steps if step))
    return Line(tuple(turns))


def write_line(line: Line) -> str:
    return ".".join("-".join(map(_written, turn)) for turn in line.turns)


def choose(battle: Battle, position: int, line: Line) -> Choice:
    if battle.replacing:
        return Choice("switch", member=battle.bench(position)[0].place)
    return choose_turn(battle, position, line.turns[battle.turn % len(line.turns)])


def choose_turn(battle: Battle, position: int, steps: tuple[Choice, ...]) -> Choice:
    """A step that is not allowed now becomes the first usable move, with the same target."""
    member = battle.battlers[position]
    # A turn that names one choice gives it to both positions.
    step = steps[-1] if position > 1 else steps[0]
    if step.kind == "switch" and _may_switch(battle, member, step.member):
        return step
    usable = choices.usable_slots(battle, member)
    if not usable:
        return choices.STRUGGLE
    if step.kind != "move" or step.slot not in usable:
        step = Choice("move", usable[0], target=step.target)
    if battle.arena.doubles or step.target:
        return replace(step, target=_letter(battle, member, step))
    return step


def _choice(step: re.Match[str]) -> Choice:
    if step["member"]:
        return Choice("switch", member=int(step["member"]) - 1)
    return Choice("move", int(step["slot"]) - 1, target=cast(TargetLetter, step["target"]))


def _written(choice: Choice) -> str:
    if choice.kind == "switch":
        return f"s{choice.member + 1}"
    return f"{choice.slot + 1}{choice.target}"


def _may_switch(battle: Battle, member: Member, place: int) -> bool:
    can_come = any(each.place == place for each in battle.bench(member.position))
    return can_come and not switching.is_trapped(battle, member)


def _letter(battle: Battle, member: Member, step: Choice) -> TargetLetter:
    """The step's target, or the first allowed one if that position is empty."""
    allowed = choices.target_letters(battle, member, member.slots[step.slot].move)
    return step.target if step.target in allowed else allowed[0]
