"""The page that takes a Pokémon's stats apart."""

from itertools import accumulate
from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.raising.stat_breakdown import StatBreakdown, ev_use
from battlecalc.pages.stats.form import StatsForm
from battlecalc.pages.tool_forms.links import calculator_link
from battlecalc.presenters.stat_formulas import cartridge_formula, reloaded_formula
from dex.stats import MAX_TOTAL_EVS, Stat
from dex.web.charts import Segment
from dex.web.costs import Cost, costs
from dex.web.labels import STAT_NAMES
from dex.web.links import link_to
from dex.web.live import computes_only, live_page


@costs(Cost.LIGHT)
@computes_only
def stats(request: HttpRequest) -> HttpResponse:
    return live_page(request, StatsForm.for_page(request), "stats/stats", _results)


def _results(form: StatsForm) -> dict[str, Any]:
    pokemon, layers = form.pokemon, form.layers()
    longest = max(each.total - min(0, each.nature) for each in layers)
    uses = [(STAT_NAMES[stat], ev_use(pokemon, stat)) for stat in Stat if pokemon.evs[stat]]
    wanted = {f"want_{key}": ev or None for key, ev in pokemon.evs.by_key().items()}
    return {
        "pokemon": pokemon,
        "rows": [
            {
                "name": STAT_NAMES[stat],
                "total": each.total,
                "bar": _bar(each, longest),
                "base": each.base,
                "added": [
                    f"{value:+}".replace("-", "−") if value else ""
                    for value in (
                        (each.iv, each.ev, each.nature) if form.has_evs else (each.iv, each.ntv)
                    )
                ],
                "formula": _formula(form, stat),
            }
            for stat, each in zip(Stat, layers, strict=True)
        ],
        "ev_total": sum(pokemon.evs),
        "ev_share": sum(pokemon.evs) / MAX_TOTAL_EVS,
        "wasteful": [(name, use) for name, use in uses if use.wasted],
        "link": calculator_link(form, pokemon),
        "training_link": link_to("/evs/", wanted),
    }


def _bar(layers: StatBreakdown, longest: int) -> list[Segment]:
    parts = (layers.base, layers.iv, layers.ev + layers.ntv, layers.nature)
    base, iv, trained, total = (each / longest for each in accumulate(parts))
    return [
        Segment(0, base, "series-4"),
        Segment(base, iv, "series-1"),
        Segment(iv, trained, "series-2"),
        Segment(trained, total, "series-3"),
        Segment(total, trained, "lost"),
    ]


def _formula(form: StatsForm, stat: Stat) -> str:
    pokemon = form.pokemon
    base, level = pokemon.species.base_stats[stat], pokemon.level
    if form.has_evs:
        nature = pokemon.nature.percent(stat)
        return cartridge_formula(stat, base, pokemon.ivs[stat], pokemon.evs[stat], level, nature)
    ntv = None if form.inputs.beta else pokemon.ntvs[stat]
    return reloaded_formula(stat, base, pokemon.rivs[stat], ntv, level)
