import pytest

from battlecalc.engine.analysis import budget
from tests.plans import DUSTOX, GYM, SLAKING, clean_win_of, plan_parts, team
from tests.reference import cases, needs_reference


@pytest.fixture
def _short_search(monkeypatch):
    monkeypatch.setattr(budget, "PLAN", 9000)
    monkeypatch.setattr(budget, "PLAN_PER_PART", 2000)


def test_dustox_protects_and_poisons_its_way_past_slaking(client):
    *_earlier, reply = plan_parts(client, DUSTOX)
    assert reply["clean_win"] == clean_win_of(client, DUSTOX, reply["plan"], runs=100) == 1
    (foe,) = reply["foes"]
    assert (foe["slot"], foe["lose"], reply["typical_loss"]) == (4, 0, None)
    assert "Protect to dodge the turns on which the foe acts" in foe["words"]


def test_the_advice_sees_the_same_tactic_whatever_its_seed(api):
    replies = [api("advise", DUSTOX | {"runs": 100, "seed": seed}) for seed in range(2)]
    assert [reply["best"] for reply in replies] == ["move:3"] * 2
    assert replies[0]["choices"][2]["clean_win"] > 0.95
    again = api("advise", DUSTOX | {"runs": 24, "a-plan": replies[0]["plan"]})
    assert again["planned"] == again["best"] == "move:3"


@pytest.mark.slow
def test_a_sweep_is_set_up_on_the_first_foe(client, monkeypatch):
    monkeypatch.setattr(budget, "PLAN", 40_000)
    mine = team(57, ("Salamence @ Leftovers", "Aerial Ace, Earthquake, Dragon Dance"))
    fight = {"a-team": mine, "b-trainer": "emerald-phoebe"}
    *_earlier, reply = plan_parts(client, fight)
    assert "Dragon Dance until +" in " ".join(foe["words"] for foe in reply["foes"])
    assert clean_win_of(client, fight, reply["plan"]) > clean_win_of(client, fight, "p1") + 0.2


@pytest.mark.usefixtures("_short_search")
def test_each_part_has_a_plan_whose_figures_are_those_of_the_battle_routes(client, api):
    *earlier, reply = plan_parts(client, GYM | {"seed": 5})
    assert earlier
    assert all(each["runs"] and each["leads"] and not each["complete"] for each in earlier)
    assert reply["clean_win"] == clean_win_of(client, GYM, reply["plan"], reply["runs"], seed=5)
    lost = api(
        "battle", GYM | {"a-plan": reply["plan"], "seed": 5} | {"run": reply["typical_loss"]["run"]}
    )
    assert not all(each["hp"] for each in lost["a"]["team"])


@pytest.mark.usefixtures("_short_search")
def test_a_slot_fixes_the_lead(client):
    assert [*plan_parts(client, GYM)][-1]["leads"] == [2]
    assert {tuple(each["leads"]) for each in plan_parts(client, GYM | {"a-slot": 1})} == {(1,)}


@pytest.mark.usefixtures("_short_search")
@pytest.mark.parametrize(
    "more",
    [
        {"b-trainer": "emerald-gina-and-mia-1"},
        {"style": "shift", "bag": "Potion 2, X Attack 2", "experience": 1},
        {"rules": "limbo", "a-precious": 1, "a-expendable": 2, "a-line": "2.1"},
    ],
)
def test_other_kinds_of_fight_get_plans_that_can_be_played(client, more):
    *_earlier, reply = plan_parts(client, GYM | more)
    fight = {name: text for name, text in (GYM | more).items() if name != "a-line"}
    assert reply["clean_win"] == clean_win_of(client, fight, reply["plan"], reply["runs"], seed=0)


@pytest.mark.parametrize(
    ("more", "field", "cause"),
    [
        ({"resume": "abc"}, "resume", "not from a search of this very fight"),
        ({"a-plan": "p1_f1.1-9"}, "a-plan", "“9” is no part of a plan"),
        ({"a-plan": "p1_l3"}, "a-plan", "My party has no member 3"),
        ({"a-plan": "p1_f4.1"}, "a-plan", "The foe’s party has no member 4"),
        ({"a-plan": "p1_f1.1-3"}, "a-plan", "Taillow has no move 3"),
        ({"a-precious": "5"}, "a-precious", "My party has no member 5"),
        ({"a-precious": "1", "a-expendable": "1"}, "a-expendable", "both"),
    ],
)
def test_what_does_not_fit_is_named(client, more, field, cause):
    response = client.get("/api/v1/plan", GYM | more)
    assert response.status_code == 400
    assert cause in response.json()["errors"][field][0]


@pytest.mark.usefixtures("_short_search")
def test_a_search_cannot_go_on_in_another_fight(client):
    resume = next(plan_parts(client, GYM))["resume"]
    assert client.post("/api/v1/plan", GYM | SLAKING | {"resume": resume}).status_code == 400


@needs_reference
def test_a_share_of_the_reference_tactics_is_found(client, monkeypatch):
    """`make bench ARGS=plan_quality` takes them all, with the whole limit of work."""
    monkeypatch.setattr(budget, "PLAN", 100_000)
    shortfalls = []
    for case in cases("tactics")[3::7]:
        *_earlier, reply = plan_parts(client, case["query"])
        played = clean_win_of(client, case["query"], reply["plan"])
        assert played == pytest.approx(reply["clean_win"], abs=0.1), case["id"]
        shortfalls.append(case["expect"]["clean_win"] - played)
    assert sum(shortfall > 0.05 for shortfall in shortfalls) <= 1
