"""The form of every admin page, list row and inline, with a three-way merge of concurrent edits.

It carries the values that it was opened with. On saving, a field that only somebody else has
changed keeps their value, and one that both have changed is refused once, showing theirs.
"""

import json
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.utils.text import capfirst

from dex.catalog.live import current_catalog
from dex.models.fields import GameField
from dex.shipped.fixture_files import LANGUAGES, LIST_SEPARATOR, split_list
from dex.translation import gettext as _

OPENED_WITH = "opened_with"


class _OpenedWithField(forms.CharField):
    widget = forms.HiddenInput

    def has_changed(self, initial: Any, data: Any) -> bool:
        return False


class FactForm(forms.ModelForm):
    opened_with = _OpenedWithField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = {name: self.initial[name] for name in self.fields if name in self.initial}
        as_text = json.dumps(stored, default=str)
        self._stored = json.loads(as_text) if self.instance.pk else {}
        self._conflicts: list[str] = []
        self._offer_deleted_games()
        if self.prefix:  # a row of a list or an inline, whose inputs have no labels of their own
            for name, field in self.fields.items():
                if name != OPENED_WITH:
                    field.widget.attrs["aria-label"] = field.label
        if self.instance.pk:
            self.initial[OPENED_WITH] = as_text
        if self.is_bound and (opened_with := self._opened_with()):
            if self.instance.pk:
                self._merge(opened_with, as_text)
            else:
                self._clear_copied_fields(opened_with)

    def _offer_deleted_games(self) -> None:
        """A row can name a game that is gone. A list that lacked it would pick its first game."""
        for each in self.instance._meta.concrete_fields:
            if isinstance(each, GameField) and (slug := self._stored.get(each.name)):
                field: Any = self.fields[each.name]
                if not field.valid_value(slug):
                    field.choices = [*field.choices, (slug, slug)]

    def _opened_with(self) -> dict[str, Any]:
        try:
            values = json.loads(self.data.get(self.add_prefix(OPENED_WITH), "{}"))
        except ValueError:
            return {}
        return values if isinstance(values, dict) else {}

    def was_edited(self) -> bool:
        """Whether anything differs from what the page showed, even if the row has gone since."""
        opened_with = self._opened_with().items()
        return any(
            name in self.fields and self._posted_value_differs(name, was)
            for name, was in opened_with
        )

    def _posted_value_differs(self, name: str, value: Any) -> bool:
        return self.fields[name].has_changed(value, self[name].data)

    def _merge(self, opened_with: dict[str, Any], stored_as_text: str) -> None:
        theirs = [n for n, value in self._stored.items() if opened_with.get(n, value) != value]
        for name in theirs:
            if not self._posted_value_differs(name, opened_with[name]):
                self._set_posted_value(name, self._stored[name])
            elif self._posted_value_differs(name, self._stored[name]):
                self._conflicts.append(name)
        if theirs:
            self._set_posted_value(OPENED_WITH, stored_as_text)

    def _clear_copied_fields(self, opened_with: dict[str, Any]) -> None:
        """On "save as new", the copy drops an untouched slug, number or translated name."""
        translated = (f"name_{language}" for language in LANGUAGES)
        for name in ("slug", self.instance.auto_number_field, *translated):
            was_shown = name in opened_with and name in self.fields
            if was_shown and not self._posted_value_differs(name, opened_with[name]):
                self._set_posted_value(name, "")

    def _set_posted_value(self, name: str, value: Any) -> None:
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        shown = self.fields[name].prepare_value(value)
        values = shown if isinstance(shown, list) else [shown]
        typed = ["" if each is None else str(each) for each in values if each is not False]
        data.setlist(self.add_prefix(name), typed)
        self.data = data

    def clean(self) -> Any:
        for name in self._conflicts:
            message = _(
                "While you were editing, somebody else changed this to “%(value)s”. "
                "Save again to replace it with yours."
            )
            self.add_error(name, message % {"value": self._shown(name)})
        return super().clean()

    def _shown(self, name: str) -> str:
        value = getattr(self.instance, name, self._stored[name])
        return "" if value is None else str(value)

    def _update_errors(self, errors: ValidationError) -> None:
        """A list row has only some fields, so errors in the others become non-field errors."""
        kept: dict[str, list[Any]] = {}
        for name, messages in errors.update_error_dict({}).items():
            if name != NON_FIELD_ERRORS and name not in self.fields:
                label = capfirst(self.instance._meta.get_field(name).verbose_name)
                text = f"{label}: {' '.join(ValidationError(messages).messages)}"
                kept.setdefault(NON_FIELD_ERRORS, []).append(text)
            elif name == NON_FIELD_ERRORS or name not in self.errors:
                kept.setdefault(name, []).extend(messages)
        super()._update_errors(ValidationError(kept))  # type: ignore[misc]


class ParagraphField(forms.CharField):
    """Text that is typed in a box but shown as one paragraph."""

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class SpeciesListFormField(forms.CharField):
    """Species' names, with commas between them."""

    def __init__(self, **options: Any) -> None:
        options["widget"] = forms.TextInput({"class": "vTextField"})
        super().__init__(**options)

    def prepare_value(self, value: Any) -> str:
        return ", ".join(split_list(value or ""))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)

    def clean(self, value: Any) -> str:
        species, slugs = current_catalog().species, []
        for name in filter(None, map(str.strip, super().clean(value).replace("|", ",").split(","))):
            if not (found := species.find(name)):
                raise ValidationError(_("There is no species named “%(name)s”.") % {"name": name})
            slugs.append(found.slug)
        return LIST_SEPARATOR.join(dict.fromkeys(slugs))
