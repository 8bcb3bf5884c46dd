"""Every page agrees on the fight, and no button or link drops a part of it."""

import html
import json
import random
import re

import pytest

from battlecalc import builds, library
from battlecalc.pages.fight_form.examples import FIRST_GYM, MATCHUP
from battlecalc.pages.fight_form.team_paste import unpacked
from tests.calculating import params
from tests.pages import Visitor, links_in, live, patch_of, query_of, text_of

TEAM = """Swampert
Level: 36
- Surf
- Ice Beam

Gyarados
Level: 33
- Strength

Swellow
Level: 33
- Wing Attack
"""
WINONA = {"a-team": TEAM, "b-trainer": "emerald-winona-1"}
TWINS = {"a-team": TEAM, "b-trainer": "emerald-tate-and-liza-1"}


@pytest.fixture
def visit(client):
    return lambda query, path="/calc/": Visitor(client, path, query)


def link_named(response, words):
    found = re.search(rf'<a [^>]*href="([^"]*)"[^>]*>\s*{words}', response.text)
    return html.unescape(found[1])


def picked_in(text):
    return [
        0 if no else float(share)
        for no, share in re.findall(r"(not picked)|picked [<>]?([\d.]+)%", text)
    ]


def test_the_calculator_does_not_hide_my_bench_from_the_ai(visit, api):
    calc = visit({"a-team": TEAM, "b-trainer": "emerald-sidney", "a-stage_atk": 3})
    roar = api("foresee", calc.link)["foes"][0]["moves"][0]
    assert (roar["move"], round(roar["chance"], 2)) == ("roar", 0.67)
    assert re.search(r"Roar Normal [^A-Z]*picked 67%", calc.text)


def random_fight(draw, catalog):
    bosses = [each for each in catalog.trainers.values() if each.role and len(each.members) > 1]
    boss = draw.choice(bosses)
    level = boss.members[-1].level

    def member():
        species = draw.choice(list(catalog.species.values()))
        moves = builds.sensible_moves(species, level, catalog)
        return f"{species.name}\nLevel: {level}\n" + "".join(f"- {m.name}\n" for m in moves)

    state = {"a-stage_atk": 3, "a-hp": "40%", "b-hp": "30%", "a-status": "poison"}
    state |= {
        "b-intimidate": 1,
        "a-reflect": 1,
        "a-badge_spe": 1,
        "weather": "rain",
        "a-fainted": 2,
    }
    return {
        "a-team": "\n".join(member() for _ in range(3)),
        "b-trainer": boss.slug,
        "b-slot": draw.randint(1, len(boss.members)),
    } | dict(draw.sample(sorted(state.items()), 3))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.usefixtures("little_work")
def test_the_calculator_the_grid_the_planner_and_the_api_agree(client, visit, api, catalog, seed):
    calc = visit(random_fight(random.Random(seed), catalog))
    fight = calc.fight
    foreseen = api("foresee", fight)
    moves = (foreseen["foes_with_quick_claw"] or foreseen["foes"])[0]["moves"]
    chances = {each["move"]: 100 * each["chance"] for each in moves}
    assert picked_in(calc.text) == pytest.approx(list(chances.values()), abs=0.51)

    grid = live(client, "/grid/", fight | {"figures": 1})
    cells = re.findall(r'<a class="cell.*?</a>', grid.text, re.DOTALL)
    column = int(fight.get("b-slot", 1)) - 1
    feared = api("grid", fight)["cells"][0][column]["b"]
    expected = [chances[feared["move"]]] if feared else []
    assert picked_in(html.unescape(cells[column])) == pytest.approx(expected, abs=0.51)
    opened = query_of(re.search(r'href="([^"]*)"', cells[column])[1])
    assert api("calc", opened) == api("calc", fight)

    planned = text_of(live(client, "/plan/", fight | {"under_way": 1}))
    for slug, chance in chances.items():
        shown = re.search(
            rf"{catalog.moves[slug].name} [^%]*?([\d.]+)%", planned.partition("will do")[2]
        )
        assert float(shown[1]) == pytest.approx(chance, abs=0.51), slug


def test_the_library_agrees_with_the_api(api):
    team = [library.pokemon(name, level=50, moves=["strength"]) for name in ("mew", "absol")]
    state = {"stages": {"atk": 3}}
    chances = library.foresee(team, "emerald-sidney", state=state).chances[0]
    paste = "Mew\nLevel: 50\n- Strength\n\nAbsol\nLevel: 50\n- Strength"
    query = {"a-team": paste, "b-trainer": "emerald-sidney", "a-stage_atk": 3}
    assert chances["move:1"] == api("foresee", query)["foes"][0]["moves"][0]["chance"] > 0.5


