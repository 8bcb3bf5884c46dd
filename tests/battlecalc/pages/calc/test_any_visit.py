"""Whatever a visitor presses, in whatever order, the link is the page."""

import random

import pytest

from tests.pages import Visitor

TEAM = "Swampert\nLevel: 36\n- Surf\n\nGyarados\nLevel: 33\n- Strength\n\nShedinja\n- Dig"
COMMANDS = "out1 out2 out3 out6 partner2 partner5 faint heal join leave reset level-moves next"
CHANGES = {
    "do": [*COMMANDS.split(), "faint,out2", "leave,leave,join"],
    "species": ["Tyranitar", "Marshtomp", "Metagross (OU Mixed)", "Leader Tate&Liza (E 1)"],
    "trainer": ["emerald-winona-1", "emerald-roxanne-1", ""],
    "paste": [TEAM, "Mew\n- HP Fire\nCurrent HP: 999"],
    "hp_percent": [1, 60],
    "status": ["toxic", "sleep"],
    "move2": ["hp grass", "Baton Pass", ""],
    "stage_atk": [2],
    "ev_spe": [0, 252],
}


@pytest.mark.parametrize("seed", range(3))
def test_a_reload_shows_what_the_page_showed(client, seed):
    chance = random.Random(seed)
    calc = Visitor(client, "/calc/", {"a-team": TEAM, "b-trainer": "emerald-winona-1"})
    for _step in range(40):
        name = chance.choice(["do", "do", "do", *CHANGES])
        change = {f"{chance.choice('ab')}-{name}": chance.choice(CHANGES[name])}
        calc.change(change | ({"doubles": chance.randint(0, 1)} if name == "status" else {}))
        assert "HX-Retarget" not in calc.reply, (change, calc.text)
        reloaded = Visitor(client, "/calc/", calc.link)
        assert (reloaded.link, reloaded.text) == (calc.link, calc.text), change


def test_a_strip_is_sent_again_only_if_it_may_have_changed(client):
    calc = Visitor(client, "/calc/", {"a-species": "mew", "a-hp": "300", "b-species": "mew"})
    assert 'data-region="a-party"' not in calc.change({"a-ev_atk": 252}).reply.text
    assert calc.seats("a")[0] == "Mew, Lvl 100, 88%"
    assert calc.change({"a-ev_hp": 252}).seats("a")[0] == "Mew, Lvl 100, 74%"
