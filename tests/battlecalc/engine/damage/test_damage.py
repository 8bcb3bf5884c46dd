import random
from fractions import Fraction
from itertools import pairwise

import pytest

from battlecalc.engine.damage.trace import Cause
from battlecalc.engine.rules import RULE_SETS
from battlecalc.pages.calc.form import CalcForm
from tests.calculating import attack, rolls, valid

SALAMENCE = {
    "a_species": "salamence",
    "a_nature": "adamant",
    "a_ev_atk": 252,
    "a_item": "choice-band",
}


@pytest.mark.parametrize(("rules", "lowest"), [("cartridge", 295), ("limbo", 294)])
def test_choice_band_earthquake_on_metagross(rules, lowest):
    found = rolls("earthquake", b_species="metagross", rules=rules, **SALAMENCE)
    assert (found[0], found[-1]) == (lowest, 348)


def test_the_charts_order_decides_the_rounding():
    def around_the_chart(move, target):
        for level in range(1, 60):
            steps = attack(move, b_species=target, a_level=level).steps()
            if steps[-4].value == 17:
                return [step.value for step in steps if step.cause is Cause.MATCHUP]
        return None

    assert around_the_chart("ice-beam", "gyarados") == [8, 16]
    assert around_the_chart("brick-break", "pidgeot") == [34, 17]


def test_a_critical_hit_ignores_screens_and_stages_that_hurt_it_but_not_a_burn():
    def critical(**named):
        return attack("strength", **named).use.hit.critical_rolls

    assert critical(b_reflect=1, a_stage_atk=-2, b_stage_def=3) == critical()
    assert critical(a_status="burn") < critical() < critical(a_stage_atk=1)


def test_later_generations_rules_do_not_leak_in():
    assert rolls("surf", b_species="golem", weather="sand") == rolls("surf", b_species="golem")
    assert rolls("earthquake", doubles=1) == rolls("earthquake")
    assert rolls("surf", doubles=1) < rolls("surf")
    assert attack("shadow-ball").use.hit.strike.physical
    assert attack("blizzard", weather="hail").use.hit_chance == 0.7


@pytest.mark.parametrize(
    ("move", "named"),
    [
        ("tackle", {"b_species": "gengar"}),
        ("seismic-toss", {"b_species": "gengar"}),
        ("earthquake", {"b_ability": "levitate"}),
        ("surf", {"b_ability": "water-absorb"}),
        ("ember", {"b_ability": "flash-fire"}),
        ("hyper-voice", {"b_ability": "soundproof"}),
        ("surf", {"b_ability": "wonder-guard"}),
        ("explosion", {"a_ability": "damp"}),
        ("dream-eater", {}),
        ("snore", {}),
        ("fissure", {"b_ability": "sturdy"}),
        ("fissure", {"a_level": 99}),
        ("counter", {}),
        ("swords-dance", {}),
        ("earthquake", {"b_species": "pidgey", "b_identified": 1}),
    ],
)
def test_it_does_nothing(move, named):
    assert rolls(move, **named) == (0,) * 16


@pytest.mark.parametrize(
    ("move", "named"),
    [
        ("struggle", {"b_species": "shedinja", "b_ability": "wonder-guard"}),
        ("future-sight", {"b_species": "umbreon"}),
        ("beat-up", {"b_ability": "wonder-guard"}),
        ("tackle", {"b_species": "gengar", "b_identified": 1}),
        ("ember", {"b_ability": "flash-fire", "b_status": "freeze"}),
        ("earthquake", {"b_species": "pidgey", "b_identified": 1, "rules": "limbo"}),
    ],
)
def test_it_gets_through(move, named):
    assert rolls(move, **named)[0] > 0


@pytest.mark.parametrize(
    ("move", "named", "damage"),
    [
        ("night-shade", {"a_level": 37, "b_reflect": 1}, (37, 37)),
        ("super-fang", {"b_hp": 101}, (50, 50)),
        ("endeavor", {"a_hp": 1, "b_hp": 200}, (199, 199)),
        ("psywave", {"a_level": 50}, (25, 75)),
        ("mirror-coat", {"a_move1_n": 60}, (120, 120)),
        ("guillotine", {"b_hp": 77}, (77, 77)),
    ],
)
def test_set_damage(move, named, damage):
    assert attack(move, **named).use.damage_range() == damage


