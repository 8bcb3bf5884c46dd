"""The spread solver."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.calculation import Side
from battlecalc.engine.odds.uncounted import Uncounted
from battlecalc.engine.solver.goals import Goal, GoalKind
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.solve.answer import GoalResult, answer
from battlecalc.pages.solve.form import SolveForm
from battlecalc.pages.solve.links import calculator_link
from battlecalc.presenters.move_wording import hedged, pokemon_name
from battlecalc.presenters.omissions import omission_names
from dex.records import Nature
from dex.stats import MAX_TOTAL_EVS, Stats
from dex.translation import active_language, ngettext
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import computes_only
from dex.web.numbers import chance


@costs(Cost.HEAVY)
@computes_only
def solver(request: HttpRequest) -> HttpResponse:
    return fight_page(request, SolveForm.for_page(request), "solve/solve", _results)


class Spread(NamedTuple):
    nature: Nature
    evs: Stats
    stats: Stats
    total: int
    left: int
    link: str


class GoalRow(NamedTuple):
    title: str
    before: str
    after: str
    met: bool
    miss: str
    uncounted: str
    link: str  # The calculator on this goal, with the spread that was found.
    level: int | None
    level_link: str


def _results(form: SolveForm) -> dict[str, Any]:
    solved, results, level = answer(form)
    meets_any = not all(each.miss for each in results)
    applied = solved if meets_any else None
    rows = [_row(form, each, applied) for each in results]
    return {
        "goals": rows,
        "all_met": not any(each.miss for each in results),
        "has_evs": solved is not None,
        "spread": _spread(applied, rows[0].link) if applied else None,
        "level": level,
        "level_link": calculator_link(form, results[0], level=level) if level else "",
    }


def _spread(solved: Side, link: str) -> Spread:
    nature, evs = solved.pokemon.nature, solved.pokemon.evs
    # EVs count in fours.
    left = (MAX_TOTAL_EVS - sum(evs)) // 4 * 4
    return Spread(nature, evs, solved.fighter.stats, sum(evs), left, link)


def _row(form: SolveForm, result: GoalResult, solved: Side | None) -> GoalRow:
    goal, level, miss = result.goal, result.lowest_level, ""
    if result.miss:
        message = (
            _("No spread does it. The nearest is %(score)s.")
            if result.miss.alone
            else _("Not together with the goals that are met. The nearest is %(score)s.")
        )
        miss = message % {"score": _score(goal, result.miss.best_score, result.uncounted)}
    return GoalRow(
        title=_title(goal),
        before=_score(goal, result.score_before, goal.uncounted(goal.calculation)),
        after=_score(goal, result.score, result.uncounted),
        met=goal.is_met_by(result.score),
        miss=miss,
        uncounted=omission_names(result.uncounted.all),
        link=calculator_link(form, result, solved),
        level=level,
        level_link=calculator_link(form, result, level=level) if level else "",
    )


def _title(goal: Goal) -> str:
    foe = pokemon_name(goal.calculation.b.pokemon)
    if not goal.attack:
        return _("Outspeed %(foe)s") % {"foe": foe}
    facts = {"foe": foe, "move": goal.attack.move.name_in(active_language()), "turns": goal.turns}
    if goal.kind is GoalKind.SURVIVE:
        title = ngettext(
            "Survive %(foe)s’s %(move)s",
            "Survive %(turns)s turns of %(foe)s’s %(move)s",
            goal.turns,
        )
    else:
        title = ngettext(
            "Knock out %(foe)s with %(move)s",
            "Knock out %(foe)s in %(turns)s turns of %(move)s",
            goal.turns,
        )
    counting = _("on rolls") if goal.rolls_only else _("with misses and critical hits")
    return f"{title % facts}: {chance(goal.chance)} {counting}"


def _score(goal: Goal, score: float, uncounted: Uncounted) -> str:
    if not goal.attack:
        return _("%(lead)s Speed") % {"lead": f"{score:+.0f}"}
    if goal.kind is GoalKind.SURVIVE:
        # What hastens the knock-out lowers the chance to survive.
        uncounted = Uncounted(sooner=uncounted.later, later=uncounted.sooner)
    return hedged(score, uncounted)
