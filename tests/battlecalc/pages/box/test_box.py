import pytest


def post(client, body):
    return client.post("/box/cards/", body, content_type="application/json")


def test_each_set_gets_a_card_whose_words_are_escaped(client):
    card, unread = post(client, ["<b>x (Mew)\nLevel: 5\n- HP Ice", "Garchomp"]).json()
    assert ["&lt;b&gt;x" in card, "Hidden Power Ice" in card, unread] == [True, True, None]


@pytest.mark.parametrize("body", [b"\xff", {"a": 1}, ["Mew"] * 49])
def test_anything_but_a_short_list_is_refused(client, body):
    assert post(client, body).status_code == 400


def test_a_label_has_the_name_and_level_or_else_the_first_line(client):
    texts = ["Rita (Ralts) (F) @ Leftovers\nLevel: 8", "Garchomp\n- Surf"]
    assert client.post("/box/labels/", texts, "application/json").json() == [
        {"name": "Rita (Ralts)", "level": 8, "species": "ralts"},
        {"name": "Garchomp", "level": None, "species": ""},
    ]


def test_a_paste_has_the_teams_and_for_a_fight_how_each_stands(client):
    pokemon = [
        {"id": "a", "text": "Mew\n", "team": "Sand", "format": "gen3ou", "hp": 0},
        {"id": "b", "text": "Garchomp", "status": "burn"},
    ]

    def paste(**options):
        body = {"pokemon": pokemon, **options}
        return client.post("/box/paste/", body, "application/json").json()["paste"]

    assert paste() == "=== [gen3ou] Sand ===\n\nMew\n\n===  ===\n\nGarchomp\n"
    assert "Mew\nCurrent HP: 0\nLoaded from: box-a\n" in paste(for_fight=True)
    assert "Garchomp\nStatus: burn\nLoaded from: box-b\n" in paste(for_fight=True)


@pytest.mark.parametrize(
    ("body", "cause"), [(b"\xff", "malformed"), ({"pokemon": [{"id": "a"}]}, "`text`")]
)
def test_a_damaged_request_for_a_paste_is_refused_with_its_cause(client, body, cause):
    response = client.post("/box/paste/", body, "application/json")
    assert (response.status_code, cause in response.json()["errors"]["body"][0]) == (400, True)
