"""The buttons that change a plan's answer to one foe. Each carries the plan that it would make."""

from typing import NamedTuple

from msgspec.structs import replace

from battlecalc.engine.battle.member import Member
from battlecalc.engine.policies.plan import (
    MAX_ROLES,
    MAX_STEPS,
    NO_ANSWER,
    Answer,
    Caution,
    Plan,
    PlanStep,
    Role,
)
from battlecalc.engine.policies.plan_text import write_plan
from battlecalc.engine.search.candidates import Candidates
from battlecalc.engine.search.starts import Start
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.plan_words import PlanWords
from dex.translation import gettext as _


class Option(NamedTuple):
    text: str
    plan: str
    is_chosen: bool


class OptionRow(NamedTuple):
    title: str
    options: list[Option]
    is_of_a_role: bool = False  # It belongs to the Pokémon that a row above it has chosen.


class Editor(NamedTuple):
    foe: int
    rows: list[OptionRow]


def editor_of(start: Start, plan: Plan, number: int | None, words: PlanWords) -> Editor | None:
    """`number` counts the foes from 1."""
    foes = start.battle.sides[1].team
    if number is None or number > len(foes):
        return None
    return Editor(number - 1, _Rows(start, plan, foes[number - 1], words).all())


class _Rows:
    def __init__(self, start: Start, plan: Plan, foe: Member, words: PlanWords) -> None:
        self._start, self._plan, self._foe, self._words = start, plan, foe, words
        self._answer, self._candidates = (
            plan.answer_to(foe.place),
            Candidates(start.battle, foe.place),
        )
        self._names = Narrator(start.battle).names[0]

    def all(self) -> list[OptionRow]:
        answer, is_double = self._answer, self._start.battle.arena.doubles
        rows = []
        for at in range(min(len(answer.roles) + 1, MAX_ROLES)):
            later = _("Together with") if is_double else _("Relieved by")
            rows.append(self._who(later if at else _("Met by"), at))
            rows += self._of_the_role(answer.roles[at]) if at < len(answer.roles) else []
        if answer.roles and not is_double:
            rows.append(self._opener())
            rows += [self._shuttle(), *self._of_the_role(answer.opener)] if answer.opener else []
        return rows

    def _option(self, text: str, answer: Answer) -> Option:
        plan = self._start.with_answer(self._plan, self._foe.place, answer)
        return Option(text, write_plan(plan), answer == self._answer)

    def _who(self, title: str, at: int) -> OptionRow:
        answer = self._answer
        before, present, after = (
            answer.roles[:at],
            answer.roles[at : at + 1],
            answer.roles[at + 1 :],
        )
        options = [
            self._option(
                _("Whoever fares best"), replace(answer, roles=before) if at else NO_ANSWER
            )
        ]
        for place in self._candidates.steps:
            if any(role.member == place for role in before):
                continue
            role = next((each for each in (*present, *after) if each.member == place), Role(place))
            roles = (*before, role, *[each for each in after if each.member != place])
            is_opener = answer.opener is not None and answer.opener.member == place
            changed = Answer(roles) if is_opener else replace(answer, roles=roles)
            options.append(self._option(self._names[place], changed))
        return OptionRow(title, options)

    def _opener(self) -> OptionRow:
        answer, taken = self._answer, {role.member for role in self._answer.roles}
        options = [self._option(_("Nobody"), Answer(answer.roles))]
        for place in [each for each in self._candidates.steps if each not in taken]:
            is_chosen = answer.opener is not None and answer.opener.member == place
            changed = answer if is_chosen else replace(answer, opener=Role(place))
            options.append(self._option(self._names[place], changed))
        return OptionRow(_("Before them, as it comes in"), options)

    def _shuttle(self) -> OptionRow:
        answer = self._answer
        options = [self._option(_("No"), replace(answer, shuttle=None))]
        for shuttle in self._candidates.shuttles_of(answer.cast[0].member, answer.cast[1].member):
            text = self._words.shuttle_end(shuttle, self._foe)
            options.append(self._option(text, replace(answer, shuttle=shuttle)))
        return OptionRow(_("Switch back and forth"), options, is_of_a_role=True)

    def _of_the_role(self, role: Role) -> list[OptionRow]:
        rows = [self._move(role, steps) for steps in self._candidates.steps.get(role.member, ())]
        cautions = {
            Caution.CAREFUL: _("when any hit could knock it out"),
            Caution.BOLD: _("when a usual hit could"),
            Caution.TO_THE_END: _("never"),
        }
        options = [
            self._option(text, self._answer.with_role(role, replace(role, caution=caution)))
            for caution, text in cautions.items()
        ]
        return [*rows, OptionRow(_("Leaves"), options, is_of_a_role=True)]

    def _move(self, role: Role, steps: list[PlanStep]) -> OptionRow:
        member = self._start.battle.sides[0].team[role.member]
        present = [each for each in role.steps if each.subject == steps[0].subject]
        without = tuple(each for each in role.steps if each not in present)

        def option(text: str, new_steps: tuple[PlanStep, ...]) -> Option:
            return self._option(text, self._answer.with_role(role, replace(role, steps=new_steps)))

        is_attack = self._candidates.is_attack(role.member, steps[0])
        options = [option(_("when it is best") if is_attack else _("never"), without)]
        offered = (
            [*present, *[replace(each, above=present[0].above) for each in steps]]
            if present
            else steps
        )
        for step in sorted(set(offered), key=lambda each: (each.when, each.amount)):
            if present:
                changed = tuple(step if each in present else each for each in role.steps)
            else:
                changed = self._candidates.with_step(role, step).steps[:MAX_STEPS]
            options.append(
                option(self._words.condition(member, step, self._foe) or _("always"), changed)
            )
        return OptionRow(self._words.step_name(member, steps[0]), options, is_of_a_role=True)
