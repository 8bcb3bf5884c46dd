"""What every page's frame needs: the menus above all."""

import json
from functools import lru_cache
from typing import Any

from django.http import HttpRequest

from dex.records import Site
from dex.web.links import DESTINATIONS, settings_in
from dex.web.request import catalog_for
from dex.web.sections import SECTIONS, Page, offered_sections

_DESTINATIONS_AS_JSON = json.dumps({path: each._asdict() for path, each in DESTINATIONS.items()})


@lru_cache(maxsize=4)
def hidden_paths(site: Site) -> tuple[str, ...]:
    offered = _paths(offered_sections(site))
    return tuple(path for path in _paths(SECTIONS) if path not in offered)


def _paths(sections: tuple[Page, ...]) -> list[str]:
    return [page.path for section in sections for page in section.pages or (section,)]


OPTIONAL_PATHS = tuple(_paths(tuple(section for section in SECTIONS if section.key)))


def navigation(request: HttpRequest) -> dict[str, Any]:
    """The context processor of the public pages."""
    catalog = catalog_for(request)
    return {
        "site": catalog.site,
        "has_unknown_effects": catalog.has_unknown_effects,
        "navigation": _menus(request, catalog.site),
        "destinations": _DESTINATIONS_AS_JSON,
        "versions": catalog.versions,
        "settings": settings_in(request.GET.dict()),
        "revision": catalog.revision,
    }


def _menus(request: HttpRequest, site: Site) -> dict[str, Any]:
    """The sections, and which of them and of their pages the request is for."""
    sections = offered_sections(site)
    here = (
        (section, page)
        for section in sections
        for page in section.pages or (section,)
        if request.path.startswith(page.path)
    )
    section, page = max(here, key=lambda pair: len(pair[1].path), default=(None, None))
    return {"sections": sections, "section": section, "page": page}
