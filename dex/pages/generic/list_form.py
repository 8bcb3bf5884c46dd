"""The base form of a list: filters, sorting and pages. The list's page and API both use it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple

from django.core.paginator import Page, Paginator

from dex.lazy_translation import gettext_lazy, pgettext_lazy
from dex.pages.generic.my_game import FollowsGame
from dex.pages.generic.search import MAX_QUERY_LENGTH, search
from dex.pages.generic.tables import ListColumn, ListTable, R
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.games import GameChoice, VersionChoice
from dex.web.inputs import Adapter, Inputs, groups, optional
from dex.web.params import Choice, Integer, Label, Text
from dex.web.spoilers import Veil, whereabouts_veil

ANY = pgettext_lazy("filter", "Any")
_MAX_BOUND = 9999


class NumberFilter(NamedTuple):
    """A number of each record, which the parameters `min_<key>` and `max_<key>` bound."""

    label: Label
    read: Callable[[Any], int]


class Bounds(Inputs):
    low: int | None = optional(Integer("", 0, _MAX_BOUND, placeholder=gettext_lazy("min.")), "min")
    high: int | None = optional(Integer("", 0, _MAX_BOUND, placeholder=gettext_lazy("max.")), "max")

    def allow(self, value: int) -> bool:
        return (self.low or 0) <= value and (self.high is None or value <= self.high)


def bounds_of(number_filters: Mapping[str, NumberFilter]) -> tuple[Bounds, ...]:
    def labelled(label: Label) -> Adapter:
        return lambda name, param: replace(param, label=label)

    return groups(
        Bounds, {"{}_" + key: labelled(each.label) for key, each in number_filters.items()}
    )


def name_filter(label: Label) -> str | None:
    return optional(Text(label, MAX_QUERY_LENGTH))


def sort_by(table: ListTable[Any]) -> str | None:
    return optional(
        Choice(gettext_lazy("Sort by"), {column.key: column.label for column in table.columns})
    )


class ListInputs(Inputs):
    """Each list declares `sort` again with its columns, and `bounds` with its number filters."""

    q: str | None = name_filter(gettext_lazy("Name"))
    sort: str | None = optional(Text(gettext_lazy("Sort by")))
    order: str | None = optional(
        Choice(
            gettext_lazy("Order"),
            {"asc": gettext_lazy("Ascending"), "desc": gettext_lazy("Descending")},
        )
    )
    page: int | None = optional(Integer(gettext_lazy("Page"), 1, 10_000))
    bounds: tuple[Bounds, ...] = bounds_of({})


class GameListInputs(ListInputs):
    """For a list that differs from game to game."""

    game: str | None = optional(GameChoice(gettext_lazy("Game"), placeholder=ANY))
    version: str | None = optional(VersionChoice(gettext_lazy("Version"), placeholder=ANY))


class ListForm(Generic[R], FollowsGame):
    inputs: ListInputs
    table: ListTable[R]
    number_filters: ClassVar[Mapping[str, NumberFilter]] = {}
    default_sort: ClassVar[str] = ""  # Without one, the order is the games' own.
    page_size: ClassVar[int] = 500
    rare_filters: ClassVar[tuple[str, ...]] = ("game",)  # Shown only if a link has set them.

    def conditions(self) -> Iterable[Callable[[R], bool]]:
        """A predicate for each of the list's own filters that is set."""
        return ()

    @property
    def row_arguments(self) -> tuple[Hashable, ...]:
        """What the `row` macro takes after the record."""
        return ()

    def sort_keys_in_game(self) -> Mapping[str, Callable[[R], int]]:
        """For the columns whose numbers differ from game to game."""
        return {}

    def group_of(self, record: R) -> str:
        """The heading that it stands under, in a list that has headings."""
        return ""

    def clean(self) -> None:
        for key, bounds in zip(self.number_filters, self.inputs.bounds, strict=True):
            if bounds.low is not None and bounds.high is not None and bounds.low > bounds.high:
                message = _("This is below the minimum, %(low)s.")
                self.add_error(f"max_{key}", message % {"low": bounds.low})

    def label(self, name: str) -> str:
        is_bound = name.startswith(("min_", "max_"))
        plain = super().label(name)
        return f"{plain} ({self.params[name].placeholder})" if is_bound else plain

    @property
    def is_filtered(self) -> bool:
        filters = self.params.keys() - {"sort", "order", "page", "version"}
        return bool(self.errors) or any(self.is_set(name) for name in filters)

    @property
    def sorted_by(self) -> ListColumn[R] | None:
        key = self.inputs.sort or self.default_sort
        return next((column for column in self.table.columns if column.key == key), None)

    @property
    def descending(self) -> bool:
        if self.inputs.order:
            return self.inputs.order == "desc"
        return bool(self.sorted_by and self.sorted_by.highest_first)

    def records(self) -> list[R]:
        records = self._in_order()
        if text := self.inputs.q:
            named = set(search(self.catalog, text, active_language(), self.table.kind))
            records = [record for record in records if record in named]
        for passes in self.conditions():
            records = [record for record in records if passes(record)]
        for number, bounds in zip(self.number_filters.values(), self.inputs.bounds, strict=True):
            if bounds.low is not None or bounds.high is not None:
                records = [record for record in records if bounds.allow(number.read(record))]
        return records

    def veils(self) -> list[Veil]:
        """A list of the places or the trainers that have a species tells where it is."""
        species = self.values.get("species")
        return [whereabouts_veil(species)] if species else []

    def page(self) -> Page[R]:
        return Paginator(self.records(), self.page_size).get_page(self.inputs.page)

    def _in_order(self) -> list[R]:
        if column := self.sorted_by:
            records = self.table.in_order(column, self.descending, self.catalog)
            key = self.sort_keys_in_game().get(column.key)
            return sorted(records, key=key, reverse=self.descending) if key else records
        records = list(self.table.kind.index(self.catalog).values())
        return records[::-1] if self.descending else records
