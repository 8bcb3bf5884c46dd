"""The site's sections and their pages, and what else every page's frame needs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from django.http import HttpRequest

from dex.lazy_translation import gettext_lazy
from dex.records import Site
from dex.web.links import DESTINATIONS, destination, link_to, settings_in
from dex.web.params import Label
from dex.web.request import catalog_for


@dataclass(frozen=True)
class Page:
    path: str
    title: Label
    pages: tuple["Page", ...] = ()
    key: str = ""  # of the section or the rule set whose hiding takes it off the site

    def href(self, settings: Mapping[str, str], fight: Mapping[str, str]) -> str:
        """Its address, with the visitor's fight or settings if the page takes them."""
        return link_to(self.path, fight if destination(self.path).is_of_the_fight else {}, settings)


SECTIONS = (
    Page(
        "/calc/",
        gettext_lazy("Calculator"),
        (
            Page("/calc/", gettext_lazy("Damage")),
            Page("/grid/", gettext_lazy("Match-up grid")),
            Page("/versus/", gettext_lazy("One against all")),
            Page("/speed/", gettext_lazy("Speed tiers")),
            Page("/weaknesses/", gettext_lazy("Weaknesses")),
            Page("/sequence/", gettext_lazy("Sequence")),
            Page("/solve/", gettext_lazy("Spread solver")),
            Page("/reverse/", gettext_lazy("From the damage")),
            Page("/box/", gettext_lazy("My box")),
        ),
    ),
    Page(
        "/battle/",
        gettext_lazy("Battle"),
        (
            Page("/battle/", gettext_lazy("Simulate")),
            Page("/play/", gettext_lazy("Play")),
            Page("/plan/", gettext_lazy("Plan the fight")),
        ),
        "battle",
    ),
    Page(
        "/run/",
        gettext_lazy("My run"),
        (
            Page("/run/", gettext_lazy("Next fight")),
            Page("/run/places/", gettext_lazy("Encounters")),
        ),
        "run",
    ),
    Page(
        "/dex/",
        gettext_lazy("Pokédex"),
        (
            Page("/dex/", gettext_lazy("Pokémon")),
            Page("/moves/", gettext_lazy("Moves")),
            Page("/abilities/", gettext_lazy("Abilities")),
            Page("/items/", gettext_lazy("Items")),
            Page("/types/", gettext_lazy("Types")),
            Page("/natures/", gettext_lazy("Natures")),
            Page("/locations/", gettext_lazy("Locations")),
            Page("/trainers/", gettext_lazy("Trainers")),
            Page("/compare/", gettext_lazy("Compare")),
        ),
    ),
    Page(
        "/catch/",
        gettext_lazy("Tools"),
        (
            Page("/catch/", gettext_lazy("Catching")),
            Page("/flee/", gettext_lazy("Fleeing")),
            Page("/stats/", gettext_lazy("Stats")),
            Page("/ivs/", gettext_lazy("IV finder")),
            Page("/evs/", gettext_lazy("EV training")),
            Page("/breed/", gettext_lazy("Breeding")),
            Page("/ntvs/", gettext_lazy("NTV finder"), key="reloaded"),
        ),
        "tools",
    ),
    Page("/go/", "GO", key="go"),
)
_DESTINATIONS_AS_JSON = json.dumps({path: each._asdict() for path, each in DESTINATIONS.items()})


@lru_cache(maxsize=4)
def offered_sections(site: Site) -> tuple[Page, ...]:
    hidden = {*site.hidden_sections, *site.hidden_rules}
    return tuple(
        replace(section, pages=tuple(page for page in section.pages if page.key not in hidden))
        for section in SECTIONS
        if section.key not in hidden
    )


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
