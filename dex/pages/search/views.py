"""The search page, and the suggestions under the box on every page."""

from itertools import takewhile

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from dex.pages.generic import search as finding
from dex.pages.search.form import SearchForm
from dex.pages.search.hits import hit
from dex.pages.search.site_pages import PageHit, find_pages
from dex.presenters.pieces import pieces_for
from dex.records import Named
from dex.translation import active_language
from dex.web.costs import Cost, costs
from dex.web.live import Context, live_page

_MAX_SUGGESTIONS = 8


@costs(Cost.LIGHT)
@require_safe
def search(request: HttpRequest) -> HttpResponse:
    return live_page(request, SearchForm.for_page(request), "dex/search/search", _results)


@costs(Cost.LIGHT)
@require_safe
def suggestions(request: HttpRequest) -> HttpResponse:
    form = SearchForm.for_page(request)
    context = {"form": form, **_results(form, _MAX_SUGGESTIONS)}
    return HttpResponse(render_to_string("dex/search/suggestions.jinja", context))


def _results(form: SearchForm, most: int = finding.MAX_RESULTS) -> Context:
    text, language = form.inputs.q or "", active_language()
    found, pages = form.records(language), find_pages(form.catalog, text)
    # A thing with that very name comes first, then the pages that have those very words.
    named = list(takewhile(lambda record: finding.is_named(record, text, language), found))
    exact = [each for each in pages if each.is_exact]
    ranked: list[Named | PageHit] = [*named, *exact, *found[len(named) :], *pages[len(exact) :]]
    best = ranked[:most]
    return {
        "pieces": pieces_for(form.catalog),
        "hits": [each if isinstance(each, PageHit) else hit(each, form.catalog) for each in best],
        "total": len(ranked),
    }
