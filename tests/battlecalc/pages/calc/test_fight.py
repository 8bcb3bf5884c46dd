"""Parties, trainers and picking, as a visitor uses them on the calculator."""

import re

import pytest

from battlecalc.formats.paste.sets import Draft
from battlecalc.pages.fight_form.team_paste import packed, unpacked
from tests.calculating import params
from tests.pages import Visitor, links_in, live, query_of, region_of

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
MEWS = params(a_species="mew", b_species="mew", a_move1="strength", b_move1="surf")


@pytest.fixture
def visit(client):
    return lambda query: Visitor(client, "/calc/", query)


@pytest.fixture
def example(client, visit):
    """The form as the page opens."""
    swapped_twice = client.get("/calc/swap/", query_of(client.get("/calc/swap/").url))
    return visit(query_of(swapped_twice.url))


def test_a_member_keeps_its_hp_status_and_edits_and_loses_its_stages(visit):
    edits = params(a_hp=40, a_status="burn", a_level=37, a_stage_atk=2, a_reflect=1, a_base_atk=9)
    calc = visit(WINONA).change(edits).change({"a-do": "out3"})
    assert calc.link.keys().isdisjoint({"a-hp", "a-status", "a-stage_atk"})
    assert calc.seats("a")[0] == "Swampert, Lvl 37, 30%, Burned"
    back = visit(calc.link).change({"a-do": "out1"}).link
    assert {name: back.get(name) for name in edits} == edits | {"a-stage_atk": None}


def test_a_trainers_member_keeps_its_hp_and_the_trainer_stays(visit):
    calc = visit(WINONA).change({"b-hp_percent": 50}).change({"b-do": "out2"})
    assert "picked" in calc.text
    assert calc.change({"b-do": "out1"}).link["b-hp"] == "36"
    assert "b-team" not in calc.change({"b-do": "heal"}).link


def test_looking_through_a_team_changes_nothing_in_it(visit):
    calc = visit(WINONA).change({"a-do": "out2,out3,out1", "b-do": "out5,out1"})
    assert (unpacked(calc.link["a-team"]), "b-team" in calc.link) == (TEAM.strip(), False)


def test_a_fainted_member_is_marked_and_can_be_revived(visit):
    calc = visit(WINONA).change({"a-do": "faint,out2", "b-do": "faint,out2"})
    assert (calc.seats("a")[0], calc.link["b-fainted"]) == ("Swampert, Lvl 36, Fainted", "1")
    assert "Fainted" not in calc.change({"a-do": "heal"}).seats("a")[0]


def test_a_pokemon_from_elsewhere_is_a_guest_until_it_joins(visit):
    calc = visit(WINONA).change({"a-hp": 9}).change({"a-species": "Skarmory"})
    assert [seat.split(",")[0] for seat in calc.seats("a")[:4]] == [
        *("Swampert", "Gyarados", "Swellow", "Skarmory")
    ]
    assert (calc.link["a-slot"], "7%" in calc.seats("a")[0]) == ("0", True)
    assert calc.change({"a-do": "join"}).link["a-slot"] == "4"
    assert "Gyarados" not in unpacked(calc.change({"a-do": "out2,leave"}).link["a-team"])


def test_a_member_that_evolves_is_the_same_individual(visit):
    calc = visit(WINONA | {"a-team": "Bo (Mudkip)\nLevel: 16\nBold Nature\n- Growl"})
    link = calc.change({"a-species": "Marshtomp"}).link
    assert link.items() >= params(a_slot=1, a_nickname="Bo", a_nature="bold").items()


def test_a_paste_of_several_sets_becomes_the_party_and_loses_none_past_six(visit):
    calc = visit(MEWS).change({"a-paste": "\n".join([TEAM] * 3)})
    assert len(calc.seats("a")) == 6
    assert "only the first six" in calc.text
    calc.change({"a-hp": 5}).change({"a-do": "out2"})
    assert unpacked(calc.link["a-team"]).count("Level") == 9


def test_a_bare_species_takes_nothing_from_the_example_but_what_was_typed(example):
    link = example.change(params(a_level=5, a_ev_hp=8)).change({"a-species": "Mudkip"}).link
    own = {name: text for name, text in link.items() if name.startswith("a-")}
    assert own == params(
        a_species="mudkip",
        a_ability="torrent",
        a_level=5,
        a_ev_hp=8,
        a_move1="tackle",
        a_move2="growl",
    )


