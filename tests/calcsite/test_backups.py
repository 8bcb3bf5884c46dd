import gzip
import io
import json

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, Permission, User
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command

from battlecalc.models import StoredBattle
from dex.catalog.live import current_catalog
from dex.models import Move, PendingImport, PublishedPack, Species
from dex.models.bookkeeping import current_revision
from dex.sprites.uploads import store_sprite
from tests.editing import admin_url, save
from tests.packs import kept, make_pack

pytestmark = pytest.mark.django_db


def run(*command):
    call_command(*command, stdout=io.StringIO())


def everything():
    models = apps.get_models(include_auto_created=True)
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values_list())
        for model in models
        if model._meta.label != "dex.Revision"
    }


@pytest.fixture(scope="module")
def original(django_db_setup, django_db_blocker, tmp_path_factory):
    file = tmp_path_factory.mktemp("backup") / "original"
    with django_db_blocker.unblock():
        run("backup", file)
    return file.read_bytes()


def rewritten(content, change):
    values = [json.loads(line) for line in gzip.decompress(content).splitlines()]
    change(values)
    return gzip.compress("\n".join(map(json.dumps, values)).encode(), 1)


def batch(values, model):
    return next(value for value in values if value.get("model") == model)


def test_a_restore_brings_back_all_that_was_stored_and_nothing_since(admin_client, tmp_path):
    save(admin_client, admin_url(Move.objects.get(slug="pound")), power=77)
    store_sprite(Species.objects.get(slug="mew"), bytes(range(256)))
    User.objects.create_user("ana").groups.add(Group.objects.get())
    admin_client.post("/api/v1/play", {"a-team": "Mew\n- Pound", "b-species": "mew"})
    before = everything()
    run("backup", tmp_path / "backup")
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0

    Move.objects.update(power=1)
    StoredBattle.objects.get().delete()
    PendingImport.objects.create(user=User.objects.create_user("bea"), content=b"")
    assert current_catalog().moves["pound"].power == 1
    run("restore", tmp_path / "backup")
    assert everything() == before
    assert current_catalog().moves["pound"].power == 77


def test_a_backup_holds_published_packs_and_a_restore_leaves_visitors_alone(api, tmp_path):
    PublishedPack.objects.create(slug="ours", name="Ours", content=make_pack().to_bytes())
    run("backup", tmp_path / "backup")
    PublishedPack.objects.get().delete()
    since = kept(make_pack("Since"))
    run("restore", tmp_path / "backup")
    assert {api("species/mudkip", {"pack": each})["name"] for each in ("ours", since)} == {"Cinder"}


def test_permissions_are_restored_by_name_whatever_their_ids(original, tmp_path):
    permission = Permission.objects.get(codename="change_move")
    permission.delete()
    permission.save()
    (tmp_path / "backup").write_bytes(original)
    run("restore", tmp_path / "backup")
    assert Group.objects.get().permissions.get(codename="change_move") == permission


@pytest.mark.slow
def test_a_backup_from_before_some_migrations_is_migrated(original, tmp_path):
    """As if the last release had lacked three of the apps."""

    def make_old(values):
        newer = ("battlecalc", "axes", "admin")
        values[0]["migrations"] = [each for each in values[0]["migrations"] if each[0] not in newer]
        moves = batch(values, "dex.move")
        moves["rows"][0][moves["columns"].index("power")] = 77

    (tmp_path / "backup").write_bytes(rewritten(original, make_old))
    run("restore", tmp_path / "backup")
    assert current_catalog().moves["pound"].power == 77
    assert ContentType.objects.get_for_model(StoredBattle).model == "storedbattle"


def orphan(values):
    batch(values, "dex.move")["rows"][0][0] = 99_999


DAMAGE = {
    "empty": (lambda content: b"", "not a backup"),
    "another file": (lambda content: b"slug,power\n", "not a backup"),
    "cut short": (lambda content: content[:-5], "damaged"),
    "a flipped bit": (lambda c: c[:50_000] + bytes([c[50_000] ^ 1]) + c[50_001:], "damaged"),
    "a line lost": (lambda c: rewritten(c, lambda values: values.pop(9)), "rows are missing"),
    "orphans": (lambda content: rewritten(content, orphan), "do not fit"),
    "later format": (lambda c: rewritten(c, lambda v: v[0].update(format=2)), "later release"),
    "later tables": (
        lambda c: rewritten(c, lambda values: values[0]["migrations"].append(["dex", "9999"])),
        "later release",
    ),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_backup_is_refused_and_changes_nothing(original, tmp_path, kind):
    damage, message = DAMAGE[kind]
    (tmp_path / "backup").write_bytes(damage(original))
    Move.objects.filter(slug="pound").update(power=5)
    before = current_revision(), everything()
    with pytest.raises(CommandError, match=message):
        run("restore", tmp_path / "backup")
    assert (current_revision(), everything()) == before


def test_a_backup_overwrites_nothing_but_a_backup(tmp_path):
    (tmp_path / "db.sqlite3").write_text("precious")
    with pytest.raises(CommandError, match="not a backup"):
        run("backup", tmp_path / "db.sqlite3")
    with pytest.raises(CommandError, match="Cannot write"):
        run("backup", tmp_path / "missing" / "backup")
    assert (tmp_path / "db.sqlite3").read_text() == "precious"
