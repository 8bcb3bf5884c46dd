"""Fixtures seed; they never overwrite."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest
from django.contrib.auth.models import Group

from dex.assets import FIXTURES_DIR
from dex.catalog.live import current_catalog
from dex.models import Ability, LearnedMove, Move, SeededTable, Species, Type
from dex.models.bookkeeping import current_revision
from dex.store import seeding
from dex.store.seeding import EDITORS_GROUP, seed
from tests.server import MANAGE, Server

pytestmark = pytest.mark.django_db


@pytest.fixture
def release(tmp_path):
    """Seeds from a later release, in which each (file, old, new) text is replaced."""
    folder = shutil.copytree(FIXTURES_DIR, tmp_path / "fixtures")

    def upgrade(*edits):
        for name, old, new in edits:
            path = folder / f"{name}.csv"
            text = path.read_text(encoding="utf-8")
            assert old in text
            path.write_text(text.replace(old, new, 1), encoding="utf-8")
        seed(folder=folder)

    return upgrade


STRONGER_POUND = ("moves", "pound,Pound,1,normal,physical,40", "pound,Pound,1,normal,physical,45")
NEW_TYPE = ("types", "???,???,", "fairy,Fairy,special,#ee99ac,0,Hada,,,,,\n???,???,")


def new_level_move(species):
    return ("learnsets/level", "games\n", f"games\n{species},pound,level,99,\n")


def test_seeding_again_costs_one_query_and_writes_nothing(django_assert_num_queries):
    before = current_revision()
    with django_assert_num_queries(1):
        seed()
    assert current_revision() == before


def test_a_release_corrects_a_row_that_nobody_edited(release):
    release(STRONGER_POUND, NEW_TYPE)
    assert current_catalog().moves["pound"].power == 45
    assert "fairy" in current_catalog().types


def test_a_release_leaves_an_edited_row_alone(release):
    Move.objects.filter(slug="pound").update(pp=5)
    release(STRONGER_POUND)
    assert Move.objects.filter(slug="pound", pp=5, power=40).exists()


def test_a_release_does_not_bring_back_a_deleted_row_or_give_it_new_parts(release):
    Move.objects.filter(slug="pound").delete()
    release(STRONGER_POUND, new_level_move("mew"))
    assert "pound" not in current_catalog().moves
    assert not LearnedMove.objects.filter(level=99, species__slug="mew").exists()


def test_rows_follow_a_renamed_slug(release):
    mew = Species.objects.get(slug="mew")
    mew.slug = "new-mew"
    mew.save()
    before = LearnedMove.objects.count()
    release(new_level_move("mew"), ("species", "mew,Mew,", "mew,Mew!,"))
    assert not Species.objects.filter(slug="mew").exists()
    assert LearnedMove.objects.count() == before + 1
    assert LearnedMove.objects.filter(species=mew, level=99).exists()


def test_a_new_row_with_a_renamed_rows_old_slug_is_not_taken_for_it(release):
    Move.objects.filter(slug="pound").update(slug="old-pound")
    Move(name="Pound", power=40, type=Type.objects.get(slug="fire")).save()
    release(STRONGER_POUND)
    assert current_catalog().moves["pound"].power == 40


def test_an_admins_row_wins_over_a_new_one_with_its_key(release):
    Type(name="Fairy", colour="#123456").save()
    release(NEW_TYPE, ("type-chart", "position\n", "position\nfairy,dragon,2,0,200\n"))
    assert current_catalog().types["fairy"].colour == "#123456"
    assert current_catalog().chart.multiplier("fairy", ("dragon",)) == 2


def test_a_row_that_a_release_drops_goes_unless_it_is_edited_or_used(release):
    LearnedMove.objects.filter(origin="bulbasaur / skull-bash / egg / ").update(games="emerald")
    release(
        ("learnsets/egg", "bulbasaur,light-screen,egg,,\nbulbasaur,skull-bash,egg,,\n", ""),
        ("abilities", "\nstench,", "\nreek,"),
    )
    eggs = LearnedMove.objects.filter(species__slug="bulbasaur", method="egg")
    assert not eggs.filter(move__slug="light-screen").exists()
    assert eggs.filter(move__slug="skull-bash").exists()
    assert Ability.objects.filter(slug="stench").exists()


def test_a_new_column_is_filled_in_on_edited_rows_too():
    last = SeededTable.objects.get(name="natures")
    lines = [line.split(",") for line in last.text.splitlines()]
    place = lines[0].index("name_fr")
    last.text = "".join(",".join(line[:place] + line[place + 1 :]) + "\n" for line in lines)
    last.digest = "an earlier one"
    last.save()
    natures = seeding.all_tables()["natures"].model.objects
    natures.update(name_fr="")
    natures.filter(slug="hardy").update(name="Tough")
    seed()
    assert not natures.filter(name_fr="").exists()
    assert natures.get(slug="hardy").name == "Tough"


def test_a_seed_that_fails_changes_nothing(release):
    with pytest.raises(ValueError, match="zip"):
        release(STRONGER_POUND, ("trainers", "\n", "\nhalf,a row\n"))
    assert current_catalog().moves["pound"].power == 40


def test_editors_may_edit_the_pokedex_and_nothing_else():
    permissions = Group.objects.get(name=EDITORS_GROUP).permissions.select_related("content_type")
    models = {permission.content_type.model_class() for permission in permissions}
    assert models == {table.model for table in seeding.all_tables().values()}


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.slow
def test_a_killed_seed_leaves_nothing_and_two_at_once_seed_once(tmp_path):
    site = Server(tmp_path, PYTHONUNBUFFERED="1")
    assert site.manage("migrate").returncode == 0

    def start():
        command = [sys.executable, MANAGE, "seed"]
        return subprocess.Popen(command, env=site.environment, stdout=subprocess.PIPE, text=True)

    def count(table):
        with sqlite3.connect(tmp_path / "db.sqlite3") as database:
            return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    with start() as killed:
        assert killed.stdout.readline().startswith("Seeded ")
        killed.send_signal(signal.SIGKILL)
    assert count("dex_settings") == 0
    both = [start(), start()]
    assert "".join(each.communicate()[0] for each in both).count("Seeded species") == 1
    assert [each.returncode for each in both] == [0, 0]
    assert count("dex_learnedmove") == 19_491
