from math import isclose

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecalc.engine.conditions import Status
from battlecalc.engine.rules import CARTRIDGE, LIMBO, RULE_SETS
from battlecalc.engine.rules.capture import Throw
from battlecalc.engine.rules.flee import FleeAttempt
from tests.battles import CATALOG, both_rules
from tests.reference import cases, needs_reference


def throw(species="mewtwo", ball="poke-ball", **details):
    details = {"level": 70, "hp": 100, "max_hp": 100, **details}
    return Throw(species=CATALOG.species[species], ball=CATALOG.items[ball], **details)


def test_the_cartridge_floors_at_each_step_and_limbo_once():
    great = throw(ball="great-ball", hp=1, status=Status.SLEEP)
    assert (CARTRIDGE.capture(great).value, LIMBO.capture(great).value) == (6, 8)


@both_rules
def test_a_master_ball_never_fails(rules):
    assert rules.capture(throw(ball="master-ball")).chance == 1


def test_the_timer_ball_starts_higher_in_limbo():
    bonuses = [rules.capture(throw(ball="timer-ball")).ball_bonus for rules in (CARTRIDGE, LIMBO)]
    assert [float(bonus) for bonus in bonuses] == [1, 1.1]


@both_rules
@given(hp=st.integers(1, 99), species=st.sampled_from(sorted(CATALOG.species)))
def test_less_hp_never_hurts_and_the_shakes_add_up(rules, hp, species):
    weaker, stronger = (rules.capture(throw(species, hp=each)) for each in (hp, hp + 1))
    assert weaker.chance >= stronger.chance
    assert isclose(sum(weaker.shake_chances), 1)


def test_equal_speed_escapes_only_on_the_cartridge():
    flight = FleeAttempt(speed=50, foe_speed=50)
    assert (CARTRIDGE.flee(flight).chance, LIMBO.flee(flight).chance) == (1, 0.5)


@pytest.mark.parametrize(
    ("help_", "cartridge", "limbo"),
    [({}, 0, 0), ({"run_away": True}, 1, 1), ({"smoke_ball": True}, 1, 0), ({"ghost": True}, 0, 1)],
)
def test_who_gets_out_of_a_trap(help_, cartridge, limbo):
    flight = FleeAttempt(speed=99, foe_speed=50, trapped=True, **help_)
    assert (CARTRIDGE.flee(flight).chance, LIMBO.flee(flight).chance) == (cartridge, limbo)


@needs_reference
def test_reference_captures():
    for case in cases("capture"):
        query = case["query"]
        rules, status = RULE_SETS[query.pop("rules")], query.pop("status", None)
        chance = rules.capture(throw(**query, status=status and Status(status))).chance
        assert chance == pytest.approx(case["expect"]["chance"], abs=1e-9), case["id"]


@needs_reference
def test_reference_flights():
    for case in cases("small-sums"):
        if case["route"] == "flee":
            rules = RULE_SETS[case["query"].pop("rules")]
            assert rules.flee(FleeAttempt(**case["query"])).chance == case["expect"]["chance"]
