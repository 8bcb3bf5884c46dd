"""The search for a plan, which takes a fight as a simulated battle does."""

from typing import TypedDict

from msgspec.structs import replace

from battlecalc.engine.analysis import budget
from battlecalc.engine.search.planner import Planner, SearchState, new_search
from battlecalc.engine.search.starts import BeforeTheFight, Start
from battlecalc.fight.conversion import battle_under_way
from battlecalc.fight.uncounted import uncounted_in
from battlecalc.pages.battle.form import BattleForm, SimulationInputs
from battlecalc.presenters.plan_words import PlanWords
from battlecalc.presenters.progress import Progress
from battlecalc.presenters.uncounted import uncounted_sentences
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web.api import Refused, api
from dex.web.costs import Cost, costs
from dex.web.inputs import optional
from dex.web.params import Text

_LONGEST_RESUME = 20_000


class SearchInputs(SimulationInputs):
    resume: str | None = optional(Text(gettext_lazy("Where the search goes on"), _LONGEST_RESUME))


class SearchForm(BattleForm):
    inputs: SearchInputs
    resumes_battles = True
    unlinked_params = BattleForm.unlinked_params | {"resume"}
    undocumented_params = BattleForm.undocumented_params | {"a-ai", "turns", "runs", "run"}


class FoeReply(TypedDict):
    slot: int
    words: str
    lose: float  # The chance that one of mine faints against it.


class LossReply(TypedDict):
    words: str
    run: int  # With the same `seed` and `a-plan`, `battle` plays this run again.


class PlanReply(TypedDict):
    plan: str
    leads: list[int]
    clean_win: float
    clean_win_interval: tuple[float, float]
    win: float
    mean_losses: float
    runs: int
    foes: list[FoeReply]  # In the order in which they usually come.
    typical_loss: LossReply | None
    complete: bool
    resume: str | None
    uncounted: list[str]
    warnings: list[str]


@costs(Cost.SIMULATION)
@api(SearchForm, methods=("GET", "POST"))
def plan(form: SearchForm) -> PlanReply:
    """One part of the search for a plan. Send the same again with `resume`, until `complete`."""
    inputs = form.inputs
    given = replace(form.plan, first_turns=inputs.line or form.plan.first_turns)
    is_lead_fixed = bool(form.data.get("a-slot") or given.first_turns)
    start: Start = BeforeTheFight(form.setup_as_given, is_lead_fixed=is_lead_fixed)
    if is_under_way := form.fight.mid_battle is not None:
        start = Start(battle_under_way(form.fight, form.options))
    progress = Progress("plan", form.catalog.revision, sorted(form.link_params().items()))
    state = progress.read(inputs.resume, SearchState) if inputs.resume else new_search(start, given)
    if state is None:
        message = _("This is not from a search of this very fight, or the site’s data has changed.")
        raise Refused("resume", message)
    planner = Planner(start, state, inputs.seed, budget.PLAN)
    planner.advance(budget.PLAN_PER_PART)
    survey, words = state.survey, PlanWords(start.battle, state.plan, state.survey)
    loss = survey.typical_loss()
    return PlanReply(
        plan=state.plan,
        leads=[place + 1 for place in planner.plan.leads],
        clean_win=survey.clean_win,
        clean_win_interval=survey.clean_win_interval,
        win=survey.win,
        mean_losses=survey.mean_losses,
        runs=survey.rollouts,
        foes=[FoeReply(slot=e.foe.place + 1, words=e.words, lose=e.lose) for e in words.foes()],
        typical_loss=LossReply(words=words.loss(*loss[:2]), run=loss[2] + 1) if loss else None,
        complete=state.is_complete,
        resume=None if state.is_complete else progress.write(state),
        uncounted=uncounted_sentences(uncounted_in(form.fight, is_under_way=is_under_way)),
        warnings=form.warnings + form.notes,
    )
