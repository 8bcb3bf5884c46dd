import re

from tests.calculating import params
from tests.pages import Visitor, text_of


def test_the_reverse_page_gives_the_stat_and_the_spreads(client):
    text = text_of(client.get("/reverse/"))
    assert re.search(r"Metagross’s Attack [\d–, ]*405", text)
    assert "Ready-made spreads that fit" in text


def test_damage_with_a_percent_sign_is_a_share_of_the_bar(client, api):
    query = params(a_species="swampert", b_species="salamence", move="double-edge")
    assert api("reverse", query | {"damage": "42.5%"}) == api(
        "reverse", query | {"damage": "42.5", "unit": "percent"}
    )
    assert client.get("/api/v1/reverse", query | {"damage": "42,5%"}).status_code == 400


HIT = params(a_species="swampert", b_species="salamence", move="double-edge")


def test_hits_can_be_listed_in_words(api):
    in_words = api("reverse", HIT | {"damage": "112 and 118"})
    assert in_words == api("reverse", HIT | {"damage": "112,118"})


def test_a_percent_sign_that_is_deleted_takes_its_unit_along(client):
    page = Visitor(client, "/reverse/", HIT).change({"damage": "35%"})
    assert page.link["unit"] == "percent"
    assert "unit" not in page.change({"damage": "112"}).link


def test_the_move_follows_a_change_of_the_attacker(client):
    page = Visitor(client, "/reverse/", HIT).change({"b-species": "Starmie"})
    assert "Double-Edge" not in page.text
