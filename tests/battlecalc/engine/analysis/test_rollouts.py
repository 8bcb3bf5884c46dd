from dataclasses import dataclass, field

import pytest

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.runner import evenly, run_rollouts
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.generator import rollout_seed
from battlecalc.engine.battle.players import Choice, Tier
from battlecalc.engine.rules import CARTRIDGE
from benchmarks.battle_teams import random_setup
from dex.catalog.shipped import shipped_catalog
from tests.battles import Bout, mon


@dataclass
class Endings:
    rollouts: int = 0
    battles: list = field(default_factory=list)

    def add(self, rollout):
        self.battles.append(rollout.finish())
        self.rollouts += 1

    def keys(self):
        return [battle.key() for battle in self.battles]


def start():
    mine, foes = mon("mew", "slam", "splash"), [mon("mew", "slam", hp=60), mon("mew", "slam")]
    return Bout(mine, foes, CARTRIDGE, tiers=(None, Tier.HERALD)).battle


def endings(experiment, rollouts=10):
    tally = Endings()
    assert run_rollouts([experiment], [tally], evenly(rollouts), 3, Budget())
    return tally.battles


def test_a_rollout_stops_as_soon_as_its_condition_holds():
    first_is_out = Experiment(start(), stop=lambda each: not each.battle.sides[1].team[0].hp)
    for battle in endings(first_is_out):
        first, second = battle.sides[1].team
        assert (first.hp, second.hp, battle.outcome) == (0, second.max_hp, None)


def test_a_policy_chooses_for_my_side_until_the_last_turn():
    splashing = Experiment(start(), last_turn=2, policy=lambda battle, at: Choice("move", 1))
    for battle in endings(splashing):
        assert (battle.turn, battle.sides[1].team[0].hp) == (2, 60)


def test_rollouts_in_parts_are_those_of_one_call():
    experiments = [Experiment(start()), Experiment(start(), last_turn=1)]
    whole, parts, calls = [Endings(), Endings()], [Endings(), Endings()], 1
    assert run_rollouts(experiments, whole, evenly(20), 3, Budget())
    while not run_rollouts(experiments, parts, evenly(20), 3, Budget(30)):
        calls += 1
    assert calls > 2
    assert [each.keys() for each in parts] == [each.keys() for each in whole]


@pytest.mark.parametrize("seed", range(30))
def test_rollouts_in_lockstep_end_as_they_do_one_by_one(seed):
    setup = random_setup(shipped_catalog(), seed)
    experiment = Experiment(setup.battle(0), turn.begin, last_turn=12, is_logged=True)
    alone = [Rollout(experiment, rollout_seed(3, number)).finish() for number in range(6)]
    together = endings(experiment, 6)
    assert [each.key() for each in together] == [each.key() for each in alone]
    assert [each.events for each in together] == [each.events for each in alone]


def drawn_out():
    return Bout(mon("mew", "recover"), mon("mew", "recover"), tiers=(None, Tier.WILD)).battle


def test_a_rollout_is_given_up_once_it_has_taken_the_most_work():
    battles = endings(Experiment(drawn_out(), most_work=20))
    assert all(5 < battle.turn < 25 and not battle.outcome for battle in battles)


def test_long_rollouts_after_a_short_one_pass_the_budget_by_one_at_most():
    battle = drawn_out()
    experiments = [Experiment(battle, last_turn=1), *[Experiment(battle, last_turn=20)] * 30]
    one = Rollout(experiments[1], 0)
    one.finish()
    budget, tallies = Budget(200), [Endings() for _each in experiments]
    assert not run_rollouts(experiments, tallies, evenly(1), 3, budget, tries_each=False)
    assert -2 * one.cost() < budget.left <= 0
    turns = [each.turn for tally in tallies for each in tally.battles]
    assert turns == [1, *[20] * (len(turns) - 1)]
    assert len(turns) > 1


def test_calls_share_a_budget_and_each_experiment_still_gets_one_rollout():
    budget, first, later = Budget(50), Endings(), [Endings(), Endings()]
    assert not run_rollouts([Experiment(start())], [first], evenly(100), 3, budget)
    assert not run_rollouts([Experiment(start())] * 2, later, evenly(100), 3, budget)
    assert first.rollouts > 1
    assert [each.rollouts for each in later] == [1, 1]
