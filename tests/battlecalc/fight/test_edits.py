"""An edit is a function from a fight to a fight, which needs no form."""

import random

import pytest

from battlecalc.engine.conditions import NO_STAGES, Field
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight import edits, picking
from battlecalc.fight.conversion import setup_of
from battlecalc.fight.model import Fight, Party
from battlecalc.formats.paste import read_paste

TEAM = "Mudkip\nLevel: 14\n- Tackle\n\nTaillow\nLevel: 12\n- Peck\n\nRalts\nLevel: 9\n- Confusion"


@pytest.fixture
def fight(catalog):
    mine = Party.of(read_paste(TEAM, catalog).sets)
    alone = Fight(CARTRIDGE, Field(catalog), mine)
    return picking.pick_trainer(alone, "b", catalog.trainers["emerald-roxanne-1"])


def with_own(fight, hp, stages=NO_STAGES):
    party = fight.a.with_active(fight.a.active.with_hp(hp))
    return fight._replace(a=party._replace(volatiles=party.volatiles._replace(stages=stages)))


def test_the_one_that_leaves_keeps_its_hp_and_loses_its_stages(fight):
    hurt = with_own(fight, 5, NO_STAGES._replace(atk=2))
    back = edits.put_in(edits.put_in(hurt, "a", 1), "a", 0)
    assert (back.a.active.hp, back.a.volatiles.stages) == (5, NO_STAGES)


def test_a_faint_can_be_taken_back(fight):
    hurt = with_own(fight, 5)
    assert edits.toggle_faint(edits.toggle_faint(hurt, "a"), "a") == hurt


def test_a_page_of_a_box_keeps_the_one_that_is_out_as_it_stands(fight):
    boosted = with_own(edits.put_in(fight, "a", 2), 5, NO_STAGES._replace(spa=1)).a
    cut = edits.cut_to(boosted, [1, 2])
    assert (cut.active, cut.volatiles) == (boosted.active, boosted.volatiles)
    assert edits.cut_to(boosted, [0, 1]).volatiles.stages == NO_STAGES


def test_no_run_of_edits_loses_a_member_or_the_trainer(fight):
    chance, start = random.Random(1), fight
    for _step in range(200):
        side = chance.choice("ab")
        if chance.random() < 0.5:
            fight = edits.put_in(fight, side, chance.randrange(3))
        else:
            fight = chance.choice([edits.toggle_faint, edits.heal, edits.reset])(fight, side)
    healed = edits.heal(edits.heal(fight, "a"), "b")
    assert healed.b.trainer is start.b.trainer
    teams = [[team.entrants for team in setup_of(each).teams] for each in (healed, start)]
    assert teams[0] == teams[1]
