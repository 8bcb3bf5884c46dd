from random import Random

from battlecalc.engine.battle import turn
from battlecalc.engine.conditions import Status
from battlecalc.engine.planning.simulate import advance
from battlecalc.stored_battles.options import move_outlooks, other_options
from battlecalc.stored_battles.standing import standing
from battlecalc.stored_battles.store import Details, Played
from benchmarks.battle_teams import random_setup
from tests.battles import Bout, mon


def test_the_options_shown_are_just_the_legal_choices(catalog):
    for seed in range(40):
        rng, battle = Random(seed), random_setup(catalog, seed).battle(seed)
        if battle.arena.doubles:
            continue
        battle.sides[0].played_by = None
        played = Played(None, battle, Details())
        turn.begin(battle)
        advance(battle)
        while not battle.outcome and battle.turn < 15:
            moves = move_outlooks(played, 0)
            shown = {each.choice for each in (*moves, *other_options(played))} - {None}
            assert shown == set(played.legal())
            for move in moves + move_outlooks(played, 1):
                assert all(0 <= chance <= 1 for chance in move.ko_chance or ())
            assert all(standing(battle, 1).conditions)
            advance(battle, {0: rng.choice(list(played.legal().values()))})


def test_a_move_of_chance_shows_its_whole_range():
    bout = Bout(mon("mew", "magnitude", "earthquake"))
    magnitude, earthquake = move_outlooks(Played(None, bout.battle, Details()), 0)
    assert magnitude.damage[0] < earthquake.damage[0] < earthquake.damage[1] < magnitude.damage[1]


def test_a_switch_shows_the_worst_hit_that_it_would_take():
    bout = Bout([mon(), mon("gastly")], mon("mew", "seismic-toss", "dragon-rage"))
    assert other_options(Played(None, bout.battle, Details()))[0].worst_hit == 40


def test_a_foe_whose_beat_up_has_no_healthy_member_can_be_faced():
    bout = Bout([mon(), mon()], mon("mew", "beat-up", status=Status.BURN))
    played = Played(None, bout.battle, Details())
    assert move_outlooks(played, 1)[0].fails
    assert [each.kind for each in other_options(played)] == ["switch"]
