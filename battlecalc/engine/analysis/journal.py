"""A real fight as a player records it: each side's choices, how each turn went, and corrections.

A step is a choice's name, `luck:17` for the sample that matched (see `turn_outcomes.py`), or a
correction of one position, counted from 0: `hp:1:35`, `status:0:burn`, `stage:0:atk:-1`.
"""

import re
from collections.abc import Sequence

from battlecalc.engine.analysis import turn_outcomes
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle import choices, health, statuses, turn
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.conditions import STAGE_KEYS, Status
from battlecalc.engine.opponents import chooser

HEALTHY = "none"
_LUCK = re.compile(r"luck:([0-9]{1,4})")
_HP = re.compile(r"hp:([0-3]):([0-9]{1,4})")
_STATUS = re.compile(rf"status:([0-3]):({'|'.join([*Status, HEALTHY])})")
_STAGE = re.compile(rf"stage:([0-3]):({'|'.join(STAGE_KEYS)}):(-?[0-{MAX_STAGE}])")


class Journal:
    """Plays the steps on a battle that waits for choices, as far as they can be followed."""

    def __init__(self, battle: Battle, steps: Sequence[str] = ()) -> None:
        self.battle = battle
        self.steps: list[str] = []
        self.pending: Choice | None = (
            None  # the last choice of a turn, which waits for a `luck:` step
        )
        self.latest = 0  # where the events of the last turn start
        self._turn_starts = [0]
        for step in steps:
            if not self.add(step):
                break

    @property
    def position(self) -> int | None:
        """The one that chooses next. Mine come first, as they do in the game."""
        mine = human_position(self.battle)
        return next(iter(self.battle.waiting), None) if mine is None else mine

    @property
    def is_between_turns(self) -> bool:
        battle = self.battle
        nobody_has_chosen = not any(position.choice for position in battle.positions)
        return battle.is_choosing and nobody_has_chosen and not (self.pending or battle.outcome)

    def before_this_turn(self) -> list[str]:
        """The steps up to the start of the turn that is under way, or else of the last one."""
        starts = [start for start in self._turn_starts if start < len(self.steps)]
        return self.steps[: starts[-1] if starts else 0]

    def add(self, step: str) -> bool:
        """Applies a step, and returns whether it was valid here."""
        played_on = bool(self.pending)
        if not (
            self._take_luck(step) if self.pending else self._choose(step) or self._correct(step)
        ):
            return False
        self.steps.append(step)
        if self.is_between_turns and not played_on and self._turn_starts[1:]:
            self._turn_starts.pop()  # A correction belongs to the turn before it.
        if self.is_between_turns:
            self._turn_starts.append(len(self.steps))
        return True

    def _choose(self, name: str) -> bool:
        battle, position = self.battle, self.position
        legal = [] if position is None else choices.legal(battle, position)
        if position is None or not (
            choice := choices.named(name, {each.name: each for each in legal})
        ):
            return False
        if computer := battle.computer_at(position):
            chooser.observe(battle, position, computer, choice)
        if len(battle.waiting) > 1:
            turn.choose(battle, position, choice)
        else:
            self.pending = choice
        return True

    def _take_luck(self, step: str) -> bool:
        match, position = _LUCK.fullmatch(step), self.position
        if not match or position is None or self.pending is None:
            return False
        if self.battle.is_choosing:
            self.latest = len(self.battle.events or ())
        turn_outcomes.play(self.battle, position, self.pending, int(match[1]))
        self.pending = None
        return True

    def _correct(self, step: str) -> bool:
        battle = self.battle
        match = _HP.fullmatch(step) or _STATUS.fullmatch(step) or _STAGE.fullmatch(step)
        if not (match and self.is_between_turns and int(match[1]) in battle.waiting):
            return False
        member = battle.battlers[int(match[1])]
        if match.re is _HP:
            return self._set_hp(member, int(match[2]))
        if match.re is _STAGE:
            member.volatile.stages[STAGE_KEYS.index(match[2])] = int(match[3])
            return True
        statuses.cure(battle, member)
        if match[2] != HEALTHY:
            statuses.give(battle, member, Status(match[2]))
        return True

    def _set_hp(self, member: Member, hp: int) -> bool:
        if hp > member.max_hp:
            return False
        if hp:
            member.hp = hp
        else:
            health.hurt(self.battle, member, member.hp, kind="damage")
            turn.reopen(self.battle)
        return True
