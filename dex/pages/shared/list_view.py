"""A list that filters as you type."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from dex.pages.shared.list_form import ListForm
from dex.pages.shared.markup import markup_for
from dex.pages.shared.tables import Column
from dex.web.live import Context, View, live_page
from dex.web.params import Label


class SortLink(NamedTuple):
    column: Column
    state: str  # for aria-sort
    order: str  # what following it asks for; empty is the column's usual order
    href: str


@dataclass(frozen=True)
class Listing:
    form: type[ListForm]
    description: Label

    def as_view(self) -> View:
        @require_safe
        def view(request: HttpRequest) -> HttpResponse:
            return live_page(request, self.form.for_page(request), "dex/list", _results, self._page)

        return view

    def _page(self, form: ListForm) -> Context:
        ranges = [
            (f"min_{key}", f"max_{key}", label) for key, (label, _read) in form.ranges.items()
        ]
        placed = {"sort", "order", "page", *(name for each in ranges for name in each[:2])}
        return {
            "title": form.table.kind.title,
            "description": self.description,
            "filters": [name for name in form.params if name not in placed],
            "ranges": ranges,
        }


def _results(form: ListForm) -> Context:
    markup, page = markup_for(form.catalog), form.page()
    rows = "".join([f"<tr>{form.table.row(record, markup)}</tr>" for record in page.object_list])
    return {
        "page": page,
        "rows": SafeString(rows),
        "headings": [_sort_link(form, column) for column in form.table.columns],
        "is_filtered": page.paginator.count < len(form.table.kind.index(form.catalog)),
    }


def _sort_link(form: ListForm, column: Column) -> SortLink:
    state = order = ""
    if column is form.sorted_by:
        state = "descending" if form.descending else "ascending"
        if form.descending == column.highest_first:
            order = "asc" if form.descending else "desc"
    href = "?" + form.link({"sort": column.key, "order": order or None, "page": None})
    return SortLink(column, state, order, href)
