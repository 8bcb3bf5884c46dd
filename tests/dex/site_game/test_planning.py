"""A pack as the site's own game."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from dex.catalog.live import current_catalog
from dex.models import PendingImport, Species, Trainer, Type
from dex.site_game.planning import import_author, plan_game
from dex.spreadsheets.importing import apply_plan
from tests.editing import form_values, load
from tests.game_files import GameFile, game_file
from tests.source_trees import OLDER, SWAPPED, pack_of_tree, with_change

pytestmark = pytest.mark.django_db


def imported(tree):
    pack = pack_of_tree(tree)
    return apply_plan(lambda: plan_game(pack), import_author(pack.name))


def test_dark_is_physical_where_the_source_says_so(api):
    def crunch():
        query = {"a-species": "tyranitar", "a-move1": "crunch", "b-species": "blissey"}
        return api("calc", query)["a"]["moves"][0]["rolls"][-1]

    before = crunch()
    imported(SWAPPED)
    assert crunch() > 5 * before
    assert "ghost" not in current_catalog().chart.physical_types


def test_an_editors_corrections_outlast_later_imports_but_guesses_do_not():
    imported(OLDER)
    load("types", "slug,category\nwater,physical\nfairy,physical\n")
    load("trainers", "slug,role\nmy-hack-zed,boss\n")
    for weather in ("RAIN", "DROUGHT"):
        plan = imported(with_change(OLDER, "data/maps/StarCave_B1F/map.json", "SANDSTORM", weather))
    assert set(Type.objects.filter(slug__in=["water", "fairy"]).values_list("category")) == {
        ("physical",)
    }
    zed = Trainer.objects.get(slug="my-hack-zed")
    assert (zed.role, zed.weather) == ("boss", "sun")
    assert "types: water keeps what an editor set: category." in map(str, plan.notes)


def test_a_slug_that_an_editor_changed_is_followed():
    mudkip = Species.objects.get(slug="mudkip")
    mudkip.slug = "kip"
    mudkip.save()
    imported(OLDER)
    catalog = current_catalog()
    assert ("mudkip" in catalog.species, catalog.species["kip"].base_stats[1]) == (False, 75)
    assert catalog.trainers["my-hack-zed"].members[0].species == "kip"
    assert plan_game(pack_of_tree(OLDER)).changes == []


def test_a_starter_is_not_said_to_be_nowhere(client):
    imported(OLDER)
    for page in ("/dex/mudkip/", "/locations/rustboro-city/"):
        assert "were not read" in client.get(page, {"version": "my-hack"}).text
        assert "were not read" not in client.get(page, {"version": "emerald"}).text


def test_the_command_takes_a_games_file(tmp_path):
    def run(content):
        (tmp_path / "game.gba").write_bytes(content)
        out = io.StringIO()
        arguments = tmp_path / "game.gba", "--name", "My Ruby", "--no-input"
        call_command("import_game", *arguments, stdout=out, stderr=out)

    file = GameFile("ruby")
    file.species["mudkip"]["atk"] = "99"
    run(file.to_bytes())
    catalog = current_catalog()
    assert (catalog.games["my-ruby"].base, catalog.species["mudkip"].base_stats[1]) == (
        "ruby-sapphire",
        99,
    )
    own, usual = catalog.trainers.each(["my-ruby-roxanne", "ruby-sapphire-roxanne"])
    assert (own.order, repr(own.members)) == (usual.order, repr(usual.members))
    assert not catalog.trainers["my-ruby-grunt-1"].met  # He is Sapphire's.
    with pytest.raises(CommandError, match=r"patch \(UPS\)"):
        run(b"UPS1")


@pytest.mark.slow
def test_the_admin_takes_a_games_file_and_never_keeps_it(admin_client):
    page, upload = "/admin/import-game/", SimpleUploadedFile("game.gba", game_file())
    preview = admin_client.post(page, {"name": "My Hack", "import_file": upload})
    assert bytes(PendingImport.objects.get().content).startswith(b"calcsite-pack")
    assert admin_client.post(page, form_values(preview)).status_code == 302
    assert "my-hack-roxanne-1" in current_catalog().trainers
