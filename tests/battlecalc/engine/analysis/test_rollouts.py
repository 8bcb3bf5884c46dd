from dataclasses import dataclass, field

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, evenly, run_rollouts
from battlecalc.engine.battle.players import Choice, Tier
from battlecalc.engine.rules import CARTRIDGE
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
    first_is_out = Experiment(start(), stop=lambda battle: not battle.sides[1].team[0].hp)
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


def test_calls_share_a_budget_and_each_experiment_still_gets_one_rollout():
    budget, first, later = Budget(50), Endings(), [Endings(), Endings()]
    assert not run_rollouts([Experiment(start())], [first], evenly(100), 3, budget)
    assert not run_rollouts([Experiment(start())] * 2, later, evenly(100), 3, budget)
    assert first.rollouts > 1
    assert [each.rollouts for each in later] == [1, 1]
