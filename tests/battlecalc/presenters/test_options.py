from random import Random

from battlecalc.engine.analysis.simulate import advance
from battlecalc.engine.battle import doubts, turn
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.state import Doubt
from battlecalc.engine.conditions import Status
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.presenters.options import Decision
from battlecalc.presenters.standing import standing
from benchmarks.battle_teams import random_setup
from tests.battles import Bout, mon


def against(a, b):
    return Bout(a, b, CARTRIDGE, tiers=(None, Tier.TRAINER))


def foes_moves(fight):
    return [move for move, _reasons in Decision(fight.battle).foes()[0].moves]


def test_the_options_shown_are_just_the_legal_choices(catalog):
    for seed in range(30):
        rng, battle = Random(seed), random_setup(catalog, seed).battle(seed)
        battle.sides[0].played_by = None
        turn.begin(battle)
        advance(battle)
        while not battle.outcome and battle.turn < 8:
            decision = Decision(battle)
            moves = decision.moves()
            shown = {each.choice for each in (*moves, *decision.others())} - {None}
            assert shown == {each.name for each in decision.legal}
            for move in moves + [move for foe in decision.foes() for move, _ in foe.moves]:
                assert all(0 <= chance <= 1 for chance in move.ko_chance or ())
            assert all(standing(battle, 1).conditions)
            advance(battle, {decision.position: rng.choice(decision.legal)})


def test_a_move_of_chance_shows_its_whole_range():
    bout = against(mon("mew", "magnitude", "earthquake"), mon())
    magnitude, earthquake = Decision(bout.battle).moves()
    assert magnitude.damage[0] < earthquake.damage[0] < earthquake.damage[1] < magnitude.damage[1]


def test_a_switch_shows_the_worst_hit_that_it_would_take():
    bout = against([mon(), mon("gastly")], mon("mew", "seismic-toss", "dragon-rage"))
    assert Decision(bout.battle).others()[0].worst_hit == 40


def test_a_foe_whose_beat_up_has_no_healthy_member_can_be_faced():
    bout = against([mon(), mon()], mon("mew", "beat-up", status=Status.BURN))
    assert foes_moves(bout)[0].fails
    assert [each.kind for each in Decision(bout.battle).others()] == ["switch"]


def test_the_worst_hit_of_double_kick_is_both_its_kicks():
    def worst(move):
        return (
            Decision(against([mon(), mon("aron")], mon("mew", move)).battle).others()[0].worst_hit
        )

    assert worst("double-kick") > worst("karate-chop") > worst("double-kick") / 2


def test_a_foe_that_has_dug_has_no_other_choice_and_is_out_of_reach():
    fight = against(mon("mew", "pound", hp=20), mon("mew", "dig", "magnitude")).play(b="dig")
    dig, magnitude = foes_moves(fight)
    assert (dig.chance, dig.ko_chance[0], magnitude.chance, magnitude.barred_by) == (1, 1, 0, "Dig")
    pound = Decision(fight.battle).moves()[0]
    assert (pound.out_of_reach, pound.hit_chance) == (True, 0)


def test_a_foe_that_loafs_knocks_nobody_out_this_turn_and_is_marked():
    fight = against(mon(), mon("slaking", "strength", ability="truant")).play(b="strength")
    fight.a.hp = 1
    assert foes_moves(fight)[0].ko_chance == [0, 1, 1]
    assert standing(fight.battle, 1).idle


def test_the_damage_shown_holds_at_every_hp_of_the_foes_range():
    def shown(least, most):
        bout = against([mon(), mon()], mon("mew", "flail"))
        mine, foe = bout.battle.battlers
        mine.hp = 100
        doubts.take(bout.battle, [Doubt(doubts.hp_gauge(foe), least, most)])
        return foes_moves(bout)[0], Decision(bout.battle).others()[0].worst_hit

    (low, worst), (high, _), (either, eithers_worst) = shown(1, 1), shown(99, 99), shown(1, 99)
    assert either.damage == (high.damage[0], low.damage[1])
    assert (either.ko_chance, eithers_worst) == (low.ko_chance, worst)
    assert low.ko_chance != high.ko_chance
