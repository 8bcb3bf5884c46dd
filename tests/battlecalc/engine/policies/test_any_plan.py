"""Seeded fights under plans that were made at random."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.battle import choices
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.conditions import Field
from battlecalc.engine.policies.follower import Follower
from battlecalc.engine.policies.plan import NO_ANSWER, NO_PLAN
from battlecalc.engine.policies.plan_text import read_plan, write_plan
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.engine.search.candidates import Candidates
from battlecalc.engine.search.starts import Start
from battlecalc.engine.search.survey import PlanSurvey
from battlecalc.pages.plan.editor import editor_of
from battlecalc.presenters.plan_words import PlanWords
from benchmarks.drawn_fights import drawn_fight

BAG = {"super-potion": 2, "x-attack": 2, "x-speed": 1}
AWKWARD = (
    *("transform", "mimic", "baton-pass", "mean-look", "encore", "disable", "taunt", "torment"),
    *("imprison", "roar", "fly", "hyper-beam", "outrage", "explosion", "perish-song", "spite"),
    *("substitute", "rest", "sleep-talk", "wrap", "bide", "curse"),
)


def awkward_fight(catalog, rng):
    """Everyone also knows a move that limits or changes what can be chosen."""

    def awkward(team):
        entrants = []
        for each in team.entrants:
            moves = (catalog.moves[rng.choice(AWKWARD)], *each.pokemon.moves[: rng.randint(0, 3)])
            pokemon = replace(each.pokemon, moves=tuple(dict.fromkeys(moves)))
            entrants.append(type(each).fresh(pokemon, CARTRIDGE, Field(catalog)))
        return replace(team, entrants=tuple(entrants))

    options = {"doubles": rng.random() < 0.4, "shift": rng.random() < 0.5}
    setup = drawn_fight(catalog, rng.random(), size=rng.randint(2, 4), **options)
    mine, theirs = map(awkward, setup.teams)
    return setup.with_teams(replace(mine, bag=Counter(BAG)), theirs)


def any_plan(battle, rng):
    plan = NO_PLAN
    for foe in range(len(battle.sides[1].team)):
        candidates = Candidates(battle, foe)
        answer = rng.choice([NO_ANSWER, *candidates.shuttles()[:1]])
        for _each in range(rng.randint(0, 6)):
            answer = candidates.variation(answer, rng)
        plan = plan.with_answer(foe, answer)
    return plan


@pytest.mark.parametrize("seed", range(20))
def test_any_plan_is_played_by_the_rules_and_can_be_told_and_changed(catalog, seed):
    rng = Random(seed)
    setup = awkward_fight(catalog, rng)
    plan = any_plan(setup.battle(0), rng)
    assert read_plan(write_plan(plan)) == plan
    follower, moments = Follower(plan, setup.battle(0)), []

    def checked(battle, position):
        choice = follower(battle, position)
        assert choice in choices.legal(battle, position)
        moments.append(battle.clone(Generator(0)))
        return choice

    simulate(setup, seed, turns=30, policy=checked)
    for battle in rng.sample(moments, min(3, len(moments))):
        words = PlanWords(battle, write_plan(plan), PlanSurvey(rollouts=1))
        for told in words.foes():
            assert all(member.hp for member in told.cast)
            rows = editor_of(Start(battle), plan, told.foe.place + 1, words).rows
            assert all(read_plan(option.plan) for row in rows for option in row.options)
