"""The team for the next boss, on its page."""

import html
import json
import re

import pytest

from battlecalc.pages.fight_form.team_paste import unpacked
from dex.models import Item, Move, Trainer
from tests.battlecalc.pages.run.running import Runner
from tests.saves import record, save

MUDKIP = record("mudkip", 14, ("tackle", "growl", "mud-slap", "water-gun"), 100, item="oran-berry")
TAILLOW = record("taillow", 12, ("peck",), 101)
GEODUDE = record("geodude", 9, ("tackle",), 102, item="quick-claw")
BELONGINGS = {"bag": [("tm39", 1), ("potion", 3), ("poke-ball", 5)], "pc_items": [("tm28", 1)]}


@pytest.fixture
def runner(client):
    runner = Runner(client)
    beaten = ["emerald-may-rustboro-mudkip"]
    runner.take(save([MUDKIP, TAILLOW], {0: GEODUDE}, badges=1, beaten=beaten, **BELONGINGS))
    return runner


def test_a_team_goes_along_to_each_page_and_leaves_the_runs_pokemon_alone(runner):
    pokemon, geodude = runner.run["pokemon"], runner.key("Geodude")
    runner.do("raise", at_cap=True)
    runner.do("putin", key=geodude)
    runner.do("teach", key=geodude, slot=0, move="rock-tomb")
    runner.do("lead", key=geodude)
    for path in ("/calc/", "/plan/", "/play/"):
        fight = runner.link(path)
        assert (fight["a-species"], fight["a-level"]) == ("geodude", "19")
        assert (fight["a-move1"], fight["b-trainer"]) == ("rock-tomb", "emerald-brawly-1")
        assert "Marshtomp" in unpacked(fight["a-team"])
        assert runner.client.get(path, fight).status_code == 200
    assert runner.run["pokemon"] == pokemon
    assert runner.link("/calc/", boss="emerald-wattson-1")["a-species"] == "mudkip"


def test_going_back_to_the_party_keeps_it_at_the_cap(runner):
    runner.do("raise", at_cap=True)
    runner.do("putin", key=runner.key("Geodude"))
    button = re.search(r'id="reset-team"\s+data-act="(.*?)"', runner.html())
    action = json.loads(html.unescape(button[1]))
    runner.do(action.pop("do"), **action)
    fight = runner.link("/calc/")
    assert fight["a-level"] == "19"
    assert "Geodude" not in unpacked(fight["a-team"])


def test_the_list_says_what_to_do_and_a_new_save_shortens_it(runner):
    mudkip, taillow, geodude = map(runner.key, ("Mudkip", "Taillow", "Geodude"))
    runner.do("takeout", key=taillow)
    runner.do("raise", at_cap=True)
    runner.do("teach", key=mudkip, slot=1, move="dig")
    runner.do("hold", key=mudkip, item="quick-claw")
    assert runner.chores() == [
        "The PC’s items : take out TM28 ×1.",
        "Mudkip : take its Oran Berry; raise it to level 19; evolve it into Marshtomp; "
        "teach Mud Shot (Lv. 16, as Marshtomp) over Mud-Slap; teach Dig (TM28) over Growl; "
        "give it Quick Claw.",
        "Geodude : take its Quick Claw.",
        "Taillow : deposit it.",
    ]
    taught = record("marshtomp", 19, ("tackle", "dig", "mud-shot", "water-gun"), 100)
    beaten = ["emerald-may-rustboro-mudkip"]
    runner.take(save([taught], {0: GEODUDE, 1: TAILLOW}, badges=1, beaten=beaten))
    assert runner.chores() == ["Geodude : take its Quick Claw.", "Marshtomp : give it Quick Claw."]
    assert geodude in runner.html()


def test_a_tm_is_used_once_and_an_item_changes_hands(runner):
    mudkip, geodude = runner.key("Mudkip"), runner.key("Geodude")
    runner.do("putin", key=geodude)
    runner.do("teach", key=geodude, slot=1, move="rock-tomb")
    assert re.search(r'<option value="rock-tomb" disabled>', runner.html())
    assert "uses it up" in runner.refusal("teach", key=mudkip, slot=0, move="rock-tomb")
    assert "cannot learn Surf" in runner.refusal("teach", key=mudkip, slot=0, move="surf")
    runner.do("hold", key=mudkip, item="quick-claw")
    runner.do("hold", key=geodude, item="quick-claw")
    assert unpacked(runner.link("/calc/")["a-team"]).count("Quick Claw") == 1
    assert "none to spare" in runner.refusal("hold", key=mudkip, item="leftovers")


