"""The planner's inputs: the fight, what has happened in it so far, and a line of play."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from battlecalc import labels
from battlecalc.engine.analysis.journal import HEALTHY, Journal
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.fight.conversion import battle_under_way, setup_of
from battlecalc.formats.paste.sets import MAX_HP
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.battle_inputs import (
    BattleInputs,
    battle_options,
    check_battle,
    check_rules,
)
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.team_paste import TEAM, PastedTeam
from battlecalc.presenters.narration import STAGE_NAMES
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web.inputs import Inputs, groups, layout_of, optional, optional_row, param
from dex.web.params import Choice, Flag, Integer, Label, Param, Text, quoted

MAX_STEPS_LENGTH = 6000
MOST_RECRUITS = 30
MOST_LINE_TURNS = 30
CORRECTION_STATUSES: dict[str, Label] = {
    HEALTHY: gettext_lazy("Healthy"),
    **{status.value: name for status, name in labels.STATUSES.items()},
}
_VIEWS = {"steps": gettext_lazy("Turn by turn"), "line": gettext_lazy("A line of play")}
_STAGES: dict[str, Param[Any]] = {
    key: Integer(name, -MAX_STAGE, MAX_STAGE) for key, name in STAGE_NAMES.items()
}


class Correction(Inputs):
    hp: int | None = optional(Integer(gettext_lazy("HP"), 0, MAX_HP))
    status: str | None = optional(Choice(gettext_lazy("Status"), CORRECTION_STATUSES))
    stages: tuple[int | None, ...] = optional_row(_STAGES)


class PlanInputs(BattleInputs):
    steps: str = param(Text(gettext_lazy("What has happened"), MAX_STEPS_LENGTH, default=""))
    view: str = param(Choice(gettext_lazy("View"), _VIEWS, default="steps"))
    under_way: bool = param(Flag(gettext_lazy("The battle is already under way")))
    items: bool = param(Flag(gettext_lazy("Weigh items")))
    box: PastedTeam | None = optional(
        replace(TEAM, label=gettext_lazy("My box"), most=MOST_RECRUITS)
    )
    corrections: tuple[Correction, ...] = groups(
        Correction, {f"fix{position}_{{}}": None for position in range(4)}
    )


class PlanForm(FightForm):
    inputs: PlanInputs
    example = examples.FIRST_GYM
    stand_ins = tuple(example)
    plays_battles = True
    shows_circumstances = True
    takes_parties = True
    shows_sets = False
    hidden_params = frozenset({"steps", "a-line"})
    unlinked_params = frozenset(
        name for name in layout_of(PlanInputs).params if name.startswith(("fix", "box"))
    )

    def prepare(self) -> None:
        # A correction's inputs are among the results, which an error would take off the page.
        for name in [name for name in self.errors if name.startswith("fix")]:
            self.warnings.append(f"{self.label(name)}: {' '.join(self.errors[name])}")
            self.ignore_error(name)
        check_rules(self)

    def clean(self) -> None:
        self.options = battle_options(self.inputs, self.fight)
        check_battle(self, self.fight, self.options, is_under_way=self.inputs.under_way)
        if self.inputs.line and len(self.inputs.line.turns) > MOST_LINE_TURNS:
            self.add_error(
                "a-line", _("A line has at most %(most)s turns.") % {"most": MOST_LINE_TURNS}
            )
        if self.errors:
            return
        # The steps were taken in another fight.
        is_new_fight = self.snapshot is not None and any(map(self.has_newcomer, "ab"))
        steps = [] if is_new_fight else list(filter(None, self.inputs.steps.split(",")))
        self.journal = Journal(self._opening(), steps)
        if left_over := steps[len(self.journal.steps) :]:
            message = _("The fight has changed, so what was recorded stops before %(text)s.")
            self.warnings.append(message % {"text": quoted(left_over[0])})
        elif corrected := self._correct():
            steps += corrected
        self.update(
            replace(self.inputs, steps=",".join(steps), corrections=PlanInputs().corrections)
        )
        # A button's value has won over the hidden input, which must follow.
        self.patch["steps"] = {"value": self.inputs.steps}
        self.patch["a-line"] = {"value": self.shown("a-line")}

    @cached_property
    def setup(self) -> Setup:
        return setup_of(self.fight, self.options)

    def _opening(self) -> Battle:
        if self.inputs.under_way:
            return battle_under_way(self.fight, self.options)
        battle = self.setup.battle(0)
        turn.begin(battle)
        return battle

    def _correct(self) -> list[str]:
        """Takes what differs in the corrections, and returns it as steps. A faint comes last."""
        battlers = self.journal.battle.battlers
        steps = [
            step
            for member, correction in zip(battlers, self.inputs.corrections, strict=False)
            for step in self._steps_for(member, correction)
        ]
        steps.sort(key=lambda step: step.startswith("hp:") and step.endswith(":0"))
        return [step for step in steps if self.journal.add(step)]

    def _steps_for(self, member: Member, correction: Correction) -> list[str]:
        position, hp = member.position, correction.hp
        stages = zip(STAGE_KEYS, member.volatile.stages, correction.stages, strict=True)
        steps = [
            f"stage:{position}:{key}:{new}" for key, old, new in stages if new not in (None, old)
        ]
        if correction.status not in (None, member.status or HEALTHY):
            steps.append(f"status:{position}:{correction.status}")
        if hp is not None and hp > member.max_hp:
            message = _("This is above its maximum HP, %(most)s.") % {"most": member.max_hp}
            self.warnings.append(f"{self.label(f'fix{position}_hp')}: {message}")
        elif hp not in (None, member.hp):
            steps.append(f"hp:{position}:{hp}")
        return steps
