"""Speed tiers."""

from itertools import groupby
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.analysis.speed_tiers import SpeedTier
from battlecalc.engine.pokemon import Pokemon
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.speed.form import Runner, SpeedForm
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
    by_speed = groupby(form.runners, key=lambda runner: runner.pace.speed)
    return {
        "tiers": [Tier(speed, _entries(list(runners))) for speed, runners in by_speed],
        "standings": [(each, _boost(each.runner.pace)) for each in form.standings()],
    }


def _entries(runners: list[Runner]) -> list[Entry]:
    entries: dict[object, Entry] = {}
    for place, (pace, pokemon, ready) in enumerate(runners):
        key = (pokemon.species, pace.cause) if ready else place
        entry = entries.setdefault(key, Entry(pokemon, _boost(pace), []))
        if ready:
            entry.sets.append(ready)
    return list(entries.values())


def _boost(pace: SpeedTier) -> str:
    if not pace.cause:
        return ""
    name = pace.cause.name_in(active_language())
    return f"+{pace.stages} {name}" if pace.stages else name
