"""What the filters of every list share. Its page and its API route use the same form."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from dex.pages.shared.markup import markup_for
from dex.pages.shared.search import MAX_QUERY_LENGTH, search
from dex.pages.shared.tables import Column, Table
from dex.web.params import Choice, Integer, Label, Param, Text
from dex.web.query import QueryForm

Test = Callable[[Any], object]


ANY = pgettext_lazy("filter", "Any")

_NAME = _("Name")

_MAX_FIGURE = 9999


def list_params(table: Table, name_label: Label = _NAME) -> dict[str, Param]:
    columns = {column.key: column.label for column in table.columns}
    orders = {"asc": _("Ascending"), "desc": _("Descending")}
    return {
        "q": Text(name_label, MAX_QUERY_LENGTH),
        "sort": Choice(_("Sort by"), columns),
        "order": Choice(_("Order"), orders),
        "page": Integer(_("Page"), 1, 10_000),
    }


def range_params(ranges: Mapping[str, tuple[Label, Any]]) -> dict[str, Param]:
    return {
        f"{end}_{key}": Integer(label, 0, _MAX_FIGURE, placeholder=placeholder)
        for key, (label, _read) in ranges.items()
        for end, placeholder in (("min", _("min.")), ("max", _("max.")))
    }


class ListForm(QueryForm):
    table: ClassVar[Table]
    # The figures that `min_<key>` and `max_<key>` bound: each one's label, and how to read it.
    ranges: ClassVar[Mapping[str, tuple[Label, Callable[[Any], int]]]] = {}
    default_sort: ClassVar[str] = ""  # without one, the order is the games' own
    page_size: ClassVar[int] = 500

    def tests(self) -> Mapping[str, Test]:
        """By parameter: what a record must pass if that parameter is given."""
        return {}

    def clean(self) -> None:
        for key in self.ranges:
            low, high = self[f"min_{key}"], self[f"max_{key}"]
            if low is not None and high is not None and low > high:
                message = gettext("This is below the minimum, %(low)s.")
                self.add_error(f"max_{key}", message % {"low": low})

    def label(self, name: str) -> str:
        is_bound = name.startswith(("min_", "max_"))
        plain = super().label(name)
        return f"{plain} ({self.params[name].placeholder})" if is_bound else plain

    @property
    def sorted_by(self) -> Column | None:
        key = self["sort"] or self.default_sort
        return next((column for column in self.table.columns if column.key == key), None)

    @property
    def descending(self) -> bool:
        if self["order"]:
            return bool(self["order"] == "desc")
        return bool(self.sorted_by and self.sorted_by.highest_first)

    def records(self) -> list[Any]:
        markup = markup_for(self.catalog)
        if column := self.sorted_by:
            records = self.table.in_order(column, self.descending, markup)
        else:
            records = list(self.table.kind.index(self.catalog).values())
            records = records[::-1] if self.descending else records
        if self["q"]:
            named = set(search(self.catalog, self["q"], markup.language, self.table.kind))
            records = [record for record in records if record in named]
        for name, test in self.tests().items():
            if self[name] is not None and self[name] is not False:
                records = list(filter(test, records))
        for key, (_label, read) in self.ranges.items():
            low, high = self[f"min_{key}"], self[f"max_{key}"]
            if low is not None or high is not None:
                allowed = range(low or 0, (_MAX_FIGURE if high is None else high) + 1)
                records = [record for record in records if read(record) in allowed]
        return records

    def page(self) -> Page[Any]:
        return Paginator(self.records(), self.page_size).get_page(self["page"])