def test_suggested_moves_follow_the_level_and_chosen_ones_do_not(example):
    example.change({"a-species": "Mudkip"})
    assert example.change({"a-level": 5}).link["a-move1"] == "tackle"
    example.change({"a-move1": "Surf"})
    assert example.change({"a-level": 50}).link["a-move1"] == "surf"
    link = example.change({"a-level": 15, "a-do": "level-moves"}).link
    assert [link[f"a-move{slot}"] for slot in "1234"] == ["growl", "mud-slap", "water-gun", "bide"]


def test_the_one_picker_takes_a_set_whose_name_stays_until_a_reset(example):
    example.change({"a-species": "Zapdos (OU Mixed)"})
    assert re.search(r"OU Mixed · Hidden Power \w+ 70", region_of(example.reply, "a-caption"))
    assert "(edited)" in region_of(example.change({"a-ev_hp": 1}).reply, "a-caption")
    assert "(edited)" not in region_of(example.change({"a-do": "reset"}).reply, "a-caption")


def test_the_one_picker_takes_a_trainer_and_another_foe_ends_its_double_battle(example):
    example.change({"b-species": "Leader Tate&Liza (E 1)"})
    assert example.link.items() >= params(b_species="claydol", doubles=1).items()
    link = example.change({"b-species": "Skarmory (OU Standard)"}).link
    assert link.keys().isdisjoint({"doubles", "b-trainer"})


def test_hp_takes_a_percentage_and_the_latest_input_wins(visit, api):
    calc = visit(MEWS).change({"b-hp_percent": 75})
    assert calc.link["b-hp"] == "256"
    assert calc.change({"b-hp": 100}).change({"a-level": 50}).link["b-hp"] == "100"
    assert api("calc", MEWS | {"b-hp": "75%"})["b"]["hp"] == 256


def test_entry_abilities_fill_in_the_inputs_and_go_with_their_holder(visit, api):
    calc = visit(MEWS).change(params(a_species="Tyranitar", b_species="Gyarados"))
    assert calc.link.items() >= params(weather="sand", b_intimidate=1).items()
    assert "weather" not in calc.change({"weather": ""}).change({"a-level": 50}).link
    calc.change({"weather": "sand"}).change(params(a_species="Mew", b_species="Mew"))
    assert calc.link.keys().isdisjoint({"weather", "b-intimidate"})
    by_link = api("calc", params(a_set="tyranitar-ou-pursuit", b_species="mew"))
    assert "no weather is set" in by_link["warnings"][0]


def test_my_intimidate_does_not_reach_the_foes_next_pokemon(visit):
    calc = visit(WINONA).change({"a-do": "out2"})
    assert calc.link["a-intimidate"] == "1"
    assert "a-intimidate" not in calc.change({"b-do": "out2"}).link


def test_the_next_trainer_starts_a_new_battle_with_my_hp_kept(visit):
    calc = visit(WINONA | {"bosses": 1}).change(params(a_hp=40, a_stage_atk=2, a_reflect=1))
    link = calc.change({"b-do": "next"}).link
    assert (link["a-hp"], link.keys() & {"a-stage_atk", "a-reflect"}) == ("40", set())
    assert link["b-trainer"] != "emerald-winona-1"
    assert calc.change({"b-do": "previous"}).link["b-trainer"] == "emerald-winona-1"


def test_the_story_meets_the_rival_of_my_starter(visit, catalog):
    calc = visit(WINONA | {"b-trainer": "emerald-roxanne-1", "bosses": 1})
    met = [catalog.trainers[calc.change({"b-do": "next"}).link["b-trainer"]] for _ in range(4)]
    assert {trainer.starter for trainer in met} == {None, "mudkip"}


def test_a_trainer_brings_the_weather_of_its_map_and_takes_it_away(visit, catalog):
    wet = next(each for each in catalog.trainers.values() if each.weather == "rain" and each.met)
    calc = visit(MEWS).change({"b-trainer": wet.slug})
    assert calc.link["weather"] == "rain"
    assert "weather" not in calc.change({"b-trainer": "emerald-winona-1"}).link


