"""django-import-export's pages and permissions, over our own reader and writer.

The library's importer saves row by row inside one transaction, even for a preview, which would
hold SQLite's write lock for most of a minute on the learnsets.
"""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import get_permission_codename
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST
from import_export import fields, resources
from import_export.admin import ImportExportMixin
from import_export.forms import ExportForm

from dex.lazy_translation import gettext_lazy
from dex.models import PendingImport
from dex.spreadsheets.files import check_size
from dex.spreadsheets.formats import CSV, XLSX
from dex.spreadsheets.jobs import Job
from dex.spreadsheets.problems import Problem, Refused
from dex.spreadsheets.sheets import Sheet, all_sheets
from dex.store.tables import Table
from dex.store.writing import Author
from dex.web.costs import Cost, costs

_KEPT_FOR = timedelta(days=1)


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
    PendingImport.objects.filter(uploaded__lt=timezone.now() - _KEPT_FOR).delete()
    return PendingImport.objects.create(user=request.user, file_name=file_name, content=content)


def kept_upload(request: Any, form: ConfirmForm) -> tuple[PendingImport, dict[str, Any]]:
    """With what was chosen at its preview."""
    chosen: Any = form.cleaned_data if form.is_valid() else dict.fromkeys(form.fields)
    upload = PendingImport.objects.filter(pk=chosen["upload"], user=request.user).first()
    if upload is None:
        raise Refused(Problem(str(gettext_lazy("This preview has been used or has expired."))))
    return upload, chosen


class FormatForm(ExportForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["format"].initial = "0"


class SheetResource(resources.Resource):
    def __init__(self, sheet: Sheet, **options: Any) -> None:
        super().__init__()
        self.sheet = sheet

    @classmethod
    def get_display_name(cls) -> str:
        return str(gettext_lazy("Spreadsheet"))

    def get_user_visible_fields(self) -> list[Any]:
        return [fields.Field(column_name=name) for name in self.sheet.columns]

    def export(self, queryset: Any, **options: Any) -> Any:
        return self.sheet.dataset(set(queryset.values_list("pk", flat=True)))


class SpreadsheetMixin(ImportExportMixin):
    import_export_change_list_template = "admin/dex/change_list.html"
    resource_classes = [SheetResource]
    export_formats = [CSV, XLSX]
    export_form_class = FormatForm

    @property
    def sheet(self) -> Sheet:
        return all_sheets()[self.model.table]

    def _may_all(self, request: HttpRequest, *actions: str) -> bool:
        sheet = all_sheets().get(self.model.table)
        return sheet is not None and all(may(request, table, *actions) for table in sheet.tables)

    def has_import_permission(self, request: HttpRequest) -> bool:
        return self._may_all(request, "add", "change")

    def has_export_permission(self, request: HttpRequest) -> bool:
        return self._may_all(request, "view") or self._may_all(request, "change")

    def get_export_resource_kwargs(self, request: HttpRequest, **options: Any) -> dict[str, Any]:
        return {"sheet": self.sheet}

    def get_export_filename(self, request: HttpRequest, queryset: Any, file_format: Any) -> str:
        return f"{self.model.table.replace('/', '-')}.{file_format.get_extension()}"

    def _may_replace(self, request: HttpRequest) -> bool:
        return bool(self.sheet.tables[-1].owner) and may(request, self.sheet.tables[-1], "delete")

    def _upload_form(self, request: HttpRequest, *data: Any) -> UploadForm:
        form = UploadForm(*data)
        if not self._may_replace(request):
            del form.fields["replace"]
        return form

    @costs(Cost.IMPORT)
    def export_action(self, request: HttpRequest) -> Any:
        return super().export_action(request)

    @costs(Cost.IMPORT)
    def import_action(self, request: HttpRequest, **options: Any) -> HttpResponse:
        if not self.has_import_permission(request):
            raise PermissionDenied
        data = (request.POST, request.FILES) if request.method == "POST" else ()
        form = self._upload_form(request, *data)
        context: dict[str, Any] = {"form": form}
        if form.is_valid():
            try:
                context |= self._preview(request, **form.cleaned_data)
            except Refused as refused:
                context["problems"] = refused.problems
        return self._import_page(request, context)

    def _preview(self, request: Any, import_file: Any, replace: bool = False) -> dict[str, Any]:
        check_size(import_file.size)
        content = import_file.read()
        plan = Job(self.model.table, content, replace).run()
        context = {"plan": plan, "changes": plan.changes, "more": plan.more}
        if plan.changes:
            upload = keep_upload(request, import_file.name, content)
            chosen = {"upload": upload.pk, "digest": plan.digest, "replace": replace}
            context["confirm_form"] = ConfirmForm(initial=chosen, auto_id=False)
        return context

    @costs(Cost.IMPORT)
    @method_decorator(require_POST)
    def process_import(self, request: HttpRequest, **options: Any) -> HttpResponse:
        if not self.has_import_permission(request):
            raise PermissionDenied
        try:
            summary = self._confirm(request, ConfirmForm(request.POST))
        except Refused as refused:
            context = {"form": self._upload_form(request), "problems": refused.problems}
            return self._import_page(request, context)
        messages.success(request, gettext_lazy("Imported: %(summary)s") % {"summary": summary})
        return redirect("admin:{}_{}_changelist".format(*self.get_model_info()))

    def _confirm(self, request: Any, form: ConfirmForm) -> str:
        upload, chosen = kept_upload(request, form)
        plan = Job(
            self.model.table,
            bytes(upload.content),
            replace=chosen["replace"] and self._may_replace(request),
            author=Author(f"Import of {upload.file_name}", request.user.pk),
            expected=chosen["digest"],
        ).run()
        upload.delete()
        return plan.summary

    def _import_page(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        request.current_app = self.admin_site.name
        common = {"title": gettext_lazy("Import"), "opts": self.opts, "sheet": self.sheet}
        context = self.admin_site.each_context(request) | common | context
        return TemplateResponse(request, "admin/dex/import.html", context)
