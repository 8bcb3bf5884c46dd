from dataclasses import replace

import pytest

from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.opponents.cartridge.scoring.flags import BOSS_FLAGS
from battlecalc.engine.policies.follower import Follower
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.engine.rules import CARTRIDGE
from tests.battles import MOVES, mon, set_up

BOSS = CartridgeAi(flags=BOSS_FLAGS)
HARMLESS = mon("mew", "splash")


def followed(plan, mine, foes=HARMLESS, turns=4, **options):
    """What my side did: its moves, its items, and who came in after the first."""
    setup = set_up(mine, foes, CARTRIDGE, tiers=(None, BOSS), in_game=True, **options)
    battle = simulate(setup, 1, turns=turns, policy=Follower(read_plan(plan), setup.battle(0)))
    return [
        event.about.partition(":")[2] or event.member + 1
        for event in battle.events
        if event.side == 0 and event.turn and event.kind in ("move", "enter", "use-item")
    ]


@pytest.mark.parametrize(
    ("step", "move", "did"),
    [
        ("2u4", "swords-dance", "swords-dance swords-dance pound pound"),
        ("2u2", "growl", "growl growl pound pound"),
        ("2", "thunder-wave", "thunder-wave pound pound pound"),
        ("2", "protect", "protect pound protect pound"),
        ("2t1", "rain-dance", "rain-dance pound pound pound"),
        ("2h50", "recover", "pound pound pound pound"),
        ("2a60", "substitute", "substitute pound pound pound"),
    ],
)
def test_a_step_applies_until_its_end_and_then_it_attacks(step, move, did):
    assert followed(f"p1_f1.1-{step}", mon("mew", "pound", move)) == did.split()


def test_it_heals_below_its_mark():
    mine = mon("mew", "pound", "recover", hp=160)
    assert followed("p1_f1.1-2h50", mine, turns=2) == ["recover", "pound"]


def test_it_finishes_with_the_move_that_it_is_told_to():
    mine, foe = mon("mew", "psychic", "swift"), mon("machamp", "splash", hp=9)
    assert followed("p1_f1.1-2k", mine, foe) == ["swift"]


def test_a_step_that_would_fail_is_passed_over():
    mine = mon("mew", "pound", "toxic", "growl")
    foe = mon("metagross", "splash", ability="clear-body")
    assert followed("p1_f1.1-2-3u2", mine, foe, turns=1) == ["pound"]


def test_an_admins_new_move_is_played_by_its_effect(monkeypatch):
    monkeypatch.setitem(MOVES, "war-cry", replace(MOVES["calm-mind"], slug="war-cry"))
    assert followed("p1_f1.1-2u1", mon("mew", "pound", "war-cry"), turns=2) == ["war-cry", "pound"]


def test_it_uses_x_items_from_the_bag():
    did = followed("p1_f1.1-1x2", mon("mew", "pound"), turns=3, bags=({"x-attack": 5}, {}))
    assert did == ["x-attack", "x-attack", "pound"]


def test_protect_and_dig_are_timed_against_truant():
    foe = mon("slaking", "strength", ability="truant")
    assert followed("p1_f1.1-2", mon("mew", "pound", "protect"), foe) == ["protect", "pound"] * 2
    slower = mon("mew", "pound", "dig", speed=1)
    assert followed("p1_f1.1s-2-1", slower, foe, turns=3)[:2] == ["pound", "dig"]


def test_an_opener_takes_its_steps_and_makes_way():
    mine = [mon("mew", "pound"), mon("mew", "pound", "thunder-wave"), mon("mew", "scratch")]
    assert followed("p1_f1.o2-2.3", mine) == [2, "thunder-wave", 3, "scratch"]


def test_two_switch_until_intimidate_has_done_its_work():
    mine = [mon("mew", "pound"), mon("gyarados", "tackle", ability="intimidate")]
    assert followed("p1_f1.o2.1.i2", mine, turns=5) == [2, 1, 2, 1, "pound"]


def test_two_switch_until_a_move_has_no_pp():
    mine = [mon("gengar", "lick"), mon("dusclops", "astonish")]
    did = followed("p1_f1.o2.1.d1", mine, mon("machamp", "cross-chop", "splash"), turns=60)
    assert "lick" not in did[:40]


@pytest.mark.parametrize(("caution", "did"), [("", 2), ("s", "pound")])
def test_one_in_danger_is_relieved_unless_it_is_to_stay(caution, did):
    mine = [mon("mew", "pound", hp=30), mon("mew", "scratch")]
    assert followed(f"p1_f1.1{caution}.2", mine, mon("mew", "dragon-rage"), turns=1)[0] == did


@pytest.mark.parametrize("hp", [1, 150], ids=["to any hit", "to a critical hit"])
def test_one_that_may_faint_is_relieved_by_a_worn_out_one_that_cannot_be_touched(hp):
    mine = [mon("mew", "pound", hp=hp, speed=1), mon("gengar", "thunderbolt", hp=100)]
    battle = set_up(mine, mon("snorlax", "strength", hp=1), CARTRIDGE, tiers=(None, BOSS)).battle(0)
    turn.begin(battle)
    assert Follower(read_plan("p1"), battle)(battle, 0) == Choice("switch", member=1)


def test_one_that_has_set_up_is_not_called_away():
    mine, foes = [mon("mew", "strength", "swords-dance"), mon("mew", "pound")], [HARMLESS] * 2
    assert 2 not in followed("p1_f1.1-2u6_f2.2", mine, foes, turns=9)


def test_under_shift_the_next_foe_is_met_for_free():
    mine, foes = [mon("mew", "pound"), mon("mew", "scratch")], [mon("mew", hp=1), HARMLESS]
    assert followed("p1_f2.2", mine, foes, turns=2, shift=True) == ["pound", 2, "scratch"]


def test_it_breaks_a_focus_punch_rather_than_switch_into_it():
    mine = [mon("snorlax", "pound", hp=60), mon("mew", "scratch")]
    assert followed("p1", mine, mon("medicham", "focus-punch"), turns=2) == ["pound"] * 2


def test_its_first_turns_are_played_as_written():
    assert followed("p1_t2.2", mon("mew", "pound", "splash"), turns=3) == ["splash"] * 2 + ["pound"]


def test_in_a_double_battle_both_go_for_the_foe_that_they_answer():
    setup = set_up([mon("mew", "pound")] * 2, [HARMLESS] * 2, CARTRIDGE, doubles=True)
    battle = setup.battle(0)
    turn.begin(battle)
    policy = Follower(read_plan("p1_f2.1.2"), battle)
    assert [policy(battle, position).target for position in (0, 2)] == ["b", "b"]


def test_it_reads_neither_the_rolls_nor_what_the_foe_has_chosen():
    mine, foes = [mon("mew", "pound", "protect", hp=50)] * 3, [mon("mew", "slam", "splash")] * 2
    found = set()
    for seed in range(2):
        battle = set_up(mine, foes, CARTRIDGE, doubles=True).battle(seed)
        turn.begin(battle)
        turn.play(battle, {0: Choice("move", 1), 1: Choice("move", seed, target="b")})
        state = battle.chance.state
        found.add(Follower(read_plan("p1_f1.2-2"), battle)(battle, 2))
        assert battle.chance.state == state
    assert len(found) == 1
