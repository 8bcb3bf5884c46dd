"""The spread solver."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battlecalc.engine.calculation import Side
from battlecalc.engine.solver.goals import Goal, Kind
from battlecalc.pages.shared.wording import pokemon_name
from battlecalc.pages.solve.answer import GoalResult, answer
from battlecalc.pages.solve.form import GOAL_NUMBERS, SolveForm
from dex.stats import MAX_TOTAL_EVS, STAT_KEYS, Stat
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


def _results(form: SolveForm) -> dict[str, Any]:
    solved, results, level = answer(form)
    context: dict[str, Any] = {
        "goals": [_row(each) for each in results],
        "all_met": not any(each.miss for each in results),
        "level": level,
    }
    if level:
        context["level_link"] = _link(form, results[0], {"a-level": level})
    context["has_evs"] = bool(solved)
    if solved and not all(each.miss for each in results):
        pokemon = solved.pokemon
        spread = {f"a-ev_{key}": ev or None for key, ev in pokemon.evs.by_key().items()}
        context |= {
            "pokemon": pokemon,
            "total": sum(pokemon.evs),
            "left": (MAX_TOTAL_EVS - sum(pokemon.evs)) // 4 * 4,
            "stats": [
                (STAT_ABBREVIATIONS[s], pokemon.evs[s], solved.fighter.stats[s]) for s in Stat
            ],
            "apply_link": _link(
                form, results[0], spread | {"a-nature": pokemon.nature.slug}, solved
            ),
        }
    return context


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
