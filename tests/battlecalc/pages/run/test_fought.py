"""What a fight that was recorded in the planner leaves in the run."""

import json
import re
from html import unescape

import pytest

from tests.battlecalc.pages.run.running import Runner

SETS = "Taillow\nLevel: 9\n- Peck\n\nFin (Mudkip) @ Oran Berry\nLevel: 12\n- Water Gun\n"
FALLS = "hp:0:0,switch:2,seen:"
FOE_FALLS = "hp:1:0,switch:{},seen:".format


@pytest.fixture
def runner(client):
    runner = Runner(client, version="emerald", starter="mudkip", bag={"potion": 2})
    runner.do("addsets", text=SETS)
    runner.do("beat", trainer="emerald-roxanne-1", all_before=True)
    return runner


def fought(client, runner, *steps):
    query = runner.link("/plan/") | {"view": "steps", "style": "set", "steps": ",".join(steps)}
    page = client.get("/plan/", query).text
    action = json.loads(unescape(re.search('data-fought="([^"]*)"', page)[1]))
    return {name: value for name, value in action.items() if name != "do"}


def test_victory_marks_the_trainer_and_the_fallen_and_carries_hp_levels_and_items(client, runner):
    potion = "hp:0:3,item:potion:2:1,move:2,seen:use-item-a2-potion.b1-defense-curl.stage-up-b1-def"
    won = (FALLS, potion, FOE_FALLS(2), FOE_FALLS(3), "hp:1:0", "level:1:15", "hp:0:30")
    action = fought(client, runner, *won)
    assert runner.do("fought", **action) == [
        "Roxanne is beaten.",
        "Taillow is marked as dead.",
        "Fin: level 12 → 15, learned Bide, 30 HP left.",
    ]
    assert runner.do("fought", **action) == []
    assert runner.run["bag"] == {"potion": 1}
    assert runner.link("/plan/")["b-trainer"] != "emerald-roxanne-1"


def test_one_that_a_team_raised_is_known_without_its_id_and_a_stranger_is_named(runner):
    party = [{"text": "Fin (Marshtomp)\nLevel: 16\n- Mud Shot"}, {"text": "Mew\n- Pound"}]
    warning, news = runner.do("fought", beaten=[], party=party)
    assert warning.startswith("Mew is not one of this run’s")
    assert news.startswith("Fin: evolved into Marshtomp, level 12 → 16")
