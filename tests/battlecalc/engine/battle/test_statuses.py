import pytest

from battlecalc.engine.battle import formulas
from battlecalc.engine.conditions import Status, Weather
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from tests.battles import Bout, assert_chance, both_rules, item, mon, outcomes, switch


def sure(move, target, rules=LIMBO, before="splash"):
    """`target` after a move that cannot miss it."""
    return Bout(None, target, rules).play("lock-on", before).play(move)


@both_rules
def test_a_pokemon_has_one_status_at_a_time(rules):
    assert sure("spore", mon(status=Status.BURN), rules).b.status is Status.BURN


@both_rules
@pytest.mark.parametrize("guard", ["safeguard", "substitute"])
def test_a_guard_keeps_the_foes_status_off(rules, guard):
    assert sure("spore", mon(), rules).b.status is Status.SLEEP
    assert sure("spore", mon(), rules, before=guard).b.status is None


def test_a_substitute_does_not_stop_its_owners_rest():
    assert Bout().play("substitute").play("rest").a.status is Status.SLEEP


@pytest.mark.parametrize("guard", ["safeguard", "substitute"])
def test_static_gets_past_a_guard_only_on_the_cartridge(guard):
    def status(rules, seed):
        return Bout(None, mon(ability="static"), rules, seed).play(guard).play("pound").a.status

    assert outcomes(lambda seed: status(CARTRIDGE, seed), 20) == {None, Status.PARALYSIS}
    assert outcomes(lambda seed: status(LIMBO, seed), 20) == {None}


@both_rules
@pytest.mark.parametrize("status", [Status.BURN, Status.POISON])
def test_burn_and_poison_take_an_eighth(rules, status):
    assert Bout(mon(status=status), None, rules).play().a.hp == 280


def test_a_burn_halves_physical_damage_only():
    def ratio(move):
        hurt = [320 - Bout(mon(status=each)).play(move).b.hp for each in (Status.BURN, None)]
        return hurt[0] / hurt[1]

    assert ratio("strength") == pytest.approx(0.5, abs=0.03)
    assert ratio("surf") == 1


@both_rules
def test_paralysis_quarters_speed_and_costs_one_turn_in_four(rules):
    def bout(seed):
        return Bout(mon(status=Status.PARALYSIS), None, rules, seed)

    first = bout(0)
    assert formulas.speed(first.battle, first.a) == 50
    assert_chance(0.25, lambda seed: bout(seed).play().saw("paralysed"))


@both_rules
def test_toxic_takes_a_sixteenth_more_each_turn_up_to_fifteen(rules):
    bout, losses = Bout(mon(status=Status.TOXIC), None, rules), []
    for _ in range(17):
        losses.append(320 - bout.play().a.hp)
        bout.a.hp = 320
    assert losses == [20 * n for n in [*range(1, 16), 15, 15]]


def test_the_toxic_count_starts_again_after_a_switch():
    bout = Bout([mon(status=Status.TOXIC), mon()]).play(turns=3).play(switch(1)).play(switch(0))
    assert bout.saw("hurt")[0].amount == 20


@both_rules
def test_sleep_costs_one_to_four_turns_and_the_sleeper_acts_on_waking(rules):
    def lost(seed):
        bout = Bout(mon(status=Status.SLEEP), None, rules, seed)
        turns = bout.turns_until(lambda bout: bout.saw("cured"))
        assert bout.saw("move", 0)
        return turns - 1

    assert outcomes(lost) == {1, 2, 3, 4}


def test_early_bird_sleeps_half_as_long():
    def lost(seed):
        bout = Bout(mon(status=Status.SLEEP, ability="early-bird"), seed=seed)
        return bout.turns_until(lambda bout: bout.saw("cured")) - 1

    assert outcomes(lost) == {0, 1, 2}


@pytest.mark.parametrize(("move", "works"), [("snore", 1), ("sleep-talk", 1), ("pound", 0)])
def test_only_snore_and_sleep_talk_work_in_sleep(move, works):
    assert (Bout(mon("mew", "pound", status=Status.SLEEP)).play(move).b.hp < 320) == works


@both_rules
def test_ice_thaws_one_time_in_five_before_the_move(rules):
    def acts(seed):
        return Bout(mon(status=Status.FREEZE), None, rules, seed).play().saw("move", 0)

    assert_chance(0.2, acts)


@pytest.mark.parametrize("moves", [("splash", "ember"), ("flame-wheel", "splash")])
def test_fire_thaws_only_on_the_cartridge(moves):
    def frozen(rules, seed):
        return Bout(mon(status=Status.FREEZE), None, rules, seed).play(*moves).a.status == "freeze"

    assert outcomes(lambda seed: frozen(CARTRIDGE, seed), 20) == {False}
    assert_chance(0.8, lambda seed: frozen(LIMBO, seed), 200)


@both_rules
@pytest.mark.parametrize(
    ("move", "target"),
    [
        ("will-o-wisp", mon("charmander")),
        ("will-o-wisp", mon(ability="water-veil")),
        ("thunder-wave", mon(ability="limber")),
        ("thunder-wave", mon("sandshrew")),
        ("glare", mon("misdreavus")),
        *[(move, mon(each)) for move in ("poison-gas", "toxic") for each in ("ekans", "mawile")],
        ("poison-gas", mon(ability="immunity")),
        ("toxic", mon(ability="immunity")),
        ("spore", mon(ability="insomnia")),
        ("spore", mon(ability="vital-spirit")),
    ],
)
def test_types_and_abilities_keep_a_status_off(rules, move, target):
    assert sure(move, mon("pikachu"), rules).saw("status")
    assert not sure(move, target, rules).saw("status")


def test_ice_types_magma_armor_and_the_sun_prevent_freezing():
    def ever_freezes(target, weather=None):
        matchups = (Bout(None, target, seed=seed, weather=weather) for seed in range(60))
        return any(bout.play("powder-snow").saw("status") for bout in matchups)

    assert ever_freezes(mon())
    assert not ever_freezes(mon("snorunt"))
    assert not ever_freezes(mon(ability="magma-armor"))
    assert not ever_freezes(mon(), Weather.SUN)


def test_natural_cure_cures_on_leaving():
    bout = Bout([mon(ability="natural-cure", status=Status.BURN), mon()]).play(switch(1))
    assert bout.battle.sides[0].team[0].status is None


@pytest.mark.parametrize(("rules", "chance"), [(LIMBO, 0.3), (CARTRIDGE, 1 / 3)])
def test_shed_skin_cures_by_chance(rules, chance):
    def cured(seed):
        bout = Bout(mon(ability="shed-skin", status=Status.BURN), None, rules, seed)
        return bout.play().saw("cured")

    assert_chance(chance, cured, 3000)


@pytest.mark.parametrize(("berry", "cures"), [("chesto", 1), ("lum", 1), ("cheri", 0)])
def test_chesto_and_lum_berries_wake_their_holder_at_once(berry, cures):
    bout = Bout(None, mon(item=f"{berry}-berry")).play("spore")
    assert bool(bout.saw("move", 1)) == (not bout.b.item.slug) == cures


def test_medicine_cures_a_pokemon_on_the_bench():
    bout = Bout([mon(), mon(status=Status.TOXIC)], bags=({"antidote": 1}, {}))
    assert bout.play(item("antidote", 1)).battle.sides[0].team[1].status is None
    assert "item" not in bout.may(0)


def test_synchronize_passes_toxic_back_as_poison():
    assert sure("toxic", mon(ability="synchronize")).a.status is Status.POISON
