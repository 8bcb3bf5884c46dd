from math import sqrt
from random import Random

import pytest

from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.analysis.simulate import play_until
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice, Tier
from battlecalc.engine.conditions import Status
from battlecalc.engine.rules import CARTRIDGE
from benchmarks.battle_teams import random_setup
from tests.battles import Bout, mon, switch

MOVE = Choice("move", 0)


def bout(a, b):
    return Bout(a, b, CARTRIDGE, tiers=(None, Tier.TRAINER))


def risk(fight, choice=MOVE):
    return risks(fight.battle, 0)[choice]


def test_zero_means_that_not_even_the_highest_critical_roll_kills():
    def lose(hp):
        return risk(bout(mon(hp=hp), mon("mew", "pound"))).lose

    most = max(hp for hp in range(50, 90) if lose(hp))
    assert (lose(most), lose(most + 1)) == (pytest.approx(1 / 256), 0)


@pytest.mark.parametrize("move", ["dig", "solar-beam"])
def test_a_move_under_way_lands_next_turn(move):
    fight = bout(mon(hp=20), mon("mew", move))
    assert risk(fight).lose == 0
    assert risk(fight.play(b=move)).lose == 1


def test_an_attack_on_one_that_is_underground_misses_if_it_comes_first():
    def knock_out(speed):
        fight = bout(mon("mew", "pound", speed=speed), mon("mew", "dig", hp=1)).play(b="dig")
        return risk(fight).knock_out

    assert (knock_out(300), knock_out(1)) == (0, 1)


@pytest.mark.parametrize(
    ("move", "ability"), [("strength", "truant"), ("frenzy-plant", "compound-eyes")]
)
def test_an_idle_turn_is_safe(move, ability):
    fight = bout(mon(), mon("mew", move, ability=ability)).play(b=move)
    fight.a.hp = 1
    assert risk(fight).lose == 0


def test_a_switch_takes_both_hits_of_double_kick():
    fight = bout([mon(), mon("aron", hp=56, level=20)], mon("combusken", "double-kick", level=20))
    assert risk(fight, switch(1)).lose > 0.5


def test_the_end_of_the_turn_counts():
    fight = bout(mon(hp=10, status=Status.POISON), mon())
    assert risk(fight) == (1, 0, True)


def test_what_was_only_sampled_is_never_called_impossible():
    fight = bout(mon(), mon("mew", "fury-swipes"))
    sampled = risks(fight.battle, 0, work=20)[MOVE]
    assert not sampled.is_exact
    assert 0 < sampled.lose < 0.01


def test_it_agrees_with_what_the_next_turn_really_does(catalog):
    runs, doubtful = 150, 0
    for seed in range(50):
        battle = random_setup(catalog, seed).battle(seed, logged=False)
        battle.sides[0].played_by = None
        turn.begin(battle)
        play_until(battle, 2)
        if battle.outcome:
            continue
        position = battle.waiting[0] if battle.waiting[0] % 2 == 0 else 2
        choice = Random(seed).choice(choices.legal(battle, position))
        foretold = risks(battle, position, [choice], work=1500)[choice]
        happened = [0, 0]
        for run in range(runs):
            clone = battle.clone(Generator.from_seed(run))
            turn.choose(clone, position, choice)
            play_until(clone, battle.turn + 1)
            for number, (before, after) in enumerate(zip(battle.sides, clone.sides, strict=True)):
                pairs = zip(before.team, after.team, strict=True)
                happened[number] += any(old.hp and not new.hp for old, new in pairs)
        for chance, count in zip(foretold[:2], happened, strict=True):
            doubtful += 0.02 < chance < 0.98
            noise = 4 * sqrt(chance * (1 - chance) / runs) + 0.02 * (0 < chance < 1)
            assert count / runs == pytest.approx(chance, abs=noise), seed
    assert doubtful > 8
