"""My run: from a save file, or by hand, to the next fight and the encounters."""

import json
import random
import re
from html import unescape

import pytest

from battlecalc.pages.fight_form.team_paste import unpacked
from dex.models import Encounter, Species
from tests.battlecalc.pages.run.running import Runner
from tests.saves import record, save
from tests.test_any_query import JUNK

MUDKIP = record("mudkip", 14, ("tackle", "water-gun"), 100, met="hoenn-route-101")
RALTS = record("ralts", 8, ("confusion",), 200, met="hoenn-route-102", nickname="Rita")
FIRST_RIVAL = "emerald-may-route-103-mudkip"


@pytest.fixture
def runner(client):
    return Runner(client, version="emerald", starter="mudkip")


def place(runner, slug):
    page = runner.html("places").partition(f'id="at-{slug}"')[2].partition('class="place"')[0]
    return " ".join(unescape(re.sub("<[^>]*>", " ", page)).split())


def test_a_save_opens_on_the_next_boss_with_the_cap_and_the_match_ups(client):
    runner = Runner(client)
    runner.take(save([MUDKIP, record("taillow", 16)], beaten=[FIRST_RIVAL, "emerald-calvin-1"]))
    page = runner.text()
    assert "Next boss · Badges: 0 Roxanne, Rustboro City" in page
    assert "Level cap 15" in page
    assert page.count("Over the cap") == 1
    assert "against Roxanne" in page
    assert "Water Gun" in page
    assert "Route 102 Youngster Calvin" in page
    assert re.search(r'id="beat-emerald-calvin-1"[^>]*checked', runner.html())
    assert (runner.run["starter"], runner.run["name"]) == ("mudkip", "MAY")


def test_those_over_the_cap_in_the_pc_are_marked(runner):
    boxed = {0: record("zubat", 20, personality=1, nickname="Zed"), 1: record("lotad", 30)}
    runner.take(save([MUDKIP], boxed))
    assert "Zed Zubat Lv. 20 Over the cap" in runner.text()


def test_badges_hp_and_status_come_along_and_eggs_do_not_fight(runner):
    hurt = record("mudkip", 14, personality=100, hp=7, status=16)
    runner.take(save([hurt, record("wynaut", egg=1)], {0: RALTS}, badges=3))
    assert runner.box["badges"] == ["badge_atk", "badge_spe"]
    assert runner.boxed() == {"Mudkip": "My run: party", "Rita": "My run: BOX1"}
    assert (runner.box["sets"][0]["hp"], runner.box["sets"][0]["status"]) == (7, "burn")
    fight = runner.link("/calc/")
    assert (fight["a-hp"], fight["a-status"], fight["a-badge_spe"]) == ("7", "burn", "1")
    assert "Wynaut" not in unpacked(fight["a-team"])


def test_reading_again_updates_in_place_and_says_what_changed(runner):
    runner.take(save([MUDKIP, RALTS, record("wurmple", personality=300)]))
    key = runner.key("Mudkip")
    grown = record("marshtomp", 16, ("tackle", "water-gun", "mud-shot"), 100)
    later = save([grown, record("zubat", personality=400)], {0: RALTS}, badges=1)
    assert runner.take(later) == [
        "Won badge 1.",
        "Mudkip: evolved into Marshtomp, level 14 → 16, learned Mud Shot.",
        "Zubat: new.",
        "Rita: put in the PC.",
        "Wurmple is no longer in the save.",
    ]
    assert runner.key("Marshtomp") == key
    assert "Wurmple" not in runner.boxed()
    assert runner.take(later) == ["Nothing has changed."]


def test_the_dead_never_fight_and_stay_dead_in_later_saves(runner):
    zubat = record("zubat", personality=400)
    file = save([MUDKIP, RALTS], {60: zubat}, box_names={3: "R.I.P."})
    runner.take(file)
    runner.do("setfate", key=runner.key("Rita"), fate="dead")
    runner.take(file)
    assert list(runner.boxed()) == ["Mudkip"]
    assert "Alive 1 Boxed 0 Dead 2" in runner.text("places")
    runner.do("setup", name="", version="emerald", graveyard="0")
    runner.take(file)
    assert list(runner.boxed()) == ["Mudkip", "Zubat"]


def test_clones_and_odd_nicknames_are_each_a_pokemon(runner):
    odd = [
        record("ralts", personality=n, nickname=name) for n, name in enumerate(("-", "===", "(M)"))
    ]
    runner.take(save([MUDKIP, MUDKIP, *odd]))
    assert len({each["key"] for each in runner.box["sets"]}) == 5
    assert runner.html().count('class="member"') == 5


