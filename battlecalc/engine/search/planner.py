"""The search for a plan. It improves the answer to one foe at a time, and can stop and resume.

For each foe, a few generations of candidates are screened on that foe alone. The best then play
whole fights against the present plan, which one of them replaces if it does better.
"""

from collections import Counter
from random import Random
from typing import NamedTuple, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.runner import evenly, run_rollouts
from battlecalc.engine.battle.generator import rollout_seed
from battlecalc.engine.battle.member import BENCHED
from battlecalc.engine.battle.setup import MAX_TEAM
from battlecalc.engine.policies.plan import NO_ANSWER, Plan, Temper
from battlecalc.engine.policies.plan_text import read_plan, write_plan
from battlecalc.engine.search.candidates import Candidates
from battlecalc.engine.search.race import Contender, Race
from battlecalc.engine.search.scoring import Scorer
from battlecalc.engine.search.starts import Start
from battlecalc.engine.search.survey import PlanSurvey, Surveyor, surveyed

T = TypeVar("T")


class _Stage(NamedTuple):
    rollouts: int  # That each contender has by its end.
    keeps: int  # Of those that have just that many.
    is_screening: bool = False
    breeds: int = 0  # The variations that then join.


_FOR_THE_WHOLE_PLAN = (_Stage(12, 3), _Stage(24, 2), _Stage(40, 1))
_FOR_A_FOE = (
    *(_Stage(3, 14, True), _Stage(8, 5, True, breeds=30)),
    *(_Stage(3, 10, True), _Stage(8, 6, True, breeds=24)),
    *(_Stage(3, 8, True), _Stage(8, 9, True), _Stage(24, 4, True)),
    *(_Stage(24, 3), _Stage(56, 2), _Stage(110, 1), _Stage(180, 1)),
)
_USUAL_ROLLOUT = 45  # The units of work that one of six against six takes.
_MOST_IDEAS = 54
_SCALE_FOR_TEMPERS = 3
_LEAST_LIMIT_FOR_TEMPERS = 100_000  # A shorter search needs all its work for the foes.
_SHUTTLES_TRIED = 6
_PROMISING = 0.01  # The gain in a screening that earns whole fights.
_HOPELESS = -0.4  # In standard errors, the gain at which a contender drops out.
_FEWEST_FOR_A_PROOF = 48
_PROVEN = 2.2  # The gain at which the best needs no more rollouts.
_BETTER = 0.5  # The gain at which it replaces the present plan.
_FIRST_SURVEY, _SURVEY = 24, 48
_FINAL_SURVEY = (400, 1200)  # The fewest rollouts, and the most.
_FINAL_ERROR = 0.015  # The standard error that the final survey aims at.
_SAFE_ENOUGH = 0.995
_SOME_TROUBLE = 0.04  # A foe that gives less is not among the first to be looked at.
_PATIENCE = 0.55  # The share of the limit that may bring nothing before the search ends.
_MOST_FRUITLESS = 6  # The same in races for one foe, for fights whose races cost little.


class SearchState(Struct, array_like=True):
    """All that a search needs to resume."""

    plan: str
    survey: PlanSurvey = field(default_factory=PlanSurvey)
    race: Race | None = None
    races: int = 0
    temper_races: int = 0
    visits: dict[int, int] = {}  # By foe, its races.
    fruitless: dict[int, float] = {}  # By foe, those that have brought nothing of late.
    runners_up: dict[int, list[str]] = {}  # By foe, plans whose answers nearly won.
    spent: int = 0
    last_gain: int = 0  # The work that had been spent by then.
    is_searching: bool = True
    is_complete: bool = False


