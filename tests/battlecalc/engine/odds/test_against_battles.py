"""The exact odds against the battle engine, which shares only the damage of one hit with them."""

import re
from dataclasses import replace
from math import sqrt
from pathlib import Path

import pytest

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import Field, Stages, Status, Weather
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.engine.odds.uncounted import Omission
from battlecalc.engine.pokemon import Fighter, Pokemon
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from battlecalc.presenters.omissions import OMISSION_NAMES
from dex.catalog.shipped import shipped_catalog
from dex.records import NO_ABILITY, NO_ITEM, Gender
from dex.stats import Stats
from tests.battlecalc.engine.odds.battling import chances_in_battle
from tests.battlecalc.engine.odds.bounds import BOUNDS, exchange_of, possible_chances

CATALOG = shipped_catalog()
TURNS = 4
RUNS = 120


def one_of_each_effect(records):
    return list(
        {each.effect: each.slug for each in reversed(list(records)) if each.effect}.values()
    )


ATTACKS = one_of_each_effect(move for move in CATALOG.moves.values() if move.power)
ABILITIES = one_of_each_effect(CATALOG.abilities.values())
ITEMS = one_of_each_effect(CATALOG.items.values())
# What a move needs before it does anything against a target that does nothing.
NEEDS = {
    "dream-eater": {"target": {"status": Status.SLEEP}},
    "snore": {"user": {"status": Status.SLEEP}},
    "smelling-salts": {"target": {"status": Status.PARALYSIS}},
    "brick-break": {"target": {"reflect": True}},
    "endeavor": {"user": {"hp": 30}, "target": {"status": Status.POISON}},
    "false-swipe": {"target": {"status": Status.POISON}},
    "thief": {"target": {"item": "black-glasses"}},
    "knock-off": {"target": {"item": "leftovers"}},
}


def side(move, speed, gender, max_hp=320, ability="", item="", **state):
    ability = CATALOG.abilities[ability] if ability else NO_ABILITY
    item = CATALOG.items[item] if item else NO_ITEM
    species = CATALOG.species[min(ability.holders or item.holders or ["mew"])]
    stats = Stats(max_hp, 200, 200, 200, 200, speed)
    moves = (CATALOG.moves[move],)
    pokemon = Pokemon(species, 50, ability=ability, item=item, moves=moves, gender=gender)
    pokemon = replace(pokemon, typed_stats=stats)
    return Side(pokemon, Fighter.of(pokemon, stats, **state), (Attack(moves[0]),))


