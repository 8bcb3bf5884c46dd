"""The Pokédex keeps to one game, and knows the way through it."""

import re

import pytest

from dex.models import Game, ItemPlace, Settings, Version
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


def slugs(api, route, **query):
    return [each["slug"] for each in api(route, query)["results"]]


def test_the_list_of_places_is_my_games(client, api):
    mine = slugs(api, "locations", version="firered")
    assert {"kanto-route-1", "silph-co", "navel-rock", "dotted-hole"} <= set(mine)
    assert not {"hoenn-route-102", "sealed-chamber", "oldale-town"} & set(mine)
    assert "Route 102" not in text_of(client.get("/locations/?version=firered"))
    for version, hideout in {"ruby": "magma", "sapphire": "aqua", "emerald": "aqua"}.items():
        found = slugs(api, "locations", version=version, q="team")
        assert found == [f"team-{hideout}-hideout"]
    assert slugs(api, "locations", version="leafgreen", species="ekans") == []


def test_a_places_count_of_species_is_my_games(client):
    def count(version):
        page = client.get("/locations/", {"version": version, "q": "route 101"})
        return re.search(r"Route 101 Hoenn (\d+)", text_of(page))[1]

    assert count("emerald") == "6"
    assert "Safari Zone Kanto" in text_of(client.get("/locations/?version=firered&sort=species"))


@pytest.mark.parametrize(
    ("path", "games"),
    [
        ("/locations/hoenn-route-102/", ["ruby", "sapphire", "emerald"]),
        ("/trainers/emerald-roxanne-1/", ["emerald"]),
    ],
)
def test_what_my_game_lacks_says_which_games_have_it(client, path, games):
    page = client.get(path, {"version": "firered"})
    assert "Not in FireRed" in text_of(page)
    assert "No Pokémon is found here" not in page.text
    notice = page.text.partition('id="not-in-game"')[2].partition("</p>")[0]
    assert re.findall(r"version=(\w+)", notice) == games
    assert "not-in-game" not in client.get(path, {"version": games[0]}).text


def test_a_species_that_is_wild_only_elsewhere_says_where(client):
    places = text_of(client.get("/dex/mareep/?version=firered"), "places")
    assert "It is not found in the wild in FireRed. It is in: Emerald" in places


def test_mirage_island_is_marked_and_never_recommended(client, api):
    places = text_of(client.get("/dex/wynaut/?version=ruby"), "places")
    assert "Mirage Island Only on the rare days" in places
    spots = api("evs", {"version": "ruby", "want_hp": 252})["plans"]["hp"]["spots"]
    assert spots
    assert "wynaut" not in {foe["species"] for spot in spots for foe in spot["foes"]}


def test_a_moves_list_of_learners_is_the_pages(client, api):
    page = client.get("/moves/rollout/?version=firered")
    assert 'href="/dex/?move=rollout&amp;version=firered"' in page.text
    learners = slugs(api, "species", move="rollout", version="firered")
    assert ("miltank" in learners, "pikachu" in learners) == (True, False)
    assert "rollout" not in slugs(api, "moves", species="pikachu", version="firered")
    assert "rollout" in slugs(api, "moves", species="pikachu", version="emerald")


@pytest.mark.parametrize(
    ("version", "form", "move"),
    [
        ("emerald", "deoxys-speed", "Extreme Speed"),
        ("firered", "deoxys-attack", "Superpower"),
        ("leafgreen", "deoxys-defense", "Spikes"),
    ],
)
def test_deoxys_is_my_games_form(client, api, version, form, move):
    page = client.get("/dex/deoxys/", {"version": version})
    assert f'href="/dex/{form}/?version={version}"' in page.text
    assert move in text_of(page, "moves").partition("From a tutor")[0]
    assert "Birth Island" in text_of(page, "places")
    assert slugs(api, "species", q="deoxys", version=version) == [form]
    learners = client.get("/moves/psycho-boost/", {"version": version}).text
    assert set(re.findall(r'href="/dex/(deoxys[\w-]*)/"', learners)) == {form}


def test_a_form_claims_only_its_own_games(client):
    page = client.get("/dex/deoxys-speed/")
    assert "FireRed" not in text_of(page, "moves") + text_of(page, "places")


def test_a_prize_costs_coins_or_battle_points(client):
    for address, price in {
        "tm24/?version=firered": "4,000 coins",
        "leftovers/?version=emerald": "48 Battle Points",
        "leftovers/?version=firered": "Not for sale",
        "protein/?version=ruby": "₽9,800",
    }.items():
        assert f"Price {price} Sells for" in text_of(client.get(f"/items/{address}"))
    assert "For sale" not in text_of(client.get("/items/tm24/"), "places")
    assert "4,000 coins" in text_of(client.get("/items/?q=tm24"))


