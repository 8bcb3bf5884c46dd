"""A side's best move, as the grid and the ranking show it."""

from typing import NamedTuple

from battlecalc.engine.analysis.duel import MoveSummary
from battlecalc.engine.odds.knockout import TURNS
from battlecalc.presenters import move_wording
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.charts import Segment
from dex.web.numbers import chance


class BestLine(NamedTuple):
    move: str
    percent: str = ""
    odds: move_wording.Odds = move_wording.Odds("")
    bar: tuple[Segment, ...] = ()
    critical_danger: bool = False
    is_lethal: bool = False
    hits: str = ""  # Such as "2–3HKO".


def best_line(best: MoveSummary | None) -> BestLine:
    if not best:
        return BestLine(_("No damage"))
    exchange = best.exchange
    low, high = exchange.use.damage_range()
    return BestLine(
        exchange.attack.move.name_in(active_language()),
        move_wording.percent_span(low, high, exchange.target.stats.hp),
        move_wording.odds(exchange, best.verdict),
        move_wording.damage_bar(exchange),
        best.critical_danger,
        best.is_lethal,
        _hits(best),
    )


def _hits(best: MoveSummary) -> str:
    if not best.verdict:
        return f"{TURNS + 1}HKO+"
    turn, on_rolls, _overall = best.verdict
    hits = move_wording.knock_out(best.exchange, turn)
    if on_rolls == 1:
        return hits
    _soonest, latest = best.exchange.turns_on_rolls() or (turn, TURNS + 1)
    return f"{turn}–{latest}HKO" if latest <= TURNS else _("%(hits)s at best") % {"hits": hits}


def pace(first_chance: float) -> str:
    if first_chance in (0, 1):
        return _("moves first") if first_chance else _("moves second")
    if first_chance == 0.5:
        return _("Speed tie")
    return _("first %(chance)s of the time") % {"chance": chance(first_chance)}
