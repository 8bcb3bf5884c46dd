import pytest

from dex import models
from tests.editing import admin_url, load, save
from tests.pages import links_in, text_of


@pytest.mark.parametrize(
    ("path", "section", "words"),
    [
        ("/dex/salamence/", "stats", "Attack 135 126–205 247–405"),
        ("/dex/shedinja/", "stats", "HP 1 1 1 Attack"),
        ("/dex/gengar/", "matchups", "With Levitate ×0 Ground"),
        ("/dex/snorlax/", "matchups", "With Thick Fat ×½ Fire Ice"),
        ("/dex/caterpie/", "catching", "Poké Ball 33.7% (3.0)"),
        ("/dex/caterpie/", "catching", "100% (1.0)"),
        ("/dex/chansey/", "catching", "Held in the wild Lucky Egg 5%"),
        ("/dex/umbreon/", "evolution", "Eevee Vaporeon With an item: Water Stone"),
        ("/dex/deoxys-speed/", "evolution", "Deoxys-Attack Psychic FireRed"),
        ("/dex/bulbasaur/", "training", "♂ 87.5% · ♀ 12.5%"),
        ("/dex/bulbasaur/", "training", "0.7 m · 6.9 kg"),
        ("/dex/ralts/", "places", "Route 102 Walking Ruby, Sapphire, Emerald 4 4%"),
        ("/dex/salamence/", "moves", "Bagon Egg Dragon Dance"),
        ("/dex/salamence/", "moves", "Crunch Dark Special 80"),
        ("/dex/salamence/", "sets", "Smogon OU"),
        ("/moves/shadow-ball/", None, "Category Physical Power 80"),
        ("/moves/hidden-power/", None, "Category Varies Power Varies"),
        ("/moves/curse/", None, "Curse No type"),
        ("/moves/seismic-toss/", None, "Damage dealt ×0 Ghost"),
        ("/moves/sketch/", "learners", "By level Smeargle 1"),
        ("/items/tm26/", None, "Teaches Earthquake"),
        ("/items/moon-stone/", None, "Clefairy Clefable"),
        ("/natures/adamant/", None, "It raises Attack by a tenth, and lowers Sp. Atk"),
        ("/types/steel/", None, "×0 Poison"),
        ("/trainers/emerald-roxanne-1/", None, "Nosepass Lv. 15"),
        ("/compare/?species1=mew&species2=gengar", None, "Speed 100 110"),
        ("/types/?type1=water&type2=ground", "taken", "×4 Grass"),
        ("/types/?move1=thunderbolt&move2=ice", "covered", "Lanturn Volt Absorb"),
        ("/types/?move1=toxic", None, "Toxic deals no damage"),
    ],
)
def test_a_page_states_the_facts(client, path, section, words):
    assert words in text_of(client.get(path), section)


def test_a_learnset_can_be_narrowed_to_one_game(client):
    assert "Rollout" in text_of(client.get("/dex/pikachu/?game=emerald"), "moves")
    assert "Rollout" not in text_of(client.get("/dex/pikachu/?game=firered-leafgreen"), "moves")
    assert "Choose one of" in text_of(client.get("/dex/pikachu/?game=crystal"))


def test_a_location_can_be_narrowed_to_one_version(client):
    ruby = text_of(client.get("/locations/hoenn-route-114/?version=ruby"))
    assert "Zangoose" in ruby
    assert "Seviper" not in ruby


def test_previous_and_next_pass_over_forms(client):
    links = links_in(client.get("/dex/castform-rainy/"))
    assert {"/dex/milotic/", "/dex/kecleon/"} <= set(links)


def test_spanish_pages_use_the_official_names_at_the_same_address(client):
    page = text_of(client.get("/moves/earthquake/", headers={"Accept-Language": "es"}))
    assert "Terremoto Tierra" in page
    assert "Categoría Físico" in page


@pytest.mark.parametrize("slug", ["25", "025", "Pikachu", "ピカチュウ"])
def test_a_number_or_name_leads_to_the_species(client, slug):
    assert client.get(f"/dex/{slug}/?game=emerald").url == "/dex/pikachu/?game=emerald"


def test_a_renamed_slug_redirects(admin_client):
    save(admin_client, admin_url(models.Move.objects.get(slug="tackle")), slug="body-check")
    assert admin_client.get("/moves/tackle/").url == "/moves/body-check/"
    assert admin_client.get("/api/v1/moves/tackle").json()["slug"] == "body-check"


def test_an_edit_is_marked_and_its_name_stays_text(client):
    assert b"edited" not in client.get("/dex/?q=mew").content
    load("species", "slug,name,atk\nmew,<b>Mew</b>,120\n")
    for path in ("/dex/mew/", "/dex/?q=mew", "/moves/transform/", "/search/?q=151"):
        page = client.get(path).content.decode()
        assert 'edited" href="/changes/"' in page
        assert "<b>Mew" not in page


def test_a_move_has_its_own_category_when_the_site_splits_them(admin_client):
    settings_row = models.Settings.objects.get()
    save(admin_client, admin_url(settings_row), split_by_move="on")
    assert "Category Special" in text_of(admin_client.get("/moves/shadow-ball/"))
