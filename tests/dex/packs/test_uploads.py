"""From a game's file to a pack: by the API, the admin and the library."""

import io
from functools import cache

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection

from battlecalc import library
from calcsite.middleware import request_queues
from dex.imports import uploads
from dex.imports.game_file import read_game_file
from dex.models import PublishedPack, VisitorsPack
from dex.packs import store
from dex.packs.live import forget_catalogs
from dex.packs.pack import BattleSettings, Pack
from dex.spreadsheets.problems import ImportRefused
from tests.editing import form_values
from tests.game_files import game_file, randomised_game_file
from tests.packs import ROXANNE, kept, make_pack

ADD = "/admin/dex/publishedpack/add/"
CRUNCH = {"a-species": "tyranitar", "a-move1": "crunch", "b-species": "blissey"}


@pytest.fixture(autouse=True)
def _each_file_is_read_once(monkeypatch):
    monkeypatch.setattr(uploads, "read_game_file", _read_once)


_read_once = cache(read_game_file)


def send(client, file, query=""):
    """With the content type that curl gives any file."""
    form = "application/x-www-form-urlencoded"
    return client.post(f"/api/v1/packs{query}", file, content_type=form)


def test_a_file_becomes_a_pack_that_every_route_takes(client, api):
    reply = send(client, randomised_game_file()).json()
    assert (reply["game"], reply["kind"]) == ("emerald", "randomised")
    assert "code cannot be seen" in reply["notes"][0]
    own, randomised = (api(f"trainers/{ROXANNE}", query) for query in ({}, {"pack": reply["pack"]}))
    assert own != randomised
    assert send(client, randomised_game_file()).json() == reply
    assert Pack.from_bytes(bytes(VisitorsPack.objects.get().content)).digest == reply["pack"]


def test_settings_come_with_the_file_and_store_nothing_more(client):
    plain = send(client, randomised_game_file()).json()["pack"]
    changed = send(client, randomised_game_file(), "?critical_multiplier=1.5&badge_boosts=0").json()
    assert (changed["pack"], VisitorsPack.objects.count()) == (f"{plain}.b0.m150", 1)


def test_another_file_is_refused_and_nothing_is_kept(client):
    response = send(client, b"PATCH" + b"&" * 30_000)
    assert (response.status_code, list(response.json()["errors"])) == (400, ["body"])
    assert not VisitorsPack.objects.exists()


def test_a_file_over_the_limit_is_refused_unread(client):
    length = str(2**25 + 1)
    response = client.post("/api/v1/packs", b"x", content_type="a/b", CONTENT_LENGTH=length)
    assert "32 MB" in response.json()["errors"]["request"][0]


def test_each_limit_has_its_own_status(client, settings, monkeypatch):
    settings.PACKS_MB = 0
    assert send(client, randomised_game_file()).status_code == 507
    monkeypatch.setattr(store, "MOST_NEW_PACKS", 0)
    assert send(client, randomised_game_file()).status_code == 429


def test_reading_waits_in_a_queue_of_its_own(client, monkeypatch):
    monkeypatch.setattr(request_queues, "GAME_FILES", request_queues.RequestQueue(0, 0, 0))
    assert send(client, randomised_game_file()).status_code == 503
    assert client.get("/grid/").status_code == 200


def test_a_host_can_turn_visitors_packs_off(client, settings):
    pack_id = kept(make_pack())
    PublishedPack.objects.create(slug="ours", name="Ours", content=make_pack().to_bytes())
    settings.VISITORS_PACKS = False
    forget_catalogs()
    assert send(client, randomised_game_file()).status_code == 403
    assert "turned visitors’ own games off" in client.get("/calc/", {"pack": pack_id}).text
    assert client.get("/calc/", {"pack": "ours"}).status_code == 200
    assert 'id="game-input"' not in client.get("/run/").text


def test_a_large_file_is_read_in_a_process_of_its_own(monkeypatch):
    file = randomised_game_file()
    monkeypatch.setattr(uploads, "LARGE_FILE_BYTES", 0)
    assert uploads.read_upload(io.BytesIO(file), len(file)) == _read_once(file)
    with pytest.raises(ImportRefused):
        uploads.read_upload(io.BytesIO(b"no game"), 7)


def publish(admin_client, content, slug="our-hack"):
    file = SimpleUploadedFile("game.gba", content)
    return admin_client.post(ADD, {"name": "Our <Hack>", "slug": slug, "game_file": file})


def test_an_admin_publishes_a_game_and_changes_its_settings(admin_client, api):
    def lowest_roll():
        return api("calc", CRUNCH | {"pack": "our-hack"})["a"]["moves"][0]["rolls"][0]

    address = publish(admin_client, game_file())["Location"]
    assert '<option value="pack:our-hack">Our &lt;Hack&gt;<' in admin_client.get("/dex/").text
    assert lowest_roll() == 64
    values = form_values(admin_client.get(address)) | {"physical_types": ["dark"]}
    assert admin_client.post(address, values).status_code == 302
    assert lowest_roll() == 466
    admin_client.post(address.replace("change", "delete"), {"post": "yes"})
    assert admin_client.get("/api/v1/calc", CRUNCH | {"pack": "our-hack"}).status_code == 400


def test_a_game_is_read_before_the_admin_takes_the_write_lock(admin_client, monkeypatch):
    depths = []

    def read_upload(*arguments):
        depths.append(len(connection.atomic_blocks))
        return uploads.read_upload(*arguments)

    monkeypatch.setattr("dex.admin.packs.read_upload", read_upload)
    assert "This is not a game" in publish(admin_client, b"no game").text
    assert depths == [len(connection.atomic_blocks)]


def test_a_command_publishes_a_new_release_and_keeps_the_settings(api, tmp_path):
    def publish_file(content):
        (tmp_path / "game.gba").write_bytes(content)
        quiet = {"stdout": io.StringIO(), "stderr": io.StringIO()}
        call_command("publish_game", tmp_path / "game.gba", name="Our Hack", **quiet)

    earlier = make_pack(settings=BattleSettings(badge_boosts=False))
    PublishedPack.objects.create(slug="our-hack", name="Our Hack", content=earlier.to_bytes())
    assert api("species/mudkip", {"pack": "our-hack"})["name"] == "Cinder"
    publish_file(game_file())
    assert api("species/mudkip", {"pack": "our-hack"})["name"] == "Mudkip"
    assert not api("packs/our-hack")["settings"]["badge_boosts"]
    with pytest.raises(CommandError, match="another cartridge"):
        publish_file(game_file("firered"))


def test_a_file_that_cannot_be_published_gets_a_message(admin_client):
    assert publish(admin_client, b"no game").context["errors"]
    assert "taken for a visitor" in publish(admin_client, b"no game", "a" * 24).text
    assert not PublishedPack.objects.exists()


def test_the_library_takes_a_pack_and_mixes_no_games():
    game = library.read_game(game_file(), physical=["Dark"])
    tyranitar, blissey = (library.pokemon(name, pack=game) for name in ("Tyranitar", "Blissey"))
    assert library.calculate(tyranitar, blissey, "Crunch", pack=game).rolls[0] == 466
    team = [library.pokemon("Mudkip", moves=["Surf"], pack=game)]
    assert library.battle_odds(team, ROXANNE, "1", runs=5, pack=game).a_wins == 1
    with pytest.raises(ValueError, match="pack: Tyranitar"):
        library.calculate(tyranitar, blissey, "Crunch")
    with pytest.raises(ValueError, match="pack: Mew"):
        library.calculate(library.pokemon("Mew"), blissey, "Crunch", pack=game)
