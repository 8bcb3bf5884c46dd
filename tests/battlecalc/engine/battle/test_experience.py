"""Experience, EVs and levels in the middle of a battle."""

from dataclasses import replace

import pytest

from battlecalc.engine.analysis.levelling import levellings
from battlecalc.engine.battle import health, turn
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.conditions import Field
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight.circumstances import Circumstances
from battlecalc.fight.conversion import BattleOptions, setup_of
from battlecalc.fight.model import Fight, Party
from battlecalc.library import party_member, pokemon
from dex.stats import STAT_KEYS, Stats
from tests.battles import CATALOG, switch
from tests.reference import cases, needs_reference


def begun(mine, foes, doubles=False, wild=False, out=0):
    fight = Fight(
        CARTRIDGE,
        Field(CATALOG, doubles=doubles),
        Party.of(mine, out),
        Party.of(foes),
        circumstances=Circumstances(experience=True),
    )
    battle = setup_of(fight, BattleOptions(in_game=True, arena={"wild": wild})).battle(0)
    turn.begin(battle)
    return battle


def member(species, level, *moves, item=None, **growth):
    return party_member(
        pokemon(species, level=level, item=item, moves=moves or ["splash"]), **growth
    )


def knock_out(battle, position=1):
    health.sacrifice(battle, battle.battlers[position], "")
    turn.reopen(battle)


def earned(battle):
    return {event.member: event.amount for event in battle.events if event.kind == "experience"}


GEODUDE = member("geodude", 12)  # It is worth 86 × 12 / 7 = 147.


@pytest.mark.parametrize(
    ("mine", "wild", "points"),
    [
        (member("mudkip", 30), True, 147),
        (member("mudkip", 30), False, 220),
        (member("mudkip", 30, traded=True), False, 330),
        (member("mudkip", 30, item="lucky-egg", traded=True), False, 495),
        (member("mudkip", 100), False, None),
    ],
)
def test_each_bonus_adds_half(mine, wild, points):
    battle = begun([mine], [GEODUDE], wild=wild)
    knock_out(battle)
    assert earned(battle).get(0) == points


def test_those_who_faced_this_foe_share_it_and_the_next_foe_starts_afresh():
    battle = begun([member("mudkip", 30)] * 3, [GEODUDE] * 2)
    turn.play(battle, {0: switch(1), 1: Choice("move")})
    knock_out(battle)
    assert earned(battle) == {0: 109, 1: 109}
    turn.choose(battle, 1, switch(1))
    battle.events.clear()
    knock_out(battle)
    assert earned(battle) == {1: 220}


def test_an_exp_share_on_the_bench_takes_half():
    battle = begun([member("mudkip", 30), member("ralts", 30, item="exp-share")], [GEODUDE])
    knock_out(battle)
    assert earned(battle) == {0: 109, 1: 109}
    assert battle.sides[0].team[1].evs == Stats(0, 0, 1, 0, 0, 0)


def test_a_level_counts_at_once_and_keeps_the_hp_that_was_lost():
    battle = begun([member("mudkip", 5)._replace(hp=3)], [GEODUDE] * 2)
    mudkip, lost = battle.battlers[0], battle.battlers[0].max_hp - 3
    knock_out(battle)
    grown = CARTRIDGE.stats(pokemon("mudkip", level=8, evs={"def": 1}), Field(CATALOG))
    assert (mudkip.pokemon.level, mudkip.stats, mudkip.hp) == (8, grown, grown.hp - lost)


@pytest.mark.parametrize(
    ("known", "after"),
    [
        (["tackle"], ["tackle", "mud-slap"]),
        (["mud-slap"], ["mud-slap"]),
        (["tackle", "growl", "bide", "surf"], ["tackle", "growl", "bide", "surf"]),
    ],
)
def test_an_offered_move_only_fills_an_empty_slot(known, after):
    battle = begun([member("mudkip", 5, *known)], [GEODUDE])
    knock_out(battle)
    assert [slot.move.slug for slot in battle.battlers[0].slots] == after


def test_the_forecast_names_the_foe_that_brings_a_level_and_changes_nothing():
    battle = begun([member("mudkip", 13, "tackle"), member("ralts", 60)], [GEODUDE] * 4)
    before = battle.key()
    (found,) = levellings(battle)
    assert (found.member.place, found.first_after.place, found.last_level) == (0, 1, 15)
    assert battle.key() == before


def _stats(by_key):
    return Stats._make(by_key[key] for key in STAT_KEYS)


def _given(facts):
    described = {key: facts[key] for key in ("level", "nature", "item", "ivs", "evs")}
    built = replace(pokemon(facts["species"], **described), typed_stats=_stats(facts["stats"]))
    growth = {key: facts[key] for key in ("experience", "traded", "pokerus")}
    return party_member(built, **growth).with_hp(facts["hp"])


@needs_reference
def test_the_knock_outs_that_were_measured_in_an_emulator():
    for case in cases("experience"):
        members, foe = case["members"], member(case["foe"]["species"], case["foe"]["level"])
        out = [place for place, each in enumerate(members) if each["out"]]
        party = Party.of([_given(each) for each in members], out[0])._replace(
            chosen_partner=out[-1]
        )
        fight = Fight(
            CARTRIDGE, Field(CATALOG, doubles=case["doubles"]), party, Party.of([foe] * 2)
        )
        fight = fight._replace(circumstances=Circumstances(experience=True))
        battle = setup_of(fight, BattleOptions(arena={"wild": not case["trainer"]})).battle(0)
        turn.begin(battle)
        fought = [place for place, each in enumerate(members) if each["took_part"]]
        battle.positions[1].faced_by = sum(1 << place for place in fought)
        knock_out(battle)
        for got, want in zip(battle.sides[0].team, case["expect"], strict=True):
            assert (got.experience, got.own.level, got.evs, got.hp, got.own_stats, got.stats) == (
                *(want["experience"], want["level"], _stats(want["evs"]), want["hp"]),
                *(_stats(want["stats"]), _stats(want.get("stats_on_field", want["stats"]))),
            ), case["id"]
