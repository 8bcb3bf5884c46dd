"""What a parameter's input shows. `templates/ui/forms.jinja` draws it."""

import fnmatch
from collections.abc import Iterable

from django.urls import reverse

from dex.translation import active_language
from dex.web.links import link_to
from dex.web.params import Choice, Integer, Label, Lookup, ShortLookup
from dex.web.query import QueryForm


class Input:
    def __init__(
        self, form: QueryForm, name: str, widget: str = "", placeholder: Label = ""
    ) -> None:
        self.form = form
        self.name = name
        self.param = param = form.params[name]
        self.kind = widget or param.widget
        # What a live reply would change in this input, which the whole page must show too.
        self.patched = form.patch.get(name, {})
        self.placeholder = placeholder or self.patched.get("placeholder", param.placeholder)
        self.value = form.shown(name)
        self.default = "" if param.default is None else param.shown(param.default, form.catalog)
        if self.kind in ("number", "decimal") and not self.placeholder:
            # A number that is cleared counts as its default, so that must show.
            self.placeholder = self.default
        self.errors = form.errors.get(name, [])
        self.is_set = self.value not in ("", self.default)

    @property
    def options(self) -> list[tuple[str, Label]]:
        assert isinstance(self.param, Choice | ShortLookup)
        options = self.param.options(self.form.catalog)
        if self.name == "rules":
            # A link may still name a rule set that the site no longer offers.
            hidden = set(self.form.catalog.site.hidden_rules) - {self.value}
            options = [each for each in options if each[0] not in hidden]
        if self.default or self.param.required or self.param.always_linked:
            return options
        return [("", self.placeholder or "—"), *options]

    @property
    def options_with_refused(self) -> list[tuple[str, Label]]:
        """The options, plus the submitted text if it was invalid, so that it stays visible."""
        options = self.options
        if self.value and self.value not in dict(options):
            return [(self.value, self.value), *options]
        return options

    @property
    def list_url(self) -> str:
        assert isinstance(self.param, Lookup)
        path = reverse("picklist", args=[active_language(), self.param.picklist.name])
        return link_to(path, {"v": self.form.catalog.revision})

    @property
    def is_whole_number(self) -> bool:
        return isinstance(self.param, Integer)


def any_set(
    form: QueryForm, patterns: Iterable[str], prefix: str = "", only_errors: bool = False
) -> bool:
    """Whether any parameter that matches, as "badge_*" does, is wrong or off its default."""
    names: list[str] = []
    for pattern in patterns:
        matching = fnmatch.filter(form.params, prefix + pattern)
        if not matching:
            raise KeyError(f"{type(form).__name__} has no parameter like {prefix + pattern}")
        names += matching
    if any(name in form.errors for name in names):
        return True
    return not only_errors and any(Input(form, name).is_set for name in names)
