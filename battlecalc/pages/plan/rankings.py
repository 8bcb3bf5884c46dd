"""The parts of the planner's rankings: of this turn's choices, and of recruits from the box."""

from typing import Any

from msgspec.structs import replace

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.policies.plan import NO_PLAN
from battlecalc.engine.search import comparison
from battlecalc.engine.search.advice import DEFAULT_ROLLOUTS
from battlecalc.engine.search.comparison import CandidateTally
from battlecalc.engine.search.recruits import with_each_recruit
from battlecalc.engine.search.scoring import Scorer
from battlecalc.engine.search.starts import BeforeTheFight
from battlecalc.fight.conversion import newcomer_of
from battlecalc.pages.plan.form import PlanForm
from battlecalc.presenters import ranking
from battlecalc.presenters.narration import Narrator
from dex.translation import active_language
from dex.translation import gettext as _


def advice_part(form: PlanForm) -> dict[str, Any] | None:
    battle = form.journal.battle
    if form.journal.pending or (position := human_position(battle)) is None:
        return None
    plan, parts = replace(form.plan, first_turns=None), form.parts("advice", form.plan)
    return ranking.advice_part(battle, position, plan, parts, with_items=form.inputs.items)


def recruits_part(form: PlanForm) -> dict[str, Any] | None:
    """Those of the box who stand and are not in the party, beside the party as it is."""
    party = {(each.pokemon.species, each.pokemon.nickname) for each in form.party("a").members}
    recruits = [
        newcomer_of(form.fight, "a", each.healed())
        for each in (form.inputs.box.paste.sets if form.inputs.box else ())
        if not each.fainted and (each.pokemon.species, each.pokemon.nickname) not in party
    ]
    spare, setups = with_each_recruit(form.setup, recruits)
    members, names = Narrator(form.setup.battle(0)).names[0], [_("The party as it is")]
    for pokemon in (recruit.pokemon for recruit in recruits):
        name = pokemon.nickname or pokemon.species.name_in(active_language())
        if spare is None:
            names.append(_("With %(name)s") % {"name": name})
        else:
            words = {"name": name, "other": members[spare]}
            names.append(_("%(name)s in place of %(other)s") % words)
    parts = form.parts("recruits", form.inputs.box and form.inputs.box.text)
    tallies = parts.resume(list[CandidateTally], lambda: [CandidateTally() for _each in names])
    if tallies is None:
        return None
    starts = [BeforeTheFight(setup) for setup in (form.setup, *setups)]
    candidates = [(each.experiment(NO_PLAN), Scorer(each.battle, NO_PLAN)) for each in starts]
    work = Budget(0 if parts.is_stopped else ranking.work_left(starts[0].battle))
    is_complete = comparison.compare(
        candidates, tallies, 0, DEFAULT_ROLLOUTS, work, tries_each=False
    )
    return ranking.ranking(names, tallies, comparison.best(tallies, 0), parts, tallies, is_complete)
