"""A double battle names whom each move is for."""

import pytest

from battlecalc.storage.store import PlayedBattle
from tests.battlecalc.pages.play.test_api import Player
from tests.pages import text_of

TEAM = """Swampert
Level: 42
- Earthquake
- Surf
- Ice Beam

Breloom
Level: 40
- Mach Punch
- Thunder Punch

Absol
Level: 40
- Bite
"""
TWINS = {"a-team": TEAM, "b-trainer": "emerald-tate-and-liza-1", "seed": 1}


@pytest.fixture
def player(client):
    return Player(client, **TWINS)


def targets_of(moves, slug):
    move = next(each for each in moves if each["move"] == slug)
    return move, {target["name"]: target for target in move["targets"]}


def test_earthquake_shows_what_it_does_to_my_partner_when_both_foes_are_immune(player, client):
    move, targets = targets_of(player.now["moves"], "earthquake")
    assert [name for name, each in targets.items() if not each["fails"]] == ["Breloom"]
    assert not move["fails"]
    low, high = targets["Breloom"]["damage"]
    assert f"my own Breloom: {low}–{high} HP" in text_of(client.get("/plan/", TWINS))


def test_surf_has_a_range_for_each_foe(player):
    _move, targets = targets_of(player.now["moves"], "surf")
    assert list(targets) == ["Claydol", "Xatu"]
    assert targets["Claydol"]["damage"] > targets["Xatu"]["damage"]


def test_a_foes_move_is_shown_against_the_one_that_it_will_aim_at(client):
    absol_first = "\n\n".join(reversed(TEAM.strip().split("\n\n")))
    now = Player(client, **TWINS | {"a-team": absol_first}).now
    xatus = [each for each in now["foe_moves"] if each["member"] == 2]
    psychic, targets = targets_of(xatus, "psychic")
    assert not psychic["fails"]
    assert list(targets) == ["Breloom"]
    assert targets["Breloom"]["chance"] == pytest.approx(psychic["chance"])
    assert targets["Breloom"]["ko_chance"][0] > 0


def test_lightning_rod_shows_as_the_target(client):
    foes = "Gyarados\n- Splash\n\nRhydon\nAbility: Lightning Rod\n- Splash"
    mine = "Raichu\n- Thunderbolt\n\nPidgey\n- Gust"
    now = Player(client, **{"a-team": mine, "b-team": foes, "doubles": 1}).now
    at_gyarados = next(each for each in now["moves"] if each["choice"] == "move:1:a")
    assert ([each["name"] for each in at_gyarados["targets"]], at_gyarados["fails"]) == (
        ["Rhydon"],
        True,
    )


@pytest.mark.parametrize("first", ["move:1", "switch:3"])
@pytest.mark.usefixtures("little_work")
def test_the_first_choice_can_be_taken_back_until_the_second_is_made(player, client, first):
    opening = player.now["choices"]
    assert player.send("back").status_code == 400
    player.choose(first)
    assert "Take it back" in text_of(client.get(f"/play/{player.now['key']}/"))
    assert player.choose("back")["choices"] == opening
    assert "switch:3" in player.choose("move:2")["choices"]
    timeline = player.choose("move:1:a")["timeline"]
    assert player.send("back").status_code == 400

    straight = Player(client, **TWINS)
    straight.choose("move:2")
    assert straight.choose("move:1:a")["timeline"] == timeline
    played = PlayedBattle.find(play_key=player.now["key"])
    assert played.replayed().events == played.battle.events


def test_attacks_on_my_own_partner_are_folded_away(client):
    shown, folded = client.get("/plan/", TWINS).text.split('<details id="at-partner">')
    assert ('id="move:3:p"' in shown, 'id="move:3:p"' in folded) == (False, True)
