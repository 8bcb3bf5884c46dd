import random
from math import sqrt

import pytest

from battlecalc.engine.damage.hit import hit
from battlecalc.engine.odds.knockout import sequence_chances, verdict_from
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
        full = verdict_from(exchange.ko_chances(rolls_only=True), exchange.ko_chances())
        assert exchange.verdict() == (full if exchange.use.blows else None)


def sampled_turn(exchange, chance):
    """Plays the turns out with dice, sharing only the damage of one hit with the exact odds."""
    target, effect = exchange.target, exchange.attack.move.effect
    full, item, at_once = target.stats.hp, target.item.slug, exchange.rules.slug == "limbo"
    hp, berry, streak = target.hp, item == "sitrus-berry", 1

    def eat():
        nonlocal hp, berry
        if berry and 0 < hp <= full // 2:
            hp, berry = min(full, hp + 30), False

    for turn in range(1, 5):
        counts = [None]
        if effect == "hit-2-to-5":
            counts *= chance.choice([2, 2, 2, 3, 3, 3, 4, 5])
        elif effect == "triple-kick":
            counts = [1, 2, 3]
        elif effect == "magnitude":
            counts = chance.choices(range(4, 11), [5, 10, 20, 30, 20, 10, 5])
        elif effect == "fury-cutter":
            counts = [streak]
        for place, n in enumerate(counts):
            if (
                not place or effect == "triple-kick"
            ) and chance.random() >= exchange.use.hit_chance:
                streak = 1
                break
            streak += 1
            one = hit(
                exchange.rules, exchange.user, target, exchange.attack._replace(n=n), exchange.field
            )
            hp -= chance.choice(
                one.critical_rolls if chance.random() < one.critical_chance else one.rolls
            )
            if hp <= 0 and not (item == "focus-band" and chance.random() < 0.1):
                return turn
            hp = max(hp, 1)
            if at_once:
                eat()
        if item == "leftovers":
            hp = min(full, hp + full // 16)
        if not at_once:
            eat()
        if target.status:
            hp -= full // 8
            if at_once:
                eat()
        if hp <= 0:
            return turn
    return None


@pytest.mark.parametrize(
    "move", ["rock-blast", "triple-kick", "magnitude", "fury-cutter", "cross-chop"]
)
@pytest.mark.parametrize("item", ["leftovers", "sitrus-berry", "focus-band"])
def test_the_exact_odds_agree_with_plain_sampling(move, item):
    chance, runs = random.Random(move + item), 1500
    exchange = attack(
        move,
        rules=chance.choice([slug for slug in RULE_SETS if slug != "reloaded"]),
        b_species="vaporeon",
        b_level=chance.randint(40, 60),
        b_item=item,
        b_status=chance.choice(["", "poison"]),
    )
    turns = [sampled_turn(exchange, chance) for _ in range(runs)]
    exact = exchange.ko_chances(turns=4)
    assert any(0.02 < each < 0.98 for each in exact)
    for turn, expected in enumerate(exact, 1):
        seen = sum(each is not None and each <= turn for each in turns) / runs
        assert abs(seen - expected) <= 4 * sqrt(expected * (1 - expected) / runs) + 1 / runs