def test_a_kept_team_says_what_a_later_save_has_taken_from_it(runner):
    runner.do("teach", key=runner.key("Mudkip"), slot=0, move="rock-tomb")
    runner.take(save([MUDKIP], badges=1, beaten=["emerald-may-rustboro-mudkip"]))
    page = runner.text()
    assert "dead or gone, and is left out" in page
    assert "Mudkip cannot learn Rock Tomb yet" in page
    assert runner.link("/calc/")["a-move4"] == "tackle"
    runner.do("setteam")
    assert "left out" not in runner.text()


def test_one_click_puts_a_pokemon_into_a_full_team(runner):
    runner.do("addsets", text="Zubat\nLevel: 5\n\n" * 3 + "Lotad\nLevel: 5")
    news = runner.do("putin", key=runner.key("Geodude"))
    assert news == ["The team was full, so Lotad made room."]


def test_my_rules_outlast_a_save_and_go_along_to_the_fight(runner):
    assert "bag" not in runner.link("/plan/")
    runner.do("setrules", has_cap="true", cap_level="17", style="set", items="true")
    runner.take(save([MUDKIP], badges=1, **BELONGINGS))
    assert "Level cap 17" in runner.text()
    plan = runner.link("/plan/")
    assert (plan["style"], plan["bag"], plan["items"]) == ("set", "potion:3", "1")
    runner.do("setrules")
    assert 'id="cap"' not in runner.html()


def test_the_league_is_one_view_with_one_team_that_is_healed_between_fights(runner):
    runner.take(save([record("mudkip", 50, personality=100, hp=9)], {0: GEODUDE}, badges=8))
    runner.do("beat", trainer="emerald-sidney", all_before="true")
    runner.do("putin", key=runner.key("Geodude"))
    page = runner.text(boss="emerald-wallace")
    assert "Level cap 55" in page
    for name in ("Sidney", "Phoebe", "Glacia", "Drake", "Wallace"):
        assert f"My team against {name}" in page
    assert runner.link("/plan/")["a-hp"] == "9"
    assert "a-hp" not in runner.link("/plan/", foe="emerald-drake")
    runner.do("beat", trainer="emerald-sidney", beaten="true")
    assert runner.link("/plan/")["b-trainer"] == "emerald-phoebe"
    assert "Geodude" in unpacked(runner.link("/plan/")["a-team"])


def test_by_hand_the_team_becomes_the_party_and_uses_up_what_it_took(client):
    runner = Runner(client)
    runner.do("takeexample")
    geodude = runner.key("Geodude")
    runner.do("raise", at_cap=True)
    runner.do("putin", key=geodude)
    runner.do("takeout", key=runner.key("Grovyle"))
    runner.do("teach", key=geodude, slot=0, move="dig")
    runner.do("hold", key=geodude, item="miracle-seed")
    planned = unpacked(runner.link("/calc/")["a-team"])
    runner.do("prepare")
    assert runner.chores() == []
    assert re.sub("Loaded from.*\n", "", unpacked(runner.link("/calc/")["a-team"])) == planned
    assert (runner.boxed()["Graveler"], runner.boxed()["Grovyle"]) == (
        "My run: party",
        "My run: boxed",
    )
    assert not {"tm28", "miracle-seed"} & runner.run["bag"].keys()
    assert sum("Miracle Seed" in each["text"] for each in runner.run["pokemon"]) == 1


def test_a_team_opens_after_an_admin_has_deleted_what_it_uses(runner):
    runner.do("teach", key=runner.key("Mudkip"), slot=0, move="rock-tomb")
    runner.do("hold", key=runner.key("Mudkip"), item="quick-claw")
    Item.objects.filter(slug__in=["tm39", "hm01", "quick-claw"]).delete()
    Move.objects.filter(slug="rock-tomb").delete()
    assert "cannot learn rock-tomb" in runner.text()
    Trainer.objects.filter(role="leader").delete()
    runner.do("takeexample")
    assert "Grovyle" in runner.text()


@pytest.mark.parametrize("boxes", [{0: TAILLOW}, {}], ids=["deposited", "released"])
def test_a_dead_one_is_to_be_deposited_until_it_has_left_the_party(runner, boxes):
    runner.do("setfate", key=runner.key("Taillow"), fate="dead")
    runner.do("setfate", key=runner.key("Geodude"), fate="dead")
    assert runner.chores() == ["Taillow : deposit it, as it is dead."]
    runner.take(save([MUDKIP], boxes, badges=1))
    assert runner.chores() == []


def test_by_hand_a_dead_one_that_is_deposited_stays_dead(client):
    runner = Runner(client)
    runner.do("addsets", text="Zubat\nLevel: 5\n\nLotad\nLevel: 5")
    runner.do("setfate", key=runner.key("Zubat"), fate="dead")
    assert runner.chores() == ["Zubat : deposit it, as it is dead."]
    runner.do("prepare")
    assert (runner.chores(), list(runner.boxed())) == ([], ["Lotad"])
