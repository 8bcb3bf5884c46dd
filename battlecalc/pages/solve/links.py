"""From a goal of the solver to the calculator."""

from dataclasses import replace

from battlecalc.engine.calculation import Side
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.solver.goals import GoalKind
from battlecalc.fight.model import Fight
from battlecalc.pages.fight_form.writing import fight_params
from battlecalc.pages.solve.answer import GoalResult
from battlecalc.pages.solve.form import SolveForm
from dex.web.links import link_to


def calculator_link(
    form: SolveForm, result: GoalResult, solved: Side | None = None, level: int | None = None
) -> str:
    """The same fight against the goal's own foe and move, with a spread or a level applied."""
    goal, own = result.goal, solved or form.own
    if level:
        own = own.rebuilt(replace(own.pokemon, level=level), form.rules, form.field)
    fight, mine = _facing(form, form.inputs.goals[result.number - 1].foe), form.fight.a.active
    applied = mine._replace(
        pokemon=replace(own.pokemon, species=mine.pokemon.species),
        hp=own.fighter.hp if mine.hp else None,
    )
    fight = fight._replace(a=fight.a.with_active(applied))
    params: dict[str, object] = {**fight_params(fight, form.pasted_teams())}
    if goal.attack:
        side, attacker = ("b", goal.calculation.b) if goal.kind is GoalKind.SURVIVE else ("a", own)
        params |= _showing(goal.attack, side, attacker)
    return link_to("/calc/", params)


def _facing(form: SolveForm, letter: str) -> Fight:
    """One of the further foes comes in as a guest, so that the foe's party and trainer stay."""
    foes, other = form.fight.b, form.party(letter)
    if letter == "b" or (other.team and not foes.team):
        return form.fight_against(letter)
    if not foes.team:
        foes = foes._replace(came_in_as=foes.active)
    visiting = foes.with_guest(other.active._replace(team="", format=""))._replace(
        volatiles=other.volatiles, conditions=other.conditions, badges=other.badges
    )
    return form.fight._replace(b=visiting)


def _showing(attack: Attack, side: str, attacker: Side) -> dict[str, object]:
    """A move that the attacker lacks takes its first empty slot, or else its last."""
    attacks = attacker.attacks
    if attack in attacks:
        return {"show": f"{side}{attacks.index(attack) + 1}"}
    slot = attacks.index(None) + 1 if None in attacks else len(attacks)
    name = f"{side}-move{slot}"
    options = dict.fromkeys(f"{name}_{option}" for option in ("n", "boosted", "power", "type"))
    return {**options, name: attack.move.slug, "show": f"{side}{slot}"}
