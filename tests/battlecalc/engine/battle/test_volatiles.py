import pytest

from battlecalc.engine.conditions import Stages, Status
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from tests.battles import Bout, assert_chance, both_rules, mon, outcomes, switch

SHE = mon(gender="female")
STURDY = mon("shuckle", max_hp=960)


@pytest.mark.parametrize(("rules", "turns"), [(LIMBO, {2, 3, 4, 5}), (CARTRIDGE, {1, 2, 3, 4})])
def test_confusion_lasts(rules, turns):
    def confused_turns(seed):
        bout = Bout(None, STURDY, rules, seed).play("confuse-ray")
        return bout.turns_until(lambda bout: bout.saw("confusion-end"))

    assert outcomes(confused_turns) == turns


def test_the_confused_hit_themselves_half_of_the_time():
    assert_chance(0.5, lambda seed: Bout(seed=seed).play("confuse-ray").saw("self-hit"))


@both_rules
def test_a_self_hit_is_typeless_power_40_behind_no_screen_and_spends_no_pp(rules):
    def self_hit(seed):
        # Misdreavus is a Ghost, whose Attack and Defense are equal: 42 × 40 / 50 + 2 is 35.
        bout = Bout(None, mon("misdreavus", reflect=True), rules, seed).play("confuse-ray")
        slot = bout.b.slots[0]
        assert (slot.pp == slot.max_pp) == (bout.b.hp < 320)
        return 320 - bout.b.hp

    assert outcomes(self_hit, 300) == {0, *range(29, 36)}


@pytest.mark.parametrize(
    ("rules", "ability", "confused"),
    [(LIMBO, "own-tempo", 0), (LIMBO, "oblivious", 0), (CARTRIDGE, "oblivious", 1)],
)
def test_abilities_against_confusion(rules, ability, confused):
    assert (
        len(Bout(None, mon(ability=ability), rules).play("confuse-ray").saw("confused")) == confused
    )


def test_infatuation_costs_half_of_the_turns_and_needs_opposite_genders():
    assert_chance(0.5, lambda seed: Bout(None, SHE, seed=seed).play("attract").saw("lovesick"))
    assert Bout().play("attract").saw("fail")


@pytest.mark.parametrize(("rules", "chance"), [(LIMBO, 0.3), (CARTRIDGE, 1 / 3)])
def test_cute_charm_infatuates_on_contact(rules, chance):
    def charmed(move, seed):
        charmer = mon(gender="female", ability="cute-charm")
        return Bout(None, charmer, rules, seed).play(move).a.volatile.infatuated

    assert_chance(chance, lambda seed: charmed("pound", seed), 3000)
    assert outcomes(lambda seed: charmed("swift", seed), 20) == {False}


def test_a_flinch_costs_the_turn_unless_inner_focus_blocks_it():
    assert not Bout().play("fake-out").saw("move", 1)
    assert Bout(None, mon(ability="inner-focus")).play("fake-out").saw("move", 1)


def test_protect_lasts_one_turn():
    bout = Bout().play("protect", "pound")
    assert bout.a.hp == 320
    assert bout.play("splash", "pound").a.hp < 320


def test_endure_leaves_one_hp_for_one_turn():
    bout = Bout(mon(hp=5)).play("endure", "pound")
    assert bout.a.hp == 1
    assert bout.play("splash", "pound").a.hp == 0


@pytest.mark.parametrize(
    ("rules", "earlier", "chance"),
    [(LIMBO, 1, 1 / 2), (LIMBO, 2, 1 / 4), (LIMBO, 4, 1 / 16), (CARTRIDGE, 4, 1 / 8)],
)
def test_guards_in_a_row_grow_less_likely(rules, earlier, chance):
    def works(seed):
        bout = Bout(rules=rules, seed=seed).play("endure")
        assert bout.a.volatile.guards_in_a_row == 1
        bout.a.volatile.guards_in_a_row = earlier
        return bout.play("protect").saw("begin")

    assert_chance(chance, works)


def test_protect_fails_when_used_last():
    assert Bout().play("protect", "protect").saw("fail", 1)


def test_leech_seed_heals_by_just_what_it_takes():
    assert Bout(mon(hp=100), mon(seeded=True)).play().a.hp == 140
    assert Bout(mon(hp=100), mon(seeded=True, hp=7)).play().a.hp == 107


def test_leech_seed_fails_on_grass_types():
    assert Bout().play("lock-on").play("leech-seed").b.volatile.seeded
    assert not Bout(None, mon("oddish")).play("lock-on").play("leech-seed").b.volatile.seeded


def test_a_substitute_costs_a_quarter_and_needs_more():
    assert Bout(mon(hp=81)).play("substitute").a.hp == 1
    assert Bout(mon(hp=80)).play("substitute").saw("fail")


def test_a_substitute_takes_the_damage_until_it_breaks():
    bout = Bout().play("substitute", "dragon-rage")
    assert (bout.a.hp, bout.a.volatile.substitute) == (240, 40)
    assert (bout.play("splash", "seismic-toss").a.hp, bout.a.volatile.substitute) == (240, 0)


