"""A parameter's input as HTML.

Built here because a page can have two hundred, and as templates they were most of its cost.
"""

from html import escape
from typing import Any

from django.urls import reverse
from django.utils.safestring import SafeString

from dex.web.language import active_language
from dex.web.params import Choice, Integer, Label, Lookup, ShortLookup
from dex.web.query import QueryForm


def _attributes(values: dict[str, Any]) -> str:
    """True stands alone, and False or None is left out."""
    return "".join(
        [
            f" {name}" if value is True else f' {name}="{escape(str(value))}"'
            for name, value in values.items()
            if value is not None and value is not False
        ]
    )


class Widget:
    def __init__(
        self,
        form: QueryForm,
        name: str,
        widget: str = "",  # "radio", "textarea" or "hidden", in place of the parameter's own
        placeholder: Label = "",
        labelled: bool = False,  # by a label element; else it names itself for screen readers
    ) -> None:
        self.form, self.name, self.param = form, name, form.params[name]
        self.kind, self.labelled = widget or self.param.widget, labelled
        self.patched = form.patch.get(name, {})
        self.placeholder = placeholder or self.patched.get("placeholder", self.param.placeholder)
        self.value, default = form.shown(name), self.param.default
        self.default = "" if default is None else self.param.shown(default, form.catalog)

    def control(self) -> SafeString:
        draw = {
            "checkbox": self._checkbox,
            "select": self._select,
            "radio": self._radios,
            "textarea": self._textarea,
            "hidden": self._hidden,
            "picker": self._picker,
        }.get(self.kind, self._text)
        return SafeString(draw())

    def field(self, title: Label | None = None, css: str = "") -> SafeString:
        """With its label, help and errors."""
        text = escape(str(self.param.label if title is None else title))
        if self.kind == "checkbox":
            html, css = f"<label>{self.control()}{text}</label>", f"check {css}"
        elif self.kind == "radio":
            html = f'<span class="label">{text}</span>{self.control()}'
        else:
            html = f'<label for="{self.name}">{text}</label>{self.control()}'
        if self.param.help:
            html += f"<small>{escape(str(self.param.help))}</small>"
        if errors := self.form.errors.get(self.name):
            html += f'<p class="error" id="{self.name}-error">{escape(" ".join(errors))}</p>'
        return SafeString(f'<div class="{f"field {css}".strip()}">{html}</div>')

    def _own(self, more: dict[str, Any]) -> str:
        is_wrong = self.name in self.form.errors
        return _attributes(
            {
                **more,
                "name": self.name,
                "id": self.name,
                "aria-label": not self.labelled and self.form.label(self.name),
                "data-default": self.default or None,
                "data-always": self.param.always_linked,
                "data-set": self.value != self.default,
                "aria-invalid": is_wrong and "true",
                "aria-describedby": is_wrong and f"{self.name}-error",
            }
        )

    def _options(self) -> list[tuple[str, Label]]:
        assert isinstance(self.param, Choice | ShortLookup)
        may_be_empty = not (self.default or self.param.required)
        return [("", self.placeholder or "—")] * may_be_empty + self.param.options(
            self.form.catalog
        )

    def _checkbox(self) -> str:
        return f"<input{self._own({'type': 'checkbox', 'value': 1, 'checked': self.value == '1'})}>"

    def _select(self) -> str:
        options = self._options()
        if self.value and self.value not in dict(options):  # refused text stays
            options.insert(0, (self.value, self.value))
        items = [
            f'<option value="{escape(key)}"{" selected" * (key == self.value)}>'
            f"{escape(str(text))}</option>"
            for key, text in options
        ]
        return f"<select{self._own({})}>{''.join(items)}</select>"

    def _radios(self) -> str:
        items = [
            f'<label><input type="radio" name="{self.name}" value="{escape(key)}"'
            f"{' checked' * (key == self.value)}>{escape(str(text))}</label>"
            for key, text in self._options()
        ]
        group = {"role": "radiogroup", "id": self.name, "aria-label": self.form.label(self.name)}
        return f'<span class="segmented"{_attributes(group)}>{"".join(items)}</span>'

    def _textarea(self) -> str:
        own = self._own({"rows": 6, "spellcheck": "false", "placeholder": self.placeholder})
        return f"<textarea{own}>\n{escape(self.value)}</textarea>"

    def _hidden(self) -> str:
        own = {"type": "hidden", "name": self.name, "id": self.name, "value": self.value}
        return f"<input{_attributes(own)}>"

    def _picker(self) -> str:
        assert isinstance(self.param, Lookup)
        path = reverse("picklist", args=[active_language(), self.param.picklist.name])
        own = {
            "value": self.value,
            "data-list": f"{path}?v={self.form.catalog.revision}",
            "data-first": self.patched.get("data-first") or None,
            "data-prefer": self.patched.get("data-prefer"),
            "placeholder": self.placeholder,
            "spellcheck": "false",
            "autocapitalize": "off",
        }
        return f'<span class="picker"><input{self._own(own)}></span>'

    def _text(self) -> str:
        own: dict[str, Any] = {"value": self.value, "placeholder": self.placeholder or None}
        if isinstance(self.param, Integer):
            own |= {"class": "number", "data-range": f"{self.param.low} {self.param.high}"}
            own["inputmode"] = self.param.low >= 0 and "numeric"  # that keypad has no minus
        elif self.kind == "decimal":
            own |= {"class": "number", "inputmode": "decimal"}
        return f"<input{self._own(own)}>"
