import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from battlecalc.engine.analysis import budget
from battlecalc.pages.fight_form.team_paste import packed
from dex.models import Matchup, Move
from tests.reference import cases, needs_reference

DUEL = {
    "a-species": "machamp",
    "a-move1": "cross-chop",
    "a-move2": "rock-slide",
    "b-species": "snorlax",
    "b-move1": "body-slam",
    "b-move2": "rest",
}
PASTE = "Golem\n- Earthquake\n\nLapras\n- Surf\n"
# Dig on Roselia: the cartridge halves for Grass before it doubles for Poison, which loses a point
# that Showdown keeps, and that point decides many battles.
SHOWDOWN_IGNORES_THE_CHARTS_ORDER = "battle-022"


def kinds(reply, about):
    return [event["kind"] for event in reply["timeline"] if event["about"] == about]


def test_a_battle_has_a_winner_ratings_and_a_timeline(api):
    reply = api("battle", DUEL)
    a, b, last = reply["a"], reply["b"], reply["timeline"][-1]
    assert reply["winner"] == ("a" if a["hp"] else "b")
    assert (last["turn"], last["a_hp"], last["b_hp"]) == (reply["turns"], a["hp"], b["hp"])
    assert a["rating"] == int(500 * (1 - b["hp"] / b["max_hp"]) + 500 * a["hp"] / a["max_hp"])


def test_a_seed_gives_the_same_battle_in_another_process(api):
    script = """
from battlecalc.engine.analysis.simulate import simulate
from benchmarks.battle_teams import random_setup
from dex.catalog.shipped import shipped_catalog
print([str(simulate(random_setup(shipped_catalog(), seed), seed).events) for seed in range(40)])
"""
    outputs = {
        subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[4],
            capture_output=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert len({json.dumps(api("battle", DUEL | {"seed": seed})) for seed in (1, 1, 2)}) == 2


def test_intimidate_fires_on_entry_and_its_flag_is_ignored(api):
    reply = api("battle", DUEL | {"b-ability": "intimidate", "b-intimidate": 1})
    assert kinds(reply, "stat:atk") == ["stage-down"]
    assert "Intimidate" in reply["warnings"][-1]


def test_the_calculators_state_is_where_the_battle_starts(api):
    start = {"a-hp": 100, "a-spikes": 1, "a-status": "burn", "weather": "hail", "b-move1": "splash"}
    reply = api("battle", DUEL | start | {"b-level": 100, "a-move1": "pound", "a-move2": ""})
    assert reply["timeline"][0]["a_hp"] == 100
    assert all(
        "hurt" in kinds(reply, about) for about in ("effect:spikes", "status:burn", "weather:hail")
    )


@pytest.mark.parametrize(("flag", "uses"), [({}, 5), ({"a-pp_ups": 1}, 8)])
def test_moves_have_their_base_pp_or_the_most(api, flag, uses):
    duel = {"a-species": "mew", "a-move1": "sunny-day", "b-species": "mew", "b-move1": "splash"}
    assert kinds(api("battle", duel | flag), "move:sunny-day").count("move") == uses


def test_an_overridden_power_is_used(api):
    duel = {"a-species": "mew", "a-move1": "pound", "b-species": "mew", "b-move1": "splash"}
    assert api("battle", duel | {"a-move1_power": 999})["turns"] == 1


def test_an_admins_edit_shows_in_the_next_battle(api):
    move = Move.objects.get(slug="cross-chop")
    move.effect = "explosion"
    move.save()
    assert api("battle", DUEL | {"a-move2": ""})["a"]["hp"] == 0


def test_either_side_can_be_a_paste_a_link_or_a_trainer(api, client):
    trainer = {"b-trainer": "emerald-roxanne-1"}
    posted = client.post("/api/v1/battle", {"a-team": PASTE, **trainer}).json()
    assert posted == api("battle", {"a-team": packed(PASTE), **trainer})
    assert [len(posted[side]["team"]) for side in "ab"] == [2, 3]
    assert len(api("battle", {"a-species": "mew", **trainer})["b"]["team"]) == 3


def test_a_long_team_is_warned_of(api):
    reply = api("battle", {"a-team": "Mew\n- Pound\n\n" * 7, "b-trainer": "emerald-roxanne-2"})
    assert len(reply["a"]["team"]) == 6
    assert "first six" in reply["warnings"][0]


def test_a_trainers_double_battle_is_played_as_one_unless_that_cannot_be(api):
    def first_out(**params):
        reply = api(
            "battle", {"a-team": PASTE, "b-trainer": "emerald-roxanne-2", "turns": 1} | params
        )
        return len(reply["b"]["out"]), "single one" in " ".join(reply["warnings"])

    assert first_out() == (2, False)
    assert first_out(doubles=0) == first_out(rules="limbo") == (1, False)
    assert first_out(**{"a-team": "Mew\n- Pound"}) == (1, True)


def test_two_trainers_bring_three_each(api):
    pair = {"b-trainer": "emerald-maxie-mossdeep", "b-trainer2": "emerald-wallace"}
    reply = api("battle", {"a-team": "Shuckle\n- Splash\n\n" * 2, "turns": 1, **pair})
    assert (len(reply["b"]["team"]), reply["b"]["out"]) == (6, [1, 4])


def test_a_trainer_with_a_slot_is_that_one_alone_unless_it_is_a_team(api):
    query = {"a-species": "mew", "b-trainer": "emerald-roxanne-1", "b-slot": 3, "turns": 1}
    assert [each["species"] for each in api("battle", query)["b"]["team"]] == ["nosepass"]
    whole = api("battle", query | {"b-kind": "team"})
    assert (len(whole["b"]["team"]), whole["timeline"][1]["member"]) == (3, 3)


def test_a_trainer_is_played_by_the_cartridges_ai_under_its_rules(api):
    query = {"a-team": PASTE, "b-trainer": "emerald-wallace", "runs": 20}
    assert api("battle/odds", query) == api(
        "battle/odds", query | {"b-ai": "cartridge", "in_game": 1}
    )
    assert api("battle/odds", query) != api("battle/odds", query | {"b-ai": "herald"})
    limbo = query | {"rules": "limbo"}
    assert api("battle/odds", limbo) == api("battle/odds", limbo | {"b-ai": "herald"})


def test_lines_are_followed_and_turns_stops_the_battle(api):
    query = {"a-team": PASTE, "b-team": "Skarmory\n- Splash\n- Harden", "turns": 2}
    query |= {"a-line": "1.s2", "b-line": "2"}
    assert (api("battle", query)["winner"], api("battle", query)["turns"]) == (None, 2)
    odds = api("battle/odds", query | {"runs": 10})
    assert (odds["unfinished"], odds["a_wins"], odds["a"]["nobody_faints"]) == (1, 0, 1)
    assert [(each["pp"], each["on_field"]) for each in odds["a"]["members"]] == [
        ([9], 0),
        ([15], 1),
    ]
    assert odds["b"]["members"][0]["stages"]["def"] == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules", "reloaded"),
        ("a-ai", "genius"),
        ("seed", "-1"),
        ("runs", "100001"),
        ("b-team", "?"),
        ("a-line", "1.5"),
        ("b-ai_flags", "cunning"),
        ("b-bag", "Nugget"),
        ("game", "crystal"),
        ("turns", "0"),
    ],
)
@pytest.mark.parametrize("route", ["battle", "battle/odds"])
def test_bad_input_is_named(client, route, name, text):
    response = client.get(f"/api/v1/{route}", DUEL | {name: text})
    assert (response.status_code, list(response.json()["errors"])) == (400, [name])