class Planner:
    """`limit` is the work for the whole search. Without `is_measured`, the figure stays rough."""

    def __init__(
        self, start: Start, state: SearchState, seed: int, limit: int, *, is_measured: bool = True
    ) -> None:
        self._start, self.state, self.seed, self._limit = start, state, seed, max(1, limit)
        self._is_measured = is_measured

    @property
    def plan(self) -> Plan:
        return read_plan(self.state.plan)

    def advance(self, work: float) -> None:
        """Does one part. Afterwards the survey is of the present plan, and is not empty."""
        state, budget = self.state, Budget(work)
        while not state.is_complete and (budget.left > 0 or not state.survey.rollouts):
            before = budget.left
            race = state.race
            if state.survey.rollouts < self._wanted_rollouts():
                self._survey(budget)
            elif not state.is_searching:
                state.is_complete = True
            elif race is None:
                self._begin_a_race()
            elif race.stage < len(self._stages(race)) and self._work_left() > 0:
                self._run_a_stage(race, budget)
            elif budget.left > work / 4:
                self._end_the_race(race)
            else:
                break  # A new plan would get too few rollouts to show.
            state.spent += round(before - budget.left)

    def finish(self) -> None:
        while not self.state.is_complete:
            self.advance(self._limit)

    def share_done(self) -> float:
        state = self.state
        if state.is_searching:
            return min(1.0, state.spent / self._limit)
        return min(1.0, state.survey.rollouts / self._wanted_rollouts())

    def _wanted_rollouts(self) -> int:
        state, survey = self.state, self.state.survey
        if survey.rollouts and state.spent >= self._limit:
            return survey.rollouts
        if not state.is_searching:
            return self._final_rollouts() if self._is_measured else 1
        if not state.races or (state.races == 1 and state.race and state.race.foe is None):
            return _FIRST_SURVEY
        if survey.rollouts >= _SURVEY and self._is_safe_enough():
            return _FINAL_SURVEY[0] if self._is_measured else 2 * _SURVEY
        return _SURVEY

    def _final_rollouts(self) -> int:
        survey, (fewest, most) = self.state.survey, _FINAL_SURVEY
        share = (survey.clean_wins + 1) / (survey.rollouts + 2)
        return max(fewest, min(most, int(share * (1 - share) / _FINAL_ERROR**2) // 100 * 100))

    def _work_left(self) -> float:
        """For races, once the final survey's is set aside."""
        survey = self.state.survey
        final = self._final_rollouts() * survey.work / survey.rollouts if self._is_measured else 0
        return self._limit - min(final, self._limit / 4) - self.state.spent

    def _is_safe_enough(self) -> bool:
        survey = self.state.survey
        return survey.unharmed_wins >= _SAFE_ENOUGH * survey.rollouts

    def _survey(self, budget: Budget) -> None:
        plan = self.plan
        surveyor = Surveyor(self.state.survey, Scorer(self._start.battle, plan))
        schedule = evenly(self._wanted_rollouts())
        run_rollouts([surveyed(self._start, plan)], [surveyor], schedule, self.seed, budget)

    def _begin_a_race(self) -> None:
        state, plan, leads = self.state, self.plan, self._start.leads
        # The survey's seeds are those of `seed` itself, so that Simulate can replay them.
        seed = rollout_seed(self.seed, -1 - state.races)
        if len(leads) > 1 and not state.races:
            state.race = _race(None, seed, [plan, *[replace(plan, leads=each) for each in leads]])
        elif self._is_safe_enough() or self._work_left() <= 0 or (foe := self._next_foe()) is None:
            state.is_searching = False
        elif self._is_time_for_tempers(foe):
            plans = [replace(plan, temper=each) for each in Temper]
            if (
                state.temper_races
                and not plan.answer_to(self._start.battle.battlers[1].place).roles
            ):
                plans += [
                    replace(plan, leads=each) for each in _sample(Random(seed), leads, MAX_TEAM)
                ]
            state.race = _race(None, seed, [plan, *plans], scale=_SCALE_FOR_TEMPERS)
            state.temper_races += 1
        else:
            state.race = _race(foe, seed, [plan, *self._first_generation(foe, Random(seed))])
            state.visits[foe] = state.visits.get(foe, 0) + 1
            # Where rollouts are cheap, a later race looks closer.
            cheapness = _USUAL_ROLLOUT * state.survey.rollouts // state.survey.work
            state.race.scale = max(1, min(state.visits[foe], cheapness))
        state.races += 1

    def _is_time_for_tempers(self, foe: int) -> bool:
        """Once before the first foe, and again before the first return to one."""
        state = self.state
        is_due = state.temper_races <= (foe in state.visits)
        return is_due and self._limit >= _LEAST_LIMIT_FOR_TEMPERS

    def _next_foe(self) -> int | None:
        """First each in the order in which they come, and then those that cost most."""
        state, survey = self.state, self.state.survey
        team = self._start.battle.sides[1].team
        foes = {foe: sums for foe, sums in survey.foes.items() if sums.met and team[foe].hp}
        if new := [foe for foe in foes if foe not in state.visits]:
            first = min(new, key=lambda foe: foes[foe].order / foes[foe].met)
            if not state.visits or self._trouble(first) > _SOME_TROUBLE:
                return first
            state.visits[first] = 0
            return self._next_foe()
        if state.spent - state.last_gain > _PATIENCE * self._limit:
            return None
        hopes = {
            foe: (self._trouble(foe) + _SOME_TROUBLE) / (1 + state.fruitless.get(foe, 0)) ** 2
            for foe in foes
            if state.fruitless.get(foe, 0) < _MOST_FRUITLESS
        }
        return max(hopes, key=hopes.__getitem__, default=None)

    def _trouble(self, foe: int) -> float:
        """Its own losses, and those that the damage it does may cause later."""
        survey = self.state.survey
        return survey.lose(foe) + 0.15 * survey.foes[foe].damage / survey.rollouts

    def _first_generation(self, foe: int, rng: Random) -> list[Plan]:
        candidates, state = Candidates(self._start.battle, foe), self.state
        ideas, shuttles = candidates.first_ideas(), candidates.shuttles()
        is_first_visit = not state.visits.get(foe)
        known = [read_plan(each).answer_to(foe) for each in state.runners_up.get(foe, ())]
        plan = self.plan
        parents = [plan.answer_to(foe)] * 2 + known
        answers = known + _sample(rng, ideas, _MOST_IDEAS if is_first_visit else _MOST_IDEAS // 4)
        room = max(0, _MOST_IDEAS - len(answers)) if is_first_visit else _SHUTTLES_TRIED
        answers += _sample(rng, shuttles, min(room, 2 * _SHUTTLES_TRIED))
        count = (_MOST_IDEAS - len(answers)) if parents[0].roles or known else 0
        answers += [candidates.variation(rng.choice(parents), rng) for _each in range(count)]
        plans = [self._start.with_answer(plan, foe, answer) for answer in answers]
        if self._start.battle.sides[1].team[foe].position != BENCHED:
            leads = _sample(rng, self._start.leads, MAX_TEAM)
            plans += [replace(plan.with_answer(foe, NO_ANSWER), leads=each) for each in leads]
        return plans

    def _stages(self, race: Race) -> tuple[_Stage, ...]:
        return _FOR_THE_WHOLE_PLAN if race.foe is None else _FOR_A_FOE

    def _run_a_stage(self, race: Race, budget: Budget) -> None:
        stages = self._stages(race)
        stage = stages[race.stage]._replace(rollouts=stages[race.stage].rollouts * race.scale)
        if not race.run(self._start, stage.rollouts, budget, is_screening=stage.is_screening):
            return
        race.stage += 1
        present, *others = race.contenders
        veterans = [each for each in others if each.rollouts > stage.rollouts]
        ranked = _best_first([each for each in others if each.rollouts == stage.rollouts], present)
        race.contenders = [present, *veterans, *_varied(ranked, race.foe, stage)]
        if not stage.is_screening:
            self._drop_the_hopeless(race)
        elif stage.breeds:
            self._breed(race, stage.breeds)
        elif not stages[race.stage].is_screening:
            assert race.foe is not None
            self.state.runners_up[race.foe] = [each.plan for each in ranked[:3]]
            promising = [
                each for each in race.contenders[1:] if each.mean > present.mean + _PROMISING
            ]
            race.contenders = [Contender(each.plan, each.size) for each in (present, *promising)]
            race.seed += 1
        if len(race.contenders) == 1:
            race.stage = len(stages)

    def _drop_the_hopeless(self, race: Race) -> None:
        present, *others = race.contenders
        leads = [gain / error for gain, error in map(race.gain, others)]
        race.contenders = [
            present,
            *[e for e, z in zip(others, leads, strict=True) if z > _HOPELESS],
        ]
        if leads and leads[0] > _PROVEN and present.rollouts >= _FEWEST_FOR_A_PROOF:
            race.stage = len(self._stages(race))

    def _breed(self, race: Race, count: int) -> None:
        assert race.foe is not None
        candidates, rng = Candidates(self._start.battle, race.foe), Random(race.seed + race.stage)
        ranked = sorted(race.contenders, key=lambda contender: -contender.mean)
        parents = [read_plan(contender.plan).answer_to(race.foe) for contender in ranked]
        weights = [1 / (rank + 1.5) for rank in range(len(parents))]
        plan, known = self.plan, {contender.plan for contender in race.contenders}
        for parent in rng.choices(parents, weights, k=count):
            child = candidates.variation(parent, rng)
            contender = Contender.of(self._start.with_answer(plan, race.foe, child))
            if contender.plan not in known:
                known.add(contender.plan)
                race.contenders.append(contender)

    def _end_the_race(self, race: Race) -> None:
        """If the work has run out, whatever whole fights there are decide it."""
        state, winner, others = self.state, None, race.contenders[1:]
        stages = self._stages(race)
        is_judged = race.stage == len(stages) or (
            race.stage and not stages[race.stage - 1].is_screening
        )
        if is_judged and others:
            best = max(others, key=lambda contender: contender.mean)
            gain, error = race.gain(best)
            # Any lead is as simple as another, so the better needs no margin.
            winner = best if gain > (0 if race.foe is None else _BETTER * error) else None
        state.race = None
        if winner:
            state.plan, state.survey = winner.plan, PlanSurvey()
            state.last_gain = state.spent
            state.fruitless = {foe: count / 2 for foe, count in state.fruitless.items()}
        if race.foe is not None:
            state.fruitless[race.foe] = state.fruitless.get(race.foe, 0) + (0.3 if winner else 1)


def new_search(start: Start, plan: Plan, *, searches: bool = True) -> SearchState:
    """Without `searches`, it only measures the plan. Leads that are not allowed give way."""
    is_allowed = any(set(plan.leads) == set(leads) for leads in start.leads)
    leads = plan.leads if is_allowed else next(iter(start.leads), ())
    return SearchState(write_plan(replace(plan, leads=leads)), is_searching=searches)


def _race(foe: int | None, seed: int, plans: list[Plan], scale: int = 1) -> Race:
    return Race(foe, seed, [Contender.of(plan) for plan in dict.fromkeys(plans)], scale)


def _best_first(contenders: list[Contender], present: Contender) -> list[Contender]:
    """Those with the very same scores have played alike, so only the shortest of them stays."""
    by_scores: dict[tuple[int, int], Contender] = {}
    for contender in sorted(contenders, key=lambda contender: -contender.mean):
        by_scores.setdefault((contender.total, contender.last), contender)
    twin = by_scores.get((present.total, present.last))
    if twin and twin.size >= present.size:
        del by_scores[present.total, present.last]
    return list(by_scores.values())


def _varied(ranked: list[Contender], foe: int | None, stage: _Stage) -> list[Contender]:
    """A screening can overrate one Pokémon, so its answers get at most half of the places."""
    if foe is None or not stage.is_screening:
        return ranked[: stage.keeps]
    counts: Counter[int | None] = Counter()
    first: list[Contender] = []
    spare: list[Contender] = []
    for contender in ranked:
        roles = read_plan(contender.plan).answer_to(foe).roles
        counts[member := roles[0].member if roles else None] += 1
        (first if counts[member] <= (stage.keeps + 1) // 2 else spare).append(contender)
    return sorted([*first, *spare][: stage.keeps], key=lambda each: -each.mean)


def _sample(rng: Random, options: list[T], count: int) -> list[T]:
    return rng.sample(options, min(count, len(options)))
