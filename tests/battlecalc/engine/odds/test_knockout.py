import random

import pytest

from battlecalc.engine.odds.knockout import sequence_chances, verdict_from
from battlecalc.engine.odds.uncounted import Omission
from battlecalc.engine.rules import RULE_SETS
from tests.calculating import attack

TOSS = {"b_stat_hp": 320}  # Seismic Toss deals 100, and a sixteenth is 20


def first_sure_turn(move, **named):
    return attack(move, **named).ko_chances(rolls_only=True).index(1) + 1


@pytest.mark.parametrize(
    ("named", "turn"),
    [
        ({"b_hp": 300}, 3),
        ({"b_hp": 300, "b_item": "leftovers"}, 4),
        ({"b_hp": 271, "b_item": "sitrus-berry"}, 4),
        ({"b_hp": 270, "b_item": "sitrus-berry"}, 3),  # eaten once, not every turn
        ({"b_hp": 240, "weather": "sand"}, 2),
        ({"b_hp": 240, "weather": "sand", "a_ability": "air-lock"}, 3),
        ({"b_hp": 240, "weather": "sand", "a_ability": "air-lock", "rules": "limbo"}, 2),
        ({"b_hp": 260, "b_status": "toxic"}, 2),
        ({"b_hp": 180, "b_spikes": 3}, 1),
        ({"b_hp": 300, "a_ability": "truant"}, 5),
    ],
)
def test_the_turn_of_a_fixed_damage_knock_out(named, turn):
    assert first_sure_turn("seismic-toss", **TOSS | named) == turn


@pytest.mark.parametrize(
    ("move", "named", "turn"),
    [
        ("solar-beam", {}, 2),
        ("solar-beam", {"weather": "sun"}, 1),
        ("fly", {}, 2),
        ("future-sight", {}, 3),
    ],
)
def test_a_move_that_takes_time(move, named, turn):
    assert first_sure_turn(move, b_hp=1, **named) == turn


def test_what_can_never_finish_the_job():
    assert attack("false-swipe", b_hp=5).ko_chances() == [0] * 9
    assert attack("endeavor", a_hp=1).ko_chances() == [0] * 9
    assert attack("explosion", b_species="shuckle", b_ability="shell-armor").ko_chances() == [0] * 9


def test_super_fang_halves_what_is_left():
    assert first_sure_turn("super-fang", b_hp=4) == 3


def test_focus_band_can_act_on_every_hit():
    assert attack("seismic-toss", b_hp=1, b_item="focus-band").ko_chances()[:2] == pytest.approx(
        [0.9, 0.99]
    )


def test_focus_band_holds_for_the_rest_of_the_move_once_it_works():
    assert attack("double-kick", b_hp=1, b_item="focus-band").ko_chances()[0] == pytest.approx(0.9)


def test_focus_band_may_work_on_a_hit_that_was_not_fatal():
    first = attack("double-kick").use.hit.rolls[-1]
    second_kills = attack(
        "double-kick", b_hp=first + 1, b_item="focus-band", b_ability="shell-armor"
    )
    assert second_kills.ko_chances()[0] == pytest.approx(0.81)


def test_color_change_resists_the_second_surf():
    surf = attack(
        "surf",
        a_species="starmie",
        a_level=62,
        b_species="kecleon",
        b_level=60,
        b_ability="color-change",
    )
    assert surf.ko_chances()[2] < 0.25
    assert surf.ko_chances(rolls_only=True)[2] == 0


@pytest.mark.parametrize("lowered", [{"a_stage_spa": -2}, {"b_intimidate": 1}])
def test_white_herb_is_used_up_on_the_stages_given(lowered):
    assert (
        attack("overheat", a_item="white-herb", **lowered).ko_chances()
        == attack("overheat").ko_chances()
    )


@pytest.mark.parametrize(("rules", "chance"), [("cartridge", 2 / 3), ("limbo", 1)])
def test_shed_skin_acts_before_poison_only_on_the_cartridge(rules, chance):
    shedding = attack("splash", rules=rules, b_hp=1, b_status="toxic", b_ability="shed-skin")
    assert shedding.ko_chances()[:2] == pytest.approx([chance, chance])


@pytest.mark.parametrize("cure", [{"b_item": "lum-berry"}, {"b_ability": "immunity"}])
def test_poison_that_is_cured_at_once_never_hurts(cure):
    assert attack("splash", b_hp=1, b_status="poison", **cure).ko_chances() == [0] * 9


