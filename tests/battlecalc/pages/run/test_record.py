"""A run is the player's only record, so no save may falsify it."""

import json
from pathlib import Path

import pytest

from tests.battlecalc.pages.run.running import Runner
from tests.saves import record, save

MUDKIP = record("mudkip", 14, personality=100, met="hoenn-route-101")
RALTS = record("ralts", 8, personality=200, met="hoenn-route-102", nickname="Rita")
KIRLIA = record("kirlia", 21, personality=200, met="hoenn-route-102", nickname="Rita")
RELEASED_RUN = Path(__file__).parents[3] / "js" / "stored" / "run-file-version-1.json"


@pytest.fixture
def runner(client):
    return Runner(client, version="emerald", starter="mudkip")


def fates(runner):
    """By each Pokémon's first word: whether it is dead or gone."""
    return sorted(
        (each["text"].split()[0], each.get("dead", False) or each.get("gone", False))
        for each in runner.run["pokemon"]
    )


def enter_a_death(runner, **fields):
    runner.do("meet", **fields)
    runner.do("setfate", key=runner.run["pokemon"][-1]["key"], fate="dead")


def test_one_at_the_day_care_is_alive(runner):
    runner.take(save([MUDKIP, RALTS]))
    assert runner.take(save([MUDKIP], day_care=[RALTS])) == ["Rita: at the Day Care."]
    assert "Alive 1 Boxed 1 Dead 0" in runner.text("places")
    runner.do("putin", key=runner.key("Rita"))
    assert "Rita : fetch it from the Day Care." in runner.text()


def test_a_catch_or_a_death_by_hand_is_matched_by_place_and_family(runner):
    runner.do("meet", species="mudkip", level="5")
    enter_a_death(runner, species="ralts", level="4", place="hoenn-route-102")
    runner.do("lead", key=runner.key("Mudkip"))
    news = runner.take(save([MUDKIP, KIRLIA]))
    assert news[1] == "Entered by hand, and now found in the save: Mudkip, Ralts."
    assert fates(runner) == [("Mudkip", False), ("Rita", True)]
    assert [team["picks"] for team in runner.run["teams"].values()] == [
        [{"key": runner.key("Mudkip")}]
    ]


@pytest.mark.parametrize(
    "entered",
    [
        {"level": "4"},
        {"level": "4", "place": "hoenn-route-102", "nickname": "Other"},
        {"level": "30", "place": "hoenn-route-102"},
    ],
)
@pytest.mark.parametrize("is_the_same", [True, False])
def test_where_a_match_is_in_doubt_the_player_is_asked_once(runner, entered, is_the_same):
    enter_a_death(runner, species="ralts", **entered)
    key, file = runner.run["pokemon"][0]["key"], save([MUDKIP, KIRLIA])
    runner.take(file)
    runner.take(file)
    assert "Is it in the save?" in runner.text("places")
    runner.do("identify", key=key, same_as=runner.key("Rita") if is_the_same else "")
    runner.take(file)
    assert "Is it in the save?" not in runner.text()
    assert ("Rita", is_the_same) in fates(runner)
    assert len(fates(runner)) == (2 if is_the_same else 3)


@pytest.mark.parametrize(
    ("dead", "living"),
    [
        (record("ninjask", 20), record("shedinja", 20)),
        (record("shedinja", 20), record("ninjask", 20)),
        (record("zubat", 9, nickname="One"), record("zubat", 9, nickname="Two")),
    ],
    ids=["ninjask", "shedinja", "clones"],
)
def test_two_of_one_personality_each_keep_their_own_fate(runner, dead, living):
    runner.take(save([dead], {0: living}))
    runner.do("setfate", key=runner.run["pokemon"][0]["key"], fate="dead")
    before = fates(runner)
    for later in (save([living], {0: dead}), save([living])):
        runner.take(later)
        assert fates(runner) == before


def test_nincada_becomes_ninjask_and_shedinja_is_new(runner):
    runner.take(save([record("nincada", 19)]))
    news = runner.take(save([record("shedinja", 20), record("ninjask", 20)]))
    assert news == ["Shedinja: new.", "Nincada: evolved into Ninjask, level 19 → 20."]


def test_a_run_takes_the_saves_version_until_the_player_corrects_it(client):
    runner = Runner(client, version="ruby")
    runner.take(save([], game="ruby-sapphire"))
    file = save([record("mudkip", origin_game=1)], game="ruby-sapphire")
    assert "The save is from Sapphire." in runner.take(file)
    runner.do("setup", name="", version="ruby")
    runner.take(file)
    assert runner.run["version"] == "ruby"


@pytest.mark.parametrize(
    ("newer", "older"), [({"hours": 9}, {"hours": 2}), ({"counter": 3}, {"counter": 1}), ({}, {})]
)
def test_an_older_save_changes_nothing_until_the_player_agrees(runner, newer, older):
    runner.take(save([MUDKIP, KIRLIA, record("zubat"), record("lotad", personality=5)], **newer))
    runner.do("setfate", key=runner.key("Lotad"), fate="dead")
    reading = runner.read(save([MUDKIP, RALTS], **older))
    reply = runner.post({"do": "takesave", "reading": reading}).json()
    assert "older than your run" in reply["errors"]["older_save"][0]
    news = runner.do("takesave", reading=reading, goes_back=True)
    assert news == ["The run has gone back to the older save."]
    assert fates(runner) == [("Lotad", True), ("Mudkip", False), ("Rita", False)]


