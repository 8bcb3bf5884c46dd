import random
from collections import Counter
from dataclasses import replace

import pytest

from battlecalc.engine.analysis.simulate import advance
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.member import Slot
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.conditions import Stages, Status
from battlecalc.engine.opponents import chooser, foresight
from battlecalc.engine.opponents.cartridge.scoring.flags import BOSS_FLAGS, FLAGS
from battlecalc.engine.rules import CARTRIDGE
from dex.vocabulary.terms import AI_FLAGS
from tests.battles import CATALOG, mon, set_up

KANTO = "firered-leafgreen"
CAUTIOUS = ("check-bad-move",)


def facing(mine, theirs, flags=BOSS_FLAGS, game="emerald", bag=(), first_turn=False, **options):
    """Unless speeds are given, mine is the faster."""
    ai = CartridgeAi(game, flags, bag)
    setup = set_up(
        mine, theirs, CARTRIDGE, bags=({}, Counter(bag)), tiers=(None, ai), in_game=True, **options
    )
    battle = setup.battle(0)
    turn.resume(battle, first_turn=first_turn)
    return battle


def odds(battle, position=1):
    """By a move's slug, or by the name of any other choice."""
    slots, found = battle.battlers[position].slots, Counter()
    for choice, chance in foresight.intent(battle, position).chances.items():
        name = slots[choice.slot].move.slug if choice.kind == "move" else choice.name
        found[f"{name}:{choice.target}" if choice.target else name] += chance
    return dict(found)


def test_the_admin_offers_just_the_flags_that_are_played():
    assert tuple(AI_FLAGS) == FLAGS


def test_it_does_not_use_a_move_that_would_fail():
    battle = facing(mon("gengar"), mon("mew", "tackle", "thunder-wave", "ember"), CAUTIOUS)
    assert odds(battle) == pytest.approx({"thunder-wave": 0.5, "ember": 0.5})


def test_it_goes_for_a_knock_out_and_would_rather_strike_first():
    theirs = mon("mew", "tackle", "quick-attack", "growl")
    assert odds(facing(mon(hp=1), theirs)) == pytest.approx({"quick-attack": 1})


def test_its_rolls_decide_between_two_equal_attacks():
    battle = facing(mon(), mon("mew", "flamethrower", "ice-beam", "ember"))
    assert odds(battle) == pytest.approx({"flamethrower": 0.5, "ice-beam": 0.5})


def test_a_reason_comes_with_its_points_and_its_chance():
    battle = facing(mon(), mon("mew", "tackle", "thunder-wave"))
    intent = foresight.intent(battle, 1)
    (reason,) = intent.reasons[Choice("move", 1)]
    assert (reason.sentence, reason.points, reason.chance) == ("Yours is faster.", 3, 236 / 256)
    assert intent.chance_of("move", 1) == pytest.approx(236 / 256 + 20 / 256 / 2)


def test_an_admins_new_move_is_judged_by_its_effect():
    battle = facing(mon(status=Status.BURN), mon("mew", "tackle"), CAUTIOUS)
    lullaby = replace(CATALOG.moves["spore"], slug="lullaby", number=900)
    battle.battlers[1].slots.append(Slot(lullaby, 5, 5))
    assert odds(battle) == {"tackle": 1}


def test_it_guesses_between_two_abilities_until_one_shows_itself():
    battle = facing(mon("lanturn", ability="volt-absorb"), mon("mew", "spark", "pound"), CAUTIOUS)
    assert odds(battle)["spark"] == pytest.approx(0.25)
    battle.reveal(battle.battlers[0])
    assert odds(battle) == {"pound": 1}


def test_its_own_intimidate_makes_it_forget_levitate():
    theirs = mon("arbok", "earthquake", "pound", ability="intimidate")
    assert odds(facing(mon("lunatone", ability="levitate"), theirs, CAUTIOUS))["earthquake"] == 0.5


def test_the_earlier_games_count_a_new_best_move_twice():
    theirs = mon("mew", "tackle", "ember", "bubble")
    assert odds(facing(mon("gengar"), theirs, CAUTIOUS, KANTO))["ember"] == pytest.approx(2 / 3)


def test_only_emerald_notices_safeguard():
    for game, expected in (("emerald", 0), (KANTO, 0.5), ("ruby-sapphire", 0.5)):
        battle = facing(mon(), mon("mew", "spore", "pound"), CAUTIOUS, game)
        battle.sides[0].safeguard = 3
        assert odds(battle).get("spore", 0) == expected


def test_under_a_clear_sky_it_takes_its_last_look_up_for_the_weather():
    theirs = mon("mew", "rain-dance", "pound")
    assert odds(facing(mon("koffing"), theirs, CAUTIOUS))["rain-dance"] == 0.5
    assert odds(facing(mon("grimer"), theirs, CAUTIOUS))["rain-dance"] == 0.25  # Stench is 1


def test_it_knows_when_your_quick_claw_will_go_off():
    battle = facing(mon(item="quick-claw", speed=1), mon("mew", "scary-face", "pound"))
    assert odds(battle)["scary-face"] == pytest.approx(0.2 * (186 + 70 / 2) / 256)
    assert odds(foresight.with_claws_idle(battle)) == pytest.approx({"pound": 1})


