"""Planner links that commit 6e474f7 wrote, each with the position that it opened on there."""

import json
from pathlib import Path

import pytest

from battlecalc.pages.plan.form import PlanForm

RECORDS = list(map(json.loads, Path(__file__).with_name("records.jsonl").read_text().splitlines()))


def position(battle):
    members = [
        [m.hp, m.status, m.position, *m.volatile.stages, *[slot.pp for slot in m.slots]]
        for side in battle.sides
        for m in side.team
    ]
    return {"turn": battle.turn, "members": members}


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["query"]["b-trainer"])
def test_a_record_of_seeds_opens_on_the_same_position_and_so_does_its_new_link(catalog, record):
    expected = {key: record[key] for key in ("turn", "members")}
    form = PlanForm(record["query"], catalog)
    assert (position(form.journal.battle), form.warnings) == (expected, [])
    again = PlanForm(record["query"] | {"steps": form.inputs.steps}, catalog)
    assert (position(again.journal.battle), again.warnings) == (expected, [])
    assert form.inputs.steps.count("seen:") > form.inputs.steps.count("luck:")
