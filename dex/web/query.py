"""A form over a query string: one validation for a page, its fragment and its API route."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from inspect import get_annotations
from typing import Any, ClassVar, Self
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest

from dex.catalog import Catalog
from dex.records import Species
from dex.translation import gettext as _
from dex.web.inputs import Inputs, Layout, NoInputs, layout_of
from dex.web.links import PACK, SETTINGS, link_to, query_string, settings_in
from dex.web.params import Invalid, Lookup, Param
from dex.web.request import catalog_for, is_live_request
from dex.web.spoilers import Veil, species_veils, topic_veil

SNAPSHOT = "snapshot"


class Client(Enum):
    """What a request asks for."""

    API = auto()
    FRAGMENT = auto()  # A live page's new results.
    PAGE = auto()


class QueryForm:
    """A subclass annotates `inputs` with its own `Inputs`, and checks them in `clean`.

    An input that is absent or empty has its default. One that is refused has its last good value.
    """

    inputs: Inputs
    _layout: ClassVar[Layout] = layout_of(NoInputs)
    params: ClassVar[Mapping[str, Param]] = {}
    # What the page opens on.
    example: ClassVar[Mapping[str, str]] = {}
    is_example = False  # The page has just opened on that, so nothing in it is the visitor's.
    # The server keeps nothing between requests. So a form whose inputs depend on each other sends
    # back a snapshot: the last good value of every input. What differs from it has just changed.
    keeps_a_snapshot: ClassVar[bool] = False
    hidden_params: ClassVar[frozenset[str]] = frozenset()  # The page has no control for these.
    unlinked_params: ClassVar[frozenset[str]] = frozenset()  # A link holds only what these did.
    undocumented_params: ClassVar[frozenset[str]] = frozenset()  # The API has no use for these.
    spoils_topic: ClassVar[str] = ""  # For results that tell of all of a randomised game.
    _defaults: ClassVar[dict[str, Any]]
    _default_texts: ClassVar[dict[str, str]]  # Of those that a link leaves out.
    _required: ClassVar[list[str]]
    _always_linked: ClassVar[list[str]]
    _digested: ClassVar[set[str]]
    _spoiling_params: ClassVar[list[str]] = []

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
        cls._digested = {name for name, param in cls.params.items() if param.has_digest}
        cls._spoiling_params = [
            name
            for name, param in cls.params.items()
            if isinstance(param, Lookup) and name not in SETTINGS
        ]

    def __init__(
        self, data: Mapping[str, str], catalog: Catalog, client: Client = Client.API
    ) -> None:
        self.catalog = catalog
        self.client = client
        self.data = self.renamed(data)
        self.values = self._defaults.copy()
        self.typed: dict[str, str] = {}  # The parameters that were given, as they were.
        self.unread: set[str] = set()  # Those whose text was refused.
        self.errors: dict[str, list[str]] = {}
        self.warnings: list[str] = []  # Said beside a result that was computed all the same.
        self.notes: list[str] = []  # Said quietly, below it.
        # Changes for the browser to make to the form: by element id, its properties to set.
        self.patch: dict[str, dict[str, Any]] = {}
        # Parts of the page outside the results that are drawn anew: by element id, its HTML.
        self.regions: dict[str, str] = {}
        has_snapshot = self.keeps_a_snapshot and client is not Client.API and data.get(SNAPSHOT)
        self.snapshot = parse_query(data[SNAPSHOT]) if has_snapshot else None  # None in a link.
        self._texts: dict[str, str] | None = None  # Until a value changes.
        self._parse()
        self.changed = self._differences_from_snapshot()
        self.inputs = self._layout.read(self.values)
        self.read()
        self.prepare()
        for name in self._required:
            if not self.typed.get(name) and name not in self.errors:
                self.add_error(name, _("This is required."))
        if not self.errors:
            self.clean()

    @classmethod
    def for_api(cls, request: HttpRequest) -> Self:
        return cls(request_data(request), catalog_for(request))

    @classmethod
    def for_page(cls, request: HttpRequest) -> Self:
        data, catalog = request_data(request), catalog_for(request)
        client = Client.FRAGMENT if is_live_request(request) else Client.PAGE
        is_example = client is Client.PAGE and cls._asks_for_nothing(data)
        if is_example or cls.params.keys().isdisjoint(data):
            data = {**cls.opening(catalog), **data}
        elif client is Client.PAGE and (lacking := cls.needed_by_page(data)):
            opening = cls.opening(catalog)
            data = {name: opening[name] for name in lacking if name in opening} | data
        form = cls(data, catalog, client)
        form.is_example = is_example
        return form

    @classmethod
    def _asks_for_nothing(cls, data: Mapping[str, str]) -> bool:
        """A page with a choice of rules opens on its example under the visitor's settings."""
        given = data.keys() & cls.params.keys()
        return given.issubset(SETTINGS) if "rules" in cls.params else not given

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        """The parameters of the page when its address has none: the example and the host's rule
        set, made to fit what the catalog has and this page offers."""
        wanted = dict(cls.example)
        if "rules" in cls.params:
            wanted["rules"] = settings.OPENING_RULES
        found = {name: cls.params[name].for_example(text, catalog) for name, text in wanted.items()}
        return {name: text for name, text in found.items() if text is not None}

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """What a link that lacks them takes from the opening."""
        return [name for name in cls._required if name not in data]

    def renamed(self, data: Mapping[str, str]) -> Mapping[str, str]:
        """The query with any other spellings of its parameters put right."""
        return data

    def read(self) -> None:
        """For a base that several pages' forms share. It runs first, whatever the errors."""

    def prepare(self) -> None:
        """Runs before the check for required parameters, whatever the errors so far."""

    def clean(self) -> None:
        """Runs when every parameter is valid by itself."""

    def veils(self) -> list[Veil]:
        """What the page tells of a randomised game: by default, the species that it names."""
        if self.spoils_topic:
            return [topic_veil(self.spoils_topic)]
        named = (self.values[name] for name in self._spoiling_params)
        return species_veils(each for each in named if isinstance(each, Species))

    @property
    def whole_page(self) -> bool:
        return self.client is Client.PAGE

    def is_valid(self) -> bool:
        return not self.errors

    def add_error(self, name: str, message: str) -> None:
        self.errors.setdefault(name, []).append(message)

    def refuse(self, name: str, message: str) -> None:
        """Its text stays in its input, and its value goes back to the last good one."""
        self.errors[name] = [message]
        self.unread.add(name)
        self.changed.discard(name)
        self.typed.setdefault(name, "")
        self.set_value(name, self.last_value(name))

    def ignore_error(self, name: str) -> None:
        """For a field that is not in use. Its text stays in the link."""
        self.errors.pop(name, None)

    def last_value(self, name: str) -> Any:
        """What the parameter was at the last reply. In a link, that is its default."""
        if self.snapshot and (text := self.snapshot.get(name)):
            with suppress(Invalid):
                return self.params[name].parse(text, self.catalog)
        return self._defaults[name]

    @cached_property
    def last_inputs(self) -> Any:
        """`inputs` as they were at the last reply, or None in a link."""
        if self.snapshot is None:
            return None
        given = self.snapshot.keys() & self.params.keys()
        return self._layout.read(self._defaults | {name: self.last_value(name) for name in given})

    def label(self, name: str) -> str:
        """The field's name in a message, where nothing around it says which it is."""
        return str(self.params[name].label) if name in self.params else name

    def update(self, inputs: Inputs, overwriting: Iterable[str] = ()) -> None:
        """Takes other inputs. What differs changes in the link and in the visitor's form too.

        Text that was refused stays where the value does not change, except in the parameters
        named in `overwriting`.
        """
        changes = {name: self.values[name] for name in self.unread.intersection(overwriting)}
        changes.update(self._layout.differences(self.inputs, inputs))
        self.values.update(changes)
        if changes:
            # Read again, since two attributes may share a parameter.
            self.inputs, self._texts = self._layout.read(self.values), None
        for name, value in changes.items():
            self.errors.pop(name, None)
            self.unread.discard(name)
            self.typed[name] = "" if value is None else self.params[name].link_text(value)
            self.show(name)

    def set_value(self, name: str, value: Any) -> None:
        """Changes a value, and leaves its input as it is."""
        self.values[name], self._texts = value, None
        self.inputs = self._layout.read(self.values)

    def show(self, name: str) -> None:
        """Has the browser put `shown(name)` in the parameter's input."""
        is_ticked = self.params[name].widget == "checkbox" and name not in self.hidden_params
        shown = {"checked": self.values[name]} if is_ticked else {"value": self.shown(name)}
        self.patch.setdefault(name, {}).update(shown)

    def is_set(self, name: str) -> bool:
        """Whether a parameter holds anything but its default, refused text included."""
        return name in self.unread or self.values[name] != self._defaults[name]

    def shown(self, name: str) -> str:
        """What the input holds: the value, or what was typed if that was refused."""
        if name in self.unread:
            return self.typed[name]
        if name in self.hidden_params:
            return self._link_text(name)
        value = self.values[name]
        return "" if value is None else self.params[name].shown(value, self.catalog)

    def hint(self, element: str, key: str = "textContent") -> object:
        """What a live reply would patch into an element, for drawing the whole page."""
        return self.patch.get(element, {}).get(key, "")

    def link_params(self) -> dict[str, str]:
        """The parameters in their one spelling, without fixed defaults. Refused text stays."""
        linked = dict(self._link_texts())
        for name in self.unlinked_params.intersection(linked):
            del linked[name]
        if self.catalog.pack_id:
            linked[PACK] = self.catalog.pack_id
        return linked | {name: self.typed[name] for name in sorted(self.unread)}

    def link(self, changes: Mapping[str, object] | None = None) -> str:
        """The query string of this form, with `changes`; None removes a parameter."""
        return query_string({**self.link_params(), **(changes or {})})

    def link_to(self, path: str, params: Mapping[str, object] | None = None) -> str:
        """The address of another page, with the visitor's settings."""
        return link_to(path, params, self.settings())

    def settings(self) -> dict[str, str]:
        """The visitor's rule set and game: those of this form, and any that it only hands on."""
        handed_on = {n: text for n, text in settings_in(self.data).items() if n not in self.params}
        return handed_on | settings_in(self._link_texts())

    def next_snapshot(self) -> str:
        texts = self._snapshot_texts()
        for name in self.errors.keys() & self.params.keys():
            texts.pop(name, None)
            if self.snapshot and name in self.snapshot:
                texts[name] = self.snapshot[name]
        return query_string(texts)

    def _link_text(self, name: str) -> str:
        value = self.values[name]
        text = "" if value is None else self.params[name].link_text(value)
        return "" if text == self._default_texts.get(name) else text

    def _link_texts(self) -> dict[str, str]:
        if self._texts is None:
            names = dict.fromkeys((*self._always_linked, *self.typed))
            self._texts = {name: text for name in names if (text := self._link_text(name))}
        return self._texts

    def _snapshot_texts(self) -> dict[str, str]:
        """A value too long to send twice, such as a team, gives its `digest` in its place."""
        texts = dict(self._link_texts())
        for name in self._digested.intersection(texts):
            texts[name] = self.values[name].digest
        return texts

    def _differences_from_snapshot(self) -> set[str]:
        if self.snapshot is None:
            return set()
        differing = self._snapshot_texts().items() ^ self.snapshot.items()
        return {name for name, _text in differing if name in self.params} - self.unread

    def _parse(self) -> None:
        for name, raw in self.data.items():
            param = self.params.get(name)
            if param and (text := raw.strip()):
                self.typed[name] = raw
                try:
                    self.values[name] = param.parse(text, self.catalog)
                except Invalid as error:
                    self.values[name] = self.last_value(name)
                    self.unread.add(name)
                    self.add_error(name, str(error))


def request_data(request: HttpRequest) -> dict[str, str]:
    """The parameters of a GET, or of a POST that carries what is too long for a link."""
    return {**query_data(request), **(request.POST.dict() if request.method == "POST" else {})}


def query_data(request: HttpRequest) -> Mapping[str, str]:
    """Those in the address alone."""
    # Not `request.GET`, which takes five times as long over the calculator's parameters.
    raw = request.META.get("QUERY_STRING", "")
    if vars(request).get("data_of") != raw:
        data = parse_query(raw.encode("latin-1").decode(errors="replace"))
        vars(request).update(data_of=raw, data=data)
    parsed: Mapping[str, str] = vars(request)["data"]
    return parsed


def parse_query(query: str) -> dict[str, str]:
    """Of a parameter that is given twice, the last counts."""
    data = {}
    for pair in filter(None, query.replace("+", " ").split("&")):
        name, _equals, text = pair.partition("=")
        if "%" in pair:
            # A snapshot is a query itself, and `unquote` is slow over its many separators.
            text = text.replace("%3D", "=").replace("%26", "&")
            name, text = unquote(name), unquote(text)
        data[name] = text
    return data
