"""What a real fight has besides, from a link or a save to each page and route."""

import gzip
import re

import pytest

from battlecalc.formats.paste import read_paste, write_member
from battlecalc.pages.calc.form import CalcForm
from battlecalc.pages.plan.form import PlanForm
from tests.battlecalc.pages.run.running import Runner
from tests.pages import link_of, links_in, live, query_of, text_of
from tests.reference import SHARED, cases, differences, needs_reference
from tests.saves import record, save

IVS = "IVs: 15 HP / 15 Atk / 15 Def / 15 SpA / 15 SpD / 15 Spe"
MUDKIP = f"Mudkip\nLevel: 13\n{IVS}\n- Water Gun\n- Tackle\n"
MIME = "Mr. Mime\nLevel: 25\nExperience: 16000\nTraded: Yes\nPP: 3 / -\n- Psychic\n- Barrier\n"
GYM = {"a-team": f"{MUDKIP}\n{MIME}", "b-trainer": "emerald-roxanne-1"}
MAXIE = {"a-team": "\n".join([MUDKIP, MIME] * 2), "b-trainer": "emerald-maxie-mossdeep"}


def begin(client, **params):
    return client.post("/api/v1/play", {"seed": 3} | params).json()


def choose(client, now, choice):
    sent = {"step": now["step"], "choice": choice}
    return client.post(f"/api/v1/play/{now['key']}/choice", sent).json()


def test_a_paste_keeps_its_lines(catalog):
    (member,), warnings, _rest = read_paste(MIME, catalog)
    assert (member.experience, member.traded, member.pp, warnings) == (16000, True, (3, None), [])
    assert read_paste(write_member(member), catalog).sets == [member]
    assert read_paste("Mr. Mime\nExp: 16000", catalog).sets[0].pokemon.level == 25


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("PP: 17", "Psychic has at most 16 PP."),
        ("PP: 1 / 2", "more PP here than moves"),
        ("PP: many", "many"),
        ("Experience: 1000", "the experience of level 10"),
        ("Traded: perhaps", "perhaps"),
    ],
)
def test_a_line_that_cannot_be_used_is_named(catalog, line, warning):
    (said,) = read_paste(f"Mr. Mime\nLevel: 25\n{line}\n- Psychic", catalog).warnings
    assert said.startswith("Line 3")
    assert warning in said


def test_the_lines_survive_being_out_edited_and_switched(catalog):
    link = CalcForm(GYM | {"a-do": "out2"}, catalog).link_params()
    assert (link["a-experience"], link["a-traded"], link["a-move1_pp"]) == ("16000", "1", "3")
    link = CalcForm(link | {"a-item": "leftovers", "a-do": "out1"}, catalog).link_params()
    mime = CalcForm(link, catalog).fight.a.members[1]
    assert mime.pokemon.item.slug == "leftovers"
    assert (mime.experience, mime.traded, mime.pp) == (16000, True, (3, None))


def test_a_link_without_them_means_what_it_meant(api):
    odds = api("battle/odds", GYM | {"a-line": "1", "runs": 20})
    assert odds["a"]["members"][0]["level"] == 13
    assert (
        api("battle/odds", GYM | {"a-line": "1", "runs": 20, "experience": 1})["a"]["members"][0][
            "level"
        ]
        > 13.5
    )


def test_the_planner_records_the_level_that_changes_what_roxanne_picks(client):
    def page(**real):
        steps = "hp:1:0,switch:2,luck:0,hp:1:0,switch:3,luck:0"
        return text_of(client.get("/plan/", GYM | {"steps": steps} | real))

    assert "Rock Tomb 0%" in page()
    assert "Experience is off" in page()
    assert re.search(r"Rock Tomb 6[23](\.\d)?%", page(experience=1))
    assert "Experience is off" not in page(experience=1)


