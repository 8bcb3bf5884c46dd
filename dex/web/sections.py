"""The site's sections and their pages, for the menus and the search."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from dex.lazy_translation import gettext_lazy
from dex.records import Site
from dex.web.links import destination, link_to
from dex.web.params import Label


@dataclass(frozen=True)
class Page:
    path: str
    title: Label
    pages: tuple["Page", ...] = ()
    key: str = ""  # of the section or the rule set whose hiding takes it off the site
    group: Label = ""  # In the menu, it heads this page and those after it.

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
            Page("/box/", gettext_lazy("My box")),
            Page("/versus/", gettext_lazy("One against all"), group=gettext_lazy("Team building")),
            Page("/speed/", gettext_lazy("Speed tiers")),
            Page("/weaknesses/", gettext_lazy("Weaknesses")),
            Page("/sequence/", gettext_lazy("Sequence"), group=gettext_lazy("Advanced")),
            Page("/solve/", gettext_lazy("Spread solver")),
            Page("/reverse/", gettext_lazy("From the damage")),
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
            Page("/plan/", gettext_lazy("Plan the fight"), key="battle"),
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
