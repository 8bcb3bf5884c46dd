"""The IV finder's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.raising.ivs import (
    Evidence,
    find_ivs,
    hidden_power_powers,
    hidden_power_types,
)
from battlecalc.engine.wild.hidden_stats import IVS
from battlecalc.pages.ivs.form import IvsForm
from battlecalc.pages.tool_forms.links import calculator_link
from battlecalc.presenters.misfits import iv_problems
from battlecalc.presenters.stat_formulas import cartridge_formula
from battlecalc.presenters.tool_numbers import scale
from dex.stats import Stat
from dex.web.costs import Cost, costs
from dex.web.labels import STAT_NAMES
from dex.web.live import computes_only, live_page
from dex.web.numbers import ranges, span


@costs(Cost.LIGHT)
@computes_only
def iv_finder(request: HttpRequest) -> HttpResponse:
    return live_page(request, IvsForm.for_page(request), "ivs/ivs", _results)


def _results(form: IvsForm) -> dict[str, Any]:
    evidence = form.evidence
    finding, last = find_ivs(evidence), evidence.readings[-1]
    context = {
        "reading": last,
        "problems": [],
        "link": "",
        "is_blank": not any(any(each.stats) for each in evidence.readings),
        "rows": [
            {
                "name": STAT_NAMES[stat],
                "values": ranges(finding.ivs[stat]),
                "scale": scale(finding.ivs[stat], IVS),
                "span": span(*evidence.span(last, stat)),
                "formula": _formula(evidence, stat),
                "seen": last.stats[stat],
            }
            for stat in Stat
        ],
    }
    if not finding.spread:
        return context | {"problems": iv_problems(evidence, form.catalog)}
    ivs, evs = finding.spread
    pokemon = Pokemon(last.species, last.level, evidence.nature, ivs=ivs, evs=evs)
    spelled_out = {f"a-iv_{key}": iv for key, iv in ivs.by_key().items()}
    return context | {
        "link": calculator_link(form, pokemon, spelled_out),
        "sent": " / ".join(map(str, ivs)),
        "is_exact": all(len(each) == 1 for each in finding.ivs),
        "power": span(*hidden_power_powers(finding.ivs)),
        "types": [evidence.hidden_power]
        if evidence.hidden_power
        else hidden_power_types(finding.ivs),
    }


def _formula(evidence: Evidence, stat: Stat) -> str:
    reading, percent = evidence.readings[-1], evidence.nature.percent(stat)
    evs: int | str = "EV" if evidence.evs_unknown else reading.evs[stat]
    return cartridge_formula(
        stat, reading.species.base_stats[stat], "IV", evs, reading.level, percent
    )
