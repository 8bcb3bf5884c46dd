import pytest


def post(client, body):
    return client.post("/box/cards/", body, content_type="application/json")


def test_each_set_gets_a_card_whose_words_are_escaped(client):
    card, unread = post(client, ["<b>x (Mew)\nLevel: 5\n- HP Ice", "Garchomp"]).json()
    assert ["&lt;b&gt;x" in card, "Hidden Power Ice" in card, unread] == [True, True, None]


@pytest.mark.parametrize("body", [b"\xff", {"a": 1}, ["Mew"] * 49])
def test_anything_but_a_short_list_is_refused(client, body):
    assert post(client, body).status_code == 400