def test_emerald_remembers_a_protect_that_it_has_seen():
    battle = facing(mon("mew", "protect", "splash"), mon("mew", "fly", "growl", speed=999))
    assert odds(battle)["fly"] > 0.5
    battle.battlers[1].slots[0].pp = 0
    advance(battle, {0: Choice("move", 0)})
    advance(battle, {0: Choice("move", 1)})
    battle.battlers[1].slots[0].pp = 5
    reasons = foresight.intent(battle, 1).reasons[Choice("move", 0)]
    assert [each.sentence for each in reasons] == ["It thinks that yours has Protect."]


@pytest.mark.parametrize(("hp", "heals"), [(300, False), (299, True)])
def test_it_drinks_a_potion_once_none_is_wasted(hp, heals):
    battle = facing(mon(), mon("mew", "pound", hp=hp), bag=("potion",))
    assert odds(battle) == {"item:potion:1:1" if heals else "pound": 1}


def test_it_keeps_its_second_item_for_its_last_pokemon():
    for size, expected in ((3, "pound"), (2, "item:full-restore:1:1")):
        team = [mon("mew", "pound", hp=1), *[mon()] * (size - 1)]
        battle = facing(mon(), team, bag=("full-restore",) * 2)
        battle.sides[1].bag["full-restore"] = 1
        assert odds(battle) == {expected: 1}


def test_two_cannot_both_have_the_last_item():
    hurt = mon("mew", "splash", hp=1)
    battle = facing([mon(), mon()], [hurt, hurt], bag=("potion",), doubles=True)
    assert [odds(battle, 1), odds(battle, 3)] == [
        {"item:potion:1:1": 1},
        pytest.approx({"splash": 1}),
    ]


def test_it_switches_to_get_past_wonder_guard():
    team = [mon("mew", "pound"), mon("mew", "ember")]
    battle = facing(mon("shedinja", ability="wonder-guard"), team)
    assert odds(battle) == pytest.approx({"switch:2": 2 / 3, "pound": 1 / 3})


def test_it_may_switch_to_absorb_the_attack_that_hit_it():
    team = [mon("mew", "splash"), mon("vaporeon", ability="water-absorb")]
    battle = facing(mon("mew", "bubble", speed=1), team)
    advance(battle, {0: Choice("move", 0)})
    assert odds(battle) == pytest.approx({"switch:2": 0.5, "splash": 0.5})


def test_it_leaves_on_the_last_turn_of_perish_song():
    battle = facing(mon("mew", "perish-song", "splash"), [mon(), mon()])
    for slot in (0, 1, 1):
        assert odds(battle) == {"splash": 1}
        advance(battle, {0: Choice("move", slot)})
    assert odds(battle) == {"switch:2": 1}


def test_next_comes_the_weakest_to_your_type_that_can_hit_you_hard():
    team = [mon(), mon("lanturn", "spark"), mon("golem", "thunder-punch"), mon("rhydon", "pound")]
    (successor,) = foresight.successors(facing(mon("vaporeon"), team), CATALOG.moves["surf"])
    assert successor.member.own.species.slug == "golem"


def test_emerald_picks_the_target_that_it_can_knock_out():
    battle = facing([mon(), mon(hp=1)], [mon("mew", "pound"), mon()], doubles=True)
    assert odds(battle) == pytest.approx({"pound:b": 1})
    earlier = facing([mon(), mon(hp=1)], [mon("mew", "pound"), mon()], game=KANTO, doubles=True)
    assert odds(earlier) == pytest.approx({"pound:a": 0.5, "pound:b": 0.5})


def test_it_lights_its_partners_flash_fire():
    theirs = [mon("mew", "ember"), mon("flareon", ability="flash-fire")]
    assert odds(facing([mon(), mon()], theirs, doubles=True)) == pytest.approx({"ember:p": 1})


def test_a_wild_pokemon_picks_any_move_that_it_can_use():
    battle = facing(mon("gengar"), mon("mew", "pound", "ember", "growl"))
    battle.sides[1].played_by = CartridgeAi(wild=True)
    battle.battlers[1].slots[2].pp = 0
    assert odds(battle) == {"pound": 0.5, "ember": 0.5}


def random_position(luck, moves):
    def one():
        species = luck.choice(list(CATALOG.species.values()))
        return mon(
            species.slug,
            *[next(moves) for _ in range(4)],
            ability=luck.choice(species.abilities),
            item=luck.choice(["", "", "quick-claw"]),
            hp=luck.choice([320, luck.randint(1, 320)]),
            status=luck.choice([None, None, *Status]),
            stages=Stages(*[luck.choice([0, 0, luck.randint(-6, 6)]) for _ in range(7)]),
            speed=luck.choice([50, 100]),
        )

    flags = (*BOSS_FLAGS, *luck.sample(FLAGS, 2))
    game = luck.choice(["emerald", KANTO])
    return facing([one(), one()], [one(), one(), one()], flags, game, doubles=luck.random() < 0.3)


@pytest.mark.parametrize("seed", range(40))
def test_it_draws_each_legal_choice_as_often_as_it_says(seed):
    luck, draws = random.Random(seed), 500
    battle = random_position(luck, iter(luck.sample(list(CATALOG.moves), 20)))
    ai, before = battle.sides[1].played_by, battle.key()
    exact = chooser.chances(battle, 1, ai)
    assert battle.key() == before
    assert sum(exact.values()) == pytest.approx(1)
    assert set(exact) <= set(choices.legal(battle, 1))
    chance = Generator.from_seed(seed)
    drawn = Counter(chooser.choose(battle.clone(chance), 1, ai) for _ in range(draws))
    assert set(drawn) <= set(exact)
    for choice, share in exact.items():
        assert drawn[choice] / draws == pytest.approx(share, abs=0.09)
