"""The Import and Export pages of each table's list.

django-import-export is not used: it saves row by row inside one transaction, even for a preview,
which would hold SQLite's write lock for most of a minute on the learnsets.
"""

from datetime import timedelta
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.auth import get_permission_codename
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from dex.lazy_translation import gettext_lazy
from dex.models import PendingImport
from dex.spreadsheets.files import check_size
from dex.spreadsheets.formats import FORMATS
from dex.spreadsheets.jobs import ImportJob
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.spreadsheets.sheets import Sheet, all_sheets
from dex.store.tables import Table
from dex.store.writing import Author
from dex.translation import gettext as _
from dex.web.costs import Cost, costs

_UPLOAD_LIFETIME = timedelta(days=1)


def may(request: HttpRequest, table: Table, *actions: str) -> bool:
    opts = table.model._meta
    needed = [f"{opts.app_label}.{get_permission_codename(action, opts)}" for action in actions]
    return request.user.has_perms(needed)


class UploadForm(forms.Form):
    import_file = forms.FileField(
        label=gettext_lazy("CSV or XLSX file"), help_text=gettext_lazy("Up to 20 MB.")
    )
    replace = forms.BooleanField(
        label=gettext_lazy("Delete the rows that the file lacks"),
        required=False,
        help_text=gettext_lazy(
            "Only of each species, location, trainer or attacking type that it has rows of."
        ),
    )


class ConfirmForm(forms.Form):
    upload = forms.UUIDField(widget=forms.HiddenInput)
    digest = forms.CharField(widget=forms.HiddenInput)
    replace = forms.BooleanField(widget=forms.HiddenInput, required=False)


def keep_upload(request: Any, file_name: str, content: bytes) -> PendingImport:
    """Until its preview is confirmed."""
    PendingImport.objects.filter(uploaded__lt=timezone.now() - _UPLOAD_LIFETIME).delete()
    return PendingImport.objects.create(user=request.user, file_name=file_name, content=content)


def kept_upload(request: Any, form: ConfirmForm) -> tuple[PendingImport, dict[str, Any]]:
    """With what was chosen at its preview."""
    chosen: Any = form.cleaned_data if form.is_valid() else dict.fromkeys(form.fields)
    upload = PendingImport.objects.filter(pk=chosen["upload"], user=request.user).first()
    if upload is None:
        raise ImportRefused(Problem(_("This preview has been used or has expired.")))
    return upload, chosen


class ExportForm(forms.Form):
    format = forms.TypedChoiceField(
        label=gettext_lazy("Format"),
        choices=[(index, each.extension) for index, each in enumerate(FORMATS)],
        coerce=int,
    )
    # No page sends these primary keys, but a program may.
    export_items: Any = forms.ModelMultipleChoiceField(
        None, required=False, widget=forms.MultipleHiddenInput
    )

    def __init__(self, data: Any, rows: Any) -> None:
        super().__init__(data)
        cast(Any, self.fields["export_items"]).queryset = rows


