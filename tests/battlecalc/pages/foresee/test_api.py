import pytest

from tests.reference import cases, needs_reference

MUDKIP = "Mudkip\nLevel: 14\n- Water Gun\n- Growl"
AGAINST_ROXANNE = {"a-team": MUDKIP, "b-trainer": "emerald-roxanne-1"}


def test_it_gives_each_moves_chance_with_reasons_and_who_comes_next(api):
    reply = api("foresee", AGAINST_ROXANNE)
    (geodude,) = reply["foes"]
    assert sum(each["chance"] for each in geodude["moves"]) == pytest.approx(1)
    tackle = geodude["moves"][0]
    assert (tackle["move"], tackle["chance"]) == ("tackle", 0)
    assert tackle["reasons"] == [
        {"why": "By its estimate, another move does more.", "points": -1, "chance": 1, "target": ""}
    ]
    assert [(each["move"], each["slot"]) for each in reply["next"]] == [
        ("water-gun", 2),
        ("growl", None),
    ]
    assert reply["foes_with_quick_claw"] is None


def test_a_hurt_leader_reaches_for_a_potion(api):
    (foe,) = api("foresee", AGAINST_ROXANNE | {"b-slot": 3, "b-hp": 5, "b-fainted": "1,2"})["foes"]
    assert (foe["slot"], foe["item"], foe["others"][0]["choice"]) == (3, 1, "item:potion:3:1")


def test_a_quick_claw_that_would_change_its_mind_is_counted(api):
    slow = "Slowpoke @ Quick Claw\nLevel: 5\n- Tackle"
    reply = api("foresee", {"a-team": slow, "b-team": "Zubat\n- Scary Face\n- Splash"})
    assert (
        0.15 < reply["foes"][0]["moves"][0]["chance"] < 0.2
    )  # The claw goes off one turn in five.
    assert reply["foes_with_quick_claw"] == reply["foes"]
    assert "Quick Claw" in reply["warnings"][-1]


def test_a_double_battle_has_two_foes_and_their_targets(api):
    query = {"a-team": f"{MUDKIP}\n\n{MUDKIP}", "b-trainer": "emerald-tate-and-liza-1"}
    foes = api("foresee", query)["foes"]
    psychic = next(each for each in foes[0]["moves"] if each["move"] == "psychic")
    assert [each["slot"] for each in foes] == [1, 2]
    assert psychic["targets"] == pytest.approx(
        {"a": psychic["chance"] / 2, "b": psychic["chance"] / 2, "p": 0}
    )


def at(reply, path):
    for step in path.split("."):
        reply = reply[int(step)] if isinstance(reply, list) else reply[step]
    return reply


@needs_reference
@pytest.mark.parametrize("name", ["foresee", "foresee-kanto", "foresee-next", "foresee-next-kanto"])
def test_the_cases_match(client, name):
    def matches(case):
        reply = client.post("/api/v1/foresee", case["query"]).json()
        expected = case["expect"].items()
        return all(abs(at(reply, path) - value) <= margin for path, (value, margin) in expected)

    assert [case["id"] for case in cases(name) if not matches(case)] == []
