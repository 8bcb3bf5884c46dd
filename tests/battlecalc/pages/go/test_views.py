import csv
import io
import re
from html import unescape
from urllib.parse import urlencode

import pytest

from dex.go.models import GoMove, GoSpecies
from tests.pages import link_of, live, query_of

PAIR = {"a-species": "azumarill", "b-species": "altaria"}
HTMX = {"HX-Request": "true"}
PAGES = ["/go/battle/", "/go/best-moves/", "/go/league/", "/go/ivs/", "/go/break-points/"]


def text(client, path, query=None, status=200, **options):
    response = client.get(path, query, **options)
    assert response.status_code == status
    return unescape(response.content.decode())


@pytest.mark.parametrize("path", ["/go/", *PAGES])
def test_each_page_opens_on_an_example_with_the_datas_date(client, path):
    page = text(client, path)
    assert "Azumarill" in page
    assert "2026-07-21" in page


def test_a_field_change_sends_the_results_and_the_link_but_not_the_form(client):
    response = client.get(
        "/go/battle/", PAIR | {"a-species": "Azumarill", "b-shields": 2}, headers=HTMX
    )
    fragment = response.content.decode()
    assert "Altaria wins" in fragment
    assert 'name="a-species"' not in fragment
    assert response["HX-Replace-Url"].endswith("?a-species=azumarill&b-species=altaria&b-shields=2")


def test_the_page_says_why_each_move_was_picked(client):
    page = text(client, "/go/battle/", PAIR | {"b-charged2": "FLAMETHROWER"})
    assert "Main move. Automatic: the most damage per energy" in page
    assert "Secondary move. Your choice." in page
    assert "Not simulated (10.0% chance): opponent −1 Atk." in page


def test_the_page_speaks_spanish(client):
    query = PAIR | {"b-species": "swampert_shadow"}
    page = text(client, "/go/battle/", query, headers={"Accept-Language": "es"})
    for words in ("Gana ", "Swampert (Oscuro)", "Carantoña", "Hada", "Ataque principal."):
        assert words in page


def test_a_cp_over_the_cap_keeps_what_was_typed(client):
    page = text(client, "/go/battle/", PAIR | {"a-level": "45"}, status=400)
    assert "the highest level that fits is 38" in page
    assert 'value="45"' in page


def test_a_new_species_lets_go_of_the_moves_that_it_does_not_learn(client):
    moves = {"a-fast": "BUBBLE", "a-charged1": "ICE_BEAM"}
    query = PAIR | moves | {"a-was": "azumarill", "a-species": "lapras"}
    link = client.get("/go/battle/", query, headers=HTMX)["HX-Replace-Url"]
    assert ("BUBBLE" in link, "ICE_BEAM" in link) == (False, True)


def tab(client, address, name):
    return unescape(re.search(f'id="tab-go-{name}"\\s+href="([^"]*)"', text(client, address))[1])


@pytest.mark.parametrize("way", [["league"], ["ivs"], ["ivs", "league", "break-points"]])
def test_the_set_up_comes_back_whole_from_the_other_tabs(client, way):
    set_up = {"league": "2500", "a-species": "lapras", "a-level": "20", "a-fast": "WATER_GUN"}
    set_up |= {"b-species": "medicham", "b-level": "30", "a-shields": "0", "b-shields": "2"}
    address = f"/go/battle/?{urlencode(set_up)}"
    for name in (*way, "battle"):
        address = tab(client, address, name)
    assert query_of(address) == set_up


def test_another_species_in_the_ranking_leaves_the_last_ones_level_and_moves_behind(client):
    query = {"species": "mew", "a-was": "lapras", "a-level": 20, "b-species": "medicham"}
    assert link_of(live(client, "/go/ivs/", query)) == {"species": "mew", "b-species": "medicham"}


def test_a_move_made_while_fainting_is_explained(client):
    query = {"a-species": "azumarill", "b-species": "medicham", "a-shields": 0}
    page = text(client, "/go/battle/", query)
    assert "A tie: both faint" in page
    assert "Medicham faints on the last turn" in page
    assert "faints on the last turn" not in text(client, "/go/battle/", query | {"a-shields": 2})


def test_a_mirror_match_names_the_side(client):
    page = text(client, "/go/battle/", PAIR | {"b-species": "azumarill", "b-shields": 2})
    assert "Azumarill (B) wins" in page


def test_a_species_lowest_level_is_honoured(api):
    GoSpecies.objects.filter(slug="mewtwo").update(level_floor=20)
    GoSpecies.objects.filter(slug="mew").update(level_floor=17)
    opponents = {each["opponent"] for each in api("go/league", PAIR)["results"]}
    assert ("mewtwo" in opponents, "mew" in opponents) == (False, True)
    reply = api("go/battle", {"a-species": "mewtwo", "b-species": "mew"})
    (warning,) = reply["warnings"]
    assert "Mewtwo cannot be had under level 20" in warning
    assert reply["b"]["level"] >= 17
    ranking = api("go/ivs", {"species": "mew"})
    last = api("go/ivs", {"species": "mew", "page": ranking["pages"]})["results"]
    assert ranking["count"] < 4096
    assert min(each["level"] for each in last) >= 17


