import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from dex.catalog.live import current_catalog
from dex.go import tables
from dex.go.catalog import go_catalog
from dex.go.models import GoMove, GoSpecies
from dex.shipped.fixture_files import fixture_rows
from dex.spreadsheets.importing import plan_import
from dex.spreadsheets.sheets import all_sheets
from tests.go import as_file, gamemaster

UPLOAD = "/admin/go/gospecies/gamemaster/"
PAIR = {"a-species": "azumarill", "b-species": "altaria"}


def upload(client, content):
    return client.post(UPLOAD, {"file": SimpleUploadedFile("gamemaster.json", content)})


def edit(client, model, slug, **changes):
    """Opens a row's form and saves it with `changes`. Returns the errors."""
    url = f"/admin/go/{model._meta.model_name}/{model.objects.get(slug=slug).pk}/change/"
    form = client.get(url).context["adminform"].form
    typed = {field.name: field.value() for field in form if field.value() is not None}
    response = client.post(url, typed | changes)
    return {} if response.status_code == 302 else response.context["adminform"].form.errors


def test_an_edit_shows_in_the_next_battle(admin_client, api):
    assert edit(admin_client, GoMove, "ICE_BEAM", power=180) == {}
    assert edit(admin_client, GoSpecies, "azumarill", fast_moves=["COUNTER"]) == {}
    side = api("go/battle", PAIR)["a"]
    assert (side["fast"], side["damage"]["charged1"]) == ("COUNTER", 195)
    assert admin_client.get("/go/").content.decode().count(">edited<") == 2


def test_an_edit_is_not_listed_among_generation_3s_changes(admin_client):
    assert edit(admin_client, GoSpecies, "azumarill", fast_moves=["COUNTER"]) == {}
    assert b"Azumarill" in admin_client.get("/admin/changes/").content
    assert b"Azumarill" not in admin_client.get("/changes/").content


def test_saving_a_form_as_it_is_makes_no_edit(admin_client):
    assert edit(admin_client, GoSpecies, "altaria") == edit(admin_client, GoMove, "MOONBLAST") == {}
    go = go_catalog(current_catalog())
    assert (go.species["altaria"].edited, go.moves["MOONBLAST"].edited) == (False, False)


@pytest.mark.parametrize(
    ("model", "slug", "field", "value"),
    [
        (GoSpecies, "azumarill", "attack", 0),
        (GoSpecies, "azumarill", "fast_moves", []),
        (GoSpecies, "azumarill", "fast_moves", ["ICE_BEAM"]),
        (GoSpecies, "azumarill", "type2", "water"),
        (GoMove, "BUBBLE", "turns", 0),
        (GoMove, "BUBBLE", "energy_cost", 50),
        (GoMove, "BUBBLE", "buff_chance", 1),
        (GoMove, "ICE_BEAM", "buff_chance", "nan"),
    ],
)
def test_what_could_not_battle_is_refused(admin_client, model, slug, field, value):
    assert list(edit(admin_client, model, slug, **{field: value})) == [field]


def test_a_species_only_fast_move_cannot_be_deleted(admin_client):
    splash = GoMove.objects.get(slug="SPLASH")
    response = admin_client.post(f"/admin/go/gomove/{splash.pk}/delete/", {"post": "yes"})
    assert "only fast move of Magikarp" in response.content.decode()
    assert GoMove.objects.filter(slug="SPLASH").exists()


def test_an_upload_imports_reports_and_credits_its_user(admin_client):
    assert UPLOAD in admin_client.get("/admin/go/gomove/").content.decode()
    assert (
        "ICE_BEAM: power 90 → 150" in upload(admin_client, as_file(gamemaster())).content.decode()
    )
    latest = GoMove.objects.get(slug="ICE_BEAM").history.first()
    assert (latest.power, latest.history_user.username) == (150, "admin")


def test_a_wrong_upload_says_why_and_changes_nothing(admin_client):
    revision = current_catalog().revision
    assert "The file is not JSON" in upload(admin_client, b"<html>").content.decode()
    assert current_catalog().revision == revision


def test_an_upload_needs_the_right_to_add_and_change_both_tables(client, django_user_model):
    user = django_user_model.objects.create_user("viewer", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__endswith="_gospecies"))
    client.force_login(user)
    assert upload(client, as_file(gamemaster())).status_code == 403


@pytest.mark.django_db
@pytest.mark.parametrize("table", [tables.EDITION, tables.MOVES, tables.SPECIES])
def test_an_exported_table_imports_as_no_change(tmp_path, table):
    call_command("export_dex", table, tmp_path / "go.csv")
    plan = plan_import(all_sheets()[table], (tmp_path / "go.csv").read_bytes())
    assert plan.tables[0].unchanged == len(fixture_rows(table))
