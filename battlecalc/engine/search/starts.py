"""Where the rollouts of a plan begin: before the fight, or at some moment of it."""

from dataclasses import replace
from itertools import combinations

from msgspec import structs

from battlecalc.engine.analysis.budget import ONE_ROLLOUT
from battlecalc.engine.analysis.rollouts import Experiment
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.member import BENCHED
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.follower import Follower
from battlecalc.engine.policies.plan import Answer, Plan

Leads = tuple[int, ...]


class Start:
    """A battle that waits for a choice. Its own random state is never read."""

    def __init__(self, battle: Battle, *, with_items: bool = True) -> None:
        self.battle = _for_a_policy(battle, with_items)
        self.leads: list[Leads] = []  # Those that a plan may choose among.

    def experiment(self, plan: Plan) -> Experiment:
        return Experiment(self.battle, policy=Follower(plan, self.battle), most_work=ONE_ROLLOUT)

    def with_answer(self, plan: Plan, foe: int, answer: Answer) -> Plan:
        """Whoever first meets a foe that leads, leads too if it may."""
        plan = plan.with_answer(foe, answer)
        wanted, present = {role.member for role in answer.cast[: len(plan.leads)]}, set(plan.leads)
        allowed = [each for each in self.leads if wanted <= set(each)]
        if wanted <= present or not allowed or self.battle.sides[1].team[foe].position == BENCHED:
            return plan
        return structs.replace(plan, leads=max(allowed, key=lambda each: len(present & set(each))))


class BeforeTheFight(Start):
    def __init__(
        self, setup: Setup, *, with_items: bool = True, is_lead_fixed: bool = False
    ) -> None:
        super().__init__(setup.battle(0), with_items=with_items)
        self._setup, self._with_items = setup, with_items
        self._battles: dict[Leads, Battle] = {(): self.battle}
        mine = setup.teams[0].without_ally()
        count = 2 if setup.arena.doubles and not setup.teams[0].ally else 1
        given = tuple(mine.starters()[:count])
        # Beside an ally, another lead would also change which three take part.
        is_fixed = is_lead_fixed or setup.teams[0].ally
        others = () if is_fixed else combinations(sorted(mine.starters()), count)
        self.leads = [given, *[each for each in others if set(each) != set(given)]]

    def experiment(self, plan: Plan) -> Experiment:
        if plan.leads not in self._battles:
            battle = with_leads(self._setup, plan.leads).battle(0)
            self._battles[plan.leads] = _for_a_policy(battle, self._with_items)
        battle = self._battles[plan.leads]
        return Experiment(battle, turn.begin, policy=Follower(plan, battle), most_work=ONE_ROLLOUT)


def with_leads(setup: Setup, leads: Leads) -> Setup:
    mine, theirs = setup.teams
    return setup.with_teams(replace(mine, out=leads), theirs) if leads else setup


def _for_a_policy(battle: Battle, with_items: bool) -> Battle:
    battle = battle.clone(Generator(0))
    battle.sides[0].played_by = None
    if not with_items:
        battle.sides[0].bag.clear()
    return battle
