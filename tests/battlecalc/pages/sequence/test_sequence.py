import re

import pytest

from tests.calculating import params
from tests.pages import link_of, live, text_of


def test_a_sequence_adds_up_several_attackers(client, api):
    query = params(a_species="mew", a_move1="seismic-toss", b_species="mew", b_hp=240)
    query |= {"c-team": "Dratini\n- Dragon Rage", "steps": "1.1, 2.1, 1.1"}
    assert api("sequence", query)["ko_chance"] == [0, 0, 1]
    assert (
        link_of(live(client, "/sequence/", query | {"remove": 1, "add": "2.1"}))["steps"]
        == "2.1,1.1,2.1"
    )
    refused = client.get("/api/v1/sequence", query | {"steps": "2.3"})
    assert refused.json()["errors"] == {"steps": ["Attacker 2 has no move 3."]}


def test_a_sequence_counts_a_boost_and_says_what_it_does_not_count(client, api):
    query = params(a_species="salamence", b_species="snorlax", a_move1="earthquake")
    query |= params(a_move2="dragon-dance", a_move3="toxic", a_move4="explosion")
    boosted = api("calc", query | {"a-stage_atk": 1})["a"]["moves"][0]["ko_chance"][1]
    assert api("sequence", query | {"steps": "1.2,1.1,1.1"})["ko_chance"][-1] == pytest.approx(
        boosted
    )
    assert "Toxic only passes a turn" in api("sequence", query | {"steps": "1.3"})["warnings"][0]
    refused = client.get("/api/v1/sequence", query | {"steps": "1.4,1.1"})
    assert "has exploded" in refused.json()["errors"]["steps"][0]


HITMONTOP = params(a_species="hitmontop", a_move1="mach-punch", a_move2="fake-out", b_species="mew")


def test_fake_out_fails_after_its_users_first_turn(api):
    first = api("calc", HITMONTOP)["a"]["moves"][0]["critical_range"][1]
    reply = api("sequence", HITMONTOP | {"b-hp": first + 1, "steps": "1.1,1.2"})
    assert reply["ko_chance"] == [0, 0]
    assert "Fake Out fails" in reply["warnings"][0]


def test_a_choice_band_that_changes_move_is_warned_of_and_the_example_has_none(client, api):
    query = HITMONTOP | {"a-item": "choice-band", "steps": "1.2,1.1"}
    assert "holds a Choice Band" in api("sequence", query)["warnings"][0]
    assert "notice warn" not in client.get("/sequence/").text.split('class="inputs"')[0]


def test_other_attackers_have_my_badges(client):
    query = HITMONTOP | {"c-team": "Tauros\n- Return", "steps": "2.1"}
    plain, badged = (live(client, "/sequence/", query | {"a-badge_atk": on}) for on in "01")
    lows = [int(re.search(r"Tauros · (\d+)", text_of(each))[1]) for each in (plain, badged)]
    assert lows[1] > lows[0]
