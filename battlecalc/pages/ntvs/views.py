"""The page for Reloaded's NTVs, and for what moves its IVs."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.pokemon import MAX_RIV, Pokemon
from battlecalc.engine.raising.talents import NTVS, TalentReading
from battlecalc.pages.ntvs.form import NtvsForm
from battlecalc.pages.tool_forms.links import calculator_link
from battlecalc.presenters.misfits import ntv_problem
from battlecalc.presenters.stat_formulas import reloaded_formula
from battlecalc.presenters.tool_numbers import scale
from dex.stats import Stat, Stats
from dex.web.costs import Cost, costs
from dex.web.labels import STAT_NAMES
from dex.web.live import computes_only, live_page
from dex.web.numbers import chance, decimal, ranges, span


@costs(Cost.LIGHT)
@computes_only
def ntv_finder(request: HttpRequest) -> HttpResponse:
    return live_page(request, NtvsForm.for_page(request), "ntvs/ntvs", _results)


def _results(form: NtvsForm) -> dict[str, Any]:
    found, last = form.ntvs(), form.readings[-1]
    context = {
        "reading": last,
        "link": "",
        "is_exact": False,
        "outlooks": [],
        "is_blank": not any(any(each.stats) for each in form.readings),
        "rows": [_row(last, stat, found[stat]) for stat in Stat],
        "problems": [ntv_problem(form.readings, stat) for stat in Stat if not found[stat]],
    }
    if not last.rivs:
        return context
    if all(found):
        lowest = Stats._make(each[0] for each in found)
        pokemon = Pokemon(last.species, last.level, rivs=last.rivs, ntvs=lowest)
        context["link"] = calculator_link(form, pokemon, {"rules": "reloaded"})
        context["sent"] = " / ".join(map(str, lowest))
    outlooks = zip(STAT_NAMES.values(), last.rivs, form.iv_chances(), strict=True)
    return context | {
        "outlooks": [_outlook(*each) for each in outlooks],
        "lacking": MAX_RIV * len(Stat) - sum(last.rivs),
    }


def _row(reading: TalentReading, stat: Stat, ntvs: list[int]) -> dict[str, Any]:
    base = reading.species.base_stats[stat]
    riv: int | str = reading.rivs[stat] if reading.rivs else "IV"
    return {
        "name": STAT_NAMES[stat],
        "values": ranges(ntvs),
        "scale": scale(ntvs, NTVS),
        "span": span(*reading.span(stat)),
        "formula": reloaded_formula(stat, base, riv, "NTV", reading.level),
        "seen": reading.stats[stat],
    }


def _outlook(name: object, now: int, chances: list[float]) -> dict[str, Any]:
    return {
        "name": name,
        "now": now,
        "mean": decimal(sum(iv * each for iv, each in enumerate(chances))),
        "chances": [(str(iv), chance(each)) for iv, each in enumerate(chances) if each],
    }
