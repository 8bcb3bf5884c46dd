"""Pictures, and the rows of a game, through refusals and deletions."""

import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from dex.models import Encounter, Game, LearnedMove, Logo, Settings, Species, Trainer, Version
from dex.spreadsheets.importing import plan_import
from dex.spreadsheets.sheets import all_sheets
from dex.sprites.uploads import uploaded_sprite
from dex.store.reading import Reader
from dex.store.restoring import restore
from dex.store.tables import all_tables, table_of
from tests.editing import admin_url, form_values, load, save, submit

pytestmark = pytest.mark.django_db


def picture():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "GIF")
    return SimpleUploadedFile("picture.gif", file.getvalue())


def delete(client, row):
    assert client.post(admin_url(row, "delete"), {"post": "yes"}).status_code == 302


def bring_back(client, row):
    deletion = type(row).history.filter(id=row.pk).latest()
    save(client, admin_url(row, f"history/{deletion.pk}"))


def test_a_sprite_outlasts_a_clash(editor, admin_client):
    url = admin_url(Species.objects.get(slug="mew"))
    opened = form_values(editor.get(url))
    save(admin_client, url, hp=1)
    refused = editor.post(url, opened | {"hp": 2, "new_sprite": picture()})
    assert uploaded_sprite("mew") is None
    assert editor.post(url, form_values(refused)).status_code == 302
    assert Image.open(io.BytesIO(uploaded_sprite("mew"))).getpixel((0, 0)) == (255, 0, 0, 255)


def test_a_logo_outlasts_an_error_in_another_field(admin_client):
    url = admin_url(Settings.objects.get())
    refused = submit(admin_client, url, critical_odds="x", new_logo=picture())
    admin_client.post(url, form_values(refused) | {"critical_odds": "16/8/4/3/2"})
    assert Logo.objects.exists()


@pytest.mark.parametrize("way", ["history", "original"])
def test_a_species_comes_back_with_its_sprite(admin_client, way):
    ditto = Species.objects.get(slug="ditto")
    save(admin_client, admin_url(ditto), new_sprite=picture())
    png = uploaded_sprite("ditto")
    delete(admin_client, ditto)
    assert uploaded_sprite("ditto") is None
    if way == "history":
        bring_back(admin_client, ditto)
    else:
        restore([(table_of(Species), "ditto")])
    assert uploaded_sprite("ditto") == png


def add_a_game():
    load("games", "name\nHack\n")
    load("trainers", "slug,name,game,slot,species,level\nhack-ann,Ann,Hack,1,treecko,16\n")
    header = "version,location,method,species,min_level,max_level"
    load("encounters", f"{header}\nhack,hoenn-route-101,walk,mew,2,3\n")
    load("learnsets", "species,move,method,level,games\nditto,surf,level,9,hack\n")
    load("save-numbers", "game,kind,number,means\nhack,species,1,mew\n")
    LearnedMove.objects.filter(species__slug="ditto", level=1).update(not_in="hack")
    Settings.objects.update(hidden_games="ruby-sapphire|emerald|firered-leafgreen")
    return Game.objects.get(slug="hack")


def everything():
    return {name: {row.cells for row in Reader().stored(t)} for name, t in all_tables().items()}


def test_a_games_rows_go_with_it_and_come_back_with_it(admin_client):
    before = everything()
    game = add_a_game()
    with_it = everything()
    page = admin_client.get(admin_url(game, "delete")).text
    assert re.search(r"Trainers: 1\b", page)
    assert all(each in page for each in ("hack-ann", "Ditto: Surf", "Site settings: these stay"))

    delete(admin_client, game)
    assert everything() == before
    bring_back(admin_client, game)
    assert everything() == with_it


def test_a_versions_encounters_go_with_it_from_the_list(admin_client):
    version = Version.objects.create(name="Dawn", game=add_a_game())
    Encounter.objects.filter(version="hack").update(version="dawn")
    Trainer.objects.filter(game="hack").update(version="dawn")
    chosen = {"action": "delete_selected", "_selected_action": version.pk, "post": "yes"}
    admin_client.post(admin_url(Version), chosen)
    assert not Encounter.objects.filter(version="dawn").exists()
    assert Trainer.objects.get(game="hack").version == ""


def test_saving_a_trainer_of_a_game_that_is_gone_does_not_move_it(admin_client):
    Trainer.objects.filter(slug="emerald-roxanne-1").update(game="gone")
    save(admin_client, admin_url(Trainer.objects.get(game="gone")), name="Roxy")
    assert Trainer.objects.get(name="Roxy").game == "gone"


def test_the_preview_of_a_new_row_has_its_values():
    plan = plan_import(all_sheets()["moves"], b"name,type,power\nGlitter,fire,95\n")
    assert all(each in plan.changes[0].summary for each in ("Added", "type: fire", "power: 95"))
