from fractions import Fraction
from itertools import permutations, product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecalc.engine.odds.tries import even_tries
from battlecalc.engine.raising.inheritance import MODELS
from dex.stats import STAT_KEYS, Stats
from tests.pages import text_of

PERFECT = {f"want_{key}": 31 for key in STAT_KEYS}
SPREADS = st.builds(Stats, *[st.sampled_from([0, 10, 20, 30, 31])] * 6)


def picks(model):
    """Every equally likely run of picks, as places in `Stats`."""
    if model in ("classic", "destiny-knot"):
        yield from permutations(range(6), 3 if model == "classic" else 5)
        return
    order = [0, 1, 2, 5, 3, 4]
    for rolls in product(range(6), range(5), range(4)):
        left, run = list(order), []
        for turn, roll in enumerate(rolls):
            run.append(left[roll])
            position = turn if model == "emerald" else order.index(run[-1])
            del left[position : position + 1]
        yield run


@settings(max_examples=20)
@given(st.sampled_from(list(MODELS)), SPREADS, SPREADS, SPREADS)
def test_the_odds_agree_with_plain_enumeration(model, one, other, wanted):
    random = [sum(iv >= least for iv in range(32)) for least in wanted]
    counts = []
    for run in picks(model):
        for parents in product((one, other), repeat=len(run)):
            good = list(random)
            for stat, parent in zip(run, parents, strict=True):
                good[stat] = 32 * (parent[stat] >= wanted[stat])
            counts.append(prod(good))
    assert MODELS[model].chance(one, other, wanted) == Fraction(sum(counts), len(counts) * 32**6)


def test_perfect_parents_give_the_published_odds(api):
    assert api("breed", PERFECT | {"model": "classic"})["eggs"]["expected"] == 32**3
    assert api("breed", PERFECT | {"model": "destiny-knot"})["eggs"] == {
        "expected": 32,
        "needed": {"50": 22, "90": 73, "99": 146},
    }


def test_the_eggs_needed_are_exact_at_a_boundary():
    assert even_tries(0.5).needed == {50: 1, 90: 4, 99: 7}
    assert even_tries(0.9).needed == {50: 1, 90: 1, 99: 2}
    assert even_tries(1).needed == {50: 1, 90: 1, 99: 1}


def pair(a, b, **more):
    return {"a-species": a, "b-species": b} | {
        k.replace("_", "-", k[1] == "_"): v for k, v in more.items()
    }


@pytest.mark.parametrize(
    ("query", "hatches"),
    [
        (pair("salamence", "gyarados"), ["bagon"]),
        (pair("salamence", "gyarados", a_gender="male"), ["magikarp"]),
        (pair("tauros", "miltank"), ["miltank"]),
        (pair("ditto", "metagross"), ["beldum"]),
        (pair("shedinja", ""), ["nincada"]),
        (pair("nidoran-f", "ditto"), ["nidoran-f", "nidoran-m"]),
        (pair("volbeat", "illumise"), ["illumise", "volbeat"]),
        (pair("azumarill", "ditto"), ["marill"]),
        (pair("azumarill", "ditto", b_item="sea-incense"), ["azurill"]),
        (pair("wobbuffet", "ditto", a_item="sea-incense"), ["wobbuffet"]),
        (pair("wobbuffet", "ditto", a_item="lax-incense"), ["wynaut"]),
    ],
)
def test_what_hatches(api, query, hatches):
    assert api("breed", query)["hatches"] == hatches


@pytest.mark.parametrize(
    ("query", "obstacle"),
    [
        (pair("mewtwo", "ditto"), "no-eggs"),
        (pair("ditto", "ditto"), "two-dittos"),
        (pair("tauros", "tauros"), "genders"),
        (pair("metagross", "metagross"), "genders"),
        (pair("pikachu", "gyarados"), "egg-groups"),
    ],
)
def test_who_cannot_breed(api, client, query, obstacle):
    reply = api("breed", query)
    assert (reply["obstacle"], reply["chance"], reply["eggs"]) == (obstacle, 0, None)
    assert "They cannot breed" in text_of(client.get("/breed/", query))


@pytest.mark.parametrize(
    ("model", "query", "chance"),
    [
        ("emerald", pair("eevee", "eevee", a_item="everstone", a_nature="bold"), 0.52),
        ("emerald", pair("eevee", "eevee", a_item="everstone", a_nature="calm"), 0.02),
        ("emerald", pair("eevee", "eevee", b_item="everstone", b_nature="bold"), 0.04),
        ("emerald", pair("eevee", "ditto", b_item="everstone", b_nature="bold"), 0.52),
        ("ruby-sapphire", pair("eevee", "eevee", a_item="everstone", a_nature="bold"), 0.04),
    ],
)
def test_an_everstone_works_in_emerald_on_the_mother_or_ditto(api, model, query, chance):
    reply = api("breed", query | {"model": model, "want_nature": "bold"})
    assert reply["chance"] == pytest.approx(chance)
    assert bool(reply["warnings"]) is (chance == 0.04)


def test_gender_and_ability_go_by_what_hatches(api):
    assert (
        api("breed", pair("snorlax", "ditto", want_gender="female", want_ability="immunity"))[
            "chance"
        ]
        == 0.125 / 2
    )
    illumise = pair("illumise", "ditto", want_ability="swarm")
    assert api("breed", illumise)["chance"] == 0.25
    assert api("breed", illumise | {"want_gender": "female"})["chance"] == 0


@pytest.mark.parametrize(
    ("query", "name"),
    [
        (pair("tauros", "ditto", a_gender="female"), "a-gender"),
        ({"want_gender": "male"}, "want_gender"),
    ],
)
def test_what_cannot_be_is_refused_by_name(client, query, name):
    assert list(client.get("/api/v1/breed", query).json()["errors"]) == [name]


def test_the_page_writes_long_odds_as_one_in_so_many(client):
    assert "1 / 32 768 for one egg" in text_of(client.get("/breed/", PERFECT))
