"""What every detail page shares: finding its record, or saying what became of it."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.presenters.kinds import KINDS, Kind, path_of, title_of
from dex.presenters.pieces import pieces_for
from dex.records import Named
from dex.web.costs import Cost, costs
from dex.web.live import Context, View
from dex.web.params import Label
from dex.web.request import catalog_for

Details = Callable[[HttpRequest, Any, Catalog], Context]


class NoSuchRecord(Http404):
    def __init__(self, kind: Kind, slug: str) -> None:
        super().__init__(slug)
        self.kind, self.slug = kind, slug


class Tab(NamedTuple):
    key: str
    label: Label
    href: str
    is_current: bool


def detail_page(record_type: type[Named], template: str) -> Callable[[Details], View]:
    """Makes a view of `details(request, record, catalog)`, which gives the template's context."""
    kind = KINDS[record_type]

    def decorate(details: Details) -> View:
        @costs(Cost.LIGHT)
        @require_safe
        @wraps(details)
        def view(request: HttpRequest, slug: str) -> HttpResponse:
            catalog = catalog_for(request)
            record = kind.find(catalog, slug)
            if record is None:
                raise NoSuchRecord(kind, slug)
            if record.slug != slug:
                return _moved(request, record)
            pieces = pieces_for(catalog)
            context = {
                "catalog": catalog,
                "pieces": pieces,
                "record": record,
                "title": title_of(record, pieces.language),
                "other_names": _other_names(record, pieces.language),
                **details(request, record, catalog),
            }
            return render(request, template, context)

        return view

    return decorate


def tabs(
    name: str, choices: Mapping[str, Label], chosen: str | None, everything: Label
) -> list[Tab]:
    """Links that set the parameter `name` to one of `choices`, or empty it to ask for all."""
    return [
        Tab("all", everything, f"?{name}=", chosen is None),
        *(Tab(key, label, f"?{name}={key}", key == chosen) for key, label in choices.items()),
    ]


def _other_names(record: Named, language: str) -> list[tuple[str, str]]:
    names = {"en": record.name, **record.names}
    return [(code, name) for code, name in names.items() if name != record.name_in(language)]


def _moved(request: HttpRequest, record: Named) -> HttpResponse:
    query = request.GET.urlencode()[:1000]
    response = HttpResponsePermanentRedirect(path_of(record) + (f"?{query}" if query else ""))
    patch_cache_control(response, no_cache=True)  # an admin may rename it back
    return response