def test_a_trainers_moves_show_their_chances_and_the_strip_who_is_next(visit):
    calc = visit(WINONA | {"b-slot": 2})
    picked = [int(each) for each in re.findall(r"picked (\d+)%", calc.text)]
    assert 98 <= sum(picked) <= 102
    assert re.search(r"Solar Beam [^A-Z]*Grass[^A-Z]*picked " + str(max(picked)), calc.text)
    (name,) = [seat.split(",")[0] for seat in calc.seats("b") if "comes in next" in seat]
    assert f"If Ice Beam knocks it out, {name} comes in." in calc.text


def test_a_hurt_leader_is_seen_reaching_for_a_potion(visit):
    assert "It uses a Hyper Potion" in visit(WINONA | {"b-slot": 5, "b-hp": 5}).text


def test_a_double_battle_shows_all_four_and_what_both_foes_can_do(visit):
    calc = visit({"a-team": TEAM, "b-trainer": "emerald-tate-and-liza-1"})
    assert re.search(r"Claydol Xatu Both together Swampert .* Gyarados ", calc.text)
    assert "Earthquake + Psychic" in calc.text
    assert "They can knock it out" in calc.change({"a-hp": 80}).text
    calc.change({"a-stage_def": 2}).change({"a-do": "out2"})
    assert calc.change({"a-do": "out1"}).link["a-stage_def"] == "2"


def test_the_strongest_move_is_chosen_until_the_visitor_chooses(visit):
    calc = visit(MEWS | params(a_move1="dragon-dance", a_move2="psychic"))
    assert "Mew Psychic vs." in calc.text
    assert "Mew Dragon Dance vs." in calc.change({"show": "a1"}).text
    assert "show" not in calc.change({"a-species": "Starmie"}).link


def test_a_link_from_the_pokedex_joins_the_fight_at_my_level(client, visit):
    fight = visit(WINONA).change({"a-hp": 40}).link
    link = visit(fight | {"b-pick": "tyranitar"}).link
    assert (
        link.items() >= params(a_hp=40, b_species="tyranitar", b_level=36, weather="sand").items()
    )
    assert link.keys().isdisjoint({"b-trainer", "b-pick"})


@pytest.mark.parametrize(
    "path", ["/grid/", "/versus/", "/speed/", "/weaknesses/", "/sequence/", "/solve/", "/reverse/"]
)
def test_the_fight_goes_to_another_tab_and_comes_back_whole(client, api, visit, path):
    calc = visit(WINONA | {"rules": "limbo", "weather": "rain"}).change({"a-hp": 40})
    fight = calc.change({"a-do": "out3", "b-do": "out2"}).change({"b-status": "burn"}).link

    def tab(page, wanted):
        return query_of(next(link for link in links_in(page) if link.startswith(f"{wanted}?")))

    there = client.get(path, tab(client.get("/calc/", fight), path))
    assert "There is no parameter" not in there.text
    back = tab(there, "/calc/")
    assert api("calc", back) == api("calc", fight)
    assert visit(back).seats("a") == calc.seats("a")


def test_the_example_does_not_go_along(client):
    assert "/grid/" in links_in(client.get("/calc/"))


def test_of_ten_thousand_sets_in_a_link_only_a_party_is_read(client, monkeypatch):
    finished, finish = [], Draft.finish
    monkeypatch.setattr(Draft, "finish", lambda *args: finished.append(1) or finish(*args))
    page = live(client, "/calc/", MEWS | {"a-team": packed("Mew\n- Surf\n\n" * 10_000)})
    assert ("only the first six" in page.text, len(finished)) == (True, 6)


@pytest.mark.parametrize(
    ("query", "shown", "hidden"),
    [
        (
            params(a_move1="rock-blast", a_status="paralysis"),
            "the attacker’s own status",
            "guaranteed",
        ),
        (params(a_move1="wrap", b_hp=60), "not counted: binding", "Safe"),
    ],
)
def test_a_result_says_what_it_does_not_count(visit, query, shown, hidden):
    text = visit(MEWS | query | {"b-move1": ""}).text
    assert (shown in text, hidden in text) == (True, False)


def test_a_slow_move_is_not_called_distant_for_its_turns_of_waiting(visit):
    assert "KO by turn 4" in visit(WINONA | {"b-slot": 2}).text


def test_against_a_trainer_the_page_warns_of_the_weather_that_its_team_can_bring(visit):
    query = {"a-team": "Marshtomp\nLevel: 30\n- Tackle", "b-trainer": "emerald-flannery-1"}
    assert "⚠ In sun, " in visit(query | {"b-slot": 4}).text
