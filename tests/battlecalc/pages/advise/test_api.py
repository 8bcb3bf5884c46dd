import pytest

from battlecalc.engine.analysis import budget
from tests.reference import cases, needs_reference

TEAM = "Taillow\nLevel: 14\n- Wing Attack\n- Growl\n\nMarshtomp\nLevel: 16\n- Water Gun\n"
GYM = {"a-team": TEAM, "a-hp": 9, "b-trainer": "emerald-roxanne-1", "b-slot": 3, "runs": 40}


def test_it_lists_moves_then_switches_then_items_and_names_the_best(api):
    reply = api("advise", GYM | {"bag": "Potion"})
    names = [each["choice"] for each in reply["choices"]]
    assert names == ["move:1", "move:2", "switch:2", "item:potion:1:1"]
    attack, _, switch, _ = reply["choices"]
    assert (reply["best"], reply["runs"], reply["complete"]) == ("switch:2", 40, True)
    assert attack["lose_now"] > 0.5 > switch["lose_now"] == 0
    low, high = switch["clean_win_interval"]
    assert low < switch["clean_win"] <= high
    assert attack["clean_win"] <= 1 - attack["lose_now"]


def test_with_no_runs_it_gives_this_turns_figures_alone(api):
    reply = api("advise", GYM | {"runs": 0})
    assert (reply["best"], reply["choices"][0]["clean_win"], reply["complete"]) == (
        None,
        None,
        True,
    )
    assert reply["choices"][0]["lose_now"] == api("advise", GYM)["choices"][0]["lose_now"]


def test_past_the_limit_of_work_it_says_so(api, monkeypatch):
    monkeypatch.setattr(budget, "ADVICE_PER_REQUEST", 50)
    reply = api("advise", GYM)
    assert not reply["complete"]
    assert f"after {reply['runs']} of 40" in reply["warnings"][0]


def test_a_double_battle_is_advised_one_position_at_a_time(api, client):
    twins = {"a-team": TEAM, "b-trainer": "emerald-gina-and-mia-1", "runs": 0, "choice": "move:1:b"}
    reply = api("advise", twins)
    assert (reply["position"], reply["choices"][0]["choice"]) == (2, "move:1:a")
    refused = client.get("/api/v1/advise", twins | {"choice": "move:4"})
    assert list(refused.json()["errors"]) == ["choice"]


@needs_reference
def test_reference_risks(client):
    for case in cases("advise"):
        reply = client.post("/api/v1/advise", case["query"]).json()
        for path, (value, margin) in case["expect"].items():
            _, place, key = path.split(".")
            assert reply["choices"][int(place)][key] == pytest.approx(value, abs=margin), case["id"]


def test_the_plan_to_send_on_the_next_turn_has_no_first_turns(client):
    reply = client.get("/api/v1/advise", GYM | {"a-plan": "p1_t2.2", "runs": 4}).json()
    assert reply["planned"] == "move:2"
    assert "_t" not in reply["plan"]
