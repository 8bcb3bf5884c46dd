from tests.pages import live, text_of

TYRANITAR = {"a-team": "Tyranitar\nEVs: 252 Spe\nJolly Nature\n- Dragon Dance"}


def test_my_party_is_placed_among_a_formats_sets_with_its_boosts(api):
    reply = api("speed", TYRANITAR)
    speeds = [row["speed"] for row in reply["results"]]
    assert (reply["format"], speeds) == ("ou", sorted(speeds, reverse=True))
    mine = [(row["speed"], row["boost"]) for row in reply["results"] if not row["set"]]
    assert mine == [(364, "dragon-dance"), (243, None)]


def test_the_page_counts_the_sets_that_mine_outspeeds(client, api):
    query = TYRANITAR | {"format": "uu", "unboosted": 1}
    slower = sum(row["speed"] < 243 for row in api("speed", query)["results"])
    assert f"243 outspeeds {slower}," in text_of(live(client, "/speed/", query))


def test_weather_and_paralysis_count(api):
    rows = api("speed", {"a-team": "Kingdra\nStatus: paralysis", "weather": "rain"})["results"]
    assert [row["speed"] for row in rows if not row["set"]] == [206 * 2 // 4]


def test_an_unknown_format_names_those_that_there_are(client):
    reply = client.get("/api/v1/speed", {"format": "lc"})
    assert "ou, ubers" in reply.json()["errors"]["format"][0]
