"""The admin's page for importing a fan game from its file, or from a ZIP of its source."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from dex.admin.spreadsheets import ConfirmForm, keep_upload, kept_upload, may
from dex.imports.archives import MAX_ENTRIES, MEGABYTE
from dex.imports.source_tree.files import MAX_READ_BYTES, NEEDED_FOLDERS
from dex.imports.uploads import LARGE_FILE_BYTES, read_upload
from dex.lazy_translation import gettext_lazy
from dex.packs.pack import BadPack, Pack
from dex.site_game.planning import MAX_NAME_LENGTH, TABLES, game_slug, import_author, plan_game
from dex.spreadsheets.importing import ImportPlan
from dex.spreadsheets.jobs import ImportJob
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.store.tables import all_tables
from dex.translation import gettext as _
from dex.web.costs import Cost, costs


@dataclass(frozen=True)
class PackJob(ImportJob):
    """Its `content` is a pack: only that waits for the confirmation, and never a game's file."""

    is_large: bool = False  # as its upload was, since a pack is small and its plan is not

    def needs_a_process(self) -> bool:
        return self.is_large

    def plan(self) -> ImportPlan:
        try:
            return plan_game(Pack.from_bytes(self.content))
        except BadPack:  # The preview was of a spreadsheet, or of an earlier release.
            raise ImportRefused(Problem(_("This preview has been used or has expired."))) from None


class GameUploadForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("The game's name"),
        max_length=MAX_NAME_LENGTH,
        help_text=gettext_lazy(
            "Give the same name each time, and only what has changed is imported."
        ),
    )
    import_file = forms.FileField(
        label=gettext_lazy("File"), help_text=gettext_lazy("A .gba file or a ZIP, of under 32 MB.")
    )


class GameConfirmForm(ConfirmForm):
    name = forms.CharField(widget=forms.HiddenInput)
    is_large = forms.BooleanField(widget=forms.HiddenInput, required=False)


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
        "title": _("Import a game"),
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
    game_slug(name)
    content = read_upload(import_file, import_file.size, name).to_bytes()
    is_large = import_file.size >= LARGE_FILE_BYTES
    plan = PackJob(name, content, replace=False, is_large=is_large).run()
    if not plan.changes:
        return {"plan": plan}
    upload = keep_upload(request, import_file.name, content)
    chosen = {"upload": upload.pk, "digest": plan.digest, "name": name, "is_large": is_large}
    return {"plan": plan, "confirm_form": GameConfirmForm(initial=chosen, auto_id=False)}


def _confirm(request: HttpRequest) -> str:
    upload, chosen = kept_upload(request, GameConfirmForm(request.POST))
    author = import_author(chosen["name"], request.user.pk)
    content, digest = bytes(upload.content), chosen["digest"]
    plan = PackJob(chosen["name"], content, False, author, digest, chosen["is_large"]).run()
    upload.delete()
    return plan.summary
