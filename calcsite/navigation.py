"""What every page's frame needs: the menus above all."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest

from dex.catalog import Catalog
from dex.imports.game_file import MAX_FILE_BYTES
from dex.packs import store
from dex.packs.overlay import name_of_pack
from dex.records import Site
from dex.web.links import DESTINATIONS, settings_in
from dex.web.macros import macros
from dex.web.request import catalog_for
from dex.web.sections import SECTIONS, Page, offered_sections
from dex.web.spoilers import can_spoil, topic_veil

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
        "site_revision": catalog.site_catalog.revision,
        "pack": _pack_in_use(catalog),
        "page_veil": _page_veil(request, catalog),
        "own_versions": catalog.site_catalog.versions,
        "published_packs": store.published_names(catalog),
        "pack_limits": _pack_limits(),
    }


class PackInUse(NamedTuple):
    id: str
    name: str
    can_spoil: bool


class PackLimits(NamedTuple):
    megabytes: int
    a_day: int
    days: int


def _pack_in_use(catalog: Catalog) -> PackInUse | None:
    name = name_of_pack(catalog)
    return PackInUse(catalog.pack_id, name, can_spoil(catalog)) if name else None


def _page_veil(request: HttpRequest, catalog: Catalog) -> str:
    """All that the guide to a randomised game's changes says is a spoiler."""
    if request.path != "/changes/":
        return ""
    veil = topic_veil("changes")._replace(part="page")
    html: str = macros("packs/veil.jinja").veils(catalog, [veil])
    return html


def _pack_limits() -> PackLimits | None:
    """None if the host has turned visitors' packs off."""
    limits = PackLimits(MAX_FILE_BYTES >> 20, store.MOST_NEW_PACKS, settings.PACK_DAYS)
    return limits if settings.VISITORS_PACKS else None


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
