"""Speed tiers."""

from itertools import groupby
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.analysis.speed_tiers import SpeedTier
from battlecalc.engine.pokemon import Pokemon
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.speed.form import RankedSet, SpeedForm
from dex.records import ReadySet
from dex.translation import active_language
from dex.web.costs import Cost, costs
from dex.web.live import computes_only


class Entry(NamedTuple):
    """One of mine, or the sets of one species that reach a Speed in the same way."""

    pokemon: Pokemon
    boost: str
    sets: list[ReadySet]


class Tier(NamedTuple):
    speed: int
    entries: list[Entry]

    @property
    def has_mine(self) -> bool:
        return any(not entry.sets for entry in self.entries)


@costs(Cost.HEAVY)
@computes_only
def speed(request: HttpRequest) -> HttpResponse:
    return fight_page(request, SpeedForm.for_page(request), "speed/speed", _results)


def _results(form: SpeedForm) -> dict[str, Any]:
    by_speed = groupby(form.ranked_sets, key=lambda ranked: ranked.tier.speed)
    return {
        "tiers": [Tier(speed, _entries(list(ranked_sets))) for speed, ranked_sets in by_speed],
        "standings": [(each, _boost(each.ranked.tier)) for each in form.standings()],
    }


def _entries(ranked_sets: list[RankedSet]) -> list[Entry]:
    entries: dict[object, Entry] = {}
    for place, (tier, pokemon, ready) in enumerate(ranked_sets):
        key = (pokemon.species, tier.cause) if ready else place
        entry = entries.setdefault(key, Entry(pokemon, _boost(tier), []))
        if ready:
            entry.sets.append(ready)
    return list(entries.values())


def _boost(tier: SpeedTier) -> str:
    if not tier.cause:
        return ""
    name = tier.cause.name_in(active_language())
    return f"+{tier.stages} {name}" if tier.stages else name
