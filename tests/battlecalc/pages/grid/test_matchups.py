import csv
import re

import pytest

from tests.calculating import params
from tests.pages import link_of, live, query_of, text_of

TEAM = "Mudkip\nLevel: 14\n- Tackle\n- Water Gun\n\nTaillow\nLevel: 12\n- Peck\n"
GYM = {"a-team": TEAM, "b-trainer": "emerald-roxanne-1"}
MEW = params(a_species="mew", a_move1="strength", a_move2="surf")


def test_each_cell_opens_the_calculation_that_it_sums_up(client, api):
    query = GYM | {"a-badge_special": 1, "weather": "rain"}
    cells = [cell for row in api("grid", query)["cells"] for cell in row]
    links = re.findall(
        r'class="cell \w+" href="([^"]+)"', live(client, "/grid/", query).content.decode()
    )
    assert len(cells) == 6
    assert cells[0]["a"]["move"] == "water-gun"
    for cell, link in zip(cells, links, strict=True):
        full = api("calc", query_of(link))
        for side in "ab":
            (move,) = [each for each in full[side]["moves"] if each["move"] == cell[side]["move"]]
            assert (move["range"], full[side]["speed"]) == (
                cell[side]["range"],
                cell[f"{side}_speed"],
            )


def test_a_pasted_team_travels_in_the_link(client, api):
    link = link_of(live(client, "/grid/", GYM))
    assert link["a-team"].startswith("z1.")
    assert api("grid", link) == api("grid", GYM)
    cut_short = client.get("/api/v1/grid", link | {"a-team": link["a-team"][:-9]})
    assert "damaged" in cut_short.json()["errors"]["a-team"][0]


def test_a_box_of_400_is_posted_and_paged(client, catalog):
    box = "\n".join(
        f"{each.name}\nLevel: {1 + each.number % 100}\n- Tackle\n"
        for each in [*catalog.species.values()] * 2
    )
    reply = client.post("/api/v1/grid", GYM | {"a-team": box, "a-page": 2}).json()
    assert (len(reply["cells"]), reply["a"]["species"][0], reply["a"]["pages"]) == (
        24,
        "pikachu",
        33,
    )


def test_a_double_battle_turns_doubles_on_unless_the_link_says_not(client):
    twins = GYM | {"b-trainer": "emerald-tate-and-liza-1"}
    assert link_of(live(client, "/grid/", twins))["doubles"] == "1"
    assert link_of(live(client, "/grid/", twins | {"doubles": 0}))["doubles"] == "0"


def test_a_trainers_team_exports_as_a_paste(client, api):
    paste = client.get("/paste/", {"b-trainer": "emerald-roxanne-1"}).content.decode()
    assert api("grid", {"a-team": TEAM, "b-team": paste})["cells"] == api("grid", GYM)["cells"]


@pytest.mark.parametrize(
    ("against", "count"), [("species", 392), ("smogon", 746), ("frontier", 918)]
)
def test_one_against_all_meets_every_foe(api, against, count):
    rows = api("versus", MEW | {"against": against, "sort": "speed"})["results"]
    assert len(rows) == count
    assert [row["speed"] for row in rows] == sorted((row["speed"] for row in rows), reverse=True)


def test_defending_shows_each_foes_best_move(api):
    (row,) = api("versus", MEW | {"role": "defending", "name": "houndoom"})["results"]
    assert row["best"]["move"] == "crunch"
    assert row["best"]["target_hp"] == 341


def test_the_ranking_downloads_as_csv(client, api):
    query = MEW | {"name": "golem"}
    _header, row = csv.reader(
        client.get("/versus/csv/", query).content.decode("utf-8-sig").splitlines()
    )
    best = api("versus", query)["results"][0]["best"]
    assert row[:6] == ["Golem", "100", "126", "Surf", *map(str, best["range"])]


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


def test_the_reverse_page_gives_the_stat_and_the_spreads(client):
    text = text_of(client.get("/reverse/"))
    assert re.search(r"Metagross’s Attack [\d–, ]*405", text)
    assert "Ready-made spreads that fit" in text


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


@pytest.mark.parametrize(
    ("foe", "caution"),
    [
        ("Arcanine\nLevel: 39\n- Extreme Speed\n- Double-Edge", "Extreme Speed goes first and can"),
        ("Wobbuffet\n- Mirror Coat", "Mirror Coat returns twice the damage"),
        ("Kyogre\n- Surf", "Kyogre has Drizzle, but no weather is set."),
    ],
)
def test_the_grid_warns_of_what_the_best_move_does_not_show(client, foe, caution):
    query = {"a-team": "Alakazam\nLevel: 35\n- Psychic", "b-team": foe}
    assert caution in text_of(live(client, "/grid/", query))


def test_entry_abilities_reach_the_cell_and_its_link(client, api):
    query = {"a-team": "Gyarados\n- Surf", "b-team": "Kyogre\n- Surf", "entry_abilities": 1}
    link = re.search(
        r'class="cell \w+" href="([^"]+)"', live(client, "/grid/", query).content.decode()
    )
    opened = query_of(link[1])
    assert opened.items() >= {"weather": "rain", "a-intimidate": "1"}.items()
    assert (
        api("calc", opened)["b"]["moves"][0]["range"]
        == api("grid", query)["cells"][0][0]["b"]["range"]
    )


def test_damage_with_a_percent_sign_is_a_share_of_the_bar(client, api):
    query = params(a_species="swampert", b_species="salamence", move="double-edge")
    assert api("reverse", query | {"damage": "42.5%"}) == api(
        "reverse", query | {"damage": "42.5", "unit": "percent"}
    )
    assert client.get("/api/v1/reverse", query | {"damage": "42,5%"}).status_code == 400


def test_the_solver_offers_no_spread_when_it_meets_nothing(client):
    query = params(a_species="magikarp", b_species="mew", goal1="knock-out", goal1_move="tackle")
    text = text_of(live(client, "/solve/", query))
    assert "No spread meets any" in text
    assert "Apply it" not in text


def test_a_battle_link_with_no_moves_gets_some_and_the_api_warns(client, api):
    assert "Struggle" not in text_of(client.get("/battle/", {"seed": 7}))
    assert "has no moves" in api("battle", params(a_species="mew", b_species="mew"))["warnings"][0]
