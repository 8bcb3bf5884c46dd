"""The order of a turn, and moves, abilities and items with rules of their own."""

from dataclasses import replace

import pytest

from battlecalc.engine.battle import choices
from battlecalc.engine.conditions import Stages, Status
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from tests.battles import CATALOG, FLEE, Bout, assert_chance, item, mon, outcomes, switch


def first_to_move(bout, *moves):
    return bout.play(*moves).saw("move")[0].side


def test_priority_comes_before_speed():
    assert first_to_move(Bout(), "pound", "quick-attack") == 1
    assert first_to_move(Bout(), "counter", "pound") == 1


def test_quick_claw_wins_one_time_in_five_and_a_coin_settles_a_tie():
    assert_chance(0.2, lambda seed: first_to_move(Bout(None, mon(item="quick-claw"), seed=seed)))
    assert_chance(0.5, lambda seed: first_to_move(Bout(None, mon(speed=200), seed=seed)))


def test_switches_go_by_speed_only_in_limbo():
    def first(rules):
        bout = Bout([mon(speed=1), mon()], [mon(), mon()], rules)
        return bout.play(switch(1), switch(1)).saw("enter")[0].side

    assert (first(CARTRIDGE), first(LIMBO)) == (0, 1)


def test_a_replacement_enters_at_once_and_takes_the_end_of_the_turn():
    bout = Bout(None, [mon(hp=1), mon(status=Status.BURN)]).play("pound", "pound")
    assert bout.battle.waiting == [1]
    assert (bout.play(b=switch(1)).b.hp, bout.a.hp, bout.battle.turn) == (280, 320, 1)


def test_pursuit_catches_a_leaver_for_double():
    def dealt(reply):
        return Bout(None, [mon("eevee"), mon()], seed=3).play("pursuit", reply).saw("damage")[0]

    assert dealt(switch(1)).member == 0
    assert dealt(switch(1)).amount > 1.6 * dealt("splash").amount


def test_without_pp_a_pokemon_struggles_and_pressure_takes_double():
    bout = Bout(mon("mew", "rain-dance"), mon("mew", "mean-look"))
    assert bout.play("rain-dance", turns=5).may(0) == {"struggle"}
    assert bout.play(choices.STRUGGLE).a.hp == 320 - (320 - bout.b.hp) // 4
    assert Bout(mon("mew", "pound"), mon(ability="pressure")).play("pound").a.slots[0].pp == 33


def test_lock_on_finds_a_flier_only_on_the_cartridge():
    def hits(rules):
        return Bout(rules=rules).play("lock-on", "fly").play("zap-cannon").saw("damage", 1)

    assert hits(CARTRIDGE)
    assert not hits(LIMBO)


def test_earthquake_finds_a_digger():
    assert Bout().play("dig", "pound").saw("miss", 1)
    assert Bout().play("dig", "earthquake").saw("damage", 0)


def test_in_limbo_an_absorber_drinks_even_what_would_miss():
    def healed(rules, seed):
        return Bout(None, mon(ability="volt-absorb", hp=1), rules, seed).play("zap-cannon").b.hp

    assert outcomes(lambda seed: healed(LIMBO, seed), 20) == {81}
    assert outcomes(lambda seed: healed(CARTRIDGE, seed), 20) == {1, 81}


def test_in_limbo_a_missed_jump_kick_costs_an_eighth():
    assert Bout().play("jump-kick", "protect").a.hp == 280


def test_explosion_takes_its_user_even_on_a_miss_unless_damp_stops_it():
    assert Bout().play("explosion", "protect").battle.outcome == "b"
    assert Bout(None, mon(ability="damp")).play("explosion").a.hp == 320


def test_bide_returns_twice_two_turns_of_damage():
    assert Bout().play("bide", "dragon-rage", turns=3).b.hp == 160


def test_counter_answers_physical_moves_and_mirror_coat_special_ones():
    assert Bout().play("counter", "seismic-toss").b.hp == 120
    assert Bout().play("counter", "dragon-rage").saw("fail")
    assert Bout().play("mirror-coat", "dragon-rage").b.hp == 240


def test_encore_and_disable_act_on_the_last_move():
    foe = mon("mew", "splash", "pound")
    assert Bout(None, foe).play().play("encore", "pound").a.hp == 320
    assert Bout(None, foe).play("lock-on").play("disable").may(1) == {"pound"}


def test_a_choice_band_locks_its_holder_until_it_leaves():
    bout = Bout([mon("mew", "splash", "pound", item="choice-band"), mon()]).play()
    assert bout.may(0) == {"splash", "switch"}
    assert "pound" in bout.play(switch(1)).play(switch(0)).may(0)


def test_imprison_bars_shared_moves():
    assert Bout(None, mon("mew", "splash", "pound")).play("imprison").may(1) == {"pound"}


def test_magic_coat_and_snatch_take_the_move_over():
    assert Bout().play("magic-coat", "spore").b.status is Status.SLEEP
    assert Bout().play("snatch", "swords-dance").a.volatile.stages[0] == 2


def test_transform_copies_all_but_hp_until_the_user_leaves():
    bout = Bout([mon("ditto", "transform", max_hp=50), mon()], mon("gyarados", "splash", "surf"))
    ditto = bout.play("transform").a
    assert (ditto.types, ditto.stats.atk, ditto.hp) == (bout.b.types, bout.b.stats.atk, 50)
    assert [(slot.move.slug, slot.pp) for slot in ditto.slots] == [("splash", 5), ("surf", 5)]
    bout.play(switch(1))
    assert (ditto.types, ditto.slots[0].move.slug, ditto.slots[0].pp) == (
        ("normal",),
        "transform",
        9,
    )


