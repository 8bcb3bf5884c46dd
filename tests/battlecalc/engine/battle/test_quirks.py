"""Where the cartridge does what nobody would guess."""

import pytest

from battlecalc.engine.battle.state import Outcome
from battlecalc.engine.conditions import Status
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from tests.battles import Bout, item, mon, outcomes, switch


def bout(a=None, b=None, **options):
    return Bout(a, b, CARTRIDGE, **options)


def pp(member, slug):
    return next(slot.pp for slot in member.slots if slot.move.slug == slug)


@pytest.mark.parametrize(("rules", "winner"), [(CARTRIDGE, Outcome.B), (LIMBO, Outcome.A)])
def test_protects_priority_also_orders_the_end_of_the_turn(rules, winner):
    dying = {"hp": 5, "status": Status.POISON}
    slow, fast = mon("blastoise", speed=50, **dying), mon("jolteon", speed=300, **dying)
    assert Bout(slow, fast, rules).play("protect").battle.outcome is winner


@pytest.mark.parametrize("move", ["thief", "covet", "trick"])
def test_the_games_own_side_takes_no_item(move):
    def keeps_it(in_game):
        return bout(mon(item="leftovers"), in_game=in_game).play(b=move).a.item.slug != ""

    assert (keeps_it(True), keeps_it(False)) == (True, False)


def test_a_lost_turn_erases_the_last_move():
    fight = bout(mon("slaking", ability="truant")).play("pound")
    assert fight.play("pound", "encore").saw("fail", 1)


def test_truant_loafs_first_after_a_faint_at_the_end_of_a_turn():
    team = [mon(hp=1, status=Status.POISON), mon("slaking", ability="truant")]
    assert bout(team).play().play(switch(1)).play("pound").saw("loafing")
    struck_down = bout([mon(hp=1), team[1]]).play(b="pound").play(switch(1))
    assert not struck_down.play("pound").saw("loafing")


def test_fury_cutters_count_survives_another_move():
    fight = bout(mon(ability="compound-eyes")).play("fury-cutter", turns=2).play("growl")
    assert fight.a.volatile.fury_cutter == 2


def test_protects_chain_survives_an_item():
    def protects(seed):
        fight = bout(mon(hp=100), seed=seed, bags=({"potion": 1}, {})).play("protect")
        return bool(fight.play(item("potion")).play("protect").saw("begin"))

    assert outcomes(protects) == {True, False}


def test_a_hit_for_no_damage_sets_off_no_static():
    holder = mon(ability="static", hp=1)
    assert outcomes(lambda seed: bout(None, holder, seed=seed).play("false-swipe").a.status) == {
        None
    }


def test_brick_break_breaks_screens_even_on_a_ghost():
    assert not bout(None, mon("gengar", reflect=True)).play("brick-break").battle.sides[1].reflect


def test_pursuit_hits_one_that_is_leaving():
    fight = bout([mon(), mon()]).play(switch(1), "pursuit")
    assert [(event.side, event.member) for event in fight.saw("damage")] == [(0, 0)]


def test_spit_up_that_misses_costs_two_pp_even_with_no_stock():
    fight = bout(mon("mew", "spit-up", speed=1)).play("spit-up", "fly")
    assert pp(fight.a, "spit-up") == 8


def test_conversion_2_takes_a_type_that_resists_the_last_hit():
    def new_type(seed):
        return bout(mon(speed=1), seed=seed).play("conversion-2", "pound").a.types

    assert outcomes(new_type) == {("rock",), ("steel",), ("ghost",)}


@pytest.mark.parametrize(("rules", "may_try"), [(CARTRIDGE, False), (LIMBO, True)])
def test_flight_while_trapped_is_refused_and_costs_no_turn(rules, may_try):
    fight = Bout(None, mon(ability="shadow-tag"), rules, wild=True)
    assert ("flee" in fight.may(0)) == may_try
