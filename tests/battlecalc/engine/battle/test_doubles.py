from dataclasses import replace

import pytest

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.rules import CARTRIDGE
from tests.battles import Bout, mon, set_up, switch


def double(a=(), b=(), **options):
    """Each side is filled up to two. In speed, side a's two come before side b's."""
    teams = [[*given, mon(), mon()][: max(2, len(given))] for given in (a, b)]
    return Bout(*teams, CARTRIDGE, doubles=True, **options)


def hit(fight):
    return sorted((event.side, event.member) for event in fight.saw("damage"))


@pytest.mark.parametrize(
    ("move", "victims"),
    [
        ("pound:a", [(1, 0)]),
        ("pound:b", [(1, 1)]),
        ("pound:p", [(0, 1)]),
        ("surf", [(1, 0), (1, 1)]),
        ("earthquake", [(0, 1), (1, 0), (1, 1)]),
    ],
)
def test_a_move_hits_whom_it_is_for(move, victims):
    assert hit(double().play(move)) == victims


def test_a_move_at_both_foes_is_halved_and_earthquake_is_not():
    def share(move):
        alone = Bout(rules=CARTRIDGE).play(move).saw("damage")[0].amount
        return double().play(move).saw("damage", 1)[0].amount / alone

    assert (share("surf"), share("earthquake")) == pytest.approx((0.5, 1), rel=0.2)


def test_follow_me_draws_a_foes_move():
    assert hit(double().play("pound:a", b2="follow-me")) == [(1, 1)]


def test_helping_hand_adds_half():
    def dealt(partners_move):
        return double().play("strength:a", a2=partners_move).saw("damage")[0].amount

    assert dealt("helping-hand") / dealt("splash") == pytest.approx(1.5, rel=0.2)


def test_lightning_rod_draws_electric_moves_until_it_faints():
    rod = mon(ability="lightning-rod", hp=1)
    fight = double([mon(speed=300)], [mon(), rod]).play("shock-wave:a", a2="shock-wave:a")
    assert hit(fight) == [(1, 0), (1, 1)]


def test_intimidate_lowers_both_foes():
    battlers = double([mon(ability="intimidate")]).battle.battlers
    assert [member.volatile.stages[0] for member in battlers] == [0, -1, 0, -1]


def test_a_replacement_comes_in_in_mid_turn_and_takes_the_next_hit():
    fight = double([mon(speed=300)], [mon(hp=1), mon(), mon()]).play("pound:a", a2="pound:a")
    assert fight.battle.replacing == [1]
    assert hit(fight.play(b=switch(2))) == [(1, 2)]


def test_a_move_at_an_empty_position_goes_for_the_other_foe():
    fight = double([mon(speed=300)], [mon(hp=1)]).play("pound:a", a2="pound:a")
    assert hit(fight) == [(1, 0), (1, 1)]
    assert fight.battle.waiting == [0, 2, 3]


def test_leech_seed_feeds_the_position_that_sowed_it():
    fight = double([mon(hp=100), mon(hp=100, ability="compound-eyes")]).play(a2="leech-seed:b")
    assert [member.hp for member in fight.battle.battlers] == [100, 320, 140, 280]


def test_two_positions_cannot_call_the_same_member():
    battle = double([mon(), mon(), mon()]).battle
    turn.choose(battle, 0, switch(2))
    assert switch(2) not in choices.legal(battle, 2)


def test_each_of_two_trainers_sends_only_their_own():
    plain = set_up([mon()] * 2, [mon()] * 5, CARTRIDGE, doubles=True)
    mine, theirs = plain.teams
    battle = Setup(CARTRIDGE, plain.field, mine, replace(theirs, second_team_from=3)).battle(0)
    assert [member.place for member in battle.battlers[1::2]] == [0, 3]
    assert [[member.place for member in battle.bench(each)] for each in (1, 3)] == [[1, 2], [4]]


def test_a_side_of_one_makes_it_a_single_battle():
    assert len(Bout([mon(), mon()], mon(), CARTRIDGE, doubles=True).battle.battlers) == 2