def test_the_odds_add_up_and_lead_to_typical_battles(api):
    duel = DUEL | {"a-level": 75}
    odds = api("battle/odds", duel | {"runs": 200})
    assert odds["a_wins"] + odds["b_wins"] + odds["ties"] == pytest.approx(1)
    assert odds["intervals"]["a_wins"][0] < odds["a_wins"] < odds["intervals"]["a_wins"][1]
    assert odds["b"]["faint_chances"] == [pytest.approx(odds["a_wins"] + odds["ties"])]
    for winner in "ab":
        seed = odds["typical_seeds"][f"{winner}_wins"]
        assert api("battle", duel | {"seed": seed})["winner"] == winner


def test_past_the_limit_of_work_the_runs_done_are_returned(api, monkeypatch):
    monkeypatch.setattr(budget, "ODDS_PER_REQUEST", 200)
    odds = api("battle/odds", DUEL)
    assert (odds["complete"], odds["runs_asked"]) == (False, 1000)
    assert f"after {odds['runs']} of 1000" in odds["warnings"][0]


def misses(api, case):
    reply = api("battle/odds", case["query"])
    tolerance = case["tolerance"]
    return [
        key for key, value in case["expect"].items() if abs(reply[key] - value) > tolerance[key]
    ]


@needs_reference
def test_reference_odds(api):
    missed = {case["id"]: keys for case in cases("battle-odds") if (keys := misses(api, case))}
    assert missed == {SHOWDOWN_IGNORES_THE_CHARTS_ORDER: ["a_wins", "b_wins"]}


@needs_reference
def test_the_one_case_that_differs_is_met_with_showdowns_order(api):
    grass = Matchup.objects.get(attacking__slug="ground", defending__slug="grass")
    grass.position = 999
    grass.save()
    by_id = {case["id"]: case for case in cases("battle-odds")}
    assert not misses(api, by_id[SHOWDOWN_IGNORES_THE_CHARTS_ORDER])
