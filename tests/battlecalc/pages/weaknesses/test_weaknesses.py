from tests.pages import link_of, live, text_of

TEAM = {"a-team": "Gengar\n- HP Fire\n\nTyranitar\n- Surf\n\nSnorlax\nAbility: Thick Fat"}


def test_each_type_has_its_totals_with_abilities_counted(api):
    types = api("party-weaknesses", TEAM)["types"]
    assert types["ground"] == {
        "multipliers": [0, 2, 1],
        "weak": 1,
        "resist": 0,
        "immune": 1,
        "answers": ["surf"],
    }
    assert types["ice"]["multipliers"] == [1, 1, 0.5]
    assert types["steel"]["answers"] == ["hidden-power"]


def test_the_page_names_the_holes_and_keeps_the_rest_of_the_fight(client):
    reply = live(client, "/weaknesses/", TEAM | {"b-trainer": "emerald-winona-1", "weather": "sun"})
    assert "More are weak to it than resist it Water Fighting" in text_of(reply)
    assert link_of(reply).items() >= {"b-trainer": "emerald-winona-1", "weather": "sun"}.items()