def test_the_planner_says_who_will_level_and_who_passes_the_cap(client):
    team = MUDKIP.replace("13", "15\nExperience: 2500")
    said = text_of(client.get("/plan/", GYM | {"a-team": team, "experience": 1}), "levelling")
    assert "Mudkip reaches level 16 after Geodude, and 17 by the end. Passes the cap of 15" in said


def test_the_planner_records_a_free_switch(client, catalog):
    query = GYM | {"style": "shift", "steps": "hp:1:0,switch:3,luck:0"}
    offer = client.get("/plan/", query)
    assert "Nosepass comes in next. Will you switch?" in text_of(offer)
    for button, place in (("stay", 0), ("switch:2", 1)):
        step = re.search(rf'id="{button}"\s+name="step"\s+value="([^"]*)"', offer.text)[1]
        battle = PlanForm(query | {"step": step}, catalog).journal.battle
        assert ([each.place for each in battle.battlers], battle.is_choosing) == ([place, 2], True)


def test_a_free_switch_shows_the_worst_hit_and_no_chance_that_reads_as_safe(client):
    page = text_of(
        client.get("/plan/", GYM | {"style": "shift", "steps": "hp:1:0,switch:3,luck:0"})
    )
    assert "A non-critical hit takes up to" in page
    assert "Mine faints" not in page


def test_play_stores_a_free_switch_and_carries_experience_on(client):
    team = "Swampert\nLevel: 36\nPP: 5\n- Surf\n\nRalts\nLevel: 5\n- Confusion"
    now = begin(client, **GYM | {"a-team": team, "style": "shift", "experience": 1})
    now = choose(client, now, "move:1")
    assert now["choices"] == ["stay", "switch:2"]
    assert "Will you switch?" in text_of(client.get(f"/play/{now['key']}/"))
    while not now["outcome"]:
        now = choose(client, now, now["choices"][0])
    onward = begin(client, after=now["key"], wild="wurmple", experience=1)
    assert onward["a"]["team"][0]["pp"] == [2]


def test_obedience_is_in_this_turns_risk(api):
    query = {"a-team": MIME, "b-team": "Weedle\nLevel: 3\n- Harden", "runs": 0}
    assert api("advise", query)["choices"][0]["knock_out_now"] == 1
    reply = api("advise", query | {"badges": "1"})
    assert reply["choices"][0]["knock_out_now"] == pytest.approx(74 / 256)
    assert "obeys 74 times in 256" in reply["warnings"][0]


@pytest.mark.parametrize(("game", "damage"), [("ruby-sapphire", 34), ("emerald", 39)])
def test_the_attack_badge_in_a_wild_battle(client, game, damage):
    mine = {"a-team": "Marshtomp\nLevel: 18\n- Mud Shot", "a-badge_atk": 1, "game": game}
    now = begin(client, wild="makuhita", wild_level=16, **mine)
    hits = [each for each in choose(client, now, "move:1")["timeline"] if each["kind"] == "damage"]
    assert hits[0]["amount"] == damage


def test_a_roamer_flees_in_play_and_in_foresee(client, api):
    now = begin(client, wild="latios", wild_level=40, roamer=1, **{"a-team": MUDKIP})
    assert choose(client, now, "move:1")["outcome"] == "fled"
    query = {"a-team": MUDKIP, "b-team": "Latios\n- Psychic", "roamer": 1}
    assert api("foresee", query)["foes"][0]["others"][0]["choice"] == "flee"
    assert api("battle", query)["winner"] == "tie"


