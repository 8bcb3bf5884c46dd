"""The guide's page: the start of every section, or the whole of one."""

from itertools import groupby
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dex.catalog.index import fold
from dex.pages.changes.entries import entries
from dex.pages.changes.entry import SECTIONS, Entry
from dex.pages.changes.summaries import summarised
from dex.pages.generic.search import MAX_QUERY_LENGTH
from dex.presenters.differences import KIND_LABELS
from dex.translation import active_language
from dex.web.costs import Cost, costs
from dex.web.request import catalog_for

PAGE_SIZE = 200
_AT_A_GLANCE = 8
_BOSSES_AT_A_GLANCE = 20


class Section(NamedTuple):
    key: str
    title: str
    entries: list[Entry]

    @property
    def first(self) -> list[Entry]:
        is_short = self.key in ("rules", "bosses")
        return self.entries[: _BOSSES_AT_A_GLANCE if is_short else _AT_A_GLANCE]


def _sections(found: list[Entry]) -> list[Section]:
    parts = groupby(found, key=lambda each: each.section)
    return [Section(key, str(SECTIONS[key]), summarised(list(own))) for key, own in parts]


@costs(Cost.LIGHT)
@require_safe
def changes(request: HttpRequest) -> HttpResponse:
    """`table` names a section. Older links name one of the site's tables."""
    catalog = catalog_for(request)
    everything, text = entries(catalog), request.GET.get("q", "")[:MAX_QUERY_LENGTH]
    found = [each for each in everything if fold(text) in fold(each.title)] if text else everything
    key, wanted = ("sections of changes", active_language()), request.GET.get("table", "")
    sections = _sections(found) if text else catalog.memo(key, lambda: _sections(found))
    chosen = next((each for each in sections if each.key == wanted), None)
    if chosen is None and (own := [each for each in found if each.table == wanted]):
        chosen = _sections(own)[0]
    context = {
        "has_any": bool(everything),
        "q": text,
        "kinds": KIND_LABELS,
        "sections": sections,
        "chosen": chosen,
        "page": chosen and Paginator(chosen.entries, PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "dex/changes/changes.jinja", context)