def test_rematches_set_no_cap_and_are_never_the_next_boss(runner):
    runner.take(save([MUDKIP], badges=8, flags=[0x864]))
    runner.do("beat", trainer="emerald-wallace", all_before="true")
    assert "No boss is left" in runner.text()
    rematch = runner.text(boss="emerald-roxanne-2")
    assert "against Roxanne" in rematch
    assert 'id="cap"' not in runner.html(boss="emerald-roxanne-2")


def test_a_hacks_warning_stays_with_the_run_and_holds_back_the_verdicts(runner):
    runner.take(save([record("mudkip", stats=(300,) * 6)]))
    for page in ("fight", "places"):
        assert "looks like a hack" in runner.text(page)
    assert 'class="judgement"' not in runner.html()
    runner.do("trust", is_trusted=True)
    assert 'class="judgement"' in runner.html()
    assert "looks like a hack" in runner.text()


def test_a_hacks_warning_goes_along_to_each_page_of_the_fight(runner, client):
    runner.take(save([record("mudkip", stats=(300,) * 6)]))
    assert runner.box["hack"] == "unchecked"
    fight = runner.link("/calc/")
    for path in ("/calc/", "/grid/", "/plan/", "/play/"):
        assert "may be the wrong ones" in client.get(path, fight).text
    assert "may be the wrong ones" in client.post("/play/new/", fight, follow=True).text
    for asked in ({}, {"verdicts": 1}, {"rules": "limbo"}):
        assert 'class="judgement"' not in client.get("/grid/", fight | asked).text
    runner.do("trust", is_trusted=True)
    grid = client.get("/grid/", runner.link("/calc/")).text
    assert 'class="judgement"' in grid
    assert "looks like a hack" in grid


def test_encounters_are_those_within_reach(runner):
    runner.take(save([MUDKIP], badges=2))
    early = runner.text("places")
    assert "Old Rod" in early
    assert not any(each in early for each in ("Surfing", "Good Rod", "Fiery Path Walking"))
    assert "Surfing · after badge 5" in runner.text("places", later="1")
    runner.take(save([MUDKIP], badges=6))
    safari = runner.html("places").partition('id="at-hoenn-safari-zone"')[2]
    assert "Pikachu" in safari
    assert "Mareep" not in safari


def test_a_released_run_opens_whole_and_its_twins_are_matched_by_the_next_save(client):
    stored = json.loads(RELEASED_RUN.read_text())["run"]
    runner = Runner(client, **stored)
    runner.do("look")
    assert {name: runner.run[name] for name in stored} == stored
    assert "Rita" in runner.text()
    enter_a_death(runner, species="ralts", level="4", place="hoenn-route-102")
    runner.take(save([MUDKIP], {0: RALTS}, badges=1))
    assert [fate for fate in fates(runner) if fate[0] in ("Rita", "Ralts")] == [("Rita", True)]


FORM = {
    "species": "Marshtomp",
    "level": "16",
    "nature": "Adamant",
    "ability": "Torrent",
    "ivs": ["1", "2", "3", "4", "5", "6"],
    "evs": ["8", "", "", "", "", ""],
    "moves": ["Surf", "", "Tackle", ""],
    "pp": ["3", "", "", ""],
    "friendship": "90",
}


def test_all_that_a_save_gives_can_be_entered_by_hand(runner):
    runner.do("meet", species="mudkip", level="5")
    key = runner.key("Mudkip")
    runner.do("edit", key=key, **FORM, experience="2600", traded="true", hp="9", status="burn")
    runner.do("setitem", item="TM39", count="2")
    runner.do("setitem", item="Leftovers", in_pc="true")
    (catch,) = runner.run["pokemon"]
    for line in ("Experience: 2600", "Traded: Yes", "PP: 3 / -", "EVs: 8 HP", "- Surf\n- Tackle"):
        assert line in catch["text"]
    assert (catch["hp"], catch["status"]) == (9, "burn")
    assert (runner.run["bag"], runner.run["pc_items"]) == ({"tm39": 2}, {"leftovers": 1})
    assert 'value="2600"' in runner.html(edit=key)
    runner.do("setitem", item="tm39", count="0")
    runner.do("setfate", key=key, fate="day-care")
    assert (runner.run["bag"], runner.run["pokemon"][0]["day_care"]) == ({}, True)


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"experience": "5"}, "Experience"),
        ({"hp": "500"}, "HP"),
        ({"pp": ["99", "", "", ""]}, "Surf, PP"),
        ({"ivs": ["0", "32", "0", "0", "0", "0"]}, "IVs, Atk"),
        ({"item": "Leftover food"}, "Item"),
    ],
)
def test_the_form_of_a_set_names_the_field_that_is_wrong(runner, bad, field):
    runner.do("meet", species="mudkip", level="5")
    assert runner.refusal("edit", key=runner.key("Mudkip"), **FORM | bad).startswith(f"{field}: ")