@pytest.mark.parametrize(
    ("beaten", "boss"),
    [
        ([], "May, Route 103 (you chose Mudkip)"),
        (["roxanne-1"], "May, Rustboro City (you chose Mudkip)"),
        (["roxanne-1", "brawly-1"], "May, Route 110 (you chose Mudkip)"),
        (["roxanne-1", "wattson-1"], "Brawly, Dewford Town"),
    ],
)
def test_a_rival_can_be_walked_past_and_a_gym_waits(runner, beaten, boss):
    for slug in beaten:
        runner.do("beat", trainer=f"emerald-{slug}", beaten="true")
    assert f"Badges: {len(beaten)} {boss}" in runner.text()


def test_a_run_can_be_taken_up_anywhere_and_a_win_taken_back(runner):
    runner.do("beat", trainer="emerald-sidney", all_before="true")
    assert "Badges: 8 The Elite Four and the Champion" in runner.text()
    assert "Level cap 55 Drake" in runner.text()
    runner.do("beat", trainer="emerald-norman-1")
    assert "Badges: 7 Norman" in runner.text()


def test_what_a_save_does_not_record_still_counts_as_beaten(client):
    runner = Runner(client)
    file = save([record("squirtle")], game="firered-leafgreen", flags=[0x82C])
    runner.take(file)
    runner.do("beat", trainer="firered-leafgreen-leader-brock", beaten="true")
    runner.take(file)
    assert "✓ Terry, Indigo Plateau (you chose Squirtle)" in runner.html()
    assert "✓ Brock" in runner.html()


def test_a_trainer_brings_its_weather_and_its_double_battle(runner):
    runner.do("meet", species="Mudkip", level="30")
    assert runner.link("/calc/", boss="emerald-may-route-119-mudkip")["weather"] == "rain"
    assert runner.link("/calc/", boss="emerald-tate-and-liza-1")["doubles"] == "1"
    on_the_way = runner.link("/calc/", boss="emerald-roxanne-1", foe="emerald-calvin-1")
    assert (on_the_way["b-trainer"], on_the_way["starter"]) == ("emerald-calvin-1", "mudkip")


def test_by_hand_a_pokemon_has_my_games_moves_and_no_flattering_ivs(client):
    moves = {}
    for version in ("emerald", "firered"):
        runner = Runner(client, version=version)
        runner.do("meet", species="charmander", level="13", nickname="Ascua")
        moves[version] = runner.run["pokemon"][0]["text"]
    assert "Metal Claw" in moves["firered"]
    assert "Metal Claw" not in moves["emerald"]
    assert "IVs: 0 HP" in moves["emerald"]


def test_the_party_holds_six_and_sets_can_be_edited(runner):
    runner.do("addsets", text="Zubat\n\n" * 6 + "Mew\nLevel: 5")
    mew = runner.key("Mew")
    assert runner.boxed()["Mew"] == "My run: boxed"
    assert "party is full" in runner.refusal("setfate", key=mew, fate="party")
    runner.do("remove", key=runner.key("Zubat"))
    runner.do("setfate", key=mew, fate="party")
    runner.do("rewrite", key=mew, text="Mew\n- Surf", place="hoenn-route-104")
    runner.do("setlevel", key=mew, level="12")
    assert "Level: 12" in runner.box["sets"][-1]["text"]
    assert "Mew" in place(runner, "hoenn-route-104")
    assert "Level: Enter a whole number" in runner.refusal("setlevel", key=mew, level="101")
    assert "Mudkip" in runner.refusal("meet", species="Mudkipp", level="5")


def test_each_place_says_what_was_met_there_and_the_starter_uses_none(runner):
    runner.take(save([MUDKIP, RALTS]))
    runner.do("meet", place="hoenn-route-103", species="wingull", missed="true")
    assert "Rita Ralts" in place(runner, "hoenn-route-102")
    assert "Missed: Wingull" in place(runner, "hoenn-route-103")
    assert "Wurmple 45.0%" in place(runner, "hoenn-route-101")
    runner.do("reopen", place="hoenn-route-103")
    assert "Wingull 20.0%" in place(runner, "hoenn-route-103")
    order = re.findall(r'id="at-([\w-]+)"', runner.html("places", later="1"))
    way = ["hoenn-route-101", "petalburg-woods", "granite-cave", "hoenn-victory-road"]
    assert sorted(way, key=order.index) == way


