"""Rows edited on the page of the thing that they belong to."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect
from django.core.exceptions import ValidationError
from django.forms.models import BaseInlineFormSet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from dex.admin.base import long_lists
from dex.admin.forms import OPENED_WITH, FactForm
from dex.store.tables import table_of


class _RowAutocomplete(AutocompleteSelect):
    """Names its choice from one query for the whole page, not one for each row."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._names: dict[str, str] = {}  # shared by the rows, whose widgets are shallow copies

    def optgroups(self, name: str, value: Any, attrs: Any = None) -> list[Any]:
        if any(value) and not self._names:
            rows = self.field.related_model.objects.all()
            self._names.update({str(row.pk): str(row) for row in rows})
        chosen = [(pk, self._names[pk]) for pk in value if pk in self._names]
        options = [
            self.create_option(name, pk, label, selected=bool(pk), index=index)
            for index, (pk, label) in enumerate([("", ""), *chosen])
        ]
        return [(None, options, 0)]


class FactFormSet(BaseInlineFormSet):
    model: Any

    def add_fields(self, form: Any, index: int | None) -> None:
        super().add_fields(form, index)
        if delete := form.fields.get("DELETE"):
            delete.widget.attrs["aria-label"] = delete.label

    def _should_delete_form(self, form: Any) -> bool:
        """A row that somebody else deleted meanwhile stays deleted."""
        is_gone = form in self.initial_forms and form.instance.pk is None
        return is_gone or bool(super()._should_delete_form(form))  # type: ignore[misc]

    def kept_forms(self) -> list[Any]:
        return [
            form
            for form in self.forms
            if form.is_valid() and form.cleaned_data and not self._should_delete_form(form)
        ]

    def validate_unique(self) -> None:
        """Django's own check passes over keys that have an empty cell."""
        table = table_of(self.model)
        fields = [table.by_name[name].field.attname for name in self.model.key_columns]
        seen = set()
        for form in self.kept_forms():
            key = tuple(getattr(form.instance, name) for name in fields)
            if key in seen:
                form.add_error(None, ValidationError(_("This row repeats an earlier one.")))
            seen.add(key)


class FactInline(admin.TabularInline):
    model: Any
    form = FactForm
    formset = FactFormSet
    extra = 0
    prefix = "rows"  # of its fields' names, which Django would take from a reverse accessor

    def get_formset(self, request: HttpRequest, obj: Any = None, **options: Any) -> Any:
        formset = super().get_formset(request, obj, **options)
        return type(
            formset.__name__, (formset,), {"get_default_prefix": staticmethod(lambda: self.prefix)}
        )

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        fields = [name for name in super().get_fields(request, obj) if name != OPENED_WITH]
        can_edit = self.has_change_permission(request, obj)
        return [*fields, OPENED_WITH] if can_edit else fields

    def get_queryset(self, request: HttpRequest) -> Any:
        needed = [c.field.name for _, c, _ in table_of(self.model).references if not c.field.null]
        return super().get_queryset(request).select_related(*needed)

    def formfield_for_dbfield(self, db_field: Any, request: Any, **options: Any) -> Any:
        """Without the icons for adding and editing, which would crowd every row."""
        if not db_field.is_relation:
            return super().formfield_for_dbfield(db_field, request, **options)
        if db_field.name in long_lists(table_of(self.model)):
            options["widget"] = _RowAutocomplete(db_field, self.admin_site)
        return self.formfield_for_foreignkey(db_field, request, **options)
