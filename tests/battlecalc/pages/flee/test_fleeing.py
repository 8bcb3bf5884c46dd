from statistics import fmean

import pytest

from dex.stats import Stat, other_stat
from tests.pages import link_of, live, patch_of, text_of


def test_each_attempt_adds_30_until_the_byte_wraps_round(api):
    attempts = api("flee", {"speed": 50, "foe_speed": 100, "attempts": 5})["attempts"]
    assert [each["chance"] * 256 for each in attempts[:3]] == pytest.approx([214, 244, 18])
    assert [each["number"] for each in attempts[:2]] == [6, 7]
    assert attempts[1]["total"] == pytest.approx(1 - 42 * 12 / 256**2)


def test_an_equal_speed_is_enough_only_on_the_cartridge(api):
    query = {"speed": 80, "foe_speed": 80}
    assert [
        api("flee", query | {"rules": rules})["chance"] for rules in ("cartridge", "limbo")
    ] == [1, 0.5]


@pytest.mark.parametrize(
    ("flags", "chance", "reason"),
    [
        ({"trapped": 1}, 0, "trapped"),
        ({"trapped": 1, "run_away": 1}, 1, "run-away"),
        ({"quicksilver": 1}, 0.25, "roll"),
        ({"rules": "limbo", "quicksilver": 1}, 1, "quicksilver"),
        ({"rules": "limbo", "trapped": 1, "ghost": 1}, 0.25, "roll"),
    ],
)
def test_what_guarantees_or_prevents_it(api, flags, chance, reason):
    reply = api("flee", {"speed": 50, "foe_speed": 100} | flags)
    assert (reply["chance"], reply["reason"]) == (chance, reason)


def test_a_hidden_speed_stays_the_same_between_attempts(api, catalog):
    speeds = [
        other_stat(90, iv, 0, 35, nature.percent(Stat.SPE))
        for nature in catalog.natures.values()
        for iv in range(32)
    ]

    def fails(speed, earlier):
        return 0 if speed <= 65 else 1 - (65 * 128 // speed + 30 * earlier) / 256

    second = api("flee", {"speed": 65, "foe": "golbat", "foe_level": 35})["attempts"][1]
    assert second["total"] == pytest.approx(1 - fmean(fails(s, 0) * fails(s, 1) for s in speeds))


def test_the_page_warns_of_a_trapping_ability(client):
    assert "It can have Arena Trap" in text_of(client.get("/flee/?foe=diglett"))


def test_the_foe_needs_a_speed_or_a_species(client):
    assert list(client.get("/api/v1/flee?speed=5").json()["errors"]) == ["foe_speed"]


def test_a_link_with_only_a_foe_opens_at_the_level_it_is_met_at(client):
    assert 'value="70"' in client.get("/flee/?foe=rayquaza").content.decode()


@pytest.mark.parametrize(
    ("query", "chance"),
    [
        ({"foe": "wobbuffet"}, 0),
        ({"foe": "wobbuffet", "foe_speed": 5}, 0),
        ({"foe": "wobbuffet", "smoke_ball": 1}, 1),
        ({"foe": "diglett"}, 0.5),
        ({"foe": "diglett", "airborne": 1}, 1),
        ({"foe": "magnemite"}, 1),
        ({"foe": "magnemite", "steel": 1}, 0.5),
    ],
)
def test_the_foes_trapping_ability_counts(api, query, chance):
    assert api("flee", {"speed": 200, "foe_level": 5} | query)["chance"] == pytest.approx(chance)


def test_a_failure_that_only_a_trap_explains_leaves_no_hope(api):
    second = api("flee", {"speed": 200, "foe": "diglett", "foe_level": 5})["attempts"][1]
    assert (second["chance"], second["total"]) == pytest.approx((0, 0.5))


def test_a_new_foe_has_its_own_level_and_speed(client):
    query = {"speed": 30, "foe": "golbat", "foe_level": 35, "foe_speed": 60}
    query["snapshot"] = patch_of(live(client, "/flee/", query))["snapshot"]["value"]
    assert link_of(live(client, "/flee/", query | {"speed": 31}))["foe_speed"] == "60"
    link = link_of(live(client, "/flee/", query | {"foe": "rayquaza"}))
    assert link == {"rules": "cartridge", "speed": "30", "foe": "rayquaza", "foe_level": "70"}
