"""A side's best move, as the grid and the ranking show it."""

from typing import NamedTuple

from battlecalc.engine.analysis.duel import MoveSummary
from battlecalc.presenters import move_wording
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.charts import Bar
from dex.web.numbers import chance, span


class BestLine(NamedTuple):
    move: str
    percent: str = ""
    odds: move_wording.Odds = move_wording.Odds("")
    bar: Bar = ()
    critical_danger: bool = False
    is_lethal: bool = False
    is_once_only: bool = False
    whole_percent: str = ""


def best_line(best: MoveSummary | None) -> BestLine:
    if not best:
        return BestLine(_("No damage"))
    exchange = best.exchange
    (low, high), full_hp = exchange.use.damage_range(), exchange.target.stats.hp
    return BestLine(
        exchange.attack.move.name_in(active_language()),
        move_wording.percent_span(low, high, full_hp),
        move_wording.odds(exchange, best.verdict),
        move_wording.damage_bar(exchange),
        best.critical_danger,
        best.is_lethal,
        move_wording.is_once_only(exchange),
        span(100 * low // full_hp, 100 * high // full_hp) + "%",
    )


def move_order(first_chance: float) -> str:
    if first_chance in (0, 1):
        return _("moves first") if first_chance else _("moves second")
    if first_chance == 0.5:
        return _("Speed tie")
    return _("first %(chance)s of the time") % {"chance": chance(first_chance)}
