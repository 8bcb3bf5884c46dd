"""The spread solver."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battlecalc.engine.calculation import Side
from battlecalc.engine.solver.goals import Goal, Kind
from battlecalc.pages.shared.wording import pokemon_name
from battlecalc.pages.solve.answer import GoalResult, answer
from battlecalc.pages.solve.form import GOAL_NUMBERS, SolveForm
from dex.stats import MAX_TOTAL_EVS, STAT_KEYS, Stats
from dex.records import Nature
from dex.web.labels import STAT_ABBREVIATIONS
from dex.web.language import active_language
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, live_page
from dex.web.numbers import chance
from dex.web.query import query_string


@costs(Cost.HEAVY)
@computes_only
def solver(request: HttpRequest) -> HttpResponse:
    goals = {"goal_names": [f"goal{number}" for number in GOAL_NUMBERS]}
    return live_page(
        request, SolveForm.for_page(request), "solve/solve", _results, lambda form: goals
    )


class Spread(NamedTuple):
    nature: Nature
    evs: Stats
    stats: Stats
    total: int
    left: int
    link: str


def _results(form: SolveForm) -> dict[str, Any]:
    solved, results, level = answer(form)
    meets_any = not all(each.miss for each in results)
    return {
        "goals": [_row(each) for each in results],
        "all_met": not any(each.miss for each in results),
        "has_evs": solved is not None,
        "spread": _spread(form, solved, results[0]) if solved and meets_any else None,
        "level": level,
        "level_link": _link(form, results[0], {"a-level": level}) if level else "",
    }


def _spread(form: SolveForm, solved: Side, first: GoalResult) -> Spread:
    nature, evs = solved.pokemon.nature, solved.pokemon.evs
    changes = {f"a-ev_{key}": ev or None for key, ev in evs.by_key().items()}
    link = _link(form, first, {**changes, "a-nature": nature.slug}, solved)
    # EVs count in fours.
    left = (MAX_TOTAL_EVS - sum(evs)) // 4 * 4
    return Spread(nature, evs, solved.fighter.stats, sum(evs), left, link)


def _link(
    form: SolveForm, first: GoalResult, changes: dict[str, Any], solved: Side | None = None
) -> str:
    """The calculator, on the first goal's foe and move."""
    goal = first.goal
    params = form.matchup_params(form.inputs.goals[first.number - 1].foe) | changes
    params |= dict.fromkeys(f"a-stat_{key}" for key in STAT_KEYS)
    params["a-hp"] = solved.fighter.hp if solved and form.inputs.a.hp else None
    side, attacker = ("b", goal.calculation.b) if goal.kind is Kind.SURVIVE else ("a", form.own)
    if goal.attack and goal.attack in attacker.attacks:
        params["show"] = f"{side}{attacker.attacks.index(goal.attack) + 1}"
    return query_string(params)


def _row(result: GoalResult) -> dict[str, Any]:
    goal, miss = result.goal, result.miss
    row = {
        "title": _title(goal),
        "before": _score(goal, result.score_before),
        "after": _score(goal, result.score),
        "met": goal.is_met_by(result.score),
        "level": result.lowest_level,
        "miss": "",
    }
    if miss:
        message = (
            _("No spread does it. The nearest is %(score)s.")
            if miss.alone
            else _("Not together with the goals that are met. The nearest is %(score)s.")
        )
        row["miss"] = message % {"score": _score(goal, miss.best_score)}
    return row


def _title(goal: Goal) -> str:
    foe = pokemon_name(goal.calculation.b.pokemon)
    if not goal.attack:
        return _("Outspeed %(foe)s") % {"foe": foe}
    facts = {"foe": foe, "move": goal.attack.move.name_in(active_language()), "turns": goal.turns}
    if goal.kind is Kind.SURVIVE:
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


def _score(goal: Goal, score: float) -> str:
    return chance(score) if goal.attack else _("%(lead)s Speed") % {"lead": f"{score:+.0f}"}
