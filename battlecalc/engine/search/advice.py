"""The best choice for side a: a plan is sought from here, and each choice is followed by it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import Struct, structs

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.analysis.rollouts import Experiment
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.plan import NO_ANSWER, NO_PLAN, Plan
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.engine.search import comparison
from battlecalc.engine.search.comparison import CandidateTally
from battlecalc.engine.search.planner import Planner, SearchState, new_search
from battlecalc.engine.search.scoring import Scorer
from battlecalc.engine.search.starts import Start

DEFAULT_ROLLOUTS = 400
_SEARCH_PER_ROLLOUT = 125  # Units of work, for each rollout that is asked for.
_SHARE_FOR_THE_SEARCH = 0.6  # Of a part, while the search goes on.
# The plan does not depend on the caller's seed, so neither does a close call.
_SEARCH_SEED = 2**40


class AdviceState(Struct, array_like=True):
    """All that the advice needs to resume."""

    search: SearchState
    tallies: list[CandidateTally]  # One for each choice, as the search's plan follows it.


class Advice:
    """For a position of side a that must choose. It never reads the battle's own random state."""

    def __init__(
        self, battle: Battle, position: int, plan: Plan = NO_PLAN, *, with_items: bool = True
    ) -> None:
        self._start = Start(battle, with_items=with_items)
        # First turns would be played anew from each turn that the plan found is sent back on.
        self._plan = structs.replace(plan, first_turns=None)
        self.battle, self.position = self._start.battle, position
        self.choices = choices.legal(self.battle, position)
        # What the given plan would choose, if it says anything of this fight.
        is_given = plan.answers or plan.leads or plan.first_turns or plan.temper
        self.planned = self._choice_of(plan) if is_given else None

    def new_state(self, lose_now: Sequence[float] | None = None) -> AdviceState:
        """`lose_now` is each choice's risk this turn, if that is known already."""
        if lose_now is None:
            found = risks(self.battle, self.position, self.choices, budget.RISKS_BEFORE_ADVICE)
            lose_now = [found[choice].lose for choice in self.choices]
        return AdviceState(new_search(self._start, self._plan), list(map(CandidateTally, lose_now)))

    def advance(
        self,
        state: AdviceState,
        work: float,
        seed: int = 0,
        rollouts: int = DEFAULT_ROLLOUTS,
        *,
        is_last_part: bool = False,
    ) -> bool:
        """Does one part, and returns whether the advice is complete."""
        search, before = state.search, state.search.plan
        if not search.is_complete:
            spent, limit = search.spent, _SEARCH_PER_ROLLOUT * min(rollouts, DEFAULT_ROLLOUTS)
            limit = min(limit, int(work / 2)) if is_last_part else limit
            planner = Planner(self._start, search, _SEARCH_SEED, limit, is_measured=False)
            if is_last_part:
                planner.finish()
            else:
                planner.advance(_SHARE_FOR_THE_SEARCH * work)
            work = max(1, work - (search.spent - spent))
        if search.plan != before:
            state.tallies = [CandidateTally(tally.lose_now) for tally in state.tallies]
        # While the plan may still change, more rollouts would be wasted.
        wanted = rollouts if search.is_complete else min(rollouts, comparison.FIRST_ROLLOUTS)
        plan = read_plan(search.plan)
        own = self._choice_of(plan)
        is_compared = comparison.compare(
            self._candidates(plan, own),
            state.tallies,
            seed,
            wanted,
            Budget(work),
            tries_each=is_last_part,
            favourite=self.choices.index(own),
        )
        return is_compared and search.is_complete

    def best(self, state: AdviceState) -> int:
        """The index of the choice. The given plan wins a close call, and then the plan found."""
        found = self.choices.index(self._choice_of(read_plan(state.search.plan)))
        best = comparison.best(state.tallies, found)
        if self.planned is None:
            return best
        planned = self.choices.index(self.planned)
        return (best, planned)[comparison.best([state.tallies[at] for at in (best, planned)], 1)]

    def goes_on_as_found(self, state: AdviceState, index: int) -> bool:
        """Whether the plan found says what follows that choice against the foes that are out."""
        plan = read_plan(state.search.plan)
        return not self._is_astray(self.choices[index], plan, self._choice_of(plan))

    def _is_astray(self, choice: Choice, plan: Plan, own: Choice) -> bool:
        """After a switch to one that has no part in it, the plan would only switch back."""
        answers = [plan.answer_to(foe.place) for foe in self.battle.battlers[1::2]]
        cast = {role.member for answer in answers for role in answer.cast}
        return choice.kind == "switch" and choice.member not in cast and choice != own

    def _choice_of(self, plan: Plan) -> Choice:
        return self._start.experiment(plan).policy(self.battle, self.position)

    def _candidates(self, plan: Plan, own: Choice) -> list[tuple[Experiment, Scorer]]:
        unanswered = plan
        for foe in self.battle.battlers[1::2]:
            unanswered = unanswered.with_answer(foe.place, NO_ANSWER)
        planned, unplanned = map(self._start.experiment, (plan, unanswered))
        scorer, found = Scorer(self.battle, plan), []
        for choice in self.choices:
            is_astray = self._is_astray(choice, plan, own)
            first_step = partial(turn.choose, number=self.position, choice=choice)
            found.append(
                (replace(unplanned if is_astray else planned, first_step=first_step), scorer)
            )
        return found
