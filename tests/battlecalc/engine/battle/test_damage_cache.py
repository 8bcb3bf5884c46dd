from itertools import product

import pytest

from battlecalc.engine.battle import formulas
from battlecalc.engine.conditions import Status
from battlecalc.engine.damage.hit import hit
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from dex.catalog.shipped import shipped_catalog
from tests.battles import MOVES, Bout, mon

STATUS_PAIRS = [*product(Status, [None]), *product([None], Status)]


def assert_cached_as_worked_out(battle, move):
    user, target = battle.battlers
    for user.status, target.status in STATUS_PAIRS:
        fighters = [formulas.fighter(battle, each) for each in battle.battlers]
        attack, field = Attack(move, boosted=True), formulas.field(battle, target)
        fresh = hit(battle.arena.rules, *fighters, attack, field)
        cached = formulas.damage_cache(battle, user, target, move).impact(move, doubled=True)
        assert (cached.critical_rolls, cached.block) == (fresh.critical_rolls, fresh.block), move


@pytest.mark.parametrize("rules", [CARTRIDGE, LIMBO], ids=["cartridge", "limbo"])
def test_the_cache_keeps_each_status_that_a_move_reads(rules):
    battle = Bout(mon("mew", "pound"), mon("mew", "pound"), rules).battle
    for move in {move.effect: move for move in MOVES.values() if move.power}.values():
        assert_cached_as_worked_out(battle, move)


@pytest.mark.parametrize("rules", [CARTRIDGE, LIMBO], ids=["cartridge", "limbo"])
def test_the_cache_keeps_each_status_that_an_ability_reads(rules):
    for ability in shipped_catalog().abilities:
        pair = [mon("mew", "pound", ability=ability), mon("mew", "pound")]
        for sides, move in product((pair, pair[::-1]), ("strength", "ember")):
            assert_cached_as_worked_out(Bout(*sides, rules).battle, MOVES[move])
