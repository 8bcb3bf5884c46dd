"""Whatever the teams, a request stops near its limit of work."""

import pytest

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.pages.plan.contests import CONTESTS
from battlecalc.pages.plan.form import PlanForm
from battlecalc.presenters.ranking import next_part
from benchmarks.dear_teams import FIGHTS

DEAR = {name: str(text) for name, text in FIGHTS["many hits, doubles"].items()}
PLAIN = {"a-species": "mew", "a-move1": "pound", "b-species": "mew", "b-move1": "pound"}


def test_a_dear_turn_counts_for_more_than_a_plain_one(catalog):
    def units_a_turn(fight):
        rollout = Rollout(Experiment(PlanForm(fight, catalog).journal.battle, last_turn=5), 0)
        rollout.finish()
        return rollout.cost() / 5

    assert 1 <= units_a_turn(PLAIN) < 3
    assert units_a_turn(DEAR) > 15


def test_the_risks_of_dear_teams_are_sampled_within_the_limit(catalog):
    battle = PlanForm(DEAR, catalog).journal.battle
    found = risks(battle, 0, work=budget.RISKS_ON_A_PAGE)
    assert not any(risk.is_exact for risk in found.values())
    assert battle.arena.memo.meter.units < 1.4 * budget.RISKS_ON_A_PAGE


@pytest.mark.parametrize("panel", ["advice", "leads"])
def test_a_ranking_of_dear_teams_gets_to_its_candidates_part_by_part(catalog, panel):
    sent, listed = {}, []
    for _part in range(2):
        contest = CONTESTS[panel](PlanForm(DEAR, catalog))
        sent = next_part(contest, sent)
        listed.append(len(sent["rows"]))
        assert contest.candidates[0].start.arena.memo.meter.units < 1.4 * budget.ADVICE_PER_PART
    assert 0 < listed[0] < listed[1]
