"""From a goal of the solver to the calculator."""

from dataclasses import replace

from battlecalc.engine.calculation import Side
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.solver.goals import GoalKind
from battlecalc.pages.solve.answer import GoalResult
from battlecalc.pages.solve.form import SolveForm
from dex.stats import STAT_KEYS
from dex.web.query import query_string


def calculator_link(
    form: SolveForm, result: GoalResult, solved: Side | None = None, level: int | None = None
) -> str:
    """The query string for the goal's own foe and move, with a spread or a level applied."""
    goal = result.goal
    params: dict[str, object] = {**form.matchup_params(form.inputs.goals[result.number - 1].foe)}
    params |= dict.fromkeys(f"a-stat_{key}" for key in STAT_KEYS)
    own = solved or form.own
    if solved:
        params["a-nature"] = solved.pokemon.nature.slug
        params |= {f"a-ev_{key}": ev or None for key, ev in solved.pokemon.evs.by_key().items()}
    if level:
        params["a-level"] = level
        own = own.rebuilt(replace(own.pokemon, level=level), form.rules, form.field)
    params["a-hp"] = own.fighter.hp if form.inputs.a.hp else None
    if goal.attack:
        side, attacker = ("b", goal.calculation.b) if goal.kind is GoalKind.SURVIVE else ("a", own)
        params |= _showing(goal.attack, side, attacker)
    return query_string(params)


def _showing(attack: Attack, side: str, attacker: Side) -> dict[str, object]:
    """A move that the attacker lacks takes its first empty slot, or else its last."""
    attacks = attacker.attacks
    if attack in attacks:
        return {"show": f"{side}{attacks.index(attack) + 1}"}
    slot = attacks.index(None) + 1 if None in attacks else len(attacks)
    name = f"{side}-move{slot}"
    options = dict.fromkeys(f"{name}_{option}" for option in ("n", "boosted", "power", "type"))
    return {**options, name: attack.move.slug, "show": f"{side}{slot}"}
