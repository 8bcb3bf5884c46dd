"""Pick a team for me and the League's chance, with a small limit of work."""

import json
import re
from collections import Counter

import pytest

from battlecalc.engine.analysis import budget
from battlecalc.pages.fight_form.team_paste import unpacked
from tests.battlecalc.pages.run.running import Runner, words_of
from tests.pages import query_of, text_of

ROXANNE = "emerald-roxanne-1"
WEAK = "Wurmple\nLevel: 12\n- Tackle"


@pytest.fixture(autouse=True)
def small_limit(monkeypatch):
    monkeypatch.setattr(budget, "TEAM", 4_000)
    monkeypatch.setattr(budget, "TEAM_PER_PART", 1_000)


def runner_with(client, party, *boxed, **run):
    pokemon = [{"key": f"p{n}", "text": text} for n, text in enumerate(party)]
    pokemon += [{"key": f"b{n}", "text": text, "box": 1} for n, text in enumerate(boxed)]
    return Runner(client, version="emerald", pokemon=pokemon, **run)


def part(runner, boss=ROXANNE, **asked):
    ids = {each["key"]: each["key"] for each in runner.run["pokemon"]}
    body = json.dumps({"run": runner.run, "boss": boss, "ids": ids, **asked})
    return runner.client.post("/run/search/", body, "application/json").json()


def search(runner, **asked):
    reply = part(runner, **asked)
    while reply["progress"]:
        reply = part(runner, progress=reply["progress"], **asked)
    return reply


def plan_links(reply):
    return [query_of(each) for each in re.findall(r'href="(/plan/[^"]*)"', reply["html"])]


def test_it_picks_within_the_cap_and_the_stock_and_links_to_the_plan(client):
    twin = "Lotad\nLevel: 13\n- Astonish"
    boxed = (twin, twin, "Swampert\nLevel: 50\n- Surf", "Poochyena\nLevel: 3\n- Tackle")
    runner = runner_with(client, [WEAK], *boxed, bag={"tm09": 1, "miracle-seed": 1})
    reply = search(runner)
    picks = reply["team"]["picks"]
    assert {"b0", "b1"} <= {each["key"] for each in picks} <= {"p0", "b0", "b1"}
    used = Counter(slug for each in picks for slug in (*each.get("moves", ()), each.get("item")))
    assert (used["bullet-seed"], used["miracle-seed"]) == (1, 1)
    assert "Your party’s own: <" in words_of(reply["html"])
    runner.do("setteam", boss=ROXANNE, team=reply["team"])
    (link,) = plan_links(reply)
    assert link["a-plan"].startswith("p1_l1")
    assert link["a-species"] == runner.link("/plan/", boss=ROXANNE)["a-species"]
    assert "no longer fits" not in text_of(client.get("/plan/", link))


def test_a_low_level_one_is_tried_once_the_box_is_raised(client):
    runner = runner_with(client, [WEAK], "Mudkip\nLevel: 3\n- Tackle")
    assert "b0" not in json.dumps(search(runner)["team"])
    runner.do("raise", boss=ROXANNE, at_cap=True)
    team = search(runner)["team"]
    assert team["at_cap"]
    assert "b0" in [each["key"] for each in team["picks"]]


def test_a_box_of_one_species_fills_the_team(client):
    runner = runner_with(client, [WEAK], *["Lotad\nLevel: 13\n- Absorb"] * 7)
    assert len(search(runner)["team"]["picks"]) == 6


def test_a_hopeless_league_has_a_plain_bound(client):
    reply = search(runner_with(client, [WEAK]), boss="emerald-sidney", goal="chance")
    assert words_of(reply["html"]).startswith("Nobody lost: <0.1")


def test_a_party_that_is_as_good_stays(client):
    strong = "Swampert\nLevel: 50\n- Surf"
    reply = search(runner_with(client, [strong], strong, rules={"has_cap": False}))
    assert (reply["team"], reply["news"]) == ({}, ["Your party stays."])


