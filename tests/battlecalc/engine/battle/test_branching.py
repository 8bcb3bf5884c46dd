from fractions import Fraction
from random import Random

from battlecalc.engine.analysis.simulate import play_until
from battlecalc.engine.battle import choices, codec, turn
from battlecalc.engine.battle.branching import branches, merged
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.conditions import Status
from battlecalc.engine.policies import careful
from battlecalc.engine.rules import CARTRIDGE
from benchmarks.battle_teams import random_setup
from tests.battles import Bout, mon

FIRST_MOVES = {0: Choice("move", 0), 1: Choice("move", 0)}


def one_turn(battle):
    return merged(branches(battle, lambda each: turn.play(each, FIRST_MOVES)))


def test_a_turns_branches_have_their_exact_chances():
    found = one_turn(Bout(mon("mew", "thunder"), rules=CARTRIDGE).battle)
    assert sum(chance for chance, _ in found) == 1
    paralysed = sum(chance for chance, after in found if after.battlers[1].status)
    assert paralysed == Fraction(70, 100) * Fraction(30, 100)


def test_a_sleeps_length_is_not_known_before_it_ends():
    battle, wakings = Bout(mon(status=Status.SLEEP), rules=CARTRIDGE).battle, []
    while battle:
        found = one_turn(battle)
        wakings.append(sum(chance for chance, after in found if not after.battlers[0].status))
        battle = next((after for _, after in found if after.battlers[0].status), None)
    assert wakings == [0, Fraction(1, 4), Fraction(1, 3), Fraction(1, 2), 1]


def test_playing_a_clone_leaves_the_original_as_it_was(catalog):
    for seed in range(40):
        battle = random_setup(catalog, seed).battle(seed)
        turn.begin(battle)
        play_until(battle, Random(seed).randint(0, 4))
        before, clones = codec.encode(battle), [battle.clone(Generator(1)) for _ in range(2)]
        assert clones[0].key() == battle.key()
        for clone in clones:
            play_until(clone, battle.turn + 10)
        assert codec.encode(battle) == before
        assert clones[0].key() == clones[1].key()
        assert battle.outcome or clones[0].key() != battle.key()


def test_the_careful_player_chooses_only_what_is_legal(catalog):
    for seed in range(60):
        battle = random_setup(catalog, seed).battle(seed, logged=False)
        turn.begin(battle)
        while battle.waiting and battle.turn < 12:
            position = battle.waiting[0]
            choice = careful.choose(battle, position)
            assert choice in choices.legal(battle, position)
            turn.choose(battle, position, choice)
