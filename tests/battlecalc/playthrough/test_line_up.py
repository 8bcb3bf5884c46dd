"""What a Pokémon can have by now, and a team that draws on one stock."""

import random
from collections import Counter

import pytest

from battlecalc.playthrough.actions.pokemon import AddSets
from battlecalc.playthrough.actions.team import SetTeam
from battlecalc.playthrough.chores import preparation
from battlecalc.playthrough.example import example_playthrough
from battlecalc.playthrough.line_up import line_up, on_its_own
from battlecalc.playthrough.model import Pick, Playthrough, Team
from battlecalc.playthrough.owned import owned_pokemon
from battlecalc.playthrough.progress import StoryProgress
from battlecalc.playthrough.situation import situation_of
from dex.web.params import Invalid


def situation(playthrough, catalog, boss=""):
    progress = StoryProgress(playthrough, catalog)
    return situation_of(playthrough, progress, owned_pokemon(playthrough, catalog), boss)


def run_with(catalog, sets, version="emerald", **fields):
    playthrough = Playthrough(version=version, **fields)
    AddSets(sets).apply(playthrough, catalog)
    return playthrough, [each.key for each in playthrough.pokemon]


def test_moves_come_from_levels_machines_tutors_and_the_relearner(catalog):
    bag = {"hm03": 1, "tm13": 1, "tm35": 1, "heart-scale": 1}
    run, (key,) = run_with(catalog, "Mudkip\nLevel: 14\n- Tackle", bag=bag, used_tutors=["swagger"])

    def kinds(boss):
        pool = on_its_own(key, True, situation(run, catalog, boss)).movepool
        return {move.slug: sources[0].kind for move, sources in pool.items()}

    early, later = kinds("emerald-brawly-1"), kinds("emerald-flannery-1")
    assert early == {
        "tackle": "known",
        "bide": "level",
        "foresight": "level",
        "mud-shot": "level",
        "surf": "machine",
        "ice-beam": "machine",
    }
    assert (later["rollout"], later["water-gun"]) == ("tutor", "relearner")
    assert not {"swagger", "double-edge", "flamethrower"} & later.keys()


def test_an_hm_teaches_all_and_a_tm_a_tutor_and_a_fee_one_each(catalog):
    bag = {"hm03": 1, "tm13": 1, "tiny-mushroom": 3}
    run, keys = run_with(catalog, "Squirtle\nLevel: 15\n- Tackle\n\n" * 2, "firered", bag=bag)
    wanted = ("surf", "ice-beam", "mega-punch", "bubble")
    team = Team(tuple(Pick(key, moves=wanted) for key in keys))
    lined_up = line_up(team, situation(run, catalog, "firered-leafgreen-leader-giovanni"))
    moves = [tuple(move.slug for move in each.pokemon.moves) for each in lined_up.members]
    assert moves == [wanted, ("surf", "tackle")]
    assert len(lined_up.faults) == 3


def test_a_stone_must_be_owned_and_evolves_one(catalog):
    run, keys = run_with(catalog, "Eevee\nLevel: 5\n\n" * 2, pc_items={"water-stone": 1})
    now = situation(run, catalog)
    offered = [each.species.slug for each in on_its_own(keys[0], False, now).stages]
    assert offered == ["eevee", "vaporeon"]
    lined_up = line_up(Team(tuple(Pick(key, "vaporeon") for key in keys)), now)
    assert [each.pokemon.species.slug for each in lined_up.members] == ["vaporeon", "eevee"]


def test_an_hms_move_stays_until_the_move_deleter_is_within_reach(catalog):
    zigzagoon = "Zigzagoon\nLevel: 9\n- Cut\n- Tackle\n- Growl\n- Headbutt"
    run, (key,) = run_with(catalog, zigzagoon, bag={"tm28": 1})
    team = Team((Pick(key, moves=("dig", "tackle", "growl", "headbutt")),))
    with pytest.raises(Invalid, match="cannot forget Cut"):
        SetTeam(team).apply(run, catalog)
    SetTeam(team, boss="emerald-juan-1").apply(run, catalog)
    assert run.teams == {"emerald-juan-1": team}


def test_no_team_makes_an_item_out_of_nothing(catalog):
    run, chance = example_playthrough(catalog), random.Random(24)
    now = situation(run, catalog)
    pools = {key: [m.slug for m in on_its_own(key, True, now).movepool] for key in now.recruits}
    for _attempt in range(40):
        picks = tuple(
            Pick(
                key,
                moves=tuple(chance.sample(pools[key], 4)),
                item=chance.choice([None, "", *now.means.stock.items]),
            )
            for key in chance.sample(list(pools), 6)
        )
        lined_up = line_up(Team(picks, at_cap=True), now)
        chores, bag, pc_items = preparation(lined_up, now, run)
        emptied = {chore.who.catch.key for chore in chores if chore.task == "take"}
        sets = {key: each.member for key, each in now.recruits.items() if key not in emptied}
        sets |= {each.key: each.member for each in lined_up.trials}
        total = Counter(bag) + Counter(pc_items)
        total.update(each.pokemon.item.slug for each in sets.values() if each.pokemon.item.slug)
        for price in (price for each in lined_up.trials for price in each.prices if price.item):
            total[price.item] += price.amount
        assert total == now.means.stock.items


def test_at_the_cap_a_better_attack_replaces_a_weaker_and_never_a_status_move(catalog):
    run, (key,) = run_with(
        catalog, "Electrike\nLevel: 13\n- Tackle\n- Thunder Wave\n- Leer\n- Howl"
    )
    pokemon = on_its_own(key, True, situation(run, catalog, "emerald-flannery-1")).member.pokemon
    assert (pokemon.species.slug, pokemon.level) == ("manectric", 29)
    assert [move.slug for move in pokemon.moves] == ["spark", "thunder-wave", "leer", "howl"]