def test_the_planner_advises_for_the_hp_that_it_shows(client):
    page = client.get("/plan/", WINONA | {"b-hp": "45%"})
    form = dict(
        re.findall(r'<input type="hidden" name="([^"]+)" id="[^"]+" value="([^"]+)"', page.text)
    )
    sent = {name: html.unescape(text) for name, text in form.items()} | WINONA
    assert re.search(r"Swablu . Lv. 29 32 /", text_of(page))
    assert query_of(live(client, "/plan/", sent)["HX-Replace-Url"])["b-hp"] == "32"


def test_a_species_typed_over_a_trainers_changes_only_that_member(visit, api, catalog):
    rival = next(
        each
        for each in catalog.trainers.values()
        if each.role and len(each.members) > 3 and each.members[0].species == "pidgeotto"
    )
    calc = visit({"a-team": TEAM, "b-trainer": rival.slug})
    before, bench = calc.link, calc.seats("b")[1:]
    link = calc.change({"b-species": "Kecleon"}).link
    kept = ("b-trainer", "b-level", "b-iv_atk", "b-nature")
    assert [link.get(name) for name in kept] == [before.get(name) for name in kept]
    assert [seat.split(",")[0] for seat in calc.seats("b")[1:]] == [s.split(",")[0] for s in bench]
    own = builds.level_moves(
        catalog.species["kecleon"], rival.members[0].level, catalog, rival.game
    )
    moves = api("foresee", calc.change({"b-do": "out2,out1"}).fight)["foes"][0]["moves"]
    assert [each["move"] for each in moves] == [move.slug for move in own]
    assert "picked" in calc.text
    assert calc.change({"b-do": "reset"}).link["b-species"] == "pidgeotto"


@pytest.mark.parametrize(
    "wrong", [{"a-move2": "Ice Baem"}, {"a-level": 380}, {"a-hp": 999}, {"a-ev_atk": "x"}]
)
def test_the_one_that_leaves_keeps_its_last_good_value(visit, wrong):
    calc = visit(WINONA).change({"a-hp": 40, "a-ev_atk": 8})
    good = calc.link
    assert "HX-Retarget" in calc.change(wrong).reply
    back = calc.change({"a-do": "out2"}).change({"a-do": "out1"}).link
    names = ("a-move2", "a-level", "a-hp", "a-ev_atk")
    assert [back[name] for name in names] == [good[name] for name in names]


def test_on_a_page_an_hp_of_0_is_a_faint_and_the_api_refuses_it(client, visit, api):
    calc = visit(WINONA).change({"a-hp": 40}).change({"a-hp": 0})
    assert calc.seats("a")[0] == "Swampert, Lvl 36, Fainted"
    assert api("grid", calc.link)["a"]["species"] == ["gyarados", "swellow"]
    assert calc.change({"a-do": "out2"}).seats("a")[0] == "Swampert, Lvl 36, Fainted"
    assert calc.change({"a-do": "out1"}).form["a-hp"] == "0"
    assert calc.change({"a-hp": 12}).seats("a")[0] == "Swampert, Lvl 36, 9%"
    assert "Fainted" in client.get("/calc/", WINONA | {"a-hp": 0}).text
    refusal = client.get("/api/v1/calc", WINONA | {"a-hp": 0}).json()["errors"]
    assert "from 1 to" in refusal["a-hp"][0]


@pytest.mark.parametrize("between", [[], [{"a-do": "out2"}, {"a-do": "out1"}]])
def test_fainted_pressed_twice_leaves_it_as_it_was(visit, between):
    calc = visit(WINONA).change({"a-hp": 40, "a-status": "burn"})
    for change in [{"a-do": "faint"}, *between, {"a-do": "faint"}]:
        calc.change(change)
    assert (calc.seats("a")[0], calc.form["a-hp"]) == ("Swampert, Lvl 36, 31%, Burned", "40")


def test_speed_tiers_and_weaknesses_leave_out_the_fainted(api):
    query = {"a-team": TEAM, "a-fainted": 2}
    assert api("party-weaknesses", query)["species"] == ["swampert", "swellow"]
    mine = {row["species"] for row in api("speed", query)["results"] if not row["set"]}
    assert mine == {"swampert", "swellow"}


