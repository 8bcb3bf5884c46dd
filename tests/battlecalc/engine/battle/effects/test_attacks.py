"""Attacks with their own damage, aim or timing."""

from dataclasses import replace
from fractions import Fraction

from battlecalc.engine.battle import choices
from battlecalc.engine.conditions import Stages, Status, Weather
from tests.battlecalc.engine.battle.effects.facts import (
    Scene,
    damage,
    even,
    fact,
    percent,
    stages_of,
)
from tests.battles import switch


@fact("move", "pound", "pay-day")
def test_a_plain_hit_follows_the_formula(move):
    assert Scene().play(move).hits() == [35]


@fact(
    "move",
    ("sonic-boom", 20),
    ("dragon-rage", 40),
    ("seismic-toss", 100),
    ("super-fang", 480),
    ("endeavor", 860),
)
def test_set_damage(move, amount):
    assert Scene(even(hp=100)).play(move).hits() == [amount]


@fact("move", "psywave")
def test_psywave_does_up_to_one_and_a_half_times_the_level(move):
    assert Scene(even(level=40)).play(move).hits() == [60]


@fact("move", "guillotine")
def test_a_one_hit_ko_gains_a_point_for_each_level_of_lead(move):
    assert Scene(b=even(level=90)).chance(lambda scene: not scene.b.hp, move) == percent(39)
    assert Scene(even(level=99)).hit_chance(move) == 0


@fact("move", "swift")
def test_swift_cannot_miss(move):
    assert Scene(b=even(stages=Stages(eva=6))).hit_chance(move) == 1


@fact("move", "thunder")
def test_thunder_is_sure_in_rain_and_even_in_sun(move):
    chances = [Scene(weather=each).hit_chance(move) for each in (Weather.RAIN, None, Weather.SUN)]
    assert chances == [1, percent(70), percent(50)]


@fact("move", ("flail", 40, 150), ("flail", 39, 200), ("eruption", 480, 75))
def test_its_power_follows_its_users_hp(move, hp, power):
    assert Scene(even(hp=hp)).play(move).hits() == [damage(power)]


@fact("move", ("return", 255, 102), ("frustration", 55, 80))
def test_its_power_follows_friendship(move, friendship, power):
    pokemon, state = even()
    assert Scene((replace(pokemon, friendship=friendship), state)).play(move).hits() == [
        damage(power)
    ]


@fact("move", "low-kick")
def test_low_kick_goes_by_weight(move):
    hits = [Scene(b=even(species)).play(move).hits() for species in ("squirtle", "wailord")]
    assert hits == [[damage(20)], [damage(120)]]


@fact("move", "hidden-power")
def test_hidden_power_with_perfect_ivs_is_dark_and_has_power_70(move):
    assert Scene().play(move).hits() == [2 * damage(70)]


@fact("move", "weather-ball")
def test_weather_ball_doubles_and_takes_the_weathers_type(move):
    assert Scene(b=even("pidgey"), weather=Weather.SAND).play(move).hits() == [2 * 2 * damage(50)]


@fact("move", "facade")
def test_facade_doubles_with_a_status(move):
    assert Scene(even(status=Status.POISON)).play(move).hits() == [2 * damage(70)]


@fact("move", "revenge")
def test_revenge_doubles_after_a_hit(move):
    assert Scene(b=even("squirtle")).play(move, "pound").hits() == [2 * damage(60)]


@fact("move", "pursuit")
def test_pursuit_doubles_on_one_that_leaves(move):
    assert Scene(b=[even("eevee"), even("eevee")]).play(move, switch(1)).hits() == [2 * damage(40)]


@fact("move", "stomp")
def test_stomp_doubles_after_minimize(move):
    assert Scene(even(speed=1)).play(move, "minimize").hits() == [2 * damage(65)]


@fact(
    "move",
    ("gust", "fly", 2 * damage(40)),
    ("twister", "bounce", 2 * damage(40)),
    ("sky-uppercut", "fly", damage(85)),
    ("earthquake", "dig", 2 * damage(100)),
    ("surf", "dive", 2 * damage(95)),
    ("whirlpool", "dive", 2 * damage(15)),
)
def test_it_reaches_one_that_is_hiding(move, hiding, amount):
    assert Scene(even(speed=1), even("dratini" if move == "sky-uppercut" else "mew")).play(
        move, hiding
    ).hits() == [amount]


@fact("move", "magnitude")
def test_magnitude_has_seven_strengths(move):
    chances = {10: 5, 30: 10, 50: 20, 70: 30, 90: 20, 110: 10, 150: 5}
    odds = Scene().odds(lambda scene: sum(scene.play(move).hits()))
    assert odds == {damage(power): percent(chance) for power, chance in chances.items()}


@fact("move", "present")
def test_present_hits_or_heals_a_quarter(move):
    in_256 = {damage(40): 102, damage(80): 76, damage(120): 26, -240: 52}
    expected = {lost: percent(90) * times / 256 for lost, times in in_256.items()}
    odds = Scene(b=even(hp=500)).odds(lambda scene: 500 - scene.play(move).b.hp)
    assert odds == expected | {0: percent(10)}


