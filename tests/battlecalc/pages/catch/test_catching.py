from dataclasses import replace
from itertools import count
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecalc.engine.conditions import Status
from battlecalc.engine.wild.catching import BAR_PERCENTS
from battlecalc.pages.catch.form import CatchForm
from dex.catalog.shipped import shipped_catalog
from dex.stats import hp_stat, other_stat
from tests.calculating import attack, valid
from tests.editing import load
from tests.pages import changed_on, link_of, live, patch_of, text_of

SPECIES = st.sampled_from(list(shipped_catalog().species))
TARGETS = st.fixed_dictionaries(
    {
        "rules": st.sampled_from(["cartridge", "limbo"]),
        "species": SPECIES,
        "level": st.integers(1, 100),
        "hp_percent": st.integers(0, 100),
        "status": st.sampled_from(["", *Status]),
        "turn": st.integers(1, 35),
        "circle": st.integers(1, 5),
        "mark": st.integers(0, 1),
    }
)
BALLS = st.sampled_from(
    [slug for slug, item in shipped_catalog().items.items() if "ball-" in item.bag_effect]
)


def chance(**named):
    return valid(CatchForm, **named).estimate.shake_chances()[-1]


def each_iv(form, percent):
    """The throw at each of the 32 HP IVs."""
    maxima = [
        hp_stat(form.inputs.species.base_stats.hp, iv, 0, form.inputs.level) for iv in range(32)
    ]
    return [
        replace(form.estimate.throw, max_hp=most, hp=max(1, (most * percent + 50) // 100))
        for most in maxima
    ]


@given(TARGETS)
def test_a_better_ball_never_lowers_the_chance(target):
    chances = [chance(**target, ball=f"{ball}-ball") for ball in ("poke", "great", "ultra")]
    assert chances == sorted(chances)


@given(TARGETS, BALLS)
def test_lowering_hp_never_lowers_the_chance(target, ball):
    lower = target | {"hp_percent": target["hp_percent"] // 2}
    assert chance(**lower, ball=ball) >= chance(**target, ball=ball)


@given(TARGETS, BALLS)
def test_the_chance_and_the_chart_are_the_formulas_mean_over_the_hp_ivs(target, ball):
    form = valid(CatchForm, **target, ball=ball)
    captures = [form.rules.capture(each) for each in each_iv(form, target["hp_percent"])]
    expected = [
        fmean(column) for column in zip(*(each.shake_chances for each in captures), strict=True)
    ]
    assert form.estimate.shake_chances() == pytest.approx(expected)
    at_forty = dict(
        zip(BAR_PERCENTS, form.estimate.along_the_bar(form.inputs.status), strict=True)
    )[40]
    assert at_forty == pytest.approx(fmean(form.rules.capture(t).chance for t in each_iv(form, 40)))


@settings(max_examples=12)
@given(TARGETS, st.sampled_from(["timer-ball", "ultra-ball"]), st.sampled_from(["absol", "eevee"]))
def test_the_balls_needed_follow_the_throws_turn_by_turn(target, ball, species):
    form = valid(CatchForm, **target | {"species": species}, ball=ball)
    throws, free = each_iv(form, target["hp_percent"]), [1.0] * 32
    expected, needed = 0, {}
    for thrown in count(1):
        expected += fmean(free)
        if thrown <= 40:
            turn = target["turn"] + thrown - 1
            chances = [form.rules.capture(replace(each, turn=turn)).chance for each in throws]
        free = [left * (1 - each) for left, each in zip(free, chances, strict=True)]
        needed = {p: thrown for p in (50, 90, 99) if 1 - fmean(free) >= p / 100} | needed
        if fmean(free) < 1e-12:
            break
    found = form.estimate.with_ball(form.inputs.ball).throws
    assert (found.expected, found.needed) == (pytest.approx(expected), needed)


def test_no_ball_but_the_timer_ball_changes_with_the_turn(api):
    first, late = (
        {each["ball"]: each["chance"] for each in api("catch", query)["balls"]}
        for query in ({"species": "absol"}, {"species": "absol", "turn": 50})
    )
    assert [ball for ball in first if first[ball] != late[ball]] == ["timer-ball"]


@pytest.mark.parametrize("status", ["", "poison"])
@pytest.mark.parametrize(
    ("move", "percent", "turns"),
    [
        *(("tackle", 30, 1), ("tackle", 55, 1), ("fury-swipes", 50, 1), ("dig", 70, 2)),
        *(("super-fang", 25, 1), ("dragon-rage", 50, 1), ("present", 35, 1), ("growl", 12, 1)),
        *(("false-swipe", 20, 1), ("psywave", 50, 1)),
    ],
)
def test_the_risk_is_the_calculators_mean_over_the_hp_ivs(move, percent, turns, status):
    mine = {"a_species": "linoone", "a_level": 30, "a_ability": "pickup"}
    wild = {"species": "absol", "level": 30, "hp_percent": percent, "status": status}
    form = valid(CatchForm, **wild, **mine, a_move1=move)
    frail = {"b_stat_def": other_stat(60, 0, 0, 30, 90), "b_stat_spd": other_stat(60, 0, 0, 30, 90)}
    target = {"b_species": "absol", "b_level": 30, "b_status": status, **frail}
    exchanges = [
        attack(move, **mine, **target, b_stat_hp=each.max_hp, b_hp=each.hp)
        for each in each_iv(form, percent)
    ]
    expected = fmean(each.ko_chances(turns=turns)[-1] for each in exchanges)
    assert form.risks()[0].ko_chance == pytest.approx(expected)


def test_a_move_that_can_hurt_later_is_never_called_safe(client):
    query = {"species": "absol", "one_hp": 1, "a-species": "mew"}
    for move, safe in (("false-swipe", True), ("toxic", False), ("counter", False)):
        assert ("Safe " in text_of(live(client, "/catch/", query | {"a-move1": move}))) is safe


def risk(move, **named):
    named = {"species": "absol", "level": 30, "one_hp": 1, "a_species": "mew"} | named
    return valid(CatchForm, a_move1=move, **named).risks()[0]


@pytest.mark.parametrize(
    ("move", "named", "chance"),
    [
        ("toxic", {}, 0.85),
        ("toxic", {"status": "sleep"}, 0),
        ("toxic", {"species": "zubat"}, 0),
        ("will-o-wisp", {}, 0.75),
        ("leech-seed", {}, 0.9),
        ("sandstorm", {}, 1),
        ("sandstorm", {"species": "geodude"}, 0),
        ("hail", {}, 1),
        ("nightmare", {"status": "sleep"}, 1),
        ("curse", {"a_species": "gengar"}, 1),
        ("false-swipe", {"a_species": "tyranitar"}, 1),
        ("false-swipe", {"a_species": "tyranitar", "weather": "rain"}, 0),
    ],
)
def test_the_end_of_that_turn_can_finish_it(move, named, chance):
    assert risk(move, **named).ko_chance == pytest.approx(chance)


def test_a_side_effect_can_finish_what_the_hit_left():
    weak = {"a_level": 1, "one_hp": 0, "hp": 9, "max_hp": 80}
    assert risk("poison-sting", **weak).ko_chance == pytest.approx(0.3)


def test_a_wild_kyogre_brings_its_rain():
    at_risk = {"species": "kyogre", "level": 45, "one_hp": 0, "hp": 110, "a_level": 62}
    assert risk("surf", **at_risk).ko_chance == risk("surf", weather="rain", **at_risk).ko_chance
    assert risk("surf", **at_risk).exchange.field.weather == "rain"


@pytest.mark.parametrize("move", ["roar", "whirlwind", "teleport", "confuse-ray"])
def test_a_move_that_can_lose_the_catch_reads_neither_safe_nor_0(client, move):
    query = {"species": "absol", "a-species": "mew", "a-move1": move}
    text = text_of(live(client, "/catch/", query), "risks")
    assert "Safe" not in text
    assert "0%" not in text


def after_changing(client, before, change):
    return link_of(changed_on(client, "/catch/", before, change))


@pytest.mark.parametrize(
    ("before", "change", "kept"),
    [
        ({"one_hp": 1}, {"hp_percent": 50}, {"hp_percent"}),
        ({"hp": 20}, {"hp_percent": 50}, {"hp_percent"}),
        ({"hp": 20}, {"one_hp": 1}, {"one_hp"}),
        ({"one_hp": 1}, {"hp": 20}, {"hp"}),
        ({"hp": 20, "max_hp": 80}, {"species": "zubat"}, set()),
        ({"hp": 20, "max_hp": 80}, {"turn": 2}, {"hp", "max_hp"}),
    ],
)
def test_the_latest_way_of_giving_the_hp_wins(client, before, change, kept):
    link = after_changing(client, {"species": "absol", "level": 27} | before, change)
    assert link.keys() & {"hp_percent", "one_hp", "hp", "max_hp", "snapshot"} == kept


def test_a_new_species_gets_the_level_it_is_met_at(client):
    absol = {"species": "absol", "level": 27}
    assert after_changing(client, absol, {"species": "rayquaza"})["level"] == "70"
    assert after_changing(client, absol, {"level": 31})["level"] == "31"


def test_the_best_ball_is_named_at_the_top(client):
    text = text_of(live(client, "/catch/", {"species": "relicanth", "level": 30}))
    assert "Best ball for this throw: Net Ball" in text.partition("Can I weaken")[0]


def test_limbo_has_its_own_balls_and_prices(api):
    reply = api("catch", {"rules": "limbo", "species": "absol", "circle": 4})
    assert [(each["ball"], each["price"]) for each in reply["balls"][:3]] == [
        ("master-ball", None),
        ("dusk-ball", 1500),
        ("ultra-ball", 1200),
    ]
    assert len(reply["balls"]) == 8
    assert "dusk-ball" not in [each["ball"] for each in api("catch", {"species": "absol"})["balls"]]
    stray = api("catch", {"rules": "limbo", "species": "absol", "ball": "dive-ball"})
    assert stray["warnings"] == ["Limbo rules have no Dive Ball."]


def test_an_exact_hp_rules_out_the_ivs_that_cannot_have_it():
    assert chance(species="absol", level=100, hp=271) == chance(species="absol", hp=271, max_hp=271)


def test_an_edited_catch_rate_shows_at_once(api):
    query = {"species": "mewtwo", "one_hp": 1, "ball": "ultra-ball"}
    assert api("catch", query)["chance"] < 0.05
    load("species", "slug,catch_rate\nmewtwo,255\n")
    assert api("catch", query)["chance"] == 1


def test_the_page_says_that_toxic_gives_nothing_in_ruby_and_sapphire(client):
    query = {"species": "absol", "level": 27}
    text = text_of(live(client, "/catch/", query | {"status": "toxic"}))
    assert f"there the chance is {100 * chance(**query):.1f}%" in text


def test_a_link_with_only_a_species_opens_at_the_level_it_is_met_at(client):
    assert "It has 227–248 of" in text_of(client.get("/catch/?species=rayquaza"))
    assert link_of(live(client, "/catch/", {"species": "rayquaza"}))["level"] == "100"


def test_a_pasted_set_becomes_my_pokemon(client):
    paste = "Breloom\nLevel: 40\n- False Swipe\n- Spore"
    response = live(client, "/catch/", {"species": "absol", "a-paste": paste})
    assert patch_of(response)["a-move1"]["value"] == "False Swipe"
    assert link_of(response)["a-level"] == "40"


@pytest.mark.parametrize(
    ("query", "name", "message"),
    [
        ({"hp": 50, "max_hp": 40}, "hp", "This is above its maximum HP, 40."),
        ({"hp": 300}, "hp", "This is above its maximum HP, 271."),
        ({"ball": "potion"}, "ball", "“potion” is not a ball."),
        ({"rules": "reloaded"}, "rules", "Choose one of cartridge, limbo, not “reloaded”."),
    ],
)
def test_bad_input_names_its_field(client, query, name, message):
    response = client.get("/api/v1/catch", {"species": "absol"} | query)
    assert (response.status_code, response.json()) == (400, {"errors": {name: [message]}})
