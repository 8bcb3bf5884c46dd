"""The site's sections and their pages, and what else every page's frame needs."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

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
        _("Calculator"),
        (
            Page("/calc/", _("Damage")),
            Page("/grid/", _("Match-up grid")),
            Page("/versus/", _("One against all")),
            Page("/speed/", _("Speed tiers")),
            Page("/weaknesses/", _("Weaknesses")),
            Page("/sequence/", _("Sequence")),
            Page("/solve/", _("Spread solver")),
            Page("/reverse/", _("From the damage")),
            Page("/box/", _("My box")),
        ),
    ),
    Page(
        "/battle/",
        _("Battle"),
        (
            Page("/battle/", _("Simulate")),
            Page("/play/", _("Play")),
            Page("/plan/", _("Plan the fight")),
        ),
        "battle",
    ),
    Page(
        "/run/",
        _("My run"),
        (Page("/run/", _("Next fight")), Page("/run/places/", _("Encounters"))),
        "run",
    ),
    Page(
        "/dex/",
        _("Pokédex"),
        (
            Page("/dex/", _("Pokémon")),
            Page("/moves/", _("Moves")),
            Page("/abilities/", _("Abilities")),
            Page("/items/", _("Items")),
            Page("/types/", _("Types")),
            Page("/natures/", _("Natures")),
            Page("/locations/", _("Locations")),
            Page("/trainers/", _("Trainers")),
            Page("/compare/", _("Compare")),
        ),
    ),
    Page(
        "/catch/",
        _("Tools"),
        (
            Page("/catch/", _("Catching")),
            Page("/flee/", _("Fleeing")),
            Page("/stats/", _("Stats")),
            Page("/ivs/", _("IV finder")),
            Page("/evs/", _("EV training")),
            Page("/breed/", _("Breeding")),
            Page("/ntvs/", _("NTV finder"), key="reloaded"),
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
