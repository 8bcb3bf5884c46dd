"""The Pokédex keeps to one game, and knows the way through it."""

import re

import pytest

from dex.models import Game, ItemPlace, Version
from dex.translation import use_language
from dex.vocabulary import terms
from dex.vocabulary.buildings import BUILDINGS
from tests.editing import load
from tests.pages import text_of


def listed(client, **query):
    return re.findall(r'href="/trainers/([\w-]+)/"', client.get("/trainers/", query).text)


def neighbour(client, address, which):
    return re.search(rf'id="{which}"\s+href="([^"]*)"', client.get(address).text)[1].replace(
        "&amp;", "&"
    )


def test_a_species_has_my_versions_encounters_with_the_grass_first(client):
    everywhere, emerald = (
        text_of(client.get(f"/dex/marill/?version={v}"), "places") for v in ("", "emerald")
    )
    assert "Ruby" in everywhere
    assert "Ruby" not in emerald
    assert "Only Emerald is shown" in emerald
    assert emerald.rindex("Walking") < emerald.index("Surfing")


def test_learnsets_follow_the_version(client):
    assert "Rollout" in text_of(client.get("/dex/pikachu/?version=emerald"), "moves")
    assert "Rollout" not in text_of(client.get("/dex/pikachu/?version=firered"), "moves")
    assert "Pikachu" not in text_of(client.get("/moves/rollout/?version=firered"), "learners")


@pytest.mark.parametrize("path", ["/items/tm39/", "/moves/rock-tomb/"])
def test_a_machine_and_its_move_say_where_it_is_found(client, path):
    assert "Pewter City" in text_of(client.get(path), "places")
    places = text_of(client.get(path, {"version": "ruby"}), "places")
    assert re.search(r"Rustboro City \w+ Gift", places)
    assert "Pewter City" not in places


def test_a_place_lists_its_trainers_and_items(client, api):
    page = client.get("/locations/hoenn-route-102/?version=emerald")
    assert text_of(page, "trainers").count("Youngster Calvin") == 5
    assert "Potion On the ground" in text_of(page, "items")
    reply = api("locations/hoenn-route-102")
    assert "emerald-calvin-1" in reply["trainers"]
    place = {
        "item": "potion",
        "game": "emerald",
        "location": "hoenn-route-102",
        "area": "",
        "how": "ground",
        "cost": None,
        "currency": None,
    }
    assert place in reply["items"]
    assert place in api("items/potion")["places"]


def test_a_fan_game_has_its_cartridges_item_places_until_it_has_its_own(client):
    Version.objects.create(
        name="Jade", slug="jade", game=Game.objects.create(name="Jade", slug="jade")
    )
    assert "Route 102" in text_of(client.get("/items/potion/?version=jade"), "places")
    load("item-places", "item,game,location,how\npotion,jade,Mt. Moon,hidden\n")
    assert ItemPlace.objects.filter(game="jade").count() == 1
    places = text_of(client.get("/items/potion/?version=jade"), "places")
    assert ("Mt. Moon Hidden" in places, "Route 102" in places) == (True, False)


def test_the_list_goes_in_story_order_under_its_places(client):
    mine = {"version": "emerald", "starter": "torchic", "player": "girl"}
    assert listed(client, **mine)[:2] == ["emerald-brendan-route-103-torchic", "emerald-calvin-1"]
    assert listed(client, **mine, bosses=1)[1] == "emerald-roxanne-1"
    page = text_of(client.get("/trainers/", mine))
    assert page.index("Route 102 · Emerald") < page.index("Rustboro City · Emerald")


@pytest.mark.parametrize(
    ("words", "slug"), [("route 102", "emerald-calvin-1"), ("rustboro", "emerald-roxanne-1")]
)
def test_a_place_finds_its_trainers(client, words, slug):
    assert slug in listed(client, q=words)


def test_the_other_versions_villains_and_those_never_met_are_out_of_the_way(client, api):
    assert not listed(client, q="archie", version="ruby")
    assert listed(client, q="archie", version="sapphire")
    assert "emerald-may-placeholder" not in listed(client, q="may", game="emerald")
    assert "emerald-may-placeholder" in listed(client, q="may", game="emerald", unused=1)
    assert not api("trainers/emerald-may-placeholder")["met"]


def test_next_and_previous_walk_my_story(client):
    roxanne = "/trainers/emerald-roxanne-1/?version=emerald&starter=mudkip&player=boy"
    rival = neighbour(client, roxanne, "next-boss")
    assert "emerald-may-rustboro-mudkip" in rival
    assert "emerald-brawly-1" in neighbour(client, rival, "next-boss")
    after = neighbour(client, roxanne, "next-trainer")
    assert "emerald-roxanne-1" in neighbour(client, after, "previous-trainer")


def test_a_trainer_is_named_as_a_player_would(client):
    page = client.get("/trainers/emerald-wally-vr-1/").text
    assert "<title>Wally, Victory Road · Emerald" in page
    assert "vr 1" not in page + client.get("/search/?q=wally").text


def test_every_area_is_translated_and_keeps_its_english(catalog):
    areas = {each.area for each in (*catalog.item_places, *catalog.trainers.values())}
    named = {area for area in areas if area[:1].isupper() or " " in area}
    assert all(terms.area_name(area) == area for area in named)
    assert {re.sub(r" ?\bB?\d+F?\b", "", area).strip() for area in named} <= {"", *BUILDINGS}
    with use_language("es"):
        assert terms.area_name("House 2 B1F").endswith(" 2 Sótano 1")