@fact("move", "spike-cannon")
def test_two_to_five_hits(move):
    odds = Scene().odds(lambda scene: len(scene.play(move).hits()))
    assert odds == {2: Fraction(3, 8), 3: Fraction(3, 8), 4: Fraction(1, 8), 5: Fraction(1, 8)}


@fact("move", "double-kick", "twineedle")
def test_it_hits_twice(move):
    assert len(Scene().play(move).hits()) == 2


@fact("move", "triple-kick")
def test_triple_kick_grows_and_stops_at_a_miss(move):
    scene, hit = Scene(b=even("squirtle")), percent(90)
    odds = scene.odds(lambda scene: len(scene.play(move).hits()))
    assert odds == {0: 1 - hit, 1: hit * (1 - hit), 2: hit**2 * (1 - hit), 3: hit**3}
    assert scene.play(move).hits() == [damage(10), damage(20), damage(30)]


@fact("move", "beat-up")
def test_beat_up_hits_with_the_base_attack_of_each_healthy_member(move):
    team = [even(), even(status=Status.BURN), even("machamp")]
    assert Scene(team).play(move).hits() == [damage(10, 100, 100), damage(10, 130, 100)]


@fact("move", ("rollout", [30, 60, 120, 240, 480, 30]), ("fury-cutter", [10, 20, 40, 80, 160, 160]))
def test_its_power_doubles_for_five_hits(move, powers):
    assert Scene(b=even("eevee")).play(move, turns=6).hits() == list(map(damage, powers))


@fact("move", ("counter", "pound", "water-gun"), ("mirror-coat", "water-gun", "pound"))
def test_it_returns_double_of_its_own_kind(move, its_kind, other_kind):
    assert Scene().play(move, its_kind).hits() == [2 * damage(40)]
    assert Scene().play(move, other_kind).hits() == []


@fact("move", "bide")
def test_bide_returns_double_of_two_turns(move):
    assert Scene().play(move, "pound", turns=3).hits() == [4 * damage(40)]


@fact("move", "focus-punch")
def test_a_hit_stops_focus_punch(move):
    assert Scene().play(move).hits()
    assert not Scene().play(move, "pound").hits()


@fact("move", "fake-out")
def test_fake_out_works_only_on_the_first_turn_out(move):
    assert Scene().play(move, turns=2).hits() == [damage(40)]


@fact("move", "snore")
def test_snore_works_only_in_sleep(move):
    assert Scene(even(status=Status.SLEEP)).play(move).hits() == [damage(40)]
    assert Scene().play(move).hits() == []


@fact("move", "spit-up")
def test_spit_up_spends_the_stock_as_a_multiplier(move):
    assert Scene().play("stockpile", turns=3).play(move, turns=2).hits() == [3 * damage(100)]


@fact("move", ("razor-wind", 80), ("sky-attack", 140), ("solar-beam", 120), ("skull-bash", 100))
def test_it_charges_for_a_turn(move, power):
    scene = Scene()
    assert [scene.play(move).hits() for _ in range(2)] == [[], [damage(power)]]


@fact("move", "skull-bash")
def test_skull_bash_raises_defense_as_it_charges(move):
    assert stages_of(Scene().play(move).a) == {"def_": 1}


@fact("move", ("fly", 70), ("dig", 60), ("dive", 60), ("bounce", 85))
def test_it_hides_for_a_turn(move, power):
    scene = Scene().play(move, "swift")
    assert (scene.hits(0), scene.hits(1)) == ([], [])
    assert scene.play(move).hits() == [damage(power)]


@fact("move", "hyper-beam")
def test_hyper_beam_costs_the_next_turn_only_if_it_hits(move):
    odds = Scene().odds(lambda scene: choices.is_forced(scene.play(move).a))
    assert odds == {True: percent(90), False: percent(10)}


@fact("move", "thrash")
def test_a_rampage_ends_in_confusion_after_two_or_three_turns(move):
    def turns(scene):
        return next((n for n in (1, 2, 3) if scene.play(move).saw("confused", 0)), None)

    assert Scene().odds(turns) == {2: percent(50), 3: percent(50)}


@fact("move", "uproar")
def test_an_uproar_lasts_two_to_five_turns_and_keeps_all_awake(move):
    odds = Scene().odds(
        lambda scene: scene.turns_until(lambda now: not choices.is_forced(now.a), move)
    )
    assert odds == dict.fromkeys([2, 3, 4, 5], percent(25))
    assert Scene().play(move, "spore").a.status is None


@fact("move", "future-sight")
def test_future_sight_lands_two_turns_later_with_no_type(move):
    scene = Scene(b=even("umbreon"))
    assert [scene.play(each).b.hp for each in (move, "splash", "splash")] == [
        960,
        960,
        960 - damage(80),
    ]