def test_the_advice_gives_the_gain_over_the_automatic_choice(client):
    assert "rates 470, <strong>+104</strong>" in text(client, "/go/best-moves/advice/", PAIR)
    assert "required" in text(client, "/go/best-moves/advice/", status=400)


def test_the_league_downloads_as_a_spreadsheet(client):
    sheet = text(client, "/go/league.csv", {"a-species": "azumarill", "min_cp": 1490})
    rows = {row["opponent"]: row for row in csv.DictReader(io.StringIO(sheet.lstrip("\ufeff")))}
    altaria = rows["altaria"]
    assert (altaria["result"], altaria["rating"], altaria["opponent_fast"]) == (
        "win",
        "633",
        "PECK",
    )
    assert "magikarp" not in rows


def test_a_league_with_no_opponent_says_so(client):
    assert "No opponent" in text(client, "/go/league/", {"min_cp": 1501})


@pytest.mark.parametrize("path", PAGES)
def test_an_admins_names_stay_text(client, path):
    GoSpecies.objects.filter(slug="azumarill").update(name='"><b>%s')
    GoMove.objects.filter(slug="BUBBLE").update(name='"><b>%s')
    page = client.get(path).content.decode()
    assert "&gt;&lt;b&gt;%s" in page
    assert "<b>%s" not in page


def test_the_page_opens_when_its_example_was_deleted(client):
    GoSpecies.objects.get(slug="altaria").delete()
    assert "Bulbasaur" in text(client, "/go/")
    assert "Altaria was deleted" in text(client, "/go/battle/", PAIR, status=400)


def test_morpekos_second_aura_wheel_is_boosted(client):
    query = {"a-species": "morpeko_full_belly", "a-charged1": "AURA_WHEEL_ELECTRIC"}
    page = text(client, "/go/battle/", query | {"a-charged2": "none", "b-species": "azumarill"})
    assert re.search(r"\b172\b", re.sub("<[^>]*>", " ", page))


def test_the_shipped_species_have_their_level_floors(api):
    assert api("go/ivs", {"species": "mew"})["count"] == 4096
    assert api("go/ivs", {"species": "zygarde_complete"})["count"] < 4096


def rank_links(client, query):
    page = text(client, "/go/battle/", query)
    return re.findall(r'<a href="(/go/ivs/[^"]*)">#', page)


def test_an_iv_ranks_link_keeps_the_sides_and_pins_no_ivs(client):
    set_up = PAIR | {"b-shields": "2"}
    links = rank_links(client, set_up)
    assert [query_of(link)["species"] for link in links] == ["azumarill", "altaria"]
    assert [query_of(tab(client, link, "battle")) for link in links] == [set_up, set_up]


def test_a_ranked_spread_goes_to_its_own_side_and_stays_with_its_species(client):
    ranking = text(client, rank_links(client, PAIR)[1])
    best = query_of(re.search(r'<td><a href="([^"]*)"', ranking)[1])
    assert (best["b-species"], "b-iv_atk" in best, "a-iv_atk" in best) == ("altaria", True, False)
    assert "b-iv_atk" in link_of(live(client, "/go/battle/", best | {"a-species": "mew"}))
    other = link_of(live(client, "/go/battle/", best | {"b-species": "mew"}))
    assert other == {"a-species": "azumarill", "b-species": "mew"}
    again = query_of(rank_links(client, best)[1]) | {"species": "mew"}
    assert "iv_atk" not in link_of(live(client, "/go/ivs/", again))


def test_ivs_typed_over_a_ranked_spread_stay_when_the_species_changes(client):
    ranking = text(client, rank_links(client, PAIR)[1])
    typed = query_of(re.search(r'<td><a href="([^"]*)"', ranking)[1]) | {"b-iv_atk": "7"}
    assert "b-ivs_of" not in link_of(live(client, "/go/battle/", typed))
    assert link_of(live(client, "/go/battle/", typed | {"b-species": "mew"}))["b-iv_atk"] == "7"


def test_the_headers_link_keeps_the_match_up(client):
    page = text(client, "/go/league/", {"a-species": "mew", "b-species": "lapras"})
    header = re.search(r'<a href="([^"]*)"[^>]*>GO</a>', page)[1]
    assert query_of(header) == {"a-species": "mew", "b-species": "lapras"}


def test_extra_attacks_are_said_to_be_left_out(client):
    GoSpecies.objects.filter(slug="altaria").update(extra_moves="Gulp Missile")
    assert "Altaria also has Gulp Missile" in text(client, "/go/battle/", PAIR)
