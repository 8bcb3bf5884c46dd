"""The weather, and the end of a turn."""

import pytest

from battlecalc.engine.conditions import Status, Weather
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from tests.battles import Bout, assert_chance, both_rules, mon, outcomes, switch


@both_rules
@pytest.mark.parametrize("move", ["sunny-day", "rain-dance", "sandstorm", "hail"])
def test_weather_from_a_move_lasts_five_turns(rules, move):
    bout = Bout(rules=rules).play(move)
    assert 1 + bout.turns_until(lambda bout: not bout.battle.weather) == 5


@pytest.mark.parametrize("ability", ["drizzle", "drought", "sand-stream"])
def test_weather_from_an_ability_lasts_five_turns_in_limbo_and_for_ever_on_the_cartridge(ability):
    assert Bout(mon(ability=ability)).turns_until(lambda bout: not bout.battle.weather) == 5
    assert Bout(mon(ability=ability), None, CARTRIDGE).play(turns=9).battle.weather


def test_solar_beam_needs_no_charge_in_sun():
    assert Bout().play("solar-beam").b.hp == 320
    assert Bout(weather=Weather.SUN).play("solar-beam").b.hp < 320


@pytest.mark.parametrize(
    ("weather", "pokemon", "lost"),
    [
        (Weather.SAND, mon(), 20),
        (Weather.SAND, mon("snorunt"), 20),
        *[(Weather.SAND, mon(each), 0) for each in ("nosepass", "sandshrew", "mawile")],
        (Weather.SAND, mon(ability="sand-veil"), 0),
        (Weather.SAND, mon(ability="sand-stream"), 0),
        (Weather.HAIL, mon("nosepass"), 20),
        (Weather.HAIL, mon("snorunt"), 0),
    ],
)
def test_sand_and_hail_take_a_sixteenth(weather, pokemon, lost):
    assert Bout(pokemon, weather=weather).play().a.hp == 320 - lost


@pytest.mark.parametrize("ability", ["air-lock", "cloud-nine"])
def test_air_lock_stops_the_weathers_damage_only_on_the_cartridge(ability):
    assert Bout(mon(ability=ability), weather=Weather.HAIL).play().b.hp == 300
    assert Bout(mon(ability=ability), None, CARTRIDGE, weather=Weather.HAIL).play().b.hp == 320


@pytest.mark.parametrize("move", ["surf", "weather-ball", "thunder"])
def test_air_lock_makes_moves_behave_as_in_no_weather(move):
    def hp_left(weather, ability):
        matchups = (Bout(mon(ability=ability), seed=seed, weather=weather) for seed in range(12))
        return [bout.play(move).b.hp for bout in matchups]

    assert hp_left(Weather.RAIN, "air-lock") == hp_left(None, "") != hp_left(Weather.RAIN, "")


def test_castform_takes_the_weathers_type():
    bout = Bout(mon("castform", ability="forecast")).play("rain-dance")
    assert (bout.a.types, bout.play(turns=4).a.types) == (("water",), ("normal",))


def order_of_everything(rules):
    burdened = mon(item="leftovers", ability="speed-boost", status=Status.BURN, hp=150)
    bout = Bout(burdened, mon("snorunt"), rules, weather=Weather.HAIL)
    volatile = bout.a.volatile
    volatile.rooted = volatile.cursed = volatile.nightmare = volatile.seeded = True
    volatile.binding_move, volatile.binding, volatile.perish = bout.a.slots[0].move, (3,), 3
    bout.battle.positions[0].wish = 1
    events = [event for event in bout.play().last[4:] if event.side == 0]
    return [
        event.about.partition(":")[2] or event.kind for event in events if event.about != "stat:spe"
    ]


def test_limbos_order():
    assert order_of_everything(LIMBO) == [
        *("hail", "leftovers", "ingrain", "wish", "burn", "curse", "nightmare", "leech-seed"),
        *("splash", "perish-count", "speed-boost"),
    ]


def test_the_cartridges_order():
    assert order_of_everything(CARTRIDGE) == [
        *("wish", "hail", "ingrain", "speed-boost", "leftovers", "leech-seed", "burn"),
        *("nightmare", "curse", "splash", "perish-count"),
    ]


