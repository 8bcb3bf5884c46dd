"""A site that an admin has made a fan game's."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from calcsite.navigation import hidden_paths
from dex.catalog import trainer_defaults
from dex.catalog.live import current_catalog
from dex.models import Settings, Species, TeamMember, Trainer
from dex.spreadsheets.problems import ImportRefused
from tests.editing import admin_url, errors_in, load, save, submit
from tests.routes import page_paths

pytestmark = pytest.mark.django_db

CARTRIDGES = "ruby-sapphire|emerald|firered-leafgreen"


def add_a_game():
    load("games", "name\nMy Hack\n")
    header = "slug,name,game,role,slot,species,level"
    load("trainers", f"{header}\nmy-hack-ann,Ann,My Hack,leader,1,treecko,16\n")


def first_move(api, **query):
    query = {"a-species": "golem", "b-species": "mew", "a-move1": "explosion"} | query
    return api("calc", query)["a"]["moves"][0]


def test_the_site_takes_the_games_name_line_and_logo(admin_client, client):
    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "GIF")
    logo = SimpleUploadedFile("logo.gif", picture.getvalue())
    save(
        admin_client,
        admin_url(Settings.objects.get()),
        title="<Topaz>",
        tagline="Harder.",
        new_logo=logo,
    )
    page = client.get("/moves/").text
    assert all(each in page for each in ("· &lt;Topaz&gt;</title>", "Harder.", "/logo.png?v="))
    assert "Gen 3 Calc" not in page
    assert client.get("/logo.png").content.startswith(b"\x89PNG")


def test_players_see_their_game_alone(client):
    add_a_game()
    Settings.objects.update(
        hidden_games=CARTRIDGES,
        hidden_rules="limbo|reloaded",
        hidden_sets="smogon|frontier",
        hidden_sections="go",
    )
    catalog = current_catalog()
    assert (list(catalog.games), list(catalog.trainers)) == (["my-hack"], ["my-hack-ann"])
    assert not any((catalog.sets, catalog.encounters))
    assert "pewter-city" not in catalog.locations
    page = client.get("/calc/").text
    assert [
        each for each in ('value="limbo"', 'value="reloaded"', 'href="/go/"') if each in page
    ] == []
    assert [client.get(path).status_code for path in ("/go/", "/ntvs/")] == [404, 404]
    assert "Emerald" not in client.get("/dex/treecko/").text


@pytest.mark.parametrize("path", ["/calc/", "/grid/", "/dex/mudkip/", "/items/net-ball/"])
def test_no_page_links_to_a_hidden_section(client, path):
    Settings.objects.update(hidden_sections="battle|run|tools|go")
    page = client.get(path).text
    hidden = hidden_paths(current_catalog().site)
    assert [each for each in hidden if f'href="{each}' in page] == []


def test_the_last_game_cannot_be_hidden(admin_client):
    refused = submit(
        admin_client, admin_url(Settings.objects.get()), hidden_games=CARTRIDGES.split("|")
    )
    assert "Leave at least one" in errors_in(refused)


def lose_the_examples():
    Species.objects.filter(slug__in=["salamence", "metagross", "mudkip"]).delete()
    Trainer.objects.filter(slug="emerald-roxanne-1").delete()


def lose_her_team():
    TeamMember.objects.filter(trainer__slug="emerald-roxanne-1").delete()


def keep_one_game():
    add_a_game()
    Settings.objects.update(hidden_games=CARTRIDGES, hidden_sets="smogon|frontier")


@pytest.mark.parametrize("change", [lose_the_examples, lose_her_team, keep_one_game])
@pytest.mark.slow
def test_every_page_finds_an_example_that_works(client, change):
    def faults(path):
        page = client.get(path)
        return page.status_code, b'aria-invalid="true"' in page.content, b'"error' in page.content

    before = {path: faults(path) for path in page_paths() if path.count("/") == 2}
    change()
    assert {path: faults(path) for path in before} == before


def test_a_fan_game_has_its_cartridges_moves_but_for_those_taken_out():
    add_a_game()
    load("learnsets", "species,move,method,level,not_in\ntreecko,absorb,level,6,My Hack\n")
    games = {each.move: each.games for each in current_catalog().learnsets["treecko"]}
    assert games["absorb"] == tuple(CARTRIDGES.split("|"))
    assert games["snore"] == ("emerald", "my-hack")
    (treecko,) = current_catalog().trainers["my-hack-ann"].members
    assert treecko.moves == ("pound", "leer", "quick-attack", "pursuit")


def test_natures_and_genders_are_derived_as_the_games_derive_them():
    def traits():
        trainers = current_catalog().trainers.items()
        return {slug: [(each.nature, each.gender) for each in t.members] for slug, t in trainers}

    shipped = traits()
    TeamMember.objects.update(nature=None, gender="")
    # The game spells out the natures of the one who fights beside the player.
    differing = [slug for slug, derived in traits().items() if derived != shipped[slug]]
    assert differing == ["emerald-steven-space-center"]


def test_a_move_that_is_known_already_pushes_none_out():
    learned = [(1, "a"), (1, "b"), (2, "a"), (3, "c"), (4, "d"), (5, "e"), (6, "f")]
    assert trainer_defaults.moves_at(5, learned) == ("b", "c", "d", "e")


def test_a_trainers_pokemon_has_its_own_spread_gender_and_friendship(client):
    header = "slug,slot,ivs,evs,gender,friendship"
    load("trainers", f"{header}\nemerald-calvin-1,1,1/2/3/4/5/6,0/252/0/0/0/4,female,9\n")
    paste = client.get("/paste/?b-trainer=emerald-calvin-1").text
    assert all(each in paste for each in ("(F)", "252 Atk / 4 Spe", "1 HP / 2 Atk", "Happiness: 9"))


def test_the_rules_can_be_changed(api):
    stock, with_badge = first_move(api), {"a-badge_atk": 1}
    assert first_move(api, **with_badge)["rolls"] != stock["rolls"]
    Settings.objects.update(critical_multiplier=1.5, critical_odds="24/8/2/1/1", badge_boosts=False)
    changed = first_move(api, **with_badge)
    assert changed["rolls"] == stock["rolls"]
    assert changed["critical_chance"] == 1 / 24
    assert changed["critical_rolls"][-1] == stock["rolls"][-1] * 3 // 2
    Settings.objects.update(explosion_halves_defense=False)
    assert first_move(api)["rolls"][-1] == pytest.approx(stock["rolls"][-1] / 2, abs=3)


def test_an_effect_that_we_lack_is_marked_where_it_is_used(api, client):
    load("moves", "slug,unknown_effect\nrock-tomb,EFFECT_QUICKSAND\n")
    query = {"a-species": "mew", "b-trainer": "emerald-roxanne-1"}
    assert "EFFECT_QUICKSAND" in " ".join(api("calc", query)["warnings"])
    assert "EFFECT_QUICKSAND" in client.get("/grid/").text
    assert "Rock Tomb†" in client.get("/trainers/emerald-roxanne-1/").text


def test_sheets_take_the_decompilations_constants():
    mime = "SPECIES_MR_MIME,TYPE_FIGHTING,TYPE_NONE,ABILITY_LIGHTNINGROD,GROWTH_SLOW"
    load("species", f"slug,type1,type2,ability1,growth\n{mime}\n")
    flags = "FLAG_MAKES_CONTACT | FLAG_KINGSROCK_AFFECTED"
    load("moves", f"slug,effect,flags\nMOVE_FAINT_ATTACK,EFFECT_ABSORB,{flags}\n")
    catalog = current_catalog()
    mime, move = catalog.species["mr-mime"], catalog.moves["feint-attack"]
    assert (mime.types, mime.abilities[0], mime.growth) == (("fighting",), "lightning-rod", "slow")
    assert (move.effect, move.flags) == ("drain", {"contact", "kings-rock"})


def test_a_sheet_cannot_name_a_game_that_is_not_there():
    with pytest.raises(ImportRefused, match="is not one of"):
        load("trainers", "slug,game\nemerald-calvin-1,topaz\n")
