"""The planner's inputs: the fight, what has happened in it so far, and the plan."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from battlecalc.engine.battle import turn
from battlecalc.engine.battle.choices import BACK
from battlecalc.engine.battle.players import Line
from battlecalc.engine.battle.setup import MAX_TEAM
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.plan import NO_PLAN, Plan
from battlecalc.engine.record.journal import Journal
from battlecalc.fight import edits
from battlecalc.fight.conversion import battle_under_way, setup_of
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.battle_inputs import (
    BattleInputs,
    battle_options,
    check_battle,
    check_rules,
)
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.plan_inputs import (
    checked_plan,
    drop_a_plan_for_another_foe,
    put_aside_a_misfit,
)
from battlecalc.pages.plan.line import whole_turns
from battlecalc.pages.plan.recording import Correction, Recording, mark_of
from battlecalc.pages.plan.save_state import keep_under_way_in_step
from battlecalc.presenters.progress import Parts
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web.inputs import groups, layout_of, optional, param
from dex.web.params import Choice, Flag, Integer, Text, quoted

MAX_STEPS_LENGTH = 20_000
MOST_LINE_TURNS = 30
_VIEWS = {"plan": gettext_lazy("The whole fight"), "steps": gettext_lazy("Turn by turn")}
_STEPS = Text(gettext_lazy("What has happened"), MAX_STEPS_LENGTH, default="")
_STEP = Text(gettext_lazy("What happened next"), 200, default="")
_OF_ONE_CLICK = ("step", "revised", "item_used", "rarity")


class PlanInputs(BattleInputs):
    steps: str = param(_STEPS)
    revised: str = param(_STEPS)  # All the steps, after a switch was pressed.
    step: str = param(_STEP)  # The one that was clicked, or the name of the list that has it.
    item_used: str = param(_STEP)
    rarity: str = param(_STEP)
    fix_at: str = param(_STEP)  # The mark of the moment for which the corrections were typed.
    view: str = param(Choice(gettext_lazy("View"), _VIEWS, default="steps"))
    under_way: bool = param(Flag(gettext_lazy("The battle is already under way")))
    items: bool = param(Flag(gettext_lazy("Weigh items")))
    keep_lead: bool = param(Flag(gettext_lazy("Keep my lead")))
    edit: int | None = optional(
        Integer(gettext_lazy("The foe whose answer is being changed"), 1, MAX_TEAM)
    )
    corrections: tuple[Correction, ...] = groups(
        Correction, {f"fix{position}_{{}}": None for position in range(4)}
    )


class PlanForm(FightForm):
    inputs: PlanInputs
    example = examples.FIRST_GYM
    stand_ins = tuple(example)
    plays_battles = True
    resumes_battles = True
    shows_circumstances = True
    takes_parties = True
    shows_sets = False
    hidden_params = frozenset({"steps", "a-line", "a-plan", "edit"})
    unlinked_params = frozenset(
        name
        for name in layout_of(PlanInputs).params
        if name.startswith(("fix", "edit")) or name in _OF_ONE_CLICK
    )

    def renamed(self, data: Mapping[str, str]) -> Mapping[str, str]:
        """A line of play is now the first turns of the plan, and My run now picks from the box."""
        self.opens_on_the_line = data.get("view", "").strip().lower() == "line"
        data = {name: text for name, text in data.items() if name != "box"}
        # A button named `view` would lose to the radio buttons, which come later in the form.
        if view := data.pop("show", "plan" if self.opens_on_the_line else ""):
            data["view"] = view
        return super().renamed(data)

    def prepare(self) -> None:
        # A correction's inputs are among the results, which an error would take off the page.
        for name in [name for name in self.errors if name.startswith("fix")]:
            self.warnings.append(f"{self.label(name)}: {' '.join(self.errors[name])}")
            self.ignore_error(name)
        check_rules(self)
        keep_under_way_in_step(self)
        drop_a_plan_for_another_foe(self, self.inputs)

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
        steps = [] if is_new_fight else _split(self.inputs.steps)
        revised = [] if is_new_fight else _split(self.inputs.revised)
        self.is_before_the_fight = not (steps or revised or self.inputs.under_way)
        self._take_the_plan()
        if self.errors:
            return
        self.recording = (
            Recording(self._opening(), []) if is_new_fight else self._record(steps, revised)
        )
        if len(",".join(self.recording.steps)) <= MAX_STEPS_LENGTH:
            steps = self.recording.steps
        else:
            self.warnings.append(_("The record is full, so nothing more can be added to it."))
            self.recording = Recording(self._opening(), steps)
        self.journal = self.recording.journal
        self.update(replace(self.inputs, steps=",".join(steps)))
        # A button's value has won over the hidden input, which must follow.
        self.patch["steps"] = {"value": self.inputs.steps}
        for name in ("a-line", "a-plan", "edit", "view"):
            self.patch[name] = {"value": self.shown(name)}
        self.is_before_the_fight = not (steps or self.inputs.under_way)

    @property
    def plan(self) -> Plan:
        """With the whole turns of the line as its first."""
        turns = whole_turns(self.journal.battle, self.inputs.line)
        is_line_due = turns and self.journal.is_between_turns
        first_turns = Line(turns) if is_line_due else None
        return structs.replace(self.inputs.plan or NO_PLAN, first_turns=first_turns)

    @property
    def wants_a_search(self) -> bool:
        """A plan that was given is only measured, until a better one is asked for."""
        return not (self.plan.leads or self.plan.answers or self.plan.temper or self.inputs.edit)

    def parts(self, *inputs: object, afresh: bool = False) -> Parts:
        """The plan's text changes as it is searched for, so it is not among the inputs."""
        linked = {name: text for name, text in self.link_params().items() if name != "a-plan"}
        teams = self.pasted_teams().items()
        # A link's team may end in a line break, which the form's copy of it loses.
        linked |= {f"{side}-team": team.digest for side, team in teams if team}
        sent = {} if afresh else self.data
        return Parts(sent, self.catalog.revision, sorted(linked.items()), *inputs)

    def _take_the_plan(self) -> None:
        """Its marks stay in its text, its first turns go to the line, and its leads come out."""
        self.setup = setup_of(self.fight, self.options)
        put_aside_a_misfit(self, self.inputs, self.setup)
        inputs = self.inputs
        plan = checked_plan(self, inputs, self.setup)
        if self.errors:
            return
        is_chosen_by_hand = self.snapshot is not None and self.has_newcomer("a")
        # A part of a search replaces only its panel, so the page's form would keep its old lead.
        is_a_part = "progress" in self.data or "improve" in self.data
        if plan.leads and self.is_before_the_fight and not is_a_part:
            if not (
                is_chosen_by_hand or inputs.keep_lead or inputs.line or self.setup.teams[0].ally
            ):
                self._lead_with(plan.leads)
            plan = structs.replace(
                plan, leads=tuple(self.setup.teams[0].starters()[: len(plan.leads)])
            )
        line, plan = inputs.line or plan.first_turns, structs.replace(plan, first_turns=None)
        kept = None if plan == NO_PLAN else plan
        self.update(replace(self.inputs, plan=kept, line=line, precious=None, expendable=None))

    def _lead_with(self, leads: tuple[int, ...]) -> None:
        fight = self.fight
        if set(leads) <= set(fight.a.standing):
            fight = edits.facing_with(fight, "a", leads[0])
            if leads[1:] and fight.a.partner != leads[1]:
                fight = edits.put_beside(fight, "a", leads[1])
        if fight is not self.fight:
            self.take_fight(fight)
            self.setup = setup_of(fight, self.options)

    def _opening(self) -> Battle:
        if self.inputs.under_way:
            return battle_under_way(self.fight, self.options)
        battle = self.setup.battle(0)
        turn.begin(battle)
        return battle

    def _record(self, steps: list[str], revised: list[str]) -> Recording:
        inputs = self.inputs
        retypes = inputs.fix_at == mark_of(steps)
        recording = Recording(self._opening(), revised or steps, retypes=retypes)
        if inputs.step == BACK.name and recording.may_take_back:
            return Recording(self._opening(), recording.steps[:-1])
        # A correction that names no moment is from a link of an earlier release.
        corrections = inputs.corrections if retypes or not (revised or inputs.fix_at) else ()
        if revised and not recording.left_over:
            recording.fill_in()
            corrections = recording.still_meant(corrections, Journal(self._opening(), steps))
        step = getattr(inputs, inputs.step) if inputs.step in _OF_ONE_CLICK else inputs.step
        is_recorded = not step or recording.grow(step)
        unread = [position for position in range(4) if f"fix{position}_hp" in self.unread]
        for member in recording.correct(corrections, unread):
            message = _("This is above its maximum HP, %(most)s.") % {"most": member.max_hp}
            self.warnings.append(f"{self.label(f'fix{member.position}_hp')}: {message}")
        if not (is_recorded or recording.click(step)):
            self.warnings.append(_("%(text)s cannot be recorded now.") % {"text": quoted(step)})
        if recording.left_over:
            self.warnings.append(_why_it_stops(recording))
        return recording


def _split(steps: str) -> list[str]:
    return list(filter(None, steps.split(",")))


def _why_it_stops(recording: Recording) -> str:
    journal = recording.journal
    if journal.is_out_of_work:
        message = _("The record is too long to follow past turn %(turn)s. Its rest is kept.")
    else:
        message = _(
            "With these teams, the record cannot be followed from %(text)s, in turn %(turn)s."
            " Its rest is kept until you record something else."
        )
    return message % {"turn": journal.battle.turn_at_hand, "text": quoted(recording.left_over[0])}
