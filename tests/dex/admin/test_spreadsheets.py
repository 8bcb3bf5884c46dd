"""Importing and exporting in the admin."""

from django.core.files.uploadedfile import SimpleUploadedFile

from dex.models import Move, PendingImport, Species
from dex.spreadsheets.formats import XLSX
from tests.editing import admin_url, export, form_values

CONFIRM = admin_url(Move, "process_import")


def upload(client, text):
    file = SimpleUploadedFile("moves.csv", text.encode())
    return client.post(admin_url(Move, "import"), {"import_file": file})


def power():
    return Move.objects.get(slug="pound").power


def test_an_import_is_previewed_and_saved_only_when_confirmed(editor):
    preview = upload(editor, "slug;power\npound;50\n")
    assert "power: 40 → 50" in preview.content.decode()
    assert power() == 40
    assert editor.post(CONFIRM, form_values(preview)).status_code == 302
    assert (power(), PendingImport.objects.count()) == (50, 0)
    assert Move.history.first().history_user.username == "ana"
    assert "expired" in editor.post(CONFIRM, form_values(preview)).content.decode()


def test_errors_are_listed_and_nothing_can_be_confirmed(editor):
    page = upload(editor, "slug,power\npound,50\nember,<b>\n").content.decode()
    assert "Row 3, column power: “&lt;b&gt;” is not a whole number" in page
    assert "Confirm import" not in page


def test_a_preview_that_an_edit_made_untrue_is_refused(editor):
    preview = upload(editor, "slug,power\npound,50\n")
    Move.objects.filter(slug="pound").update(power=45)
    assert "after the preview" in editor.post(CONFIRM, form_values(preview)).content.decode()
    assert power() == 45


def test_importing_needs_the_right_to_edit(log_in):
    viewer = log_in("bea", "view_move")
    assert upload(viewer, "slug,power\npound,50\n").status_code == 403
    assert viewer.post(CONFIRM).status_code == 403
    assert viewer.get(admin_url(Species, "export")).status_code == 403


def test_an_export_is_the_commands_file_or_just_the_rows_that_the_list_shows(editor):
    url = admin_url(Move, "export")
    assert editor.get(url).status_code == 200
    assert editor.post(url, {"format": 1, "resource": 0}).content == export("moves", XLSX)
    filtered = editor.post(url + "?q=Karate", {"format": 0, "resource": 0})
    assert len(filtered.content.splitlines()) == 2
    assert "moves.csv" in filtered["Content-Disposition"]


def test_an_export_can_be_of_chosen_rows(editor):
    chosen = Move.objects.filter(slug__in=["pound", "ember"]).values_list("pk", flat=True)
    file = editor.post(admin_url(Move, "export"), {"format": 0, "export_items": list(chosen)})
    assert [line.split(",")[0] for line in file.text.splitlines()[1:]] == ["pound", "ember"]


def test_an_export_names_a_wrong_format_row_or_filter(editor):
    url = admin_url(Move, "export")
    assert "7 is not one of the available" in editor.post(url, {"format": 7}).text
    assert "“x” is not a valid value" in editor.post(url, {"format": 0, "export_items": "x"}).text
    assert "no such filter" in editor.post(url + "?colour=red", {"format": 0}, follow=True).text


def test_a_list_offers_only_what_the_editor_may_do(log_in):
    page = log_in("bea", "view_move").get(admin_url(Move) + "?q=Karate").text
    assert admin_url(Move, "export") + "?q=Karate" in page
    assert admin_url(Move, "import") not in page
    assert admin_url(Move, "add") not in page