def test_the_tools_open_on_their_examples_in_my_game(client, api):
    evs = client.get("/evs/?version=firered")
    places = set(re.findall(r'href="/locations/([\w-]+)/', evs.text))
    assert places
    assert places <= set(slugs(api, "locations", version="firered", region="kanto"))
    assert "a-species=eevee&amp;model=emerald" in client.get("/dex/eevee/").text
    assert "a-species=eevee&amp;version=ruby" in client.get("/dex/eevee/?version=ruby").text
    for address, model in {
        "/breed/?version=firered": "firered-leafgreen",
        "/breed/?version=ruby&a-species=eevee": "ruby-sapphire",
        "/breed/?version=ruby&model=classic": "classic",
    }.items():
        assert re.search(rf'value="{model}"\s+selected', client.get(address).text), address
    assert "Salamence" in client.get("/breed/?version=firered").text
    assert api("breed", {"a-species": "eevee"})["model"] == "classic"


def found(client, text, **query):
    return re.findall(
        r'data-href="([^"]*)"', client.get("/search/suggestions/", {"q": text, **query}).text
    )


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("gym leader", "/trainers/?bosses=1"),
        ("nuzlocke", "/run/"),
        ("nuzloc", "/run/"),
        ("save file", "/run/"),
        ("EV", "/evs/"),
        ("type chart", "/types/"),
        ("charm", "/moves/charm/"),
        ("cha", "/dex/charmander/"),
    ],
)
def test_the_search_finds_the_sites_own_pages(client, text, first):
    assert found(client, text)[0] == first
    assert f'href="{first}"' in client.get("/search/", {"q": text}).text


def test_the_search_finds_bosses_by_role_and_my_games_first(client, api):
    assert "/trainers/firered-leafgreen-leader-brock/" in found(
        client, "gym leader", version="firered"
    )
    assert found(client, "victory road", version="firered")[0] == "/locations/kanto-victory-road-2/"
    assert api("search", {"q": "nuzlocke"})["pages"][0]["page"] == "/run/"


def test_a_hidden_game_takes_its_rule_of_breeding_and_its_empty_places_along(client, api):
    Settings.objects.update(hidden_games="firered-leafgreen")
    assert "FireRed" not in text_of(client.get("/breed/"))
    places = slugs(api, "locations")
    assert ("sealed-chamber" in places, "dotted-hole" in places) == (True, False)


def test_a_base_species_is_found_where_its_forms_are(client, api):
    everywhere = text_of(client.get("/dex/deoxys/"), "places")
    assert all(each in everywhere for each in ("Birth Island", "Emerald", "FireRed", "LeafGreen"))
    assert {each["location"] for each in api("species/deoxys")["encounters"]} == {"birth-island"}
    assert slugs(api, "locations", species="deoxys") == ["birth-island"]
    pair = client.get("/dex/deoxys/?game=firered-leafgreen")
    assert text_of(pair, "places").count("Birth Island") == 2
    assert all(f"/dex/deoxys-{each}/?game=" in pair.text for each in ("attack", "defense"))


def test_a_fan_game_has_its_cartridges_deoxys(client):
    game = Game.objects.create(name="Jade", slug="jade", base="firered-leafgreen")
    Version.objects.create(name="Jade", slug="jade", game=game)
    page = client.get("/dex/deoxys/?version=jade")
    assert 'href="/dex/deoxys-attack/?version=jade"' in page.text
    assert "Psycho Boost" in text_of(page, "moves")


def test_an_empty_place_is_in_the_games_whose_saves_name_it(api):
    ruby, emerald = (set(slugs(api, "locations", version=each)) for each in ("ruby", "emerald"))
    assert ruby - emerald == {"battle-tower", "team-magma-hideout"}
    assert {"trainer-hill", "hoenn-battle-frontier"} <= emerald - ruby


@pytest.mark.parametrize(
    ("plural", "singular"),
    [("gym leaders", "gym leader"), ("team bosses", "team boss"), ("campeones", "campeón")],
)
def test_a_role_is_found_in_the_plural(api, plural, singular):
    bosses = slugs(api, "search", q=plural)
    assert len(bosses) > 2
    assert bosses == slugs(api, "search", q=singular)


def test_places_of_one_name_are_told_apart_by_region(client):
    for path in ("/search/", "/search/suggestions/"):
        page = client.get(path, {"q": "safari zone"}).text
        assert all(f"Location · {region}" in page for region in ("Hoenn", "Kanto"))


def test_a_site_with_one_cartridge_names_it_for_a_form_that_it_lacks(client):
    Settings.objects.update(hidden_games="ruby-sapphire|firered-leafgreen")
    assert "In Emerald it takes another form" in client.get("/dex/deoxys/").text
