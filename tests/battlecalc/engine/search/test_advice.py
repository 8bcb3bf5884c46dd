import pytest

from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice, Tier
from battlecalc.engine.policies.plan import NO_PLAN, Plan
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.engine.search.advice import Advice
from battlecalc.engine.search.comparison import FIRST_ROLLOUTS, MOST_RIVALS, CandidateTally, rivals
from tests.battles import Bout, item, mon, switch


def position(a, b, **options):
    return Bout(a, b, CARTRIDGE, tiers=(None, Tier.TRAINER), **options).battle


def searched(battle, plan=NO_PLAN, rollouts=40, **options):
    advice = Advice(battle, 0, plan, **options)
    state = advice.new_state()
    assert advice.advance(state, 10**5, rollouts=rollouts, is_last_part=True)
    return advice, state


def advised(battle, plan=NO_PLAN, **options):
    advice, state = searched(battle, plan, **options)
    return advice.choices[advice.best(state)]


def test_it_takes_the_sure_finish_over_the_strong_one():
    mine = mon("mew", "mega-kick", "quick-attack", hp=5, speed=1)
    assert advised(position(mine, mon("mew", "pound", hp=5))) == Choice("move", 1)


def test_it_switches_one_in_danger_for_one_that_is_immune():
    team = [mon("mew", "pound", hp=30), mon("mew", "pound"), mon("gengar", "psychic")]
    assert advised(position(team, mon("mew", "strength"))) == switch(2)


def test_it_weighs_items_only_if_they_are_allowed():
    mine, foe = mon("mew", "seismic-toss", hp=30), mon("mew", "dragon-rage", hp=200)
    battle = position(mine, foe, bags=({"hyper-potion": 1}, {}))
    assert advised(battle) == item("hyper-potion")
    assert advised(battle, with_items=False).kind == "move"


def test_it_says_when_to_leave_the_plan():
    team = [mon("mew", "pound", hp=30), mon("gengar", "psychic")]
    advice, state = searched(position(team, mon("mew", "strength")), read_plan("p1_f1.1s"))
    assert (advice.planned, advice.choices[advice.best(state)]) == (Choice("move"), switch(1))


@pytest.mark.parametrize(
    ("marks", "given_up"), [(NO_PLAN, 1), (Plan(precious=(1,)), 0), (Plan(expendable=(0,)), 0)]
)
def test_where_one_must_fall_it_is_the_one_that_matters_least(marks, given_up):
    team = [mon("blaziken", "pound", hp=9), mon("zigzagoon", "pound", level=5, max_hp=20)]
    battle = position(team, mon("electrode", "explosion", speed=999))
    assert (advised(battle, marks) == switch(1)) == (given_up == 1)


def test_it_never_peeks_at_the_battles_own_rolls():
    found = []
    for state in (1, 2):
        battle = position(mon("mew", "slam", "hypnosis"), mon("mew", "slam"))
        battle.chance = Generator(state)
        found.append(searched(battle, rollouts=10)[1])
        assert battle.chance.state == state
    assert found[0] == found[1]


def test_no_choice_is_dropped_on_a_few_rollouts_and_a_worse_one_is_no_rival():
    battle = position(mon("mew", "strength", "splash", hp=120), mon("mew", "pound", hp=150))
    advice, state = searched(battle, rollouts=100)
    assert min(tally.rollouts for tally in state.tallies) >= FIRST_ROLLOUTS
    assert (advice.best(state), rivals(state.tallies, 0)) == (0, [])


def test_of_many_choices_that_are_alike_only_a_few_are_rivals():
    advice, state = searched(position([mon("mew", "pound", "scratch")] * 6, mon("mew", hp=1)))
    assert len(rivals(state.tallies, advice.best(state))) == MOST_RIVALS


def test_a_nearly_sure_loss_is_no_rival_however_much_the_scores_vary():
    noisy = {"rollouts": 24, "score_squares": 70.0}
    safe = CandidateTally(0.0, clean_wins=13, score_sum=-6.0, **noisy)
    deadly = CandidateTally(0.88, early_losses=20, clean_wins=2, score_sum=-20.0, **noisy)
    assert rivals([safe, deadly, safe], 0) == [2]