@pytest.mark.parametrize("shown", [{}, {"show": "a1"}])
def test_solving_to_survive_a_trainer_builds_mine_against_its_most_dangerous_move(client, shown):
    asked = query_of(client.get("/calc/to/survive/", WINONA | {"b-slot": 2} | shown).url)
    wanted = params(a_species="swampert", b_trainer="emerald-winona-1", goal1_move="solar-beam")
    assert asked.items() >= wanted.items()


def test_applying_a_goal_against_side_c_keeps_the_fight(client, visit):
    fight = visit(TWINS).fight | params(
        c_species="zapdos", c_level=20, goal1="outspeed", goal1_foe="c"
    )
    applied = query_of(link_named(client.get("/solve/", fight), "Apply it"))
    wanted = params(doubles=1, b_trainer=TWINS["b-trainer"], b_species="zapdos", b_level=20)
    assert applied.items() >= wanted.items()
    calc = visit(applied)
    assert len(calc.seats("a")) == 3
    assert [seat.split(",")[0] for seat in calc.seats("b")[3:5]] == ["Solrock", "Zapdos"]


def test_a_cell_of_the_whole_box_keeps_my_party_and_the_trainer(client, visit):
    box = f"=== Party ===\n\n{TEAM}\n=== PC ===\n\n" + "Mew\nLevel: 30\n- Surf\n\n" * 6
    cells = [
        each
        for each in links_in(live(client, "/grid/", TWINS | {"a-team": box}))
        if "/calc/" in each
    ]
    calc = visit(query_of(cells[-1]))
    assert calc.link.items() >= params(doubles=1, b_trainer=TWINS["b-trainer"], a_slot=0).items()
    assert [seat.split(",")[0] for seat in calc.seats("a")[:4]] == [
        *("Swampert", "Gyarados", "Swellow", "Mew")
    ]


READINGS = {"species": "mew", "level": 50, "stat_hp": 170}
HARD = {"rules": "reloaded", "difficulty": "hard"}


@pytest.mark.parametrize(
    ("path", "query", "words", "settings"),
    [
        ("/ivs/", READINGS, "Send to the calculator", {"rules": "limbo"}),
        ("/ntvs/", READINGS | {"stat_hp": 180}, "Send to the calculator", HARD),
        ("/stats/", {"species": "mew"}, "Send to the calculator", HARD),
        ("/items/net-ball/", {}, "Catching", {"rules": "limbo"}),
        ("/dex/mew/", {}, "Attack it", HARD | {"version": "firered"}),
    ],
)
def test_a_link_carries_the_rules_and_their_options(client, path, query, words, settings):
    link = link_named(client.get(path, query | settings), words)
    assert query_of(link).items() >= settings.items()
    assert client.get(link).status_code == 200


def test_a_tool_hands_the_rules_on_after_a_change_too(client):
    reply = live(client, "/ivs/", READINGS | HARD)
    assert query_of(reply["HX-Replace-Url"]).items() >= HARD.items()


def test_a_party_that_meets_a_trainer_on_the_simulator_gets_the_careful_player(client, visit):
    opened = client.get("/battle/", WINONA)
    simulator = visit({"a-species": "mew", "b-species": "mew"}, "/battle/")
    simulator.change({"a-paste": TEAM}).change({"b-trainer": "emerald-norman-1"})
    players = [
        re.search(r"My side: (.*?)\. ", text)[1] for text in (simulator.text, text_of(opened))
    ]
    assert (players[0], simulator.link["a-ai"]) == (players[1], "careful")


@pytest.mark.parametrize(
    "path", ["/grid/", "/versus/", "/weaknesses/", "/solve/", "/battle/", "/plan/"]
)
def test_every_page_tells_the_browser_the_same_fight(client, visit, path):
    calc = visit(WINONA).change({"a-hp": 40}).change({"a-do": "out2", "b-do": "faint,out2"})
    told = patch_of(calc.change({"a-level": 35}).reply)["fight"]["data-query"]
    page = client.get(f"{path}?{told}")
    assert html.unescape(re.search(r'data-query="([^"]*)"', page.text)[1]) == told


def test_a_link_from_elsewhere_joins_the_last_fight(client, visit):
    last = patch_of(visit(TWINS | {"rules": "limbo"}).reply)["fight"]["data-query"]

    def joined(link):
        return query_of(client.get("/fight/join/", {"path": "/calc/", "fight": last} | link).url)

    mine = joined({"a-species": "mew", "a-level": 7, "a-iv_hp": 3})
    assert mine.items() >= params(rules="limbo", a_iv_hp=3, a_slot=0, b_species="claydol").items()
    assert unpacked(mine["a-team"]).count("Level") == 3
    assert joined({"b-trainer": "emerald-winona-1", "b-slot": 2})["b-species"] == "tropius"
    assert joined({"b-species": "nobody"})["b-species"] == "nobody"
    assert client.get("/fight/join/", {"path": "//elsewhere/"}).status_code == 400


