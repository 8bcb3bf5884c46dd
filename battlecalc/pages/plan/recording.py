"""What one request does to the record: the HP that was typed, and then the click."""

import re
import zlib
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from battlecalc import labels
from battlecalc.engine.battle import doubts, turn
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.record import questions
from battlecalc.engine.record.corrections import BAR_PIXELS, HEALTHY
from battlecalc.engine.record.journal import Journal, who_stands
from battlecalc.formats.paste.sets import MAX_HP
from battlecalc.presenters.narration import STAGE_NAMES
from dex.lazy_translation import gettext_lazy
from dex.web.inputs import Inputs, optional, optional_row
from dex.web.params import Choice, Integer, Label, Param

# The steps that an input of the page holds. An HP of 0 is a faint, after which the fight goes on.
_TYPED = re.compile(r"(hp|bar):([0-3]):([1-9][0-9]{0,3})")
_GROWTH = re.compile("level:|learn:")
STATUSES: dict[str, Label] = {
    HEALTHY: gettext_lazy("Healthy"),
    **{status.value: name for status, name in labels.STATUSES.items()},
}
_STAGES: dict[str, Param[Any]] = {
    key: Integer(name, -MAX_STAGE, MAX_STAGE) for key, name in STAGE_NAMES.items()
}


class Correction(Inputs):
    hp: int | None = optional(Integer(gettext_lazy("HP"), 0, MAX_HP))
    bar: int | None = optional(Integer(gettext_lazy("HP bar"), 1, BAR_PIXELS))
    status: str | None = optional(Choice(gettext_lazy("Status"), STATUSES))
    stages: tuple[int | None, ...] = optional_row(_STAGES)


def split_typed(steps: Sequence[str]) -> tuple[list[str], list[str]]:
    """The steps before the last ones that were typed, and those."""
    count = len(steps)
    while count and _TYPED.fullmatch(steps[count - 1]):
        count -= 1
    return list(steps[:count]), list(steps[count:])


def mark_of(steps: Sequence[str]) -> str:
    """It tells the inputs of one moment of the fight from those of any other."""
    text = ",".join(split_typed(steps)[0])
    return f"{zlib.crc32(text.encode(errors='replace')):x}"


def typed_values(steps: Sequence[str]) -> dict[tuple[str, int], int]:
    """By "hp" or "bar", and position."""
    matches = filter(None, map(_TYPED.fullmatch, split_typed(steps)[1]))
    return {(each[1], int(each[2])): int(each[3]) for each in matches}


class Recording:
    def __init__(self, opening: Battle, steps: Sequence[str], *, retypes: bool = False) -> None:
        """With `retypes`, the page's inputs take the place of the steps that they hold."""
        before, typed = split_typed(steps)
        self.journal = journal = Journal(opening, before)
        self._last_typed = typed_values(typed)
        # By position: what the turn leaves room for, before anything was typed.
        self.expected = _hp_ranges(journal.battle)
        self.left_over = journal.left_over and journal.left_over + typed
        if not (self.left_over or retypes):
            added = next((at for at, step in enumerate(typed) if not journal.add(step)), len(typed))
            self.left_over = typed[added:]
        if journal.is_pending:
            journal.take_the_likeliest()
            self.expected = _hp_ranges(journal.battle)

    @property
    def steps(self) -> list[str]:
        return self.journal.steps + self.left_over

    @property
    def has_begun(self) -> bool:
        """Whether it holds more than the HP before the first turn."""
        return bool(split_typed(self.steps)[0])

    @property
    def may_be_corrected(self) -> bool:
        """Where a record has stopped short, what was typed for its end would not fit."""
        return self.journal.is_at_rest and not self.left_over

    @property
    def may_take_back(self) -> bool:
        """Whether its last step is the first of my two choices in a double battle."""
        is_halfway = not self.journal.is_at_rest and turn.may_take_back(self.journal.battle)
        return is_halfway and not self.left_over

    def still_meant(
        self, corrections: Sequence[Correction], typed_in: Journal
    ) -> tuple[Correction, ...]:
        """After a switch, what was typed holds for each one that stands where it stood."""
        then, now = who_stands(typed_in.battle), who_stands(self.journal.battle)
        return tuple(
            each if old == new else replace(each, hp=None, bar=None)
            for each, old, new in zip(corrections, then, now, strict=False)
        )

    def grow(self, step: str) -> bool:
        """Takes a level or its move. It goes before a typed HP, which includes its gain."""
        if not (self.may_be_corrected and _GROWTH.match(step) and self.journal.add(step)):
            return False
        self.expected = _hp_ranges(self.journal.battle)
        return True

    def correct(self, corrections: Sequence[Correction], unread: Container[int]) -> list[Member]:
        """Returns those whose HP was refused, as it is above their maximum. A faint comes last.

        They keep the HP that was typed last, and so do the positions in `unread`.
        """
        if not self.may_be_corrected:
            return []
        pairs = list(zip(self.journal.battle.battlers, corrections, strict=False))
        refused = [member for member, each in pairs if each.hp and each.hp > member.max_hp]
        steps = []
        for member, correction in pairs:
            is_good = member not in refused and member.position not in unread
            hp = correction.hp if is_good else self._last_typed.get(("hp", member.position))
            steps += _steps_for(member, replace(correction, hp=hp))
        for step in sorted(steps, key=lambda step: bool(re.fullmatch("hp:.:0", step))):
            self.journal.add(step)
        return refused

    def click(self, step: str) -> bool:
        """Returns whether the step fits. My forced choices come before it, if it needs them."""
        if not self.journal.add(step):
            ahead = self.ahead()
            if not ahead.add(step):
                return False
            self.journal = ahead
        self.left_over = []
        questions.fill_in(self.journal)
        self.expected = _hp_ranges(self.journal.battle)
        return True

    def fill_in(self) -> None:
        count = len(self.journal.steps)
        questions.fill_in(self.journal)
        if len(self.journal.steps) > count:
            self.expected = _hp_ranges(self.journal.battle)

    def ahead(self) -> Journal:
        """After my forced choices, which are written down only with the next click."""
        ahead = self.journal.copy()
        questions.make_forced_choices(ahead)
        return ahead


def _hp_ranges(battle: Battle) -> list[tuple[int, int]]:
    return [doubts.hp_range(battle, member) for member in battle.battlers]


def _steps_for(member: Member, correction: Correction) -> list[str]:
    position = member.position
    stages = zip(STAGE_KEYS, member.volatile.stages, correction.stages, strict=True)
    steps = [f"stage:{position}:{key}:{new}" for key, old, new in stages if new not in (None, old)]
    if correction.status not in (None, member.status or HEALTHY):
        steps.append(f"status:{position}:{correction.status}")
    for kind, value in (("bar", correction.bar), ("hp", correction.hp)):
        if value is not None:
            steps.append(f"{kind}:{position}:{value}")
    return steps
