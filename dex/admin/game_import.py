"""The admin's page for importing a fan game from a ZIP of its source."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from dex.admin.spreadsheets import ConfirmForm, keep_upload, kept_upload, may
from dex.imports.source_tree.files import MAX_ENTRIES, MAX_READ_BYTES, MEGABYTE, NEEDED_FOLDERS
from dex.imports.source_tree.importing import MAX_NAME_LENGTH, TABLES, GameJob
from dex.lazy_translation import gettext_lazy
from dex.spreadsheets.files import check_size
from dex.spreadsheets.problems import ImportRefused
from dex.store.tables import all_tables
from dex.store.writing import Author
from dex.translation import gettext as _
from dex.web.costs import Cost, costs


class GameUploadForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("The game's name"),
        max_length=MAX_NAME_LENGTH,
        help_text=gettext_lazy(
            "Give the same name each time, and only what has changed is imported."
        ),
    )
    import_file = forms.FileField(
        label=gettext_lazy("ZIP file"), help_text=gettext_lazy("Up to 20 MB.")
    )


class GameConfirmForm(ConfirmForm):
    name = forms.CharField(widget=forms.HiddenInput)


def may_import_a_game(request: HttpRequest) -> bool:
    tables = all_tables()
    return all(may(request, tables[name], "add", "change", "delete") for name in TABLES)


@costs(Cost.IMPORT)
def import_game_view(request: HttpRequest) -> HttpResponse:
    if not may_import_a_game(request):
        raise PermissionDenied
    is_upload = request.method == "POST" and "upload" not in request.POST
    form = GameUploadForm(request.POST, request.FILES) if is_upload else GameUploadForm()
    context: dict[str, Any] = {
        "title": _("Import a game from its source"),
        "form": form,
        "folders": NEEDED_FOLDERS,
        "most_entries": MAX_ENTRIES,
        "most_megabytes": MAX_READ_BYTES // MEGABYTE,
    }
    try:
        if form.is_valid():
            context |= _preview(request, **form.cleaned_data)
        elif request.method == "POST" and not is_upload:
            messages.success(request, _("Imported: %(summary)s") % {"summary": _confirm(request)})
            return redirect("admin:dex_game_changelist")
    except ImportRefused as refused:
        context["problems"] = refused.problems
    return render(request, "admin/dex/import_game.html", admin.site.each_context(request) | context)


def _preview(request: HttpRequest, name: str, import_file: Any) -> dict[str, Any]:
    check_size(import_file.size)
    content = import_file.read()
    plan = GameJob(name, content, replace=False).run()
    if not plan.changes:
        return {"plan": plan}
    upload = keep_upload(request, import_file.name, content)
    chosen = {"upload": upload.pk, "digest": plan.digest, "name": name}
    return {"plan": plan, "confirm_form": GameConfirmForm(initial=chosen, auto_id=False)}


def _confirm(request: HttpRequest) -> str:
    upload, chosen = kept_upload(request, GameConfirmForm(request.POST))
    author = Author(f"Import of {chosen['name']}", request.user.pk)
    plan = GameJob(chosen["name"], bytes(upload.content), False, author, chosen["digest"]).run()
    upload.delete()
    return plan.summary