def test_a_party_is_measured_without_those_over_the_cap(client):
    reply = search(runner_with(client, ["Swampert\nLevel: 50\n- Surf", WEAK]))
    assert [each["key"] for each in reply["team"]["picks"]] == ["p1"]
    assert "as over the cap: Swampert." in words_of(reply["html"])


def test_the_plan_has_my_rules(client):
    rules = {"style": "set", "items_in_battle": True, "cap_level": 13}
    (link,) = plan_links(search(runner_with(client, [WEAK], rules=rules, bag={"potion": 2})))
    assert link.items() >= {"style": "set", "bag": "potion:2", "items": "1", "cap": "13"}.items()


@pytest.mark.parametrize("goal", ["chance", "team"])
def test_the_league_has_a_chance_and_a_plan_for_each_fight_that_is_left(client, goal):
    party = ["Kyogre\nLevel: 100\n- Surf\n- Thunderbolt\n- Ice Beam"]
    runner = runner_with(client, party, rules={"has_cap": False}, beaten=["emerald-sidney"])
    reply = search(runner, boss="emerald-sidney", goal=goal)
    foes = [each["b-trainer"].removeprefix("emerald-") for each in plan_links(reply)]
    assert foes == ["phoebe", "glacia", "drake", "wallace"]
    assert words_of(reply["html"]).startswith("Nobody lost: >")
    assert ("team" in reply) == (goal == "team")


def test_the_leagues_fights_share_the_bag(client):
    rules, bag = {"items_in_battle": True}, {"full-restore": 3}
    runner = runner_with(client, [WEAK], rules=rules, bag=bag)
    links = plan_links(search(runner, boss="emerald-sidney", goal="chance"))
    assert [each.get("bag") for each in links] == [None, None, *["full-restore:1"] * 3]
    assert runner.link("/play/", boss="emerald-sidney")["bag"] == "full-restore:3"


def test_it_says_why_it_cannot_search(client):
    runner = runner_with(client, [WEAK])
    progress = part(runner)["progress"]
    runner.run["bag"] = {"tm09": 1}
    assert "must begin again" in part(runner, progress=progress)["errors"]["run"][0]
    runner.run["rules"] = {"cap_level": 5}
    assert "within the cap" in part(runner)["errors"]["run"][0]
    runner.run["looks_like_a_hack"] = True
    assert "cannot be played" in part(runner)["errors"]["run"][0]
    assert "Pick a team" not in runner.html()


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({}, ["Passes the cap of 15"]),
        ({"cap_level": 14}, ["Already over the cap of 14"]),
        ({"has_cap": False}, []),
    ],
)
def test_the_planner_levels_against_my_own_cap(client, rules, said):
    runner = runner_with(client, ["Mudkip\nLevel: 15\n- Water Gun"], rules=rules)
    page = client.get("/plan/", runner.link("/plan/", boss=ROXANNE) | {"view": "steps"})
    for text in (text_of(page), runner.text(boss=ROXANNE)):
        assert re.findall(r"(?:Passes|Already over) the cap of \d+", text) == said


def test_a_held_berry_counts_in_as_many_of_the_leagues_fights_as_i_have_copies(client):
    party = ["Mudkip @ Sitrus Berry", "Lotad @ Sitrus Berry", "Zubat @ Leftovers"]
    party = [f"{each}\nLevel: 5\n- Tackle" for each in party]
    rules, bag = {"items_in_battle": True}, {"sitrus-berry": 3}
    runner = runner_with(client, party, rules=rules, bag=bag, beaten=["emerald-sidney"])
    reply = search(runner, boss="emerald-sidney", goal="chance")
    links = plan_links(reply)
    assert [re.findall(r"(\w+) @ ", unpacked(each["a-team"])) for each in links] == [
        ["Mudkip", "Lotad", "Zubat"],
        ["Mudkip", "Lotad", "Zubat"],
        ["Mudkip", "Zubat"],
        ["Zubat"],
    ]
    assert not any("bag" in each for each in links)
    runner.run["bag"] = {}
    assert part(runner, "emerald-sidney", goal="chance")["fingerprint"] != reply["fingerprint"]
