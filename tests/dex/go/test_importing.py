import gzip
import io
import json
from datetime import date

import pytest
from django.core.management import CommandError, call_command

from dex.catalog.live import current_catalog
from dex.go import importing
from dex.go.catalog import go_catalog
from dex.go.models import GoMove, GoSpecies, LastImport
from dex.store.seeding import seed
from tests.go import GO, as_file, gamemaster, gamemaster_move
from tests.reference import SHARED, needs_reference

pytestmark = pytest.mark.django_db


def live():
    return go_catalog(current_catalog())


@pytest.fixture
def run(tmp_path):
    def import_go(document, *options):
        path, out = tmp_path / "gamemaster.json", io.StringIO()
        path.write_bytes(as_file(document))
        call_command("import_go", path, *options, stdout=out)
        return out.getvalue()

    return import_go


def next_season():
    document = gamemaster() | {"timestamp": "2026-12-01 00:00:00"}
    document["moves"][1]["power"] = 120
    document["moves"][2]["power"] = 75
    return document


def test_the_database_starts_as_the_fixtures_with_nothing_edited():
    go = live()
    assert (list(go.species), list(go.moves), go.date) == (
        list(GO.species),
        list(GO.moves),
        GO.date,
    )
    assert not any(each.edited for each in [*go.species.values(), *go.moves.values()])


def test_an_import_changes_the_data_and_reports_it(run):
    report = run(gamemaster())
    go = live()
    assert (go.date, go.moves["ICE_BEAM"].power) == (date(2026, 9, 1), 150)
    assert [move.slug for move in go.species["flabebe_new"].charged_moves] == ["TIDE"]
    assert go.moves["ICE_BEAM"].name_in("es") == "Rayo Hielo"
    assert "altaria" in go.species
    assert "ICE_BEAM: power 90 → 150" in report
    assert "charged_moves -HYDRO_PUMP -PLAY_ROUGH" in report
    assert "GO moves: 1 added, 1 changed, 1 the same" in report


def test_an_import_is_not_an_edit_and_outlives_a_restart(run):
    run(gamemaster())
    seed()
    importing.drop_outdated_import()
    assert (live().moves["ICE_BEAM"].power, live().moves["ICE_BEAM"].edited) == (150, False)
    assert "GO moves: 0 added, 0 changed, 3 the same" in run(gamemaster())
    run(next_season())
    assert (live().moves["ICE_BEAM"].power, live().moves["TIDE"].power) == (120, 75)


def test_an_import_keeps_edits_and_deletions(run):
    run(gamemaster())
    GoMove.objects.filter(slug="ICE_BEAM").update(power=1)
    GoSpecies.objects.filter(slug__in=["azumarill", "flabebe_new"]).delete()
    report = run(next_season())
    assert (live().moves["ICE_BEAM"].power, live().moves["ICE_BEAM"].edited) == (1, True)
    assert not {"azumarill", "flabebe_new"} & live().species.keys()
    assert "Edited here, and kept; the file would have changed (1):\n  ICE_BEAM" in report
    assert "Deleted here, and not brought back (2)" in report


def test_a_renamed_move_stays_on_its_species_and_is_not_imported_twice(run):
    move = GoMove.objects.get(slug="BUBBLE")
    move.slug = "FOAM"
    move.save()
    run(gamemaster())
    assert [move.slug for move in live().species["azumarill"].fast_moves] == ["FOAM"]
    assert "BUBBLE" not in live().moves


def test_a_damaged_file_or_a_dry_run_changes_nothing(run):
    revision, damaged = current_catalog().revision, gamemaster()
    damaged["pokemon"][1]["baseStats"]["hp"] = "lots"
    with pytest.raises(CommandError, match=r"flabebe_new.*baseStats\.hp"):
        run(damaged)
    assert "power 90 → 150" in run(gamemaster(), "--dry-run")
    assert current_catalog().revision == revision


def test_a_failure_half_way_undoes_the_first_half(run, monkeypatch):
    monkeypatch.setattr(LastImport, "save", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(gamemaster())
    assert live().moves["ICE_BEAM"].power == 90


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match=r"Cannot read nowhere\.json"):
        call_command("import_go", "nowhere.json")


def test_a_release_with_newer_data_takes_over_from_an_import_but_not_from_an_edit(run):
    run(gamemaster() | {"timestamp": "2026-03-01"})
    LastImport.objects.update(shipped_date=date(2026, 1, 1))
    GoSpecies.objects.filter(slug="azumarill").update(attack=200)
    importing.drop_outdated_import()
    go = live()
    assert (go.date, go.moves["ICE_BEAM"].power, go.species["azumarill"].attack) == (
        GO.date,
        90,
        200,
    )


def test_an_older_file_imported_on_purpose_stays(run):
    assert "older than" in run(gamemaster() | {"timestamp": "2026-03-01"})
    importing.drop_outdated_import()
    assert live().moves["ICE_BEAM"].power == 150


def test_go_never_reaches_the_generation_3_data(run):
    run(gamemaster())
    catalog = current_catalog()
    assert catalog.moves["ice-beam"].power == 95
    assert (catalog.types.find("fairy"), catalog.species.find("flabebe_new")) == (None, None)


def test_a_file_with_no_date_is_imported_and_species_with_no_stats_are_named(run, api):
    document = gamemaster()
    del document["timestamp"]
    document["pokemon"][1]["baseStats"] = {}
    document["pokemon"][0]["levelFloor"] = 15
    report = run(document)
    assert "no stats: flabebe_new" in report
    assert "The file has no date" in report
    assert live().species["azumarill"].level_floor == 15
    assert api("go/ivs", {"species": "azumarill"})["data_date"] is None
    assert "unknown → 2026-12-01" in run(next_season())


def test_a_row_with_no_level_floor_has_the_fingerprint_that_the_first_release_stored(run):
    run(gamemaster())
    stored = json.loads(LastImport.objects.get().fingerprints)["go/species"]
    assert stored == {"azumarill": "0b03658c697518e7", "flabebe_new": "05a575051a0f93f5"}


@needs_reference
def test_a_real_older_file_is_imported(run):
    with gzip.open(SHARED / "reference" / "pvpoke-older-gamemaster.json.gz") as file:
        report = run(json.load(file))
    assert "no stats: honedge, doublade, pumpkaboo, gourgeist" in report
    assert "Imported." in report


def test_a_reactive_attack_is_reported_and_no_longer_kept_as_a_fast_move(run):
    document = gamemaster()
    document["moves"].append(gamemaster_move("GULP", "water", 15, gain=1))
    run(document)
    assert "GULP" in live().fast_moves
    document["moves"][-1]["energyGain"] = 0
    document["pokemon"][0]["extraChargedMoves"] = ["GULP"]
    report = run(document)
    assert "with no energy: GULP" in report
    assert "battles here do not use: azumarill" in report
    assert "GULP" not in live().moves
    assert live().species["azumarill"].extra_moves == ("Gulp",)