@pytest.mark.parametrize(
    ("move", "named", "type_and_power"),
    [
        ("hidden-power", {}, ("dark", 70)),
        ("hidden-power", {"a_hidden_power": "ice"}, ("ice", 70)),
        ("frustration", {}, ("normal", 1)),
        ("flail", {"a_hp": 14}, ("normal", 200)),
        ("flail", {"a_hp": 15}, ("normal", 150)),
        ("low-kick", {"b_species": "snorlax"}, ("fighting", 120)),
        ("rollout", {"a_move1_n": 5, "a_move1_boosted": 1}, ("rock", 960)),
        ("weather-ball", {"weather": "hail"}, ("ice", 50)),
        ("weather-ball", {"weather": "hail", "b_ability": "air-lock"}, ("normal", 50)),
        ("nature-power", {"terrain": "sea"}, ("water", 95)),
        ("return", {"a_move1_power": 55, "a_move1_type": "fire"}, ("fire", 55)),
    ],
)
def test_type_and_power(move, named, type_and_power):
    strike = attack(move, **named).use.hit.strike
    assert (strike.type, strike.power) == type_and_power


def test_a_range_covers_every_hit():
    one = rolls("fury-swipes")
    assert attack("fury-swipes").use.damage_range() == (2 * one[0], 5 * one[-1])
    assert attack("fury-swipes", a_move1_n=3).use.damage_range() == (3 * one[0], 3 * one[-1])


def test_an_item_works_only_for_its_own_species():
    assert rolls("surf", a_item="light-ball") == rolls("surf")
    assert rolls("surf", a_species="pikachu", a_item="light-ball") > rolls(
        "surf", a_species="pikachu"
    )


def test_limbos_marvel_scale_goes_by_the_attackers_status():
    limbo = {"rules": "limbo", "b_ability": "marvel-scale"}
    assert rolls("strength", b_status="sleep", **limbo) == rolls("strength", **limbo)
    assert rolls("strength", a_status="poison", **limbo) < rolls("strength", **limbo)


def test_a_defense_of_zero_divides_by_one():
    assert rolls("explosion", b_stat_def=1, b_stage_def=-6) == rolls("explosion", b_stat_def=2)


@pytest.mark.parametrize(("stage", "value"), [(6, 210), (-4, 42)])
def test_reloadeds_published_stages(stage, value):
    steps = attack("strength", rules="reloaded", a_stat_atk=84, a_stage_atk=stage).steps()
    assert steps[1].value == value


def test_overrides_stand_in_for_the_species_data():
    overridden = {"b_type1": "steel", "b_type2": "psychic", "b_base_def": 130}
    assert rolls("earthquake", **overridden) == rolls("earthquake", b_species="metagross")
    assert attack("earthquake", b_species="skarmory", b_type2="none").use.hit.effectiveness == 2


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_moves_steps_lead_to_its_rolls(catalog, rules):
    chance = random.Random(rules)
    for move in catalog.moves:
        named = {"rules": rules, "weather": chance.choice(["", "sun", "rain", "sand"])}
        for side in "ab":
            named |= {
                f"{side}_species": chance.choice(list(catalog.species)),
                f"{side}_level": chance.randint(1, 100),
                f"{side}_ability": chance.choice(list(catalog.abilities)),
                f"{side}_item": chance.choice(
                    [slug for slug, item in catalog.items.items() if item.effect]
                ),
                f"{side}_status": chance.choice(["", "burn", "sleep"]),
                f"{side}_reflect": chance.randint(0, 1),
                **{
                    f"{side}_stage_{key}": chance.randint(-6, 6)
                    for key in ("atk", "def", "spa", "spd")
                },
            }
        exchange = attack(move, **named)
        hit = exchange.use.hit
        assert list(hit.rolls) == sorted(hit.rolls)
        assert all(
            normal <= critical
            for normal, critical in zip(hit.rolls, hit.critical_rolls, strict=True)
        )
        steps = exchange.steps()
        assert (steps[-1].value if steps else 0) == hit.rolls[-1]
        for before, step in pairwise(steps):
            if step.ratio:
                assert 0 <= before.value * Fraction(*step.ratio) - step.value < 1


def test_intimidate_lowers_the_foe_unless_its_ability_forbids():
    def stage(ability):
        form = valid(CalcForm, a_species="mew", b_species="mew", a_intimidate=1, b_ability=ability)
        return form.calculation.fighters()[1].stages.atk

    assert (stage("none"), stage("hyper-cutter")) == (-1, 0)
