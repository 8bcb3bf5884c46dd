"""Two editors cannot silently overwrite each other."""

from dex.catalog.live import current_catalog
from dex.models import LearnedMove, Move, Species, Trainer
from tests.editing import admin_url, errors_in, form_values, load, save, submit


def test_edits_to_different_fields_are_both_kept(editor, log_in):
    url = admin_url(Move.objects.get(slug="pound"))
    opened = form_values(editor.get(url))
    save(log_in("bea"), url, power=50, flags=["sound"], accuracy="")
    assert editor.post(url, opened | {"pp": 10}).status_code == 302
    assert Move.objects.filter(slug="pound", power=50, pp=10, flags="sound", accuracy=None).exists()


def test_a_clash_is_refused_once_and_keeps_what_was_typed(editor, log_in):
    url = admin_url(Move.objects.get(slug="pound"))
    opened = form_values(editor.get(url))
    save(log_in("bea"), url, power=50, pp=10)
    refused = editor.post(url, opened | {"power": 60})
    assert "somebody else changed this to “50”" in errors_in(refused)
    assert Move.objects.get(slug="pound").power == 50
    assert editor.post(url, form_values(refused)).status_code == 302
    assert Move.objects.filter(slug="pound", power=60, pp=10).exists()


def test_a_stale_list_keeps_the_other_editors_rows(editor):
    url = admin_url(Species) + "?q=saur"
    opened = form_values(editor.get(url)) | {"_save": "1"}
    Species.objects.filter(slug="ivysaur").update(hp=99)
    assert editor.post(url, opened | {"form-0-hp": 7}).status_code == 302
    assert list(Species.objects.values_list("hp", flat=True)[:2]) == [7, 99]
    assert "“99”" in errors_in(editor.post(url, opened | {"form-1-hp": 8}))


def test_a_stale_inline_keeps_the_other_editors_change_and_deletion(editor):
    magikarp = Species.objects.get(slug="magikarp")
    opened = form_values(editor.get(admin_url(magikarp)))
    learned = LearnedMove.objects.filter(species=magikarp)
    learned.filter(move__slug="tackle").update(level=2)
    learned.filter(move__slug="flail").delete()
    assert editor.post(admin_url(magikarp), opened | {"hp": 21}).status_code == 302
    assert sorted(learned.values_list("level", flat=True)) == [1, 2]


def test_a_team_can_be_reordered(editor):
    roxanne = Trainer.objects.get(slug="emerald-roxanne-1")
    save(editor, admin_url(roxanne), **{"team-0-slot": 3, "team-2-slot": 1})
    team = current_catalog().trainers[roxanne.slug].members
    assert [each.species for each in team] == ["nosepass", "geodude", "geodude"]
    assert "repeats" in errors_in(submit(editor, admin_url(roxanne), **{"team-0-slot": 2}))


def test_an_editor_of_species_alone_can_pick_an_ability_but_not_open_one(log_in):
    client = log_in("bea", "change_species")
    query = {"app_label": "dex", "model_name": "species", "field_name": "ability1", "term": "lev"}
    assert "Levitate" in client.get("/admin/autocomplete/", query).text
    assert client.get("/admin/dex/ability/").status_code == 403


def test_a_rename_by_import_reaches_the_languages_that_shared_the_name(db):
    load("species", "slug,name\nbulbasaur,Bulby\n")
    bulby = Species.objects.get(slug="bulbasaur")
    assert (bulby.name_es, bulby.name_fr) == ("Bulby", "Bulbizarre")
