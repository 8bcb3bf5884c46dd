import re

from tests.calculating import params
from tests.pages import Visitor, live, query_of, text_of

MEW = params(a_species="mew", a_move1="strength", a_move2="surf")


def test_the_solvers_link_applies_a_spread_that_meets_its_goals(client, api):
    query = params(a_species="salamence", b_species="metagross", b_item="choice-band", b_ev_atk=252)
    query |= params(b_move1="meteor-mash", c_species="heracross", c_ev_spe=252)
    query |= {"goal1": "survive", "goal2": "outspeed", "goal2_foe": "c"}
    link = re.search(r'id="apply" href="([^"]+)"', live(client, "/solve/", query).content.decode())[
        1
    ]
    assert api("calc", query)["b"]["moves"][0]["ko_chance_rolls_only"][0] > 0
    applied = api("calc", query_of(link))
    assert applied["b"]["moves"][0]["ko_chance_rolls_only"][0] == 0
    assert applied["a"]["speed"] == 270
    assert applied["a"]["stats"] == api("solve", query)["spread"]["stats"]


def test_the_solver_refuses_a_search_past_its_limit(client):
    goals = {
        f"goal{n}{key}": value for n in "12" for key, value in {"": "survive", "_turns": 9}.items()
    }
    reply = client.get("/api/v1/solve", MEW | params(b_species="mew", b_move1="rock-blast") | goals)
    assert "too many hits" in reply.json()["errors"]["goal1_turns"][0]


def test_the_solver_offers_no_spread_when_it_meets_nothing(client):
    query = params(a_species="magikarp", b_species="mew", goal1="knock-out", goal1_move="tackle")
    text = text_of(live(client, "/solve/", query))
    assert "No spread meets any" in text
    assert "Apply it" not in text


METAGROSS = params(a_species="salamence", b_species="metagross", b_move1="meteor-mash")


def test_a_goals_move_follows_a_change_of_the_foe(client):
    query = METAGROSS | {"goal1": "survive", "goal1_move": "meteor-mash"}
    solver = Visitor(client, "/solve/", query).change({"b-species": "Tyranitar"})
    assert "Survive Tyranitar’s" in solver.text
    assert "Meteor Mash" not in solver.text


def test_each_goal_links_its_own_foe_and_move(client):
    query = METAGROSS | {"c-species": "lapras", "goal1": "survive", "goal2": "survive"}
    page = live(client, "/solve/", query | {"goal2_foe": "c", "goal2_move": "surf"}).text
    second = query_of(re.findall(r'class="apply" href="([^"]+)"', page)[1])
    assert second.items() >= {"b-species": "lapras", "b-move1": "surf", "show": "b1"}.items()


def test_a_fight_that_comes_with_no_goals_gets_the_usual_ones(client):
    text = text_of(client.get("/solve/", METAGROSS))
    assert re.search("Survive Metagross’s Meteor Mash.*Knock out Metagross.*Outspeed", text)
