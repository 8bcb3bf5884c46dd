import re

import pytest

from tests.calculating import params
from tests.pages import Visitor, link_of, live, query_of, text_of

TEAM = "Mudkip\nLevel: 14\n- Tackle\n- Water Gun\n\nTaillow\nLevel: 12\n- Peck\n"
GYM = {"a-team": TEAM, "b-trainer": "emerald-roxanne-1"}


def test_each_cell_opens_the_calculation_that_it_sums_up(client, api):
    query = GYM | {"a-badge_special": 1, "weather": "rain"}
    cells = [cell for row in api("grid", query)["cells"] for cell in row]
    links = re.findall(
        r'class="cell" href="([^"]+)"', live(client, "/grid/", query).content.decode()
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


@pytest.mark.usefixtures("little_work")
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
    pasted, picked = (
        [
            (cell["a"], cell["b"], cell["b_speed"])
            for row in api("grid", query)["cells"]
            for cell in row
        ]
        for query in ({"a-team": TEAM, "b-team": paste}, GYM)
    )
    assert pasted == picked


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
    assert caution in text_of(live(client, "/grid/", query | {"figures": 1, "verdicts": 1}))


def test_entry_abilities_reach_the_cell_and_its_link(client, api):
    query = {"a-team": "Gyarados\n- Surf", "b-team": "Kyogre\n- Surf", "entry_abilities": 1}
    link = re.search(r'class="cell" href="([^"]+)"', live(client, "/grid/", query).content.decode())
    opened = query_of(link[1])
    assert opened.items() >= {"weather": "rain", "a-intimidate": "1"}.items()
    assert (
        api("calc", opened)["b"]["moves"][0]["range"]
        == api("grid", query)["cells"][0][0]["b"]["range"]
    )


def test_a_battle_link_with_no_moves_gets_some_and_the_api_warns(client, api):
    assert "Struggle" not in text_of(client.get("/battle/", {"seed": 7}))
    assert "has no moves" in api("battle", params(a_species="mew", b_species="mew"))["warnings"][0]


def cells_of(client, query):
    """Each cell's tone and words, with its figures shown."""
    page = live(client, "/grid/", query | {"figures": 1, "verdicts": 1}).text
    found = re.findall(r'class="outcome (\w+)">(.*?)</a>', page, re.DOTALL)
    return [(tone, " ".join(re.sub("<[^>]*>", " ", words).split())) for tone, words in found]


MARSHTOMP = {"a-team": "Marshtomp\nLevel: 30\n- Mud Shot\n- Water Gun\n- Rock Tomb"}


def test_a_two_turn_move_that_kills_is_warned_of(client):
    tone, words = cells_of(client, MARSHTOMP | {"b-trainer": "emerald-winona-1"})[1]
    assert tone != "good"
    assert "Takes: Solar Beam" in words
    assert "One hit can knock mine out" in words


def test_the_hardest_of_the_moves_that_kill_is_named(client):
    query = {
        "a-team": "Magneton\nLevel: 40\n- Spark",
        "b-team": "Arcanine\nLevel: 55\n- Dig\n- Ember",
    }
    assert "Takes: Dig" in cells_of(client, query)[0][1]


def test_weather_that_the_foes_team_can_bring_is_warned_of(client):
    cells = cells_of(client, MARSHTOMP | {"b-trainer": "emerald-flannery-1"})
    assert any(tone != "good" and "In sun, a critical hit" in words for tone, words in cells)


def test_green_means_that_mine_wins_the_exchange(client):
    query = {
        "a-team": "Swellow\nLevel: 42\n- Wing Attack",
        "b-team": "Solrock\nLevel: 42\n- Psychic",
    }
    ((tone, words),) = cells_of(client, query)
    assert (tone, words.split()[0]) == ("bad", "Loses")


def test_a_trainer_gets_none_of_the_badges_of_the_team_before(client):
    grid = Visitor(client, "/grid/", GYM | {"b-trainer": "", "b-team": TEAM, "b-badge_atk": 1})
    grid.change({"b-trainer": "emerald-flannery-1"})
    assert grid.link.keys().isdisjoint({"b-badge_atk", "b-team"})
    assert "Torkoal" in grid.text


def test_the_grid_counts_each_members_hp_and_leaves_out_the_fainted(api):
    hurt = TEAM.replace("- Peck", "- Peck\nCurrent HP: 3")
    reply = api("grid", GYM | {"a-team": hurt, "b-fainted": "1,2"})
    assert reply["b"]["species"] == ["nosepass"]
    assert reply["cells"][1][0]["b"]["ko_turn"] == 1


def test_an_edit_to_the_teams_text_reaches_the_member_that_is_out(client):
    grid = Visitor(client, "/grid/", GYM).change({"a-team": TEAM.replace("14", "41")})
    assert (grid.link["a-level"], "Lv. 41" in grid.text) == ("41", True)


def test_the_figures_give_the_chance_that_the_calculator_gives_the_trainers_move(client):
    query = MARSHTOMP | {"b-trainer": "emerald-winona-1"}
    picked = re.search(r"picked \d+%", cells_of(client, query)[1][1])[0]
    assert picked in text_of(live(client, "/calc/", query | {"b-slot": 2}))
    assert "comes in next" in live(client, "/grid/", query).text


def test_many_buttons_on_a_whole_box_are_refused_at_once(client):
    query = GYM | {"a-team": "Mew\n\n" * 300, "a-do": ",".join(["faint"] * 40)}
    assert "one button at a time" in client.post("/api/v1/grid", query).json()["errors"]["a-do"][0]
