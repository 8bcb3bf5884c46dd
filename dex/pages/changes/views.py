"""The public list of what differs from the original games."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import capfirst
from django.views.decorators.http import require_safe

from dex.catalog.index import fold
from dex.pages.changes.entries import Entry, entries
from dex.pages.generic.search import MAX_QUERY_LENGTH
from dex.presenters.differences import KIND_LABELS, Difference
from dex.web.costs import Cost, costs
from dex.web.request import catalog_for

PAGE_SIZE = 200


def listing(request: HttpRequest, found: Sequence[Difference | Entry]) -> dict[str, Any]:
    """One page of `found`, of the table that the query names, for this page and the admin's."""
    counts = Counter(each.table for each in found)
    chosen = next((t.name for t in counts if t.name == request.GET.get("table")), "")
    shown = [each for each in found if each.table.name == chosen] if chosen else found
    return {
        "total": len(found),
        "chosen": chosen,
        "tables": [
            (table.name, capfirst(table.model._meta.verbose_name_plural), count)
            for table, count in counts.items()
        ],
        "page": Paginator(shown, PAGE_SIZE).get_page(request.GET.get("page")),
    }


@costs(Cost.LIGHT)
@require_safe
def changes(request: HttpRequest) -> HttpResponse:
    everything, text = entries(catalog_for(request)), request.GET.get("q", "")[:MAX_QUERY_LENGTH]
    found = [each for each in everything if fold(text) in fold(each.title)] if text else everything
    context = {"has_any": bool(everything), "q": text, "kinds": KIND_LABELS}
    return render(request, "dex/changes/changes.jinja", listing(request, found) | context)
