import re
from html import unescape

import pytest

DUEL = {"a-species": "mew", "a-move1": "slam", "b-species": "mew", "b-move1": "slam"}
WILD = {"a-team": "<b>x</b> (Mew)\n- Splash", "b-species": "pidgey", "bag": "Poke Ball"}


def progress_in(response):
    found = re.search(r'"progress":"([^"]+)"', response.content.decode())
    return found and unescape(found[1])


@pytest.mark.parametrize("path", ["/battle/", "/battle/odds/?runs=9", "/play/"])
def test_a_page_opens_on_an_example_and_says_what_is_not_the_cartridges(client, path):
    response = client.get(path)
    assert "Not the cartridge’s" in response.content.decode()
    assert not response.cookies


def test_a_long_run_in_parts_ends_with_the_apis_odds(client, api):
    query, parts, progress = DUEL | {"runs": 700}, 0, ""
    while progress is not None:
        response = client.post("/battle/odds/more/", query | {"progress": progress})
        progress, parts = progress_in(response), parts + 1
    assert parts > 1
    assert f"<b>{api('battle/odds', query)['a_wins']:.1%}</b>" in response.content.decode()


def test_sums_made_for_other_inputs_are_not_added_to(client):
    progress = progress_in(client.post("/battle/odds/more/", DUEL))
    changed = DUEL | {"a-level": 5, "progress": progress}
    assert client.post("/battle/odds/more/", changed).status_code == 204


def test_one_side_as_a_team_keeps_the_other_a_set(client):
    html = client.get("/battle/?a-species=mew&b-trainer=emerald-roxanne-1").content.decode()
    assert ['name="a-species"' in html, 'name="b-species"' in html] == [True, False]


def test_a_battle_is_played_without_javascript_and_names_stay_text(client):
    path = client.post("/play/new/", WILD).url
    assert client.post(path, {"step": 0, "choice": "move:1"}).url == path
    again = client.post(path, {"step": 0, "choice": "move:1"})
    assert again.status_code == 409
    assert "&lt;b&gt;x&lt;/b&gt; uses Splash." in again.content.decode()
    assert "<b>x</b>" not in again.content.decode()


def test_a_refused_start_keeps_what_was_typed(client):
    response = client.post("/play/new/", WILD | {"bag": "Potoin"})
    assert response.status_code == 400
    assert all(
        text in response.content.decode() for text in ("Potoin", "- Splash", 'hx-get="/play/"')
    )


def test_events_are_told_in_spanish(client):
    assert (
        "Mew (A) usa Atizar."
        in client.get("/battle/", DUEL, HTTP_ACCEPT_LANGUAGE="es").content.decode()
    )
