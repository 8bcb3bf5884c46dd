import json
from random import Random

import pytest

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.simulate import advance, ratings, simulate
from battlecalc.engine.analysis.tally import Tally, add_rollouts
from battlecalc.engine.battle import bag, choices, formulas, turn
from battlecalc.engine.battle.generator import Generator, rollout_seed
from battlecalc.engine.battle.moves.perform import EFFECTS
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.state import Outcome
from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hit import hit
from battlecalc.engine.damage.strike import Attack
from benchmarks.battle_teams import check_random_battle, herald_wins, random_setup
from tests.battles import CATALOG, Bout, mon, set_up

HERALDS = (Tier.HERALD, Tier.HERALD)
# Moves whose sums read exact HP, and one of each type that something on the field changes.
PROBES = ("flail", "eruption", "super-fang", "endeavor", "fissure", "ember", "surf", "spark", "cut")


def test_every_move_effect_is_implemented():
    assert {move.effect for move in CATALOG.moves.values()} == EFFECTS


def test_every_bag_effect_is_implemented():
    assert {item.bag_effect for item in CATALOG.items.values()} - {""} <= set(bag.BAG_EFFECTS)


def test_the_generator_never_changes():
    generator = Generator.from_seed(0)
    assert generator.state == 0xE220A8397B1DCDAF  # SplitMix64's published first output
    assert [generator.below(1000) for _ in range(5)] == [288, 202, 476, 719, 707]


@pytest.mark.parametrize("first", range(0, 150, 50))
def test_random_battles_end_in_range_and_replay_from_storage(first):
    for seed in range(first, first + 50):
        check_random_battle(CATALOG, seed, lambda value: json.loads(json.dumps(value)))


def test_remembered_sums_equal_fresh_ones_at_every_turn():
    for seed in range(60):
        rng, battle = Random(seed), random_setup(CATALOG, seed).battle(seed)
        if battle.arena.doubles:
            continue
        battle.sides[0].played_by = None
        turn.begin(battle)
        advance(battle)
        while not battle.outcome and battle.turn < 30:
            a, b = battle.battlers
            mud = a.volatile.mud_sport or b.volatile.mud_sport
            water = a.volatile.water_sport or b.volatile.water_sport
            field = Field(CATALOG, battle.weather, False, mud, water, battle.arena.terrain)
            fighters = formulas.fighter(battle, a), formulas.fighter(battle, b)
            for move in map(CATALOG.moves.get, PROBES):
                fresh = hit(battle.arena.rules, *fighters, Attack(move), field)
                blow = formulas.damage_cache(battle, a, b, move).impact(move)
                assert (blow.rolls, blow.critical_rolls) == (fresh.rolls, fresh.critical_rolls)
            advance(battle, {0: rng.choice(choices.legal(battle, 0))})


def test_a_herald_beats_a_wild_opponent_with_the_same_teams():
    assert herald_wins(CATALOG, 150) > 0.6


def test_the_rating_is_half_damage_dealt_and_half_hp_left():
    battle = Bout(mon(hp=100), [mon(hp=1), mon(max_hp=10)]).battle
    assert ratings(battle)[0] == int(500 * 319 / 330 + 500 * 100 / 320)
    assert ratings(battle)[1] == int(500 * 220 / 320 + 500 * 11 / 330)


def test_a_battle_that_reaches_the_turn_limit_is_a_tie():
    ghost = mon("shuckle", "splash", item="leftovers", max_hp=999)
    battle = simulate(set_up(ghost, ghost, tiers=HERALDS), 0)
    assert (battle.outcome, battle.turn) == (Outcome.TIE, 200)


def test_rollouts_can_be_added_in_parts_and_a_typical_one_opened_alone():
    setup = set_up(mon("mew", "slam"), mon("mew", "slam"), tiers=HERALDS)
    whole, parts = Tally(), Tally()
    add_rollouts(whole, setup, 7, 60, Budget(10_000))
    add_rollouts(parts, setup, 7, 60, Budget(50))
    assert 0 < parts.rollouts < 60
    add_rollouts(parts, setup, 7, 60, Budget(10_000))
    assert parts == whole
    for outcome in (Outcome.A, Outcome.B):
        assert simulate(setup, rollout_seed(7, whole.typical_rollout(outcome))).outcome is outcome


def test_the_interval_is_wilsons():
    tally = Tally(rollouts=100, outcomes={Outcome.A: 50})
    assert tally.interval(Outcome.A) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert tally.interval(Outcome.B) == pytest.approx((0, 0.0370), abs=1e-4)
