"""The free switch, obedience, an ally, a roamer, the first battle and each game's own rules."""

from collections import Counter
from fractions import Fraction

import pytest

from battlecalc import library
from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.analysis.simulate import advance, simulate
from battlecalc.engine.battle import choices, health, turn
from battlecalc.engine.battle.branching import branches
from battlecalc.engine.battle.obedience import obedient_level
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.battle.state import Outcome
from battlecalc.engine.conditions import Field
from battlecalc.engine.opponents import chooser
from battlecalc.engine.policies import careful
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight.conversion import battle_under_way, setup_of
from battlecalc.fight.model import Fight, Party
from battlecalc.fight.picking import pick_trainer
from dex.mechanics.conditions import ATK
from tests.battles import CATALOG, FLEE, Bout, mon, outcomes, set_up, switch

FIRST_MOVE = Choice("move")


def after_a_knock_out(mine=None, next_foe=None, move="pound", **options):
    foes = [mon(hp=1), next_foe or mon()]
    bout = Bout(mine or [mon(), mon()], foes, CARTRIDGE, in_game=True, shift=True, **options)
    bout.play(move)
    return bout


def test_the_free_switch_comes_once_the_foe_has_named_its_next():
    bout = after_a_knock_out([mon(), mon(ability="intimidate")])
    assert bout.battle.waiting == [1]
    turn.choose(bout.battle, 1, switch(1))
    assert choices.legal(bout.battle, 0) == [choices.STAY, switch(1)]
    turn.choose(bout.battle, 0, switch(1))
    assert (bout.a.place, bout.b.place, bout.battle.turn, bout.battle.is_choosing) == (
        1,
        1,
        1,
        True,
    )
    assert bout.b.volatile.stages[ATK] == -1


def test_one_that_stays_keeps_its_stages_and_one_that_shifts_passes_none():
    for choice, stage in ((choices.STAY, 2), (switch(1), 0)):
        bout = after_a_knock_out()
        bout.a.volatile.stages[ATK] = 2
        turn.play(bout.battle, {1: switch(1), 0: choice})
        assert bout.a.volatile.stages[ATK] == stage


def test_no_free_switch_when_both_fell_or_mine_is_rooted_or_alone():
    both = after_a_knock_out([mon(), mon(), mon()], move="explosion")
    turn.choose(both.battle, 0, switch(1))
    rooted, alone = after_a_knock_out(), after_a_knock_out([mon()])
    rooted.a.volatile.rooted = True
    for bout in (both, rooted, alone):
        turn.choose(bout.battle, 1, switch(1))
        assert bout.battle.is_choosing


def test_the_careful_player_shifts_away_from_a_danger():
    mine = [mon("gyarados", "pound"), mon("golem", "earthquake")]
    bout = after_a_knock_out(mine, mon("jolteon", "thunderbolt", speed=300))
    turn.choose(bout.battle, 1, switch(1))
    assert careful.choose(bout.battle, 0) == switch(1)


@pytest.mark.parametrize(
    ("badges", "level"), [(None, 100), ([], 10), ([1], 10), ([1, 2, 3], 30), ([6], 70), ([8], 100)]
)
def test_every_second_badge_raises_the_level_that_obeys(badges, level):
    assert obedient_level(badges) == level


def what_it_does(*moves, level=25, ability="", **options):
    bout = Bout(mon("mr-mime", *moves, level=level, ability=ability), rules=CARTRIDGE, **options)
    bout.a.traded, found = True, Counter()
    chosen = {0: FIRST_MOVE, 1: FIRST_MOVE}
    for chance, after in branches(bout.battle, lambda battle: turn.play(battle, chosen)):
        mine = after.battlers[0]
        used = [slot.move.slug for slot in mine.slots if slot.pp < slot.max_pp]
        found[used[0] if used else mine.status or ("hurt" if mine.hp < 320 else "idle")] += chance
    return found


def test_a_traded_pokemon_obeys_or_picks_another_move_or_naps_or_hurts_itself():
    obeys, over = Fraction(74, 256), Fraction(15, 256)
    idles = (1 - obeys) ** 2
    assert what_it_does("barrier", "meditate", obedient_level=10) == {
        "barrier": obeys,
        "meditate": (1 - obeys) * obeys,
        "sleep": idles * over,
        "hurt": idles * over,
        "idle": idles * (1 - 2 * over),
    }
    assert (
        what_it_does("barrier", ability="insomnia", obedient_level=10)["hurt"] == idles * 2 * over
    )
    assert what_it_does("barrier", level=30, obedient_level=30) == {"barrier": 1}


@pytest.mark.parametrize(("game", "swaps"), [("emerald", True), ("firered-leafgreen", False)])
def test_firered_never_swaps_a_focus_punch(game, swaps):
    done = what_it_does("focus-punch", "barrier", obedient_level=10, game=game)
    assert ("barrier" in done) is swaps


def roamer(mine=None, **own):
    ai = CartridgeAi(wild=True, roams=True)
    return Bout(mine, mon("entei", **own), CARTRIDGE, tiers=(None, ai), wild=True).battle


