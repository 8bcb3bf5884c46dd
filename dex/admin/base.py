"""What the admin does for every table: history, safe deletes, spreadsheets and the original."""

from collections.abc import Callable
from typing import Any, cast
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import IntegrityError, models
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.text import capfirst
from simple_history.admin import SimpleHistoryAdmin
from simple_history.models import DeletedObject, HistoricalRecords
from simple_history.template_utils import HistoricalRecordContextHelper

from dex.admin.forms import OPENED_WITH, FactForm, ParagraphField, SpeciesListFormField
from dex.admin.posted_rows import PostedRows
from dex.admin.spreadsheets import SpreadsheetAdmin
from dex.lazy_translation import gettext_lazy
from dex.models.bookkeeping import write_lock
from dex.models.fields import SpeciesListField
from dex.presenters.differences import differences_in
from dex.store.tables import Table, table_of
from dex.store.undeleting import undelete_dependents
from dex.translation import gettext as _
from dex.web.request import catalog_for

OTHER_LANGUAGES: Any = (
    gettext_lazy("Other languages"),
    {"classes": ["collapse"], "fields": ["name_es", "name_fr", "name_de", "name_it", "name_ja"]},
)
OWN_DESCRIPTION: Any = (
    gettext_lazy("Description"),
    {"classes": ["collapse"], "fields": ["description", "description_es", "unknown_effect"]},
)


def _edited_pks(table: Table, request: HttpRequest) -> set[int]:
    return {each.pk for each in differences_in(table, catalog_for(request)) if each.pk}


