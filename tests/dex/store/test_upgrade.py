"""A site that the first release made and an admin edited, opened by today's code."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[3]
FIRST_RELEASE = "a653977"
LAPRAS = "leafgreen / silph-co / 7f / gift / lapras"

EDIT = """
from django.core.management import call_command
from dex.go.models import GoSpecies
from dex.models import Encounter, Location, Species, TeamMember, Trainer
call_command("migrate", verbosity=0)
call_command("seed")
roxanne = Trainer.objects.get(slug="emerald-roxanne-1")
roxanne.name = "Rocky"
roxanne.save()
member = TeamMember.objects.get(trainer=roxanne, slot=1)
member.species, member.level = Species.objects.get(slug="magnemite"), 20
member.nature = None
member.save()
Trainer.objects.get(slug="emerald-calvin-1").delete()
Trainer.objects.create(name="Newcomer")
Location.objects.create(name="Mauville City", name_es="Mi ciudad")
Encounter.objects.filter(version="ruby", location__slug="mirage-island").update(percent=60)
Encounter.objects.get(version="firered", method="gift", species__slug="lapras").delete()
lapras = Encounter.objects.get(version="leafgreen", method="gift", species__slug="lapras")
lapras.min_level = lapras.max_level = 30
lapras.save()
GoSpecies.objects.filter(slug="mew").update(attack=1)
call_command("backup", "old.backup", verbosity=0)
"""

READ = """
import json
from dex.catalog.live import current_catalog
from dex.go.catalog import go_catalog
from dex.models import Encounter, Trainer
catalog = current_catalog()
roxanne = catalog.trainers["emerald-roxanne-1"]
go = go_catalog(catalog)
def met(species, method):
    found = (e for e in catalog.encounters if (e.species, e.method) == (species, method))
    return sorted([each.version, each.location, each.percent] for each in found)
gift = {"version": "leafgreen", "method": "gift", "species__slug": "lapras"}
cells = ("origin", "location__slug", "area", "min_level")
print(json.dumps({
    "moved": [*Encounter.objects.filter(**gift).values_list(*cells)],
    "moved_past": sorted(Encounter.history.filter(**gift).values_list(*cells)),
    "wynaut": met("wynaut", "walk"),
    "lapras": met("lapras", "gift"),
    "tm24": sorted({e.cost for e in catalog.item_places if e.item == "tm24" and e.cost}),
    "go": [go.moves["AURA_WHEEL_DARK"].buff.chance, go.species["mew"].attack],
    "roxanne": [roxanne.name, roxanne.location, roxanne.order, len(roxanne.ai)],
    "team": [[each.species, each.level, each.gender] for each in roxanne.members],
    "nature": roxanne.members[0].nature,
    "edited": [slug for slug, each in catalog.trainers.items() if each.edited],
    "calvin": "emerald-calvin-1" in catalog.trainers,
    "wattson": catalog.locations[catalog.trainers["emerald-wattson-1"].location].name_in("es"),
    "past": [each.role for each in Trainer.history.filter(slug=roxanne.slug)],
}))
"""


def manage(code, data, *command):
    own = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")
    environment = {name: value for name, value in os.environ.items() if name not in own}
    result = subprocess.run(
        [sys.executable, code / "manage.py", *command],
        env=environment | {"CALCSITE_DATA_DIR": str(data)},
        cwd=data,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    code, data = tmp_path_factory.mktemp("released"), tmp_path_factory.mktemp("old-site")
    archive = subprocess.run(
        ["git", "archive", FIRST_RELEASE], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip("this checkout lacks the first release")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=code, check=True)
    # Its admin pages need a package that is no longer installed, and EDIT opens none of them.
    settings = code / "calcsite" / "settings.py"
    text = settings.read_text(encoding="utf-8").replace('"import_export",', "")
    text = text.replace('"django.contrib.admin"', '"django.contrib.admin.apps.SimpleAdminConfig"')
    settings.write_text(text, encoding="utf-8")
    manage(code, data, "shell", "-v0", "-c", EDIT)
    return data


def assert_new_facts_and_old_edits(data):
    assert json.loads(manage(ROOT, data, "shell", "-v0", "-c", READ)) == {
        "wynaut": [
            ["emerald", "mirage-island", 100],
            ["ruby", "mirage-island", 60],
            ["sapphire", "mirage-island", 100],
        ],
        "lapras": [["leafgreen", "silph-co", 100]],
        "moved": [[LAPRAS, "silph-co", "7f", 30]],
        "moved_past": [[LAPRAS, "silph-co", "7f", 25], [LAPRAS, "silph-co", "7f", 30]],
        "tm24": [4000],
        "go": [1, 1],
        "roxanne": ["Rocky", "rustboro-city", 30, 3],
        "team": [["magnemite", 20, None], ["geodude", 12, "female"], ["nosepass", 15, "female"]],
        "nature": "hardy",
        "edited": ["emerald-roxanne-1", "emerald-newcomer"],
        "calvin": False,
        "wattson": "Mi ciudad",
        "past": ["leader", "leader"],
    }


def test_an_old_database_gains_the_new_facts_and_keeps_its_edits(old_site):
    manage(ROOT, old_site, "migrate")
    manage(ROOT, old_site, "seed")
    assert_new_facts_and_old_edits(old_site)


def test_an_old_backup_does_too(old_site, tmp_path):
    manage(ROOT, tmp_path, "restore", old_site / "old.backup")
    assert_new_facts_and_old_edits(tmp_path)
