"""A list that filters as you type."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from dex.pages.generic.list_form import ListForm
from dex.pages.generic.tables import ListColumn
from dex.presenters.pieces import pieces_for
from dex.web.links import link_to
from dex.web.live import Context, live_page


class SortLink(NamedTuple):
    column: ListColumn[Any]
    state: str  # The value of aria-sort.
    order: str  # What following it asks for. Empty is the column's usual order.
    href: str


def list_page(
    request: HttpRequest, form_class: type[ListForm[Any]], description: str
) -> HttpResponse:
    form = form_class.for_page(request)
    # The link stands outside the results, so that it also works while a filter is invalid.
    cleared = link_to(request.path, {"version": form.values.get("version")})
    form.patch["clear-filters"] = {"hidden": not form.is_filtered, "href": cleared}

    def page(form: ListForm[Any]) -> Context:
        bounds = {f"{end}_{key}" for key in form.number_filters for end in ("min", "max")}
        placed = {"sort", "order", "page", *bounds}
        placed.update(name for name in form.rare_filters if not form.data.get(name))
        placed.update(["version"] if len(form.catalog.versions) == 1 else [])
        filters = [name for name in form.params if name not in placed]
        return {"description": description, "filters": filters}

    return live_page(request, form, "dex/generic/list", _results, page)


def _results(form: ListForm[Any]) -> Context:
    return {
        "pieces": pieces_for(form.catalog),
        "page": form.page(),
        "headings": [_sort_link(form, column) for column in form.table.columns],
    }


def _sort_link(form: ListForm[Any], column: ListColumn[Any]) -> SortLink:
    state = order = ""
    if column is form.sorted_by:
        state = "descending" if form.descending else "ascending"
        if form.descending == column.highest_first:
            order = "asc" if form.descending else "desc"
    href = "?" + form.link({"sort": column.key, "order": order or None, "page": None})
    return SortLink(column, state, order, href)