@pytest.mark.parametrize(
    "move", ["confuse-ray", "leech-seed", "yawn", "attract", "taunt", "torment"]
)
def test_a_substitute_blocks_the_foes_volatiles(move):
    assert Bout(None, SHE).play("substitute", move).saw("fail", 1)


def test_taunt_goes_through_a_substitute_on_the_cartridge():
    assert Bout(rules=CARTRIDGE).play("substitute", "taunt").a.volatile.taunt


def test_a_ghosts_curse_costs_it_half_and_the_foe_a_quarter_a_turn():
    bout = Bout(mon("gastly")).play("curse")
    assert (bout.a.hp, bout.b.hp, bout.play().b.hp) == (160, 240, 160)


def test_a_nightmare_takes_a_quarter_only_during_sleep():
    bout = Bout(None, mon(hp=1)).play("splash", "rest").play("nightmare").play()
    assert bout.b.hp == 160
    assert (bout.play().b.status, bout.b.hp) == (None, 160)


@pytest.mark.parametrize(("rules", "turns"), [(LIMBO, {2, 3, 4}), (CARTRIDGE, {2})])
def test_taunt_bars_status_moves(rules, turns):
    def lasts(seed):
        bout = Bout(STURDY, mon("mew", "splash", "pound"), rules, seed).play("taunt")
        assert bout.saw("move-barred")
        assert bout.may(1) == {"pound"}
        return 1 + bout.turns_until(lambda bout: "splash" in bout.may(1), b="pound")

    assert outcomes(lasts, 30) == turns


def test_yawn_brings_sleep_at_the_second_end_of_turn():
    bout = Bout().play("yawn")
    assert (bout.b.status, bout.play().b.status) == (None, Status.SLEEP)
    assert Bout(None, mon(status=Status.BURN)).play("yawn").saw("fail")


@both_rules
def test_binding_takes_a_sixteenth_two_to_five_times_and_prevents_switching(rules):
    def times(seed):
        bout = Bout(None, [mon(), mon()], rules, seed).play("lock-on").play("wrap")
        assert bout.saw("hurt")[0].amount == 20
        assert "switch" not in bout.may(1)
        return bout.turns_until(lambda bout: "switch" in bout.may(1))

    assert outcomes(times) == {2, 3, 4, 5}


@pytest.mark.parametrize("move", ["outrage", "thrash", "petal-dance"])
def test_a_rampage_is_two_or_three_forced_turns_and_then_confusion(move):
    def turns(seed):
        bout = Bout(mon("mew", move), STURDY, seed=seed).play(move)
        assert bout.may(0) == {"continue"}
        count = 1 + bout.turns_until(lambda bout: bout.saw("confused", 0))
        assert bout.a.slots[0].pp == bout.a.slots[0].max_pp - 1
        return count

    assert outcomes(turns, 20) == {2, 3}


def test_destiny_bond_holds_until_its_user_moves_again():
    assert Bout(mon(hp=1)).play("destiny-bond", "pound").battle.outcome == "tie"
    assert Bout(mon(hp=1)).play("destiny-bond").play("splash", "pound").battle.outcome == "b"


def test_ingrain_heals_a_sixteenth_and_holds_its_user_in_place():
    bout = Bout([mon(hp=100), mon()]).play("ingrain", "roar")
    assert (bout.a.place, bout.a.hp, "switch" in bout.may(0)) == (0, 120, False)


def test_focus_energy_makes_one_hit_in_four_critical():
    assert_chance(0.25, lambda n: Bout(seed=n).play("focus-energy").play("pound").saw("critical"))


def test_torment_bars_the_move_last_used():
    assert Bout(None, mon("mew", "splash", "pound")).play("torment").may(1) == {"pound"}


@pytest.mark.parametrize(
    ("preparation", "plain", "move"),
    [
        (("defense-curl", "splash"), ("harden", "splash"), "rollout"),
        (("splash", "minimize"), ("splash", "double-team"), "stomp"),
        (("charge", "splash"), ("splash", "splash"), "thunderbolt"),
    ],
)
def test_a_preparation_doubles_its_move(preparation, plain, move):
    def dealt(first):
        bout = Bout(None, mon(identified=True), seed=2).play(*first).play(move)
        return bout.saw("damage")[0].amount

    assert dealt(preparation) / dealt(plain) == pytest.approx(2, abs=0.15)


def test_charge_is_gone_after_the_next_turn():
    assert not Bout().play("charge").play().a.volatile.charge


def test_volatiles_and_stages_are_gone_on_switching():
    afflicted = mon(seeded=True, cursed=True, stages=Stages(atk=2))
    bout = Bout([afflicted, mon()]).play("focus-energy", "confuse-ray")
    volatile = bout.play(switch(1)).play(switch(0)).a.volatile
    assert not any([volatile.seeded, volatile.cursed, volatile.confusion, volatile.focus_energy])
    assert not any(volatile.stages)


def test_baton_pass_hands_over_stages_and_a_substitute_before_the_foe_moves():
    bout = Bout([mon(), mon()]).play("swords-dance").play("substitute")
    bout.play("baton-pass", "dragon-rage")
    assert bout.battle.replacing == [0]
    bout.play(switch(1))
    assert (bout.a.place, bout.a.volatile.stages[0], bout.a.volatile.substitute) == (1, 2, 40)