@pytest.mark.parametrize(
    ("mine", "ability", "chance"),
    [
        (mon(), "", 1),
        (mon("wobbuffet", ability="shadow-tag"), "levitate", 0),
        (mon("dugtrio", ability="arena-trap"), "", 0),
        (mon("dugtrio", ability="arena-trap"), "levitate", 1),
        (mon("dugtrio", ability="sand-veil"), "", 0.5),
    ],
)
def test_a_roamer_flees_unless_it_thinks_that_it_is_trapped(mine, ability, chance):
    battle = roamer(mine, ability=ability)
    assert chooser.chances(battle, 1, battle.computer_at(1)).get(FLEE, 0) == chance


@pytest.mark.parametrize(("speed", "outcome"), [(100, None), (300, Outcome.FLED)])
def test_a_roamer_flees_at_its_speed_so_a_faster_mean_look_holds_it(speed, outcome):
    battle = roamer(mon("mew", "mean-look"), speed=speed)
    advance(battle, {0: FIRST_MOVE})
    assert battle.outcome is outcome


def test_the_first_battle_spares_misses_and_critical_hits_until_the_foe_is_hurt():
    def seen(seed, turns, mine, kind):
        bout = Bout(mon(level=5), mon(level=5), CARTRIDGE, seed, first_battle=True)
        return bool(bout.play(mine, "slash", turns=turns).saw(kind, side=0))

    assert outcomes(lambda seed: seen(seed, 1, "zap-cannon", "miss")) == {False}
    assert outcomes(lambda seed: seen(seed, 2, "zap-cannon", "miss")) == {False, True}
    assert outcomes(lambda seed: seen(seed, 3, "splash", "critical")) == {False}
    assert outcomes(lambda seed: seen(seed, 1, "pound", "critical")) == {False, True}
    assert outcomes(lambda seed: seen(seed, 1, "screech", "miss")) == {False}
    assert outcomes(lambda seed: seen(seed, 2, "screech", "miss")) == {False, True}


@pytest.mark.parametrize(
    ("game", "wild", "working"),
    [
        ("ruby-sapphire", True, ("badge_spe",)),
        ("ruby-sapphire", False, ("badge_atk", "badge_spe")),
        ("emerald", True, ("badge_atk", "badge_spe")),
    ],
)
def test_ruby_and_sapphires_wild_battles_have_only_the_speed_badge(game, wild, working):
    setup = set_up(mon(badge_atk=True, badge_spe=True), rules=CARTRIDGE, game=game, wild=wild)
    assert setup.battle(0).sides[0].badges == working


@pytest.mark.parametrize(
    ("game", "first", "result"),
    [
        ("emerald", "splash", "miss"),
        ("emerald", "lock-on", "begin"),
        ("ruby-sapphire", "splash", "fail"),
        ("ruby-sapphire", "lock-on", "fail"),
    ],
)
def test_a_ghosts_curse_on_one_that_flies(game, first, result):
    bout = Bout(mon("gengar"), mon(speed=300), CARTRIDGE, game=game).play(first)
    assert bout.play("curse", "fly").saw(result)
    assert bout.b.volatile.cursed is (result == "begin")


@pytest.fixture
def space_center():
    swampert = library.party_member(library.pokemon("swampert", level=42, moves=["surf"]))
    fight = Fight(CARTRIDGE, Field(CATALOG), Party.of([swampert] * 6))
    return pick_trainer(fight, "b", CATALOG.trainers["emerald-maxie-mossdeep"])


def test_the_space_center_is_three_and_three_against_three_and_three(space_center):
    setup = setup_of(space_center)
    battle = setup.battle(0)
    turn.begin(battle)
    names = [each.own.species.slug for each in battle.sides[0].team]
    assert names == [*["swampert"] * 3, "metang", "skarmory", "aggron"]
    assert [each.place for each in battle.battlers] == [0, 0, 3, 3]
    assert [each.member for each in choices.legal(battle, 0) if each.kind == "switch"] == [1, 2]
    advance(battle, {0: FIRST_MOVE})
    assert battle.turn == 1
    assert all(simulate(setup, seed).outcome for seed in range(5))


def test_the_fight_is_lost_with_my_three_though_steven_stands(space_center):
    battle = battle_under_way(space_center)
    for member in battle.sides[0].own_team:
        health.sacrifice(battle, member, "")
    turn.reopen(battle)
    assert battle.outcome is Outcome.B


def test_a_loss_of_stevens_is_not_mine(space_center):
    battle = battle_under_way(space_center)
    battle.battlers[0].hp = battle.battlers[0].max_hp = 5000
    battle.battlers[2].hp = 1
    assert risks(battle, 0, [FIRST_MOVE], work=400)[FIRST_MOVE].lose < 0.01


def test_the_library_plays_a_real_fight():
    mime = library.pokemon("mr-mime", level=25, moves=["psychic"])
    team, foe = (
        [library.party_member(mime, traded=True, pp=[3])],
        [library.pokemon("weedle", level=3)],
    )
    odds = library.battle_odds(team, foe, "1", turns=1, runs=600, badges=[1], experience=True)
    assert odds.a_wins == pytest.approx(74 / 256, abs=0.06)
    assert odds.a_members[0].pp == pytest.approx([3 - odds.a_wins])
    assert odds.a_members[0].experience == pytest.approx(25**3 + 49 * odds.a_wins)
    with pytest.raises(ValueError, match="style: 'swap'"):
        library.foresee(team, foe, style="swap")
    with pytest.raises(ValueError, match="experience: 5 is not that of level 25"):
        library.party_member(mime, experience=5)
