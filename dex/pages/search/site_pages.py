"""Finds the site's own pages, by their titles and by what people call their subjects."""

import re
from typing import NamedTuple

from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.lazy_translation import gettext_lazy
from dex.translation import active_language, use_language
from dex.web.links import link_to
from dex.web.params import Label
from dex.web.query import parse_query
from dex.web.sections import Page, offered_sections

_SHORTEST_START = 3  # of a word that is still being typed
_BOSSES = "/trainers/?bosses=1"
_NOT_IN_THE_MENUS = (
    Page(_BOSSES, gettext_lazy("Gym leaders and other bosses")),
    Page("/changes/", gettext_lazy("Changes from the original games")),
    Page("/api/", "API"),
)
_SUBJECTS: dict[str, Label] = {
    "/calc/": gettext_lazy("damage calculator, calc, rolls, KO odds, critical hit"),
    "/grid/": gettext_lazy("my team against a trainer, party, matchups"),
    "/versus/": gettext_lazy("counters, checks, threats"),
    "/speed/": gettext_lazy("who moves first, outspeed"),
    "/weaknesses/": gettext_lazy("team weaknesses, resistances, coverage"),
    "/sequence/": gettext_lazy("several moves in a row, combo"),
    "/solve/": gettext_lazy("EV spread, EVs to survive or outspeed"),
    "/reverse/": gettext_lazy("reverse calculator, the foe’s stats from its damage"),
    "/box/": gettext_lazy("saved sets and teams, Showdown paste, import, export"),
    "/battle/": gettext_lazy("battle simulator, odds of winning"),
    "/play/": gettext_lazy("play a battle against a trainer’s AI"),
    "/plan/": gettext_lazy("battle planner, strategy, beat a gym leader"),
    "/run/": gettext_lazy("Nuzlocke tracker, load a save file (.sav), save state, level cap"),
    "/run/places/": gettext_lazy("Nuzlocke first encounters, duplicates clause, Repel"),
    "/dex/": gettext_lazy("Pokédex, species, base stats, evolutions, learnsets"),
    "/moves/": gettext_lazy("attacks, power, accuracy"),
    "/items/": gettext_lazy("held items, TMs, HMs, berries, prices, shops"),
    "/types/": gettext_lazy("type chart, effectiveness, coverage"),
    "/locations/": gettext_lazy("places, routes, wild encounters"),
    "/catch/": gettext_lazy("catch rate calculator, capture, Poké Balls"),
    "/flee/": gettext_lazy("run away, escape"),
    "/stats/": gettext_lazy("stat calculator, Hidden Power"),
    "/ivs/": gettext_lazy("IV calculator, IVs from stats, Hidden Power"),
    "/evs/": gettext_lazy("EVs, effort values, vitamins, where to train"),
    "/breed/": gettext_lazy("eggs, Day Care, inheritance, hatching"),
    "/go/": gettext_lazy("Pokémon GO, PvP, Great, Ultra and Master League, IV rank"),
    _BOSSES: gettext_lazy("Elite Four, Champion, rival, boss"),
}


class PageHit(NamedTuple):
    path: str
    title: str
    subjects: str
    is_exact: bool  # Each word that was typed is a whole word of the page's.


def find_pages(catalog: Catalog, text: str) -> list[PageHit]:
    """In the active language or in English. Those with the words in their title come first."""
    typed, ranked = _words(text), []
    for page, title, every in catalog.memo(
        ("site pages", active_language()), lambda: _index(catalog)
    ):
        if typed and all(_begins_any(word, every) for word in typed):
            subjects = str(_SUBJECTS.get(page.path, ""))
            hit = PageHit(_address(page), str(page.title), subjects, is_exact=typed <= every)
            ranked.append(((not hit.is_exact, not typed <= title), hit))
    return [hit for _rank, hit in sorted(ranked, key=lambda pair: pair[0])]


def _address(page: Page) -> str:
    path, _mark, query = page.path.partition("?")
    return link_to(path, parse_query(query))


def _index(catalog: Catalog) -> list[tuple[Page, set[str], set[str]]]:
    """Each page with the words of its title, and all of its words."""
    listed = {
        page.path: (page, section.title if page.path == section.path else "")
        for section in offered_sections(catalog.site)
        for page in section.pages or (section,)
    }.values()
    return [
        (page, _words_of(page.title, section), _words_of(page.title, section, subjects))
        for page, section in [*listed, *((page, "") for page in _NOT_IN_THE_MENUS)]
        for subjects in [_SUBJECTS.get(page.path, "")]
    ]


def _words_of(*labels: Label) -> set[str]:
    with use_language("en"):
        english = " ".join(map(str, labels))
    return _words(" ".join([english, *map(str, labels)]))


def _words(text: str) -> set[str]:
    """Folded, and without a plural's "s"."""
    return {fold(word).removesuffix("s") for word in re.findall(r"\w+", text)} - {""}


def _begins_any(word: str, words: set[str]) -> bool:
    if len(word) < _SHORTEST_START:
        return word in words
    return any(each.startswith(word) for each in words)