def test_fake_out_works_only_for_an_attacker_that_has_just_come_in():
    punch, fake, other = attack("splash", b_hp=1), attack("fake-out"), attack("fake-out")

    def chances(second_user):
        steps = [(punch.user, punch.attack), (second_user, fake.attack)]
        return sequence_chances(punch.rules, steps, punch.target, punch.field)

    assert (chances(punch.user), chances(other.user)) == ([0, 0], [0, 1])


def test_fury_cutters_count_survives_another_move():
    first, second = attack("fury-cutter"), attack("fury-cutter", a_move1_n=2)
    target = attack("splash", b_hp=first.use.hit.rolls[0] + second.use.hit.rolls[0])
    steps = [(first.user, each.attack) for each in (first, target, first)]
    assert sequence_chances(first.rules, steps, target.target, first.field, rolls_only=True)[2] == 1


def test_white_herb_saves_overheats_second_use():
    plain, herb = (attack("overheat", a_item=item, b_hp=200) for item in ("", "white-herb"))
    assert (plain.ko_chances(rolls_only=True)[1], herb.ko_chances(rolls_only=True)[1]) == (0, 1)


def test_knock_off_stops_leftovers():
    assert (
        attack("knock-off", b_item="leftovers", b_hp=150).ko_chances()
        == attack("knock-off", b_hp=150).ko_chances()
    )


def test_a_chance_short_of_certain_is_never_one():
    chances = attack(
        "rock-blast", b_hp=1, a_stage_acc=1, b_item="lax-incense", a_ability="hustle"
    ).ko_chances(turns=40)
    assert 0.999 < chances[-1] < 1


def test_critical_danger_counts_the_end_of_the_turn():
    highest = attack("strength").use.damage_range(critical=True)[1]
    assert attack("strength", b_hp=highest).critical_danger
    assert not attack("strength", b_hp=highest + 1).critical_danger
    assert attack("strength", b_hp=highest + 1, b_status="poison").critical_danger
    assert not attack("strength", b_hp=highest, b_ability="shell-armor").critical_danger
    assert not attack("strength", b_hp=10).critical_danger


@pytest.mark.parametrize("move", ["overheat", "rollout", "rock-blast", "present"])
def test_a_sequence_of_one_move_is_that_moves_odds(move):
    each = attack(move, b_item="sitrus-berry", b_status="toxic")
    steps = [(each.user, each.attack)] * 4
    assert sequence_chances(each.rules, steps, each.target, each.field) == pytest.approx(
        each.ko_chances(turns=4)
    )


def test_brick_break_opens_the_way_for_the_next_attacker():
    breaker, follower = attack("brick-break", b_reflect=1, b_hp=85), attack("strength")
    steps = [(breaker.user, breaker.attack), (follower.user, follower.attack)]
    assert sequence_chances(
        breaker.rules, steps, breaker.target, breaker.field, rolls_only=True
    ) == [0, 1]


def test_the_quick_verdict_is_what_the_full_odds_say(catalog):
    chance = random.Random(5)
    for move in [*catalog.moves] * 3:
        exchange = attack(
            move,
            rules=chance.choice(list(RULE_SETS)),
            weather=chance.choice(["", "sand"]),
            b_level=chance.randint(30, 100),
            b_item=chance.choice(["", "leftovers", "sitrus-berry", "focus-band"]),
            b_status=chance.choice(["", "", "burn", "toxic"]),
            b_spikes=chance.randint(0, 1),
        )
        on_rolls = exchange.ko_chances(rolls_only=True)
        full = verdict_from(on_rolls, exchange.ko_chances())
        assert exchange.verdict() == (full if exchange.use.blows else None)
        if exchange.use.blows:
            shown, _with_everything = exchange.chances_until_certain()
            assert shown == on_rolls[: len(shown)]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_weather_ending_is_named_for_just_the_moves_that_it_changes(catalog, rules):
    def shape(each):
        return each.use.usual_range[1], each.use.hit_chance, each.turns_for_one_use

    for move in catalog.moves:
        clear = attack(move, rules=rules)
        for weather in ("sun", "rain"):
            each = attack(move, rules=rules, weather=weather)
            is_named = Omission.WEATHER_ENDS in each.uncounted(2).all
            assert is_named == (shape(each) != shape(clear)), (move, weather)
