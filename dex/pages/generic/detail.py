"""What every detail page shares: finding its record, or saying what became of it."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.games.game_filter import GameFilter
from dex.presenters.kinds import KINDS, Kind, path_of, title_of
from dex.presenters.pieces import pieces_for
from dex.records import Named
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.games import version_names
from dex.web.links import PACK, link_to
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


def version_tabs(mine: GameFilter, offered: Iterable[str]) -> list[Tab]:
    names, chosen = version_names(mine.catalog), mine.versions if mine.game else ()
    return [
        Tab("all", _("All versions"), link_to("", {"version": ""}), not chosen),
        *(
            Tab(slug, names[slug], link_to("", {"version": slug}), slug in chosen)
            for slug in offered
        ),
    ]


def _other_names(record: Named, language: str) -> list[tuple[str, str]]:
    names = {"en": record.name, **record.names}
    codes = {name: code for code, name in reversed(names.items())}
    own = record.name_in(language)
    return [(code, name) for code, name in names.items() if name != own and codes[name] == code]


def _moved(request: HttpRequest, record: Named) -> HttpResponse:
    address, others = path_of(record), request.GET.copy()
    others.pop(PACK, None)
    if query := others.urlencode()[:1000]:
        address += ("&" if "?" in address else "?") + query
    response = HttpResponsePermanentRedirect(address)
    patch_cache_control(response, no_cache=True)  # an admin may rename it back
    return response
