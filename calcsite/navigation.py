"""The site's sections and their pages, and what else every page's frame needs."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

from django.http import HttpRequest

from dex.lazy_translation import gettext_lazy
from dex.records import Site
from dex.web.params import Label
from dex.web.query import query_string
from dex.web.request import catalog_for


@dataclass(frozen=True)
class Page:
    path: str
    title: Label
    pages: tuple["Page", ...] = ()
    key: str = ""  # of the section or the rule set whose hiding takes it off the site

    def href(self, rules: str | None, fight: str = "") -> str:
        """Its address, with the visitor's fight or rule set if the page takes that."""
        if fight and self.path in FIGHT_PATHS:
            offered = RULE_SETS.get(self.path, ())
            kept = [(n, text) for n, text in parse_qsl(fight) if n != "rules" or text in offered]
            return f"{self.path}?{query_string(dict(kept))}"
        return f"{self.path}?rules={rules}" if rules in RULE_SETS.get(self.path, ()) else self.path


_EVERY_RULE_SET = ("cartridge", "limbo", "reloaded")
_WITHOUT_RELOADED = ("cartridge", "limbo")
_CALCULATORS = (
    *("/calc/", "/grid/", "/versus/", "/speed/", "/weaknesses/"),
    *("/sequence/", "/solve/", "/reverse/"),
)
# The pages that are views of one fight: see static/js/fight.js.
FIGHT_PATHS = (*_CALCULATORS, "/battle/", "/play/", "/plan/")
# The rule sets that each page offers.
RULE_SETS = {
    **dict.fromkeys((*_CALCULATORS, "/stats/"), _EVERY_RULE_SET),
    **dict.fromkeys(("/battle/", "/play/", "/plan/", "/catch/", "/flee/"), _WITHOUT_RELOADED),
}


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
        "rule_sets_by_path": RULE_SETS,
        "fight_paths": FIGHT_PATHS,
        "versions": catalog.versions,
        "chosen_rules": request.GET.get("rules"),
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