def test_a_duplicate_is_any_of_a_caught_family(runner):
    runner.do("meet", species="dustox", level="10")
    runner.do("setfate", key=runner.key("Dustox"), fate="dead")
    assert "Walking Poochyena 81.8% Zigzagoon 18.2%" in place(runner, "hoenn-route-101")
    runner.do("clauses")
    assert "Wurmple 45.0%" in place(runner, "hoenn-route-101")


def test_a_repel_goes_by_each_slots_level_and_spares_the_rods(runner):
    runner.do("beat", trainer="emerald-roxanne-1", beaten="true")
    rod = place(runner, "hoenn-route-102").partition("Old Rod")[2]
    runner.do("clauses", repel="3")
    assert "Poochyena 59.5% Wurmple 35.7% Zigzagoon 4.8%" in place(runner, "hoenn-route-101")
    runner.do("clauses", repel="40")
    assert "nothing new this way" in place(runner, "hoenn-route-101")
    assert place(runner, "hoenn-route-102").partition("Old Rod")[2] == rod


def test_an_edited_encounters_odds_under_a_repel_are_marked_as_rough(runner):
    edited = Encounter.objects.filter(location__slug="hoenn-route-101", species__slug="wurmple")
    edited.update(max_level=4)
    runner.do("clauses", repel="3")
    assert "Wurmple ≈" in place(runner, "hoenn-route-101")


def test_a_pokemon_whose_species_was_deleted_stays_in_the_run(runner):
    runner.do("addsets", text="Jirachi\n\nMudkip\n- Tackle")
    Species.objects.filter(slug="jirachi").delete()
    assert "Jirachi" in runner.text("places")
    assert "against May" in runner.text()


def test_names_stay_text(runner):
    runner.do("setup", name="<i>", version="emerald")
    runner.do("meet", species="mew", level="5", nickname="<i>")
    for page in ("fight", "places"):
        assert "&lt;i&gt;" in runner.html(page)
        assert "<i>" not in runner.html(page)


ACTIONS = {
    "setup": ("name", "version", "starter", "player", "graveyard"),
    "clauses": ("repel",),
    "beat": ("trainer",),
    "meet": ("species", "place", "level", "nickname"),
    "addsets": ("text",),
    "rewrite": ("key", "text", "place"),
    "setlevel": ("key", "level"),
    "remove": ("key",),
    "setitem": ("item", "count"),
    "setrules": ("cap_level",),
    "identify": ("key", "same_as"),
    **dict.fromkeys(("putin", "takeout", "lead"), ("boss", "key")),
    "evolve": ("key", "species"),
    "teach": ("key", "move"),
    "hold": ("key", "item"),
    "prepare": ("boss",),
}


def test_no_step_breaks_a_run(runner):
    chance = random.Random(15)
    runner.take(save([MUDKIP, RALTS]))
    likely = ["mew", "7", "ruby", "firered", "hoenn-route-101", FIRST_RIVAL, runner.key("Rita")]
    for _attempt in range(120):
        name = chance.choice(list(ACTIONS))
        fields = {each: chance.choice(chance.choice([likely, JUNK])) for each in ACTIONS[name]}
        view = {each: chance.choice(likely + JUNK) for each in ("boss", "foe", "box_page", "edit")}
        response = runner.post({"do": name, **fields}, chance.choice(["fight", "places"]), view)
        assert response.status_code in (200, 400)
        runner.run = response.json().get("run", runner.run)
        assert runner.post().status_code == 200


@pytest.mark.parametrize(
    "body", [b"", b"[", b"\xff", b'{"run": {"badges": [9]}}', b" " * 2**21], ids=len
)
def test_a_damaged_run_is_refused(client, body):
    response = client.post("/run/step/", body, "application/json")
    assert response.status_code == 400
    assert "run" in response.json()["errors"]["run"][0]


def test_the_box_has_its_verdicts_when_the_whole_party_has_fainted(client):
    party = [record("zigzagoon", personality=number, hp=0) for number in range(6)]
    runner = Runner(client)
    runner.take(save(party, {0: record("mudkip", personality=9)}))
    query = json.loads(unescape(re.findall(r'<div hx-vals="(.*?)"', runner.html())[-1]))
    assert client.post("/grid/verdicts/", query | {"part": 0}).status_code == 200