def entry(name, **more):
    return {"id": name.lower(), "text": f"{name}\nLevel: 30\n- Tackle\n", "team": "Run"} | more


def from_roster(kind, *pokemon, **more):
    return {"a-roster": json.dumps({"as": kind, "pokemon": pokemon} | more)}


def test_the_fight_follows_the_roster_by_id(visit):
    calc = visit(TWINS).change(from_roster("party", entry("Mew"), entry("Absol"), entry("Abra")))
    calc.change({"a-do": "out2"}).change({"a-hp": 9, "a-stage_atk": 2})
    edited = entry("Absol", text="Absol\nLevel: 31\n- Bite\n")
    changes = from_roster(
        "changes",
        edited,
        entry("Onix"),
        entry("Muk", team="PC"),
        removed=["mew"],
        badges=["badge_atk"],
    )
    link = calc.change(changes).link
    assert [seat.split(",")[0] for seat in calc.seats("a")] == ["Absol", "Abra", "Onix"]
    wanted = params(a_level=31, a_move1="bite", a_hp=9, a_stage_atk=2, a_badge_atk=1, doubles=1)
    assert link.items() >= (wanted | {"a-from": "box-absol"}).items()


def test_a_hacks_warning_lasts_while_my_party_is_that_runs(visit):
    hacked = from_roster("party", entry("Mew", hack="unchecked"), entry("Abra", hack="unchecked"))
    calc = visit(WINONA).change(hacked)
    for change in ({"a-level": 31}, {"a-do": "out2"}, {"b-do": "next"}, {"a-pick": "onix"}):
        assert "like a hack’s save" in calc.change(change).text
    trusted = from_roster("changes", entry("Mew", hack="trusted"))
    assert calc.change(trusted).link["hack"] == "trusted"
    assert "hack" not in calc.change(from_roster("party", entry("Absol"))).link
    assert "hack" not in calc.change(hacked).change({"a-paste": TEAM}).link


def with_a_runs_party(page):
    boss = {"trainer": "emerald-brawly-1", "style": "set", "badges": [1], "cap": 18}
    to_foe = {"b-roster": json.dumps({"as": "changes", "boss": boss})}
    return page.change(from_roster("party", entry("Mew")) | to_foe).link


@pytest.mark.parametrize(
    ("path", "query"),
    [("/calc/", MATCHUP), ("/grid/", FIRST_GYM), ("/grid/", MATCHUP), ("/play/", FIRST_GYM)],
)
def test_my_runs_next_boss_takes_the_place_of_an_examples_foe(client, path, query):
    link = with_a_runs_party(Visitor(client, path, query))
    wanted = {"b-trainer": "emerald-brawly-1", "style": "set", "badges": "1", "cap": "18"}
    assert link.items() >= wanted.items()
    assert link.get("b-species", "machop") == "machop"


@pytest.mark.parametrize(
    ("path", "query", "choice"),
    [
        ("/calc/", MATCHUP, {"b-level": 50}),
        ("/calc/", MATCHUP, {"b-pick": "metagross"}),
        ("/grid/", FIRST_GYM, {"b-pick": "emerald-roxanne-1"}),
    ],
)
def test_a_foe_that_i_chose_stays_when_my_runs_party_comes(client, path, query, choice):
    link = with_a_runs_party(Visitor(client, path, query).change(choice))
    assert link.get("b-trainer") != "emerald-brawly-1"
    assert "cap" not in link


def test_the_roster_leaves_a_pasted_party_alone(visit):
    calc = visit(WINONA)
    before = calc.link
    assert calc.change(from_roster("changes", entry("Mew"), badges=["badge_atk"])).link == before


@pytest.mark.parametrize("text", ["{", '{"as": "party", "pokemon": [{"id": "x", "text": "??"}]}'])
def test_a_roster_that_cannot_be_read_is_refused_and_changes_nothing(visit, text):
    calc = visit(WINONA)
    seats = calc.seats("a")
    assert "My box" in calc.change({"a-roster": text}).text
    assert [seat.split(",")[0] for seat in calc.seats("a")] == [s.split(",")[0] for s in seats]