def test_picking_a_trainer_writes_the_real_fight_and_the_next_one_drops_its_own(client):
    link = link_of(live(client, "/plan/", MAXIE | {"b-do": "enter"}))
    pair = {"b-trainer2": "emerald-tabitha-mossdeep", "a-ally": "emerald-steven-space-center"}
    mine = {"experience": "1", "style": "shift", "badges": "1,2,3,4,5,6,7"}
    assert link.items() >= (pair | mine | {"doubles": "1"}).items()
    assert link_of(live(client, "/calc/", link)).items() >= (pair | mine).items()
    onward = link_of(live(client, "/plan/", link | {"style": "set", "b-do": "next"}))
    assert (onward["style"], onward.keys() & {*pair, "doubles"}) == ("set", set())
    rival = {"b-trainer": "firered-leafgreen-rival-oaks-lab-squirtle", "b-do": "enter"}
    link = link_of(live(client, "/plan/", GYM | rival))
    assert (link["first_battle"], link["badges"]) == ("1", "0")


@pytest.mark.parametrize("page", ["/plan/", "/play/", "/battle/", "/grid/", "/calc/"])
def test_every_page_opens_the_space_center(client, page):
    assert client.get(page, MAXIE | {"b-do": "enter"}).status_code == 200


def test_steven_chooses_for_himself_in_play_and_is_recorded_in_the_planner(client, catalog):
    query = MAXIE | {"b-trainer2": "emerald-tabitha-mossdeep"}
    query |= {"a-ally": "emerald-steven-space-center"}
    now = begin(client, **query)
    assert "only three of yours take part: Mudkip, Mr. Mime, Mudkip" in " ".join(now["warnings"])
    assert choose(client, now, "move:1")["turns"] == 1
    recording = client.get("/plan/", query | {"steps": "move:1:a,move:1:a"})
    assert "What did Metang do?" in text_of(recording)
    assert client.get("/plan/", query | {"view": "line", "a-line": "1a.2b"}).status_code == 200


@pytest.mark.parametrize("bad", [{"badges": "9"}, {"style": "swap"}, {"a-ally": "nobody"}])
def test_a_bad_value_is_named(client, bad):
    assert client.get("/api/v1/battle", GYM | bad).json()["errors"].keys() == bad.keys()


def test_a_run_gives_its_fight_its_style_badges_and_experience(client):
    runner = Runner(client)
    runner.take(save([record("mudkip", 5, ("tackle",))]))
    assert runner.run["style"] == "shift"
    runner.do("setrules", style="set")
    drawn = client.post("/run/step/", {"run": runner.run, "page": "fight"}, "application/json")
    hrefs = re.findall(r'href="(/plan/[^"]*)"', drawn.json()["html"])
    link = query_of(hrefs[0])
    assert (link["style"], link["experience"], link["badges"]) == ("set", "1", "0")
    assert "a-experience" in link
    assert "Who will level" in runner.text(boss="emerald-roxanne-1")


def test_a_run_beats_a_pair_together(client):
    runner = Runner(client, version="emerald")
    runner.do("beat", trainer="emerald-maxie-mossdeep", beaten=True)
    assert runner.run["beaten"] == ["emerald-maxie-mossdeep", "emerald-tabitha-mossdeep"]
    runner.do("beat", trainer="emerald-tabitha-mossdeep")
    assert runner.run["beaten"] == []


def test_a_trainers_page_opens_their_pair(client):
    links = links_in(client.get("/trainers/emerald-maxie-mossdeep/"))
    play = next(each for each in links if each.startswith("/play/?"))
    assert "Metang" in text_of(client.get(play))
    last = {"path": "/play/", "fight": "a-species=swampert&b-species=zubat"}
    joined = query_of(client.get("/fight/join/", query_of(play) | last)["Location"])
    assert (joined["a-species"], joined["b-trainer"]) == ("swampert", "emerald-maxie-mossdeep")
    assert joined["a-ally"] == "emerald-steven-space-center"


@needs_reference
def test_the_reference_saves_style_experience_and_pp(client):
    for case in cases("belongings"):
        file = gzip.decompress((SHARED / "reference" / case["file"]).read_bytes())
        reply = client.post("/api/v1/save", file, "application/octet-stream").json()
        expected = {key: case["expect"][key] for key in ("battle_style", "party")}
        assert differences(expected, reply) == [], case["id"]
