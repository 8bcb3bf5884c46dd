from contextlib import suppress
from random import Random

import pytest

from battlecalc.engine.opponents.lines import read_line
from battlecalc.engine.policies.plan import (
    Answer,
    Caution,
    Plan,
    PlanStep,
    Role,
    Shuttle,
    Temper,
    When,
)
from battlecalc.engine.policies.plan_text import BadPlan, read_plan, write_plan
from battlecalc.engine.search.candidates import Candidates
from benchmarks.drawn_fights import drawn_fight
from tests.battles import CATALOG

EVERY_PART = "p1_l2_k13_e4_mh_t1.s3_f1.2b-3u4a45-1h50-2t1-4k.3s-1x2_f3.o1-2.4.d2"


def test_the_format_keeps_its_meaning():
    steps = (PlanStep(2, When.STAGE, 4, 45), PlanStep(0, When.HP, 50), PlanStep(1, When.TURNS, 1))
    first = Role(1, (*steps, PlanStep(3, When.FINISH)), Caution.BOLD)
    second = Role(2, (PlanStep(0, When.ITEM, 2),), Caution.TO_THE_END)
    third = Answer((Role(3),), Role(0, (PlanStep(1),)), Shuttle(drains=1))
    plan = Plan(
        (1,),
        (Answer((first, second)), Answer(), third),
        read_line("1.s3"),
        (0, 2),
        (3,),
        Temper.HURRIED,
    )
    assert read_plan(EVERY_PART) == read_plan(f" {EVERY_PART.upper()}\n") == plan
    assert write_plan(plan) == EVERY_PART


@pytest.mark.parametrize("seed", range(3))
def test_every_plan_that_the_search_can_make_reads_back(seed):
    battle, rng = drawn_fight(CATALOG, seed).battle(0), Random(seed)
    battle.sides[0].bag["x-attack"] = 3
    candidates = Candidates(battle, 1)
    for answer in rng.sample(candidates.first_ideas() + candidates.shuttles(), 30):
        for _change in range(12):
            plan = Plan().with_answer(1, answer)
            assert read_plan(write_plan(plan)) == plan
            answer = candidates.variation(answer, rng)


@pytest.mark.parametrize(
    "text",
    ["", "p2", "p1_l7", "p1_f1", "p1_f1.o1", "p1_f1.1.1", "p1_f1.1-5", "p1_f1.1.d1", "p1_t9"],
)
def test_what_is_no_plan_is_refused(text):
    with pytest.raises(BadPlan):
        read_plan(text)


def test_damaged_text_is_refused_or_read_as_a_plan_that_can_be_written():
    rng, read = Random(0), 0
    for _try in range(2000):
        at = rng.randrange(len(EVERY_PART))
        text = EVERY_PART[:at] + rng.choice("0179abdiotx._-é") + EVERY_PART[at + rng.randrange(3) :]
        with suppress(BadPlan):
            plan, read = read_plan(text), read + 1
            assert read_plan(write_plan(plan)) == plan
    assert read
