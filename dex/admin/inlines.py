"""Rows edited on the page of the thing that they belong to."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect
from django.core.exceptions import ValidationError
from django.db import models
from django.forms.models import BaseInlineFormSet
from django.http import HttpRequest

from dex.admin.base import autocomplete_fields
from dex.admin.forms import OPENED_WITH, FactForm
from dex.admin.posted_rows import PostedRows
from dex.models.history import record_baselines
from dex.store.tables import table_of
from dex.translation import gettext as _


class _RowAutocomplete(AutocompleteSelect):
    """Looks up the selected labels in one query for the whole page, not one for each row."""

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


class InlineForm(FactForm):
    def validate_unique(self) -> None:
        """The formset checks the rows as they will be, since two may swap places."""


class FactFormSet(BaseInlineFormSet):
    model: Any
    fk: Any
    form: Any
    prefix: str

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._deleted_meanwhile = range(0)  # indexes of rows edited here but deleted by others
        if self.is_bound and not self.save_as_new:
            self._drop_deleted_rows()

    def _drop_deleted_rows(self) -> None:
        """A row that somebody else deleted stays so. If it was edited here, it is a conflict."""
        posted = PostedRows(self.data, self.prefix)
        gone = posted.gone(self.get_queryset())
        edited = [
            {
                name: typed
                for name, typed in posted.stored[index].items()
                if name not in ("id", OPENED_WITH)
            }
            for index in gone
            if "DELETE" not in posted.stored[index]
            if self.form(self.data, prefix=self.add_prefix(str(index))).was_edited()
        ]
        if gone:
            self.data = posted.without(gone, as_new=edited)
            first = len(posted.stored) - len(gone)
            self._deleted_meanwhile = range(first, first + len(edited))

    def add_fields(self, form: Any, index: int | None) -> None:
        super().add_fields(form, index)
        if delete := form.fields.get("DELETE"):
            delete.widget.attrs["aria-label"] = delete.label

    def kept_forms(self) -> list[Any]:
        filled = [form for form in self.forms if form.is_valid() and form.cleaned_data]
        return [form for form in filled if not form.cleaned_data.get("DELETE")]

    def clean(self) -> None:
        for index in self._deleted_meanwhile:
            message = _(
                "While you were editing, somebody else deleted this row. "
                "Save again to add it back with your changes."
            )
            self.forms[index].add_error(None, ValidationError(message))
        super().clean()

    @property
    def _key_fields(self) -> list[Any]:
        table = table_of(self.model)
        return [table.by_name[name].field for name in self.model.key_columns]

    def validate_unique(self) -> None:
        """Django's own check misses keys with an empty cell, and rows that others added."""
        fields = [field.attname for field in self._key_fields]
        owned = self.model.objects.filter(**{self.fk.attname: self.instance.pk or 0})
        shown = [form.instance.pk for form in self.initial_forms]
        others = set(owned.exclude(pk__in=shown).values_list(*fields))
        seen = set()
        for form in self.kept_forms():
            key = tuple(getattr(form.instance, name) for name in fields)
            if key in others:
                message = _(
                    "While you were editing, somebody else added this row. "
                    "Remove yours, and save again."
                )
                form.add_error(None, ValidationError(message))
            elif key in seen:
                form.add_error(None, ValidationError(_("This row repeats an earlier one.")))
            seen.add(key)

    def save_existing_objects(self, commit: bool = True) -> list[Any]:
        """Rows may swap unique numbers, so changed ones first get a temporary negative one."""
        leaving = self.deleted_forms
        for field in self._key_fields if commit else ():
            if isinstance(field, models.IntegerField):
                moved = [
                    f for f in self.initial_forms if field.name in f.changed_data or f in leaving
                ]
                pks = [form.instance.pk for form in moved]
                record_baselines(self.model, pks)
                self.model.objects.filter(pk__in=pks).update(**{field.name: -models.F("pk")})
        return super().save_existing_objects(commit)


class FactInline(admin.TabularInline):
    model: Any
    form = InlineForm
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
        if db_field.name in autocomplete_fields(table_of(self.model)):
            options["widget"] = _RowAutocomplete(db_field, self.admin_site)
        return self.formfield_for_foreignkey(db_field, request, **options)
