"""The search page, and the suggestions under the box on every page."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from dex.pages.search.form import SearchForm
from dex.pages.shared import search as finding
from dex.pages.shared.kinds import KINDS, path_of, title_of, trainer_tag
from dex.pages.shared.markup import Markup, markup_for
from dex.pages.shared.words import number_of
from dex.records import Described, Move, Named, Species, Trainer
from dex.web.live import Context, live_page

_MOST_SUGGESTIONS = 8


class Hit(NamedTuple):
    path: str
    title: str
    kind: str
    link: str
    types: str
    description: str


def hit(record: Named, markup: Markup) -> Hit:
    kind, types = str(KINDS[type(record)].label), ""
    description = record.description_in(markup.language) if isinstance(record, Described) else ""
    if isinstance(record, Species):
        kind, types = f"{kind} {number_of(record)}", markup.types(*record.types)
    elif isinstance(record, Move):
        types = markup.types(record.type)
    elif isinstance(record, Trainer):
        kind = trainer_tag(record)
        team = ((markup.catalog.species[each.species], each.level) for each in record.members)
        description = ", ".join(f"{each.name_in(markup.language)} {level}" for each, level in team)
    title = title_of(record, markup.language)
    return Hit(path_of(record), title, kind, markup.link(record), types, description)


def _results(form: SearchForm, most: int = finding.MOST_RESULTS) -> Context:
    markup = markup_for(form.catalog)
    found = finding.search(form.catalog, form["q"] or "", markup.language)
    return {"hits": [hit(record, markup) for record in found[:most]], "total": len(found)}


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    return live_page(request, SearchForm.for_page(request), "search/search", _results)


@require_safe
def suggestions(request: HttpRequest) -> HttpResponse:
    form = SearchForm.for_page(request)
    context = {"typed": form.typed, **_results(form, _MOST_SUGGESTIONS)}
    return HttpResponse(render_to_string("search/suggestions.html", context))
