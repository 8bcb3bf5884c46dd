"""The plan that a query gives, with its marks, checked against the fight."""

import dataclasses

from msgspec.structs import replace

from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.policies.plan import NO_PLAN, Plan, When
from battlecalc.pages.fight_form.battle_inputs import BattleInputs
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.presenters.move_wording import pokemon_name
from dex.translation import gettext as _

_OF_THE_FOE = frozenset({"b-trainer", "b-trainer2", "b-team", "wild"})


def checked_plan(form: FightForm, inputs: BattleInputs, setup: Setup) -> Plan:
    """An empty plan if none is given. What does not fit is an error of the form's."""
    plan, size = inputs.plan or NO_PLAN, setup.teams[0].own_size
    if misfit := _why_not_fitting(plan, setup):
        form.add_error("a-plan", misfit)
    for name, places in (("a-precious", inputs.precious), ("a-expendable", inputs.expendable)):
        if wrong := [place for place in places or () if not 1 <= place <= size]:
            form.add_error(name, _("My party has no member %(place)s.") % {"place": wrong[0]})
    if inputs.precious or inputs.expendable:
        precious, expendable = (
            tuple(sorted(place - 1 for place in places or ()))
            for places in (inputs.precious, inputs.expendable)
        )
        plan = replace(plan, precious=precious, expendable=expendable)
    if not set(plan.precious).isdisjoint(plan.expendable):
        form.add_error("a-expendable", _("A Pokémon cannot be both precious and expendable."))
    return plan


def drop_a_plan_for_another_foe(form: FightForm, inputs: BattleInputs) -> None:
    """On a page, a plan does not outlive the team that it was made against. Its marks do."""
    names = (*form.changed, *form.patch) if form.snapshot is not None else ()
    if inputs.plan and not _OF_THE_FOE.isdisjoint(names):
        form.update(dataclasses.replace(inputs, plan=only_its_marks(inputs.plan)))


def put_aside_a_misfit(form: FightForm, inputs: BattleInputs, setup: Setup) -> None:
    """For a page on which the plan is no input, so that an error in it could not be mended."""
    if inputs.plan and (misfit := _why_not_fitting(inputs.plan, setup)):
        message = _("The plan no longer fits, and was put aside. %(cause)s")
        form.warnings.append(message % {"cause": misfit})
        marks = only_its_marks(inputs.plan)
        kept = marks if marks and not _why_not_fitting(marks, setup) else None
        form.update(dataclasses.replace(inputs, plan=kept))


def only_its_marks(plan: Plan) -> Plan | None:
    marks = Plan(precious=plan.precious, expendable=plan.expendable)
    return None if marks == NO_PLAN else marks


def _why_not_fitting(plan: Plan, setup: Setup) -> str:
    """Empty if all that it names is in this fight. It may name some that have fainted."""
    mine, theirs = setup.teams[0].without_ally().entrants, setup.teams[1].entrants
    roles = [role for answer in plan.answers for role in answer.cast]
    for place in (*plan.leads, *plan.precious, *plan.expendable, *[role.member for role in roles]):
        if place >= len(mine):
            return _("My party has no member %(place)s.") % {"place": place + 1}
    if len(plan.answers) > len(theirs):
        return _("The foe’s party has no member %(place)s.") % {"place": len(plan.answers)}
    named = [
        (mine[role.member], step.slot)
        for role in roles
        for step in role.steps
        if step.when is not When.ITEM
    ]
    named += [
        (foe, answer.shuttle.drains or 0)
        for foe, answer in zip(theirs, plan.answers, strict=False)
        if answer.shuttle
    ]
    for entrant, slot in named:
        moves = entrant.pokemon.moves
        if slot >= len(moves) and all(move.effect != "transform" for move in moves):
            facts = {"name": pokemon_name(entrant.pokemon), "slot": slot + 1}
            return _("%(name)s has no move %(slot)s.") % facts
    return ""
