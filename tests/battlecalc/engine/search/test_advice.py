from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice, Tier
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.engine.search.advice import Advice
from battlecalc.engine.search.comparison import compare, is_within_noise
from tests.battles import Bout, item, mon, switch


def position(a, b, **options):
    return Bout(a, b, CARTRIDGE, tiers=(None, Tier.TRAINER), **options).battle


def advised(battle, **options):
    advice = Advice(battle, 0, **options)
    return advice.best(advice.first_tallies(0, rollouts=60))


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


def test_it_never_peeks_at_the_battles_own_rolls():
    battle, found = position(mon("mew", "slam", "hypnosis"), mon("mew", "slam")), []
    for state in (1, 2):
        battle.chance = Generator(state)
        found.append(Advice(battle, 0).first_tallies(0, rollouts=20))
        assert battle.chance.state == state
    assert found[0] == found[1]


def test_more_rollouts_sharpen_the_figures_and_can_be_added_in_parts():
    advice = Advice(position(mon("mew", "slam", "strength", "pound"), mon("mew", "strength")), 0)
    whole, parts = advice.first_tallies(0, rollouts=10), advice.first_tallies(0, rollouts=10)
    low, high = whole[1].clean_win_interval
    assert compare(advice.candidates, whole, 0, 120, Budget(10**6))
    assert not compare(advice.candidates, parts, 0, 120, Budget(100))
    assert compare(advice.candidates, parts, 0, 120, Budget(10**6))
    assert parts == whole
    assert whole[1].clean_win_interval[1] - whole[1].clean_win_interval[0] < (high - low) / 2
    assert not is_within_noise(whole[1], whole[2])


def test_two_choices_that_are_the_same_cannot_be_told_apart():
    advice = Advice(position(mon("mew", "pound", "scratch"), mon("mew", "pound")), 0)
    assert is_within_noise(*advice.first_tallies(0, rollouts=40))