class EditedFilter(admin.SimpleListFilter):
    title = gettext_lazy("difference from the original")
    parameter_name = "edited"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("1", _("Added or changed"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if not self.value():
            return queryset
        edited = _edited_pks(table_of(queryset.model), request)
        # Added rows are found by their null origin: a query takes only so many parameters.
        originals = queryset.filter(origin__isnull=False).values_list("pk", flat=True)
        return queryset.filter(models.Q(origin=None) | models.Q(pk__in=edited & set(originals)))


class _HistoryWording(HistoricalRecordContextHelper):
    def prepare_delta_change_value(self, change: Any, value: Any) -> Any:
        """django-simple-history would show an emptied foreign key as a deleted row."""
        is_empty = isinstance(value, DeletedObject) and value.pk is None
        return "—" if is_empty else super().prepare_delta_change_value(change, value)


class _ClampedPaginator(Paginator):
    def page(self, number: Any) -> Any:
        """Falls back to the last page, as somebody else's deletions may shorten the list."""
        return super().page(min(int(number), self.num_pages))


class FactAdmin(SpreadsheetAdmin, SimpleHistoryAdmin):
    form = FactForm
    paginator = _ClampedPaginator
    save_as = True
    list_per_page = 50
    list_max_show_all = 500
    change_form_template = "admin/dex/change_form.html"
    object_history_list_template = "admin/dex/history_list.html"
    formfield_overrides = {
        models.TextField: {"widget": admin.widgets.AdminTextareaWidget({"rows": 3})}  # type: ignore[attr-defined]
    }

    @property
    def table(self) -> Table:
        return table_of(self.model)

    # Forms and lists

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Any editor may search any table from a picker: its names are public."""
        is_picker = request.resolver_match and request.resolver_match.url_name == "autocomplete"
        return bool(is_picker) or super().has_view_permission(request, obj)

    def get_autocomplete_fields(self, request: HttpRequest) -> list[str]:
        return autocomplete_fields(self.table)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if isinstance(db_field, SpeciesListField):
            options["form_class"] = SpeciesListFormField
        elif type(db_field) is models.TextField:
            options["form_class"] = ParagraphField
        field: Any = super().formfield_for_dbfield(db_field, request, **options)
        if field and db_field.is_relation:
            # The delete icon looks as if it cleared the field, but deletes the related row.
            field.widget.can_delete_related = field.widget.can_view_related = False
        return field

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        (title, first), *rest = super().get_fieldsets(request, obj)
        fields = [name for name in first["fields"] if name != OPENED_WITH]
        if self.has_change_permission(request, obj) or self.has_add_permission(request):
            fields.append(OPENED_WITH)
        return [(title, first | {"fields": fields}), *rest]

    def get_changelist_form(self, request: HttpRequest, **options: Any) -> Any:
        return super().get_changelist_form(request, form=FactForm, **options)

    def get_list_select_related(self, request: HttpRequest) -> list[str]:
        return [column.field.name for _, column, _ in self.table.references]

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        return [EditedFilter, *self.list_filter]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        @admin.display(description=_("edited"))
        def edited(obj: Any) -> Any:
            if "edited_pks" not in vars(request):
                vars(request)["edited_pks"] = _edited_pks(self.table, request)
            return _("edited") if obj.pk in vars(request)["edited_pks"] else ""

        return [*self.list_display, edited]

    def view_on_site(self, obj: Any) -> str | None:
        subject = getattr(obj, obj.owner_field) if obj.owner_field else obj
        prefix = getattr(subject, "page_prefix", None)
        return f"{prefix}{subject.slug}/" if prefix else None

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        if (obj := kw.get("obj")) and obj.pk:
            query = urlencode({"of": self.table.name, "id": obj.pk})
            context["restore_url"] = f"{reverse('admin-changes')}?{query}"
        return super().render_change_form(request, context, *args, **kw)

    # Writing

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._under_write_lock(super().changeform_view, request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._under_write_lock(self._list_view, request, *args, **kwargs)

    def _list_view(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        """Keeps what was typed with its row, however the list has changed since it was opened."""
        if "_save" in request.POST:
            self._leave_out_deleted_rows(request)
        response: Any = super().changelist_view(request, *args, **kwargs)
        listed = (getattr(response, "context_data", None) or {}).get("cl")
        if listed and listed.formset and listed.formset.is_bound:
            listed.result_list = [form.instance for form in listed.formset]
            listed.result_count = max(listed.result_count, len(listed.result_list))
        return cast(HttpResponse, response)

    def _leave_out_deleted_rows(self, request: Any) -> None:
        posted = PostedRows(request.POST, "form")
        if gone := posted.gone(self.model.objects):
            request.POST = posted.without(gone)
            last_seen = self.model.history.filter(id__in=gone.values(), history_type="-")
            names = ", ".join(dict.fromkeys(str(each.instance) for each in last_seen))
            message = _("While you were editing, somebody else deleted: %(names)s.")
            self.message_user(request, message % {"names": names}, messages.WARNING)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._under_write_lock(super().delete_view, request, *args, **kwargs)

    def get_historical_record_context_helper(self, request: HttpRequest, record: Any) -> Any:
        return _HistoryWording(self.model, record)

    def history_form_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST" and not self.has_change_permission(request):
            raise PermissionDenied  # the library only hides the button
        return self._under_write_lock(super().history_form_view, request, *args, **kwargs)

    def _under_write_lock(
        self, view: Callable[..., HttpResponse], request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Runs a POST with the write lock held from validation to saving, as this user."""
        if request.method != "POST":
            return view(request, *args, **kwargs)
        HistoricalRecords.context.request = request
        try:
            with write_lock():
                return view(request, *args, **kwargs)
        except IntegrityError:
            message = _("Nothing was saved: it would have made two rows for the same thing.")
            self.message_user(request, message, messages.ERROR)
            return HttpResponseRedirect(request.get_full_path())
        finally:
            del HistoricalRecords.context.request

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        # Reverting a deleted row, whose original has since been restored as another row.
        if obj.origin and self.model.objects.filter(origin=obj.origin).exclude(pk=obj.pk).exists():
            obj.origin = None
        was_deleted = obj.pk and not self.model._base_manager.filter(pk=obj.pk).exists()
        super().save_model(request, obj, form, change)
        if was_deleted:
            self.undelete_parts(request, obj)

    def undelete_parts(self, request: HttpRequest, obj: Any) -> None:
        undelete_dependents(self.table, obj.pk, obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Also says which rows would be left with an empty field, and why some cannot go."""
        objs = list(objs)
        listed, counts, permissions, protected = super().get_deleted_objects(objs, request)
        protected += [f"{obj}: {why}" for obj in objs if (why := obj.why_undeletable())]
        for other, _index, column in self.table.referrers:
            if column.field.remote_field.on_delete is models.SET_NULL:
                rows = other.model.objects.filter(**{f"{column.field.name}__in": objs})
                owners = [c.field.name for _, c, _ in other.references if not c.field.null]
                if emptied := [str(row) for row in rows.select_related(*owners)]:
                    heading = _("%(table)s that stay, but with “%(field)s” left empty") % {
                        "table": capfirst(other.model._meta.verbose_name_plural),
                        "field": column.field.verbose_name,
                    }
                    listed += cast(list[str], [heading, emptied])  # The template nests a list.
        return listed, counts, permissions, protected


class NamedFactAdmin(FactAdmin):
    search_fields = ["name", "slug", "name_es"]
    list_display_links = ["name"]


def autocomplete_fields(table: Table) -> list[str]:
    """The foreign keys that have too many choices for a plain list."""
    return [c.field.name for _, c, target in table.references if len(target.shipped) > 50]
