"""`GET /api/v1/stats`."""

from typing import TypedDict

from battlecalc.engine.raising.stat_breakdown import EvUse, StatBreakdown, ev_use
from battlecalc.pages.stats.form import StatsForm
from battlecalc.presenters.replies import by_stat
from dex.stats import Stat
from dex.web.api import api
from dex.web.costs import Cost, costs


class StatsReply(TypedDict):
    rules: str
    stats: dict[str, int]
    layers: dict[str, StatBreakdown]
    evs: dict[str, EvUse] | None
    warnings: list[str]


@costs(Cost.LIGHT)
@api(StatsForm)
def stats(form: StatsForm) -> StatsReply:
    """A Pokémon's stats, what each input adds to them, and the EVs that add nothing."""
    layers = form.layers()
    return StatsReply(
        rules=form.inputs.rules,
        stats=by_stat(each.total for each in layers),
        layers=by_stat(layers),
        evs=by_stat(ev_use(form.pokemon, stat) for stat in Stat) if form.has_evs else None,
        warnings=form.warnings + form.notes,
    )