class SpreadsheetAdmin(admin.ModelAdmin):
    model: Any
    change_list_template = "admin/dex/change_list.html"

    def get_urls(self) -> list[URLPattern]:
        views = {
            "import": self.import_view,
            "process_import": self.confirm_import_view,
            "export": self.export_view,
        }
        own = [
            path(f"{page}/", self.admin_site.admin_view(view), name=self._route(page))
            for page, view in views.items()
        ]
        return own + super().get_urls()

    def _route(self, page: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{page}"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        allowed = {"may_import": self._may_import(request), "may_export": self._may_export(request)}
        return super().changelist_view(request, allowed | (extra_context or {}))

    @property
    def sheet(self) -> Sheet:
        return all_sheets()[self.model.table]

    def _has_permissions(self, request: HttpRequest, *actions: str) -> bool:
        sheet = all_sheets().get(self.model.table)
        return sheet is not None and all(may(request, table, *actions) for table in sheet.tables)

    def _may_import(self, request: HttpRequest) -> bool:
        return self._has_permissions(request, "add", "change")

    def _may_export(self, request: HttpRequest) -> bool:
        return self._has_permissions(request, "view") or self._has_permissions(request, "change")

    def _may_replace(self, request: HttpRequest) -> bool:
        return bool(self.sheet.tables[-1].owner) and may(request, self.sheet.tables[-1], "delete")

    def _upload_form(self, request: HttpRequest, *data: Any) -> UploadForm:
        form = UploadForm(*data)
        if not self._may_replace(request):
            del form.fields["replace"]
        return form

    @costs(Cost.IMPORT)
    def export_view(self, request: HttpRequest) -> HttpResponse:
        """The query string is the list's, so the file has the rows that the list shows."""
        if not self._may_export(request):
            raise PermissionDenied
        try:
            rows = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            messages.error(request, _("Nothing was exported: the list has no such filter."))
            return self._back_to_list()
        form = ExportForm(request.POST or None, rows)
        if not form.is_valid():
            return self._page(request, "export", _("Export"), {"form": form, "count": rows.count()})
        rows = form.cleaned_data["export_items"] or rows
        dataset = self.sheet.dataset(set(rows.values_list("pk", flat=True)))
        extension, content_type, write = FORMATS[form.cleaned_data["format"]]
        disposition = content_disposition_header(True, f"{dataset.title}.{extension}")
        return HttpResponse(
            write(dataset), content_type, headers={"Content-Disposition": disposition}
        )

    @costs(Cost.IMPORT)
    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not self._may_import(request):
            raise PermissionDenied
        data = (request.POST, request.FILES) if request.method == "POST" else ()
        form = self._upload_form(request, *data)
        context: dict[str, Any] = {"form": form}
        if form.is_valid():
            try:
                context |= self._preview(request, **form.cleaned_data)
            except ImportRefused as refused:
                context["problems"] = refused.problems
        return self._page(request, "import", _("Import"), context)

    def _preview(self, request: Any, import_file: Any, replace: bool = False) -> dict[str, Any]:
        check_size(import_file.size)
        content = import_file.read()
        plan = ImportJob(self.model.table, content, replace).run()
        context = {"plan": plan, "changes": plan.changes, "more": plan.more}
        if plan.changes:
            upload = keep_upload(request, import_file.name, content)
            chosen = {"upload": upload.pk, "digest": plan.digest, "replace": replace}
            context["confirm_form"] = ConfirmForm(initial=chosen, auto_id=False)
        return context

    @costs(Cost.IMPORT)
    @method_decorator(require_POST)
    def confirm_import_view(self, request: HttpRequest) -> HttpResponse:
        if not self._may_import(request):
            raise PermissionDenied
        try:
            summary = self._confirm(request, ConfirmForm(request.POST))
        except ImportRefused as refused:
            context = {"form": self._upload_form(request), "problems": refused.problems}
            return self._page(request, "import", _("Import"), context)
        messages.success(request, _("Imported: %(summary)s") % {"summary": summary})
        return self._back_to_list()

    def _confirm(self, request: Any, form: ConfirmForm) -> str:
        upload, chosen = kept_upload(request, form)
        plan = ImportJob(
            self.model.table,
            bytes(upload.content),
            replace=chosen["replace"] and self._may_replace(request),
            author=Author(f"Import of {upload.file_name}", request.user.pk),
            expected=chosen["digest"],
        ).run()
        upload.delete()
        return plan.summary

    def _back_to_list(self) -> HttpResponse:
        return redirect(f"admin:{self._route('changelist')}")

    def _page(
        self, request: HttpRequest, template: str, title: str, context: dict[str, Any]
    ) -> HttpResponse:
        request.current_app = self.admin_site.name
        common = {"title": title, "opts": self.opts, "sheet": self.sheet}
        context = self.admin_site.each_context(request) | common | context
        return TemplateResponse(request, f"admin/dex/{template}.html", context)