def set_up(move, user=None, target=None, weather=None, rules=CARTRIDGE):
    """The target has the HP of about two and a half uses, so that the odds are seldom 0 or 1."""

    def against(max_hp):
        attacker = side(move, 200, Gender.MALE, **user or {})
        idle = side("splash", 20, Gender.FEMALE, **{"max_hp": max_hp} | (target or {}))
        return Calculation(rules, Field(CATALOG, weather), attacker, idle)

    low, high = exchange_of(against(100)).use.damage_range()
    return against(max(32, min(400, (low + high) * 5 // 4)))


def disagreements(calculation, runs=RUNS):
    """Each turn on which the two differ, and whether the battle's chance is the higher."""
    exact = exchange_of(calculation).ko_chances(turns=TURNS)
    played = chances_in_battle(calculation, TURNS, runs)
    return [
        (turn, seen > expected)
        for turn, (expected, seen) in enumerate(zip(exact, played, strict=True), 1)
        if abs(seen - expected) > noise(expected, runs)
    ]


def noise(chance, runs):
    """None at all for a chance of 0 or 1, which is the promise that matters most."""
    return 4.5 * sqrt(chance * (1 - chance) / runs) + (2 / runs if 0 < chance < 1 else 0)


def assert_agrees(calculation, played=None):
    """Within the bounds of the omissions that it declares. `played` stands in for the battle's."""
    exact = exchange_of(calculation).ko_chances(turns=TURNS)
    seen = chances_in_battle(played or calculation, TURNS, RUNS)
    for turn in range(1, TURNS + 1):
        least, most = possible_chances(calculation, turn, exact[turn - 1])
        assert least - noise(least, RUNS) <= seen[turn - 1] <= most + noise(most, RUNS), turn


@pytest.mark.parametrize("rules", [CARTRIDGE, LIMBO], ids=lambda rules: rules.slug)
@pytest.mark.parametrize("move", ATTACKS)
def test_every_attack_effect(move, rules):
    if move == "spit-up":
        pytest.skip("the odds assume a stock, which a battle cannot start with")
    assert_agrees(set_up(move, rules=rules, **NEEDS.get(move, {})))


# Between them: contact, several hits, a type that abilities care for, a status and lowered stages.
TROUBLES = [
    ("double-kick", {"status": Status.TOXIC}),
    ("surf", {"status": Status.BURN, "stages": Stages(-2, -2, -2, -2)}),
]


@pytest.mark.parametrize("holder", ["user", "target"])
@pytest.mark.parametrize(
    ("kind", "slug"), [*(("ability", s) for s in ABILITIES), *(("item", s) for s in ITEMS)]
)
@pytest.mark.slow
def test_every_ability_and_held_item(kind, slug, holder):
    for move, trouble in TROUBLES:
        assert_agrees(set_up(move, **{holder: {kind: slug, **trouble}}))


@pytest.mark.parametrize("rules", [CARTRIDGE, LIMBO], ids=lambda rules: rules.slug)
@pytest.mark.parametrize(
    ("move", "given"),
    [
        ("rock-blast", {"target": {"ability": "color-change"}, "weather": Weather.SAND}),
        ("bonemerang", {"target": {"ability": "color-change", "item": "sitrus-berry"}}),
        ("fly", {"user": {"item": "white-herb", "stages": Stages(atk=-2)}}),
        ("overheat", {"user": {"item": "white-herb"}}),
        ("thunder", {"target": {"ability": "volt-absorb", "status": Status.POISON, "hp": 3}}),
        ("fury-cutter", {"user": {"ability": "truant"}}),
        ("future-sight", {"target": {"status": Status.TOXIC, "item": "leftovers"}}),
    ],
)
def test_effects_that_meet(move, given, rules):
    assert disagreements(set_up(move, rules=rules, **given), runs=400) == []


@pytest.mark.parametrize(
    ("omission", "move", "given"),
    [
        (Omission.SIDE_EFFECT, "sludge-bomb", {}),
        (Omission.BINDING, "wrap", {}),
        (Omission.PINCH_BERRY, "swift", {"user": {"item": "liechi-berry", "hp": 1}}),
        (Omission.TARGET_WAKES, "dream-eater", NEEDS["dream-eater"]),
        (Omission.OWN_STATUS, "swift", {"user": {"status": Status.PARALYSIS}}),
        (Omission.OWN_HP, "double-edge", {"user": {"hp": 1}}),
        (Omission.OWN_LEECH_SEED, "swift", {"user": {"seeded": True}}),
        (Omission.CONTACT, "strength", {"target": {"ability": "static"}}),
        (Omission.FATIGUE, "thrash", {}),
        (Omission.WEATHER_ENDS, "surf", {"target": {"ability": "drizzle"}, "rules": LIMBO}),
        (Omission.SCREEN_ENDS, "swift", {"target": {"reflect": True}}),
        (Omission.PP, "aeroblast", {"target": {"ability": "pressure"}}),
    ],
)
def test_each_omission_is_named_alone_where_it_matters(omission, move, given):
    exchange = exchange_of(set_up(move, **given))
    assert exchange.uncounted(TURNS).all == (omission,)


def test_a_plain_hit_leaves_nothing_out():
    assert exchanges(set_up("strength"))[0][1].uncounted(9).all == ()


def test_the_comparison_can_fail():
    assert disagreements(set_up("wrap"))


def test_every_omission_has_its_bounds():
    assert BOUNDS.keys() == set(Omission)


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("wrap", {"power": 40}),
        ("poison-sting", {"effect_chance": 100}),
        ("thrash", {"accuracy": 60}),
        ("snore", {"accuracy": 40}),
        ("dream-eater", {"accuracy": 60}),
    ],
)
def test_an_omission_does_not_excuse_a_larger_error_in_its_direction(move, fault):
    right = set_up(move, **NEEDS.get(move, {}))
    faulty = replace(right.a.pokemon, moves=(replace(CATALOG.moves[move], **fault),))
    with pytest.raises(AssertionError):
        assert_agrees(right, played=replace(right, a=replace(right.a, pokemon=faulty)))


def test_the_manual_and_the_pages_name_the_same_omissions():
    manual = (Path(__file__).parents[4] / "docs/knock-out-odds.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `([a-z-]+)` \|", manual, re.MULTILINE) == list(Omission)
    assert list(OMISSION_NAMES) == list(Omission)
