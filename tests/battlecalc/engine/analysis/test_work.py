"""Whatever the teams, a request stops near its limit of work."""

import pytest

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.pages.plan.form import PlanForm
from battlecalc.pages.plan.rankings import advice_part
from battlecalc.pages.plan.whole_fight import plan_part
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


@pytest.mark.parametrize("make_part", [advice_part, plan_part])
def test_a_search_with_dear_teams_goes_in_parts_that_stay_near_their_limit(catalog, make_part):
    sent = {}
    for _part in range(2):
        form = PlanForm(DEAR | sent, catalog)
        progress = make_part(form)["progress"]
        assert progress not in ("", sent.get("progress"))
        assert form.setup.arena.memo.meter.units < 1.5 * budget.PLAN_PER_PART
        sent = {"progress": progress}