def test_in_limbo_yawn_comes_before_perish_song_and_shed_skin_after():
    def kinds(seed):
        bout = Bout(mon(ability="shed-skin"), seed=seed).play("perish-song", "yawn").play()
        return tuple(event.kind for event in bout.last[4:] if event.side == 0)

    assert ("status", "perish-count", "activate", "cured") in outcomes(kinds, 20)


def test_in_limbo_the_faster_goes_through_every_step_before_the_slower_begins():
    def sides(rules):
        bout = Bout(
            mon(status=Status.BURN, speed=1), mon(status=Status.BURN), rules, weather=Weather.HAIL
        )
        return [event.side for event in bout.play().saw("hurt")]

    assert (sides(LIMBO), sides(CARTRIDGE)) == ([1, 1, 0, 0], [1, 0, 1, 0])


def test_fractions_are_floored_and_at_least_one():
    assert Bout(mon(max_hp=31, status=Status.BURN)).play().a.hp == 28
    assert Bout(mon(max_hp=7, status=Status.BURN)).play().a.hp == 6


def test_leftovers_heal_a_sixteenth_and_a_wish_half_a_turn_later():
    assert Bout(mon(hp=10, item="leftovers")).play().a.hp == 30
    bout = Bout(mon(hp=10)).play("wish")
    assert (bout.a.hp, bout.play().a.hp) == (10, 170)


@pytest.mark.parametrize(("berry", "healed"), [("oran-berry", 10), ("sitrus-berry", 30)])
def test_in_limbo_a_berry_acts_once_as_soon_as_half_is_gone(berry, healed):
    assert not Bout(None, mon(item=berry, hp=201)).play("dragon-rage").saw("heal")
    bout = Bout(None, mon(item=berry, hp=200)).play("dragon-rage")
    assert [event.kind for event in bout.last[1:5]] == ["damage", "consume", "heal", "move"]
    assert bout.play("dragon-rage").b.hp == 120 + healed


def test_in_limbo_a_berry_has_no_step_at_the_end_of_the_turn():
    assert Bout(mon(item="sitrus-berry", hp=10)).play().a.hp == 10


def test_a_berry_does_not_save_one_that_has_fallen():
    assert Bout(None, mon(item="sitrus-berry", hp=40)).play("dragon-rage").b.hp == 0


def test_on_the_cartridge_a_berry_waits_for_the_end_of_the_turn():
    bout = Bout(None, mon(item="sitrus-berry", hp=200), CARTRIDGE).play("dragon-rage")
    assert bout.last[-1].kind == "heal"


@pytest.mark.parametrize(
    ("layers", "pokemon", "lost"),
    [
        (1, mon(), 40),
        (2, mon(), 53),
        (3, mon(), 80),
        (3, mon("pidgey"), 0),
        (3, mon(ability="levitate"), 0),
    ],
)
def test_spikes_hurt_on_entry(layers, pokemon, lost):
    bout = Bout(None, [mon(), pokemon]).play("spikes", turns=layers).play(b=switch(1))
    assert bout.b.hp == 320 - lost


def test_shedinja_has_one_hp():
    assert Bout(mon("shedinja", max_hp=0)).a.max_hp == 1


def test_the_battle_is_over_as_soon_as_a_side_is_down():
    dying = mon(hp=1, status=Status.POISON)
    assert Bout(dying, dying, CARTRIDGE).play().battle.outcome == "b"


def test_on_the_cartridge_both_perish_together():
    bout = Bout(rules=CARTRIDGE).play("perish-song").play(turns=2)
    assert (bout.battle.outcome, bout.play().battle.outcome) == (None, "tie")


def test_future_sight_lands_two_turns_later_even_on_a_dark_type():
    def lands(seed):
        bout = Bout(None, mon("umbreon"), seed=seed).play("future-sight").play()
        assert bout.b.hp == 320
        return bout.play().b.hp < 320

    assert_chance(0.9, lands, 200)


@pytest.mark.parametrize("move", ["reflect", "light-screen", "mist", "safeguard"])
def test_a_sides_guard_lasts_five_turns(move):
    assert 1 + Bout().play(move).turns_until(lambda bout: bout.saw("side-end")) == 5
