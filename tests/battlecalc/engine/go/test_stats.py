from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecalc.engine.go.damage import aim
from battlecalc.engine.go.ranking import Origin, default_origin, default_pokemon, rank_spreads
from battlecalc.engine.go.stats import MULTIPLIERS, PERFECT, IVs, League, highest_level, raise_to
from dex.go.records import MAX_BASE_STAT
from tests.go import GO

BASE = st.integers(1, MAX_BASE_STAT)


def test_whole_levels_are_32_bit_floats_and_half_levels_lie_between():
    assert MULTIPLIERS[40] == pytest.approx(0.790300011634826, abs=1e-15)
    assert MULTIPLIERS[1.5] == pytest.approx(0.135137430784308, abs=1e-15)


def test_hp_and_cp_are_never_under_ten():
    magikarp = raise_to(GO.species["magikarp"], 1.0, IVs(0, 0, 0))
    assert (magikarp.hp, magikarp.cp) == (10, 10)


def test_shedinja_always_has_ten_hp():
    shedinja = replace(GO.species["ninjask"], number=292, stamina=1)
    assert raise_to(shedinja, 50.0, PERFECT).hp == 10


def test_being_shadow_changes_damage_but_no_stat():
    plain, shadow = (
        raise_to(GO.species[s], 20.0, PERFECT) for s in ("swampert", "swampert_shadow")
    )
    assert replace(shadow, species=plain.species) == plain
    surf = GO.moves["SURF"]
    assert aim(shadow, plain).damage(surf) == aim(plain, shadow).damage(surf)
    assert aim(shadow, plain).damage(surf) > aim(plain, plain).damage(surf)


def test_nothing_is_immune_and_steel_does_not_resist_ghost():
    assert GO.species["gengar"].effectiveness["normal"] == 0.390625
    assert GO.species["registeel"].effectiveness["ghost"] == 1


@pytest.mark.parametrize(
    ("slug", "origin", "level", "ivs", "cp"),
    [
        ("azumarill", Origin.LUCKY_TRADE, 38, (13, 13, 12), 1499),
        ("altaria", Origin.TRADE, 28.5, (5, 9, 12), 1494),
        ("turtwig", Origin.PERFECT, 50, (15, 15, 15), 1342),
    ],
)
def test_default_ivs_in_great_league(slug, origin, level, ivs, cp):
    pokemon = default_pokemon(GO.species[slug], League.GREAT)
    assert default_origin(pokemon.species, League.GREAT) is origin
    assert (pokemon.level, pokemon.ivs, pokemon.cp) == (level, ivs, cp)


def test_azumarills_best_great_league_spread_is_0_15_15():
    ranking = rank_spreads(GO.species["azumarill"], League.GREAT)
    assert (len(ranking), ranking.rank_of(IVs(0, 15, 15)), ranking.at(1).level) == (4096, 1, 45.5)


def test_a_spread_under_the_floor_has_no_rank():
    assert rank_spreads(GO.species["azumarill"], League.GREAT, 1).rank_of(IVs(0, 15, 15)) is None


@settings(max_examples=40, derandomize=True, deadline=None)
@given(BASE, BASE, BASE, st.sampled_from([184, 292]), st.sampled_from(League))
def test_the_ranking_is_that_of_raising_each_spread_in_turn(attack, defence, hp, number, league):
    species = replace(GO.species["mew"], attack=attack, defence=defence, stamina=hp, number=number)
    spreads = [IVs(*ivs) for ivs in product(range(10, 16), repeat=3)]
    raised = [raise_to(species, highest_level(species, ivs, league), ivs) for ivs in spreads]
    raised.sort(key=lambda each: (each.stat_product, each.ivs[::-1]), reverse=True)
    ranking = rank_spreads(species, league, floor=10)
    assert [ranking.at(rank) for rank in range(1, len(ranking) + 1)] == raised
    assert ranking.rank_of(raised[7].ivs) == 8
    assert max(each.cp for each in raised) <= league
