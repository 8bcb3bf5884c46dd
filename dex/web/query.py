"""A form over a query string: one validation for a page, its fragment and its API route."""

from collections.abc import Iterable, Mapping
from inspect import get_annotations
from typing import Any, ClassVar, Self
from urllib.parse import parse_qsl, quote

from django.conf import settings
from django.http import HttpRequest

from dex.catalog import Catalog
from dex.catalog.examples import example_trainer
from dex.translation import gettext as _
from dex.web.inputs import Inputs, Layout, NoInputs, layout_of
from dex.web.params import Invalid, Lookup, Param
from dex.web.request import catalog_for


class QueryForm:
    """A subclass annotates `inputs` with its own `Inputs`, and checks them in `clean`.

    An input that is absent, empty or invalid has its default.
    """

    inputs: Inputs
    _layout: ClassVar[Layout] = layout_of(NoInputs)
    params: ClassVar[Mapping[str, Param]] = {}
    # What the page opens on.
    example: ClassVar[Mapping[str, str]] = {}
    is_example = False  # The page has just opened on that, so nothing in it is the visitor's.
    _defaults: ClassVar[dict[str, Any]]
    _default_texts: ClassVar[dict[str, str]]  # of those that a link leaves out
    _required: list[str]
    _always_linked: ClassVar[list[str]]

    def __init_subclass__(cls) -> None:
        if declared := get_annotations(cls).get("inputs"):
            cls._layout = layout_of(declared)
            if "params" not in vars(cls):
                cls.params = cls._layout.params
        cls._defaults = {name: param.default for name, param in cls.params.items()}
        cls._default_texts = {
            name: param.link_text(param.default)
            for name, param in cls.params.items()
            if param.default is not None and not param.always_linked
        }
        cls._required = [name for name, param in cls.params.items() if param.required]
        cls._always_linked = [name for name, param in cls.params.items() if param.always_linked]

    def __init__(self, data: Mapping[str, str], catalog: Catalog, whole_page: bool = False) -> None:
        self.catalog = catalog
        self.whole_page = whole_page  # and not its fragment or the API
        self.data = data
        self.values = self._defaults.copy()
        self.typed: dict[str, str] = {}  # the parameters that were given, as they were
        self.unread: set[str] = set()  # those whose text has no value
        self.errors: dict[str, list[str]] = {}
        self.warnings: list[str] = []  # said beside a result that was computed all the same
        self.notes: list[str] = []  # said quietly, below it
        # Changes for the browser to make to the form: by element id, its properties to set.
        self.patch: dict[str, dict[str, Any]] = {}
        # Parts of the page outside the results that are drawn anew: by element id, its HTML.
        self.regions: dict[str, str] = {}
        self._linked: dict[str, str] | None = None  # Until a value changes.
        self._parse()
        self.inputs = self._layout.read(self.values)
        self.prepare()
        for name in self._required:
            if not self.typed.get(name):
                self.add_error(name, _("This is required."))
        if not self.errors:
            self.clean()

    @classmethod
    def for_api(cls, request: HttpRequest) -> Self:
        return cls(request_data(request), catalog_for(request))

    @classmethod
    def for_page(cls, request: HttpRequest) -> Self:
        data, catalog = request_data(request), catalog_for(request)
        whole_page = "HX-Request" not in request.headers
        is_example = data.keys() & cls.params.keys() <= {"rules"} and whole_page
        if is_example or cls.params.keys().isdisjoint(data):
            data = {**cls.opening(catalog), **data}
        elif whole_page and (lacking := [n for n in cls.needed_by_page(data) if n not in data]):
            opening = cls.opening(catalog)
            data = {name: opening[name] for name in lacking if name in opening} | data
        form = cls(data, catalog, whole_page)
        form.is_example = is_example
        return form

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        """The parameters of the page when its address has none: the example and the host's rule
        set, less what an admin has deleted or this page does not offer."""
        wanted = dict(cls.example)
        if "rules" in cls.params:
            wanted["rules"] = settings.OPENING_RULES
        opening = {}
        for name, text in wanted.items():
            param = cls.params[name]
            if isinstance(param, Lookup) and param.picklist.name == "trainers":
                if trainer := example_trainer(catalog, text):
                    opening[name] = trainer.slug
                continue
            try:
                param.parse(text, catalog)
                opening[name] = text
            except Invalid:
                if param.required and isinstance(param, Lookup):
                    opening[name] = next(iter(param.picklist.index(catalog)), "")
        return opening

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """What a link that lacks them takes from the opening."""
        return [name for name in cls._required if not cls.can_do_without(name, data)]

    @classmethod
    def can_do_without(cls, name: str, data: Mapping[str, str]) -> bool:
        """Whether `prepare` will fill this required parameter from others."""
        return False

    def prepare(self) -> None:
        """Runs before the check for required parameters, whatever the errors so far."""

    def clean(self) -> None:
        """Runs when every parameter is valid by itself."""

    def is_valid(self) -> bool:
        return not self.errors

    def add_error(self, name: str, message: str) -> None:
        self.errors.setdefault(name, []).append(message)

    def ignore_error(self, name: str) -> None:
        """For a field that is hidden: its text stays in the link, and its value is the default."""
        self.errors.pop(name, None)

    def label(self, name: str) -> str:
        """The field's name in a message, where nothing around it says which it is."""
        return str(self.params[name].label) if name in self.params else name

    def update(self, inputs: Inputs, overwriting: Iterable[str] = ()) -> None:
        """Takes other inputs. What differs changes in the link and in the visitor's form too.

        Text that could not be read stays where the value does not change, except in the
        parameters named in `overwriting`.
        """
        changes = {name: self.values[name] for name in self.unread.intersection(overwriting)}
        changes.update(self._layout.differences(self.inputs, inputs))
        for name, value in changes.items():
            self._set(name, value)
        if changes:
            # Read again, since two attributes may share a parameter.
            self.inputs = self._layout.read(self.values)

    def is_set(self, name: str) -> bool:
        """Whether a parameter holds anything but its default, unreadable text included."""
        return name in self.unread or self.values[name] != self._defaults[name]

    def _set(self, name: str, value: Any) -> None:
        param = self.params[name]
        self.values[name], self._linked = value, None
        self.errors.pop(name, None)
        self.unread.discard(name)
        self.typed[name] = "" if value is None else param.link_text(value)
        shown = {"checked": value} if param.widget == "checkbox" else {"value": self.shown(name)}
        self.patch.setdefault(name, {}).update(shown)

    def shown(self, name: str) -> str:
        """What the input holds: the value, or what was typed if that was refused."""
        if name in self.unread:
            return self.typed[name]
        value = self.values[name]
        return "" if value is None else self.params[name].shown(value, self.catalog)

    def hint(self, element: str, key: str = "textContent") -> object:
        """What a live reply would patch into an element, for drawing the whole page."""
        return self.patch.get(element, {}).get(key, "")

    def link_params(self) -> dict[str, str]:
        """The parameters in their one spelling, without fixed defaults. Refused text stays."""
        if self._linked is None:
            self._linked = self._spelled_out()
        return dict(self._linked)

    def _spelled_out(self) -> dict[str, str]:
        linked = {}
        for name in dict.fromkeys((*self._always_linked, *self.typed)):
            param, value = self.params[name], self.values[name]
            if name in self.unread:
                linked[name] = self.typed[name]
            elif value is not None:
                text = param.link_text(value)
                if text and text != self._default_texts.get(name):
                    linked[name] = text
        return linked

    def link(self, changes: Mapping[str, object] | None = None) -> str:
        """The query string of this form, with `changes`; None removes a parameter."""
        return query_string({**self.link_params(), **(changes or {})})

    def shared_link(self) -> str:
        """The query string that goes along to the other pages of its kind, if it has any."""
        return ""

    def _parse(self) -> None:
        for name, raw in self.data.items():
            param = self.params.get(name)
            if param and (text := raw.strip()):
                self.typed[name] = raw
                try:
                    self.values[name] = param.parse(text, self.catalog)
                except Invalid as error:
                    self.unread.add(name)
                    self.add_error(name, str(error))


def request_data(request: HttpRequest) -> dict[str, str]:
    """The parameters of a GET, or of a POST that carries what is too long for a link."""
    # Not `request.GET`, which takes three times as long over the calculator's parameters.
    raw = request.META.get("QUERY_STRING", "").encode("latin-1").decode(errors="replace")
    data = dict(parse_qsl(raw, keep_blank_values=True))
    return data | request.POST.dict() if request.method == "POST" else data


def query_string(params: Mapping[str, object]) -> str:
    return "&".join(
        [f"{name}={_escaped(str(value))}" for name, value in params.items() if value is not None]
    )


def _escaped(text: str) -> str:
    plain = text.isascii() and text.replace("-", "").isalnum()
    return text if plain else quote(text, safe=",", errors="replace")
