import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from battlecalc.storage.store import PlayedBattle

DUEL = {"a-species": "mew", "a-move1": "slam", "b-species": "mew", "b-move1": "slam"}
WILD = {"a-team": "<b>x</b> (Mew)\n- Splash", "b-species": "pidgey", "bag": "Poke Ball"}


def progress_in(response):
    found = re.search(r'"progress": "([^"]+)"', unescape(response.content.decode()))
    return found and found[1]


@pytest.mark.parametrize("path", ["/battle/", "/battle/odds/?runs=9", "/play/"])
def test_a_page_opens_on_an_example_and_says_who_plays_the_foe(client, path):
    response = client.get(path)
    player = "The cartridge’s AI</span>" if path == "/play/" else "The foe: Limbo’s Herald"
    assert player in response.content.decode()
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


def link_called(response, text):
    return unescape(re.search(rf'href="([^"]+)">{text}<', response.content.decode())[1])


def test_one_of_a_trainers_pokemon_can_become_the_whole_team_and_then_be_played(client):
    query = (
        "a-species=mew&a-hp=50&a-status=burn&b-trainer=emerald-norman-1&b-slot=1&b-ai=elite&seed=7"
    )
    whole = client.get(link_called(client.get(f"/battle/?{query}"), "Make it a team battle"))
    assert "Make it a team battle" not in whole.content.decode()
    begun = client.post(
        "/api/v1/play?" + link_called(whole, "Play it yourself").partition("?")[2]
    ).json()
    mew = begun["a"]["team"][0]
    assert (len(begun["b"]["team"]), mew["hp"], mew["status"]) == (4, 50, "burn")
    played = PlayedBattle.find(play_key=begun["key"])
    assert (played.row.seed, played.battle.sides[1].played_by) == (7, "elite")


def test_the_odds_lead_with_nobody_fainting_and_never_call_it_certain(client):
    query = {"a-species": "mew", "a-move1": "psychic", "b-trainer": "emerald-brawly-1", "runs": 50}
    html = client.post("/battle/odds/more/", query).content.decode()
    assert re.match(r"\s*&gt;92.9%\s*Nobody of mine faints", strip_tags(html))


def test_going_on_with_a_team_keeps_the_run_and_waits_for_an_opponent(client):
    six = {"a-team": "Mew\n- Splash\n\n" * 6, "bag": "Master Ball", "b-species": "pidgey"}
    path = client.post("/play/new/", six | {"rules": "limbo", "circle": 3, "mark": 1}).url
    client.post(path, {"step": 0, "choice": "item:master-ball:1:1"})
    link = link_called(client.get(path), "Go on with this team")
    onward = client.get(link)
    assert (onward.status_code, "circle=3&mark=1" in link) == (200, True)
    assert "Pidgey, which was caught, stays behind" in onward.content.decode()


def test_a_refused_start_can_be_seen_in_another_language(client):
    html = client.post("/play/new/", WILD | {"bag": "Potoin"}).content.decode()
    back_to = unescape(re.search(r'name="next" value="([^"]+)"', html)[1])
    assert "Potoin" in client.get(back_to).content.decode()
    assert client.get("/play/new/").url == "/play/"


def test_play_shows_the_foes_chances_and_gives_advice_only_when_asked(client):
    path = client.post(
        "/play/new/", {"a-team": "Mew\n- Surf", "b-trainer": "emerald-roxanne-1"}
    ).url
    html = client.get(path).content.decode()
    assert ["What Geodude will do" in html, "Why?" in html, "nobody lost" in html] == [
        True,
        True,
        False,
    ]
    assert "nobody lost" in client.post(f"{path}advice/").content.decode()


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


def test_the_page_has_a_party_played_carefully_and_its_link_says_so(client):
    query = {"a-team": "Mew\n- Surf\n\nOnix\n- Tackle", "b-trainer": "emerald-roxanne-1"}
    assert "a-ai=careful" in link_called(client.get("/battle/", query), "Another battle")
    assert "a-ai=herald" in link_called(
        client.get("/battle/", query | {"a-ai": "herald"}), "Another battle"
    )