@pytest.mark.parametrize(("move", "kept"), [("mimic", "mimic"), ("sketch", "pound")])
def test_sketch_is_for_good_and_mimic_is_not(move, kept):
    bout = Bout([mon("mew", move), mon()]).play("splash", "pound").play(move)
    assert "pound" in bout.may(0)
    assert bout.play(switch(1)).play(switch(0)).a.slots[0].move.slug == kept


def test_moves_that_call_others():
    def called(bout, move):
        return bout.play(move).saw("move", 0)[-1].about

    assert called(Bout().play("splash", "pound"), "mirror-move") == "move:pound"
    assert called(Bout([mon(), mon("mew", "surf", "thief")]), "assist") == "move:surf"
    assert called(Bout(), "nature-power") == "move:swift"
    assert len(outcomes(lambda seed: called(Bout(seed=seed), "metronome"), 30)) > 20


def test_a_rampage_begun_in_sleep_does_not_go_on():
    bout = Bout(mon("mew", "outrage", status=Status.SLEEP)).play("sleep-talk")
    assert bout.saw("damage", 1)
    assert "sleep-talk" in bout.may(0)


def test_items_change_hands():
    holder = mon(item="leftovers")
    assert Bout(None, holder).play("thief").a.item.slug == "leftovers"
    assert Bout(None, holder).play("trick").a.item.slug == "leftovers"
    assert not Bout(None, holder).play("knock-off").b.item.slug
    assert Bout(None, mon(item="leftovers", ability="sticky-hold")).play("thief").b.item.slug
    assert Bout(mon(item="oran-berry", hp=200)).play("substitute").play("recycle").a.item.slug


def test_beat_up_hits_once_for_each_healthy_member():
    team = [mon(), mon(status=Status.BURN), mon("chansey")]
    first, second = Bout(team).play("beat-up").saw("damage")
    assert first.amount > second.amount


def test_brick_break_and_rapid_spin_clear_the_field():
    assert not Bout(None, mon(reflect=True)).play("brick-break").battle.sides[1].reflect
    bout = Bout(mon(spikes=2, seeded=True)).play("rapid-spin")
    assert (bout.battle.sides[0].spikes, bout.a.volatile.seeded) == (0, False)


def test_truant_loafs_every_other_turn_from_its_entry():
    bout = Bout([mon(), mon(ability="truant")]).play(switch(1))
    assert [len(bout.play().saw("loafing")) for _ in range(4)] == [0, 1, 0, 1]


def test_entry_abilities_fire():
    bout = Bout(mon(ability="intimidate"), mon(ability="trace"))
    assert (bout.b.volatile.stages[0], bout.b.ability.slug) == (-1, "intimidate")


@pytest.mark.parametrize(
    ("ability", "caught", "free"),
    [("arena-trap", "mew", "pidgey"), ("magnet-pull", "mawile", "mew")],
)
def test_trapping_abilities(ability, caught, free):
    assert "switch" not in Bout([mon(caught), mon()], mon(ability=ability)).may(0)
    assert "switch" in Bout([mon(free), mon()], mon(ability=ability)).may(0)


def test_white_herb_undoes_drops_only():
    bout = Bout(mon(item="white-herb", stages=Stages(spe=1))).play("superpower")
    assert bout.a.volatile.stages == list(Stages(spe=1))


def test_a_move_that_an_admin_makes_goes_by_its_effect():
    bout = Bout()
    bout.a.slots[0].move = replace(CATALOG.moves["ember"], slug="siphon", effect="drain")
    bout.a.hp = 1
    assert bout.play(choices.Choice("move", 0)).a.hp > 1


def test_medicine():
    bag = {"potion": 1, "revive": 1, "ether": 1, "x-attack": 1}
    bout = Bout([mon(hp=1), mon("mew", "splash", hp=100)], bags=(bag, {})).play("splash", "pound")
    team = bout.play(switch(1)).battle.sides[0].team
    assert bout.play(item("potion", 1)).a.hp == 120
    assert bout.play(item("x-attack", 1)).a.volatile.stages[0] == 1
    bout.play(item("revive", 0)).play(item("ether", 0))
    assert (team[0].hp, team[0].slots[0].pp) == (160, 40)


def test_balls_and_flight_are_only_for_wild_pokemon():
    bags = ({"master-ball": 1}, {})
    assert Bout(bags=bags).may(0) == {"splash"}
    assert Bout(bags=bags, wild=True).play(item("master-ball")).battle.outcome == "caught"
    assert not Bout(wild=True).play(FLEE, "quick-attack").saw("move")


def test_throws_and_flights_succeed_as_often_as_their_calculators_say():
    def caught(seed):
        bout = Bout(None, mon("pidgey"), CARTRIDGE, seed, bags=({"poke-ball": 1}, {}), wild=True)
        return bout.play(item("poke-ball")).saw("caught")

    assert_chance((49931 / 65536) ** 4, caught)
    assert_chance(0.25, lambda n: Bout(mon(speed=50), seed=n, wild=True).play(FLEE).saw("fled"))
