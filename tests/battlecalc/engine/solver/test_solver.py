import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from battlecalc.engine.solver.levels import lowest_levels
from battlecalc.engine.solver.spreads import solve
from battlecalc.pages.reverse.form import ReverseForm
from battlecalc.pages.solve.form import SolveForm
from dex.stats import Stat, Stats
from tests.calculating import attack, valid


def holds(form, goal, pokemon):
    side = form.own.rebuilt(pokemon, form.rules, form.field)
    return goal.is_met_by(goal.score_of(replace(goal.calculation, a=side)))


def brute_force(form):
    """The least total over every nature and every EV at which one of the goals' stats goes up."""
    own, goals = form.own.pokemon, list(form.goals.values())
    stats = sorted({Stat.HP, *(goal.stat() for goal in goals)})
    natures = {tuple(nature.percent(stat) for stat in stats): nature for nature in form.natures()}
    totals = []
    for nature in natures.values():

        @cache
        def built(evs, nature=nature):
            return replace(
                own, nature=nature, evs=Stats._make(dict(evs).get(stat, 0) for stat in Stat)
            )

        @cache
        def met(goal, evs):
            return holds(form, goal, built(evs))

        def steps(stat):
            values = {
                form.rules.stats(built(((stat, ev),)), form.field)[stat]: ev
                for ev in range(252, -1, -4)
            }
            return [(stat, ev) for ev in values.values()]

        wanted = [(goal, (Stat.HP, goal.stat())) for goal in goals]
        for evs in product(*map(steps, stats)):
            if all(
                met(goal, tuple(each for each in evs if each[0] in used)) for goal, used in wanted
            ):
                totals.append(sum(ev for _stat, ev in evs))
    return min((total for total in totals if total <= 510), default=None)


def random_problem(chance):
    level = chance.randint(9, 14)
    named = {
        "rules": chance.choice(["cartridge", "limbo"]),
        "a_species": chance.choice(["machop", "squirtle", "ponyta", "doduo"]),
        "b_species": chance.choice(["growlithe", "poliwag", "mankey"]),
        "a_level": level,
        "b_level": level + chance.randint(0, 2),
        "a_item": chance.choice(["", "oran-berry", "oran-berry", "leftovers"]),
        "b_item": chance.choice(["", "oran-berry"]),
        "a_ability": "none",
        "b_ability": "none",
    }
    for number, kind in enumerate(
        ["survive", chance.choice(["survive", "knock-out", "outspeed"])], 1
    ):
        named |= {
            f"goal{number}": kind,
            f"goal{number}_move": chance.choice(["strength", "dragon-claw", "double-kick"]),
            f"goal{number}_turns": chance.randint(2, 4),
            f"goal{number}_chance": chance.choice([100, 90, 50]),
            f"goal{number}_luck": chance.random() < 0.3,
        }
    return valid(SolveForm, **named)


def test_the_spread_is_as_cheap_as_brute_force_finds():
    chance, outcomes = random.Random(11), []
    for _ in range(30):
        form = random_problem(chance)
        goals = list(form.goals.values())
        (nature, evs), misses = solve(form.own.pokemon, goals, form.natures())
        outcomes.append(None if misses else sum(evs))
        assert outcomes[-1] == brute_force(form)
        pokemon, missed = (
            replace(form.own.pokemon, nature=nature, evs=evs),
            [miss.goal for miss in misses],
        )
        assert all(holds(form, goal, pokemon) for goal in goals if goal not in missed)
    assert None in outcomes
    assert sum(map(bool, outcomes)) >= 5


def test_a_goal_out_of_reach_says_how_near_it_gets():
    form = valid(SolveForm, a_species="snorlax", b_species="jolteon", goal1="outspeed")
    (miss,) = solve(form.own.pokemon, [form.goals[1]], form.natures()).misses
    assert (miss.alone, miss.best_score) == (True, 174 - 296)


def test_goals_that_do_not_fit_together_blame_the_later_one():
    sides = {
        "a_species": "mew",
        "b_species": "mew",
        "b_ev_spe": 252,
        "c_species": "mew",
        "c_nature": "timid",
    }
    goals = {"goal1": "outspeed", "goal2": "knock-out", "goal2_move": "strength", "goal2_turns": 4}
    form = valid(SolveForm, b_hp=312, **sides, **goals)
    (miss,) = solve(form.own.pokemon, list(form.goals.values()), form.natures()).misses
    assert (miss.goal, miss.alone) == (form.goals[2], False)
    assert miss.best_score < 1


def test_the_lowest_level_is_the_first_that_meets_every_goal():
    form = valid(
        SolveForm,
        a_species="mudkip",
        b_species="nosepass",
        b_level=15,
        goal1="knock-out",
        goal1_move="water-gun",
        goal1_turns=2,
        goal2="outspeed",
    )
    goals = list(form.goals.values())
    each, together = lowest_levels(goals)
    meets = [
        all(holds(form, goal, replace(form.own.pokemon, level=n)) for goal in goals)
        for n in range(1, 101)
    ]
    assert together == meets.index(True) + 1 == max(each)


@pytest.mark.parametrize("seed", range(8))
def test_working_back_from_the_damage_always_includes_the_true_stat(seed):
    chance = random.Random(seed)
    move, ev, critical = chance.choice(["strength", "surf"]), 4 * chance.randint(0, 63), seed % 2
    foe_attacks = seed % 4 < 2
    stat = {"strength": ("def", "atk"), "surf": ("spd", "spa")}[move][foe_attacks]
    real = attack(move, **{f"{'a' if foe_attacks else 'b'}_ev_{stat}": ev})
    seen = chance.sample(real.use.hit.critical_rolls if critical else real.use.hit.rolls, 3)
    form = valid(
        ReverseForm,
        a_species="mew",
        b_species="mew",
        attacker="b" if foe_attacks else "a",
        move=move,
        critical=critical,
        damage=",".join(map(str, seen)),
    )
    inference = form.inference()
    assert inference.stat.key == stat
    assert 236 + ev // 4 in inference.values
    assert len(inference.values) < 60
    assert ev in inference.fits[1].evs
