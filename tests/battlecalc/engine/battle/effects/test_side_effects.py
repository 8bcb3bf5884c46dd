"""What an attack does beside its damage. A chance is the move's accuracy times the effect's."""

from fractions import Fraction

from battlecalc.engine.conditions import Status
from tests.battlecalc.engine.battle.effects.facts import (
    Scene,
    damage,
    even,
    fact,
    percent,
    stages_of,
)


@fact(
    "move",
    ("fire-punch", Status.BURN, 10),
    ("ice-punch", Status.FREEZE, 10),
    ("body-slam", Status.PARALYSIS, 30),
    ("sludge", Status.POISON, 30),
    ("poison-fang", Status.TOXIC, 30),
    ("twineedle", Status.POISON, 20),
    ("secret-power", Status.PARALYSIS, 30),
    ("poison-tail", Status.POISON, 10),
    ("blaze-kick", Status.BURN, 9),
)
def test_it_may_give_a_status(move, status, chance):
    assert Scene().chance(
        lambda scene: scene.saw("status", 1, f"status:{status}"), move
    ) == percent(chance)


@fact("move", "tri-attack")
def test_tri_attack_burns_freezes_or_paralyses_one_time_in_five(move):
    each = dict.fromkeys([Status.BURN, Status.FREEZE, Status.PARALYSIS], Fraction(1, 15))
    assert Scene(even(speed=1)).odds(lambda scene: scene.play(move).b.status) == each | {
        None: percent(80)
    }


@fact("move", "flame-wheel")
def test_flame_wheel_thaws_its_user(move):
    assert Scene(even(status=Status.FREEZE)).hit_chance(move) == 1


@fact(
    "move",
    ("acid", "def_", 10),
    ("aurora-beam", "atk", 10),
    ("bubble-beam", "spe", 10),
    ("psychic", "spd", 10),
    ("mist-ball", "spa", 50),
    ("mud-slap", "acc", 100),
)
def test_it_may_lower_a_stat_of_the_targets(move, stat, chance):
    assert Scene().chance(lambda scene: stages_of(scene.b) == {stat: -1}, move) == percent(chance)


@fact(
    "move",
    ("steel-wing", {"def_": 1}, percent(90) / 10),
    ("metal-claw", {"atk": 1}, percent(95) / 10),
    ("ancient-power", dict.fromkeys(["atk", "def_", "spa", "spd", "spe"], 1), percent(10)),
    ("superpower", {"atk": -1, "def_": -1}, 1),
    ("overheat", {"spa": -2}, percent(90)),
)
def test_it_changes_its_users_stats(move, stages, chance):
    assert Scene().chance(lambda scene: stages_of(scene.a) == stages, move) == chance


@fact("move", ("headbutt", 30), ("stomp", 30), ("twister", 20), ("fake-out", 100))
def test_it_may_make_the_target_flinch(move, chance):
    assert Scene().chance(lambda scene: scene.saw("flinched", 1), move) == percent(chance)


@fact("move", "psybeam")
def test_psybeam_confuses_one_time_in_ten(move):
    assert Scene().chance(lambda scene: scene.saw("confused", 1), move) == percent(10)


@fact("move", ("karate-chop", 100), ("poison-tail", 100), ("blaze-kick", 90))
def test_one_hit_in_eight_is_critical(move, accuracy):
    assert Scene().critical_chance(move) == percent(accuracy) / 8


@fact("move", ("take-down", 90, 4), ("double-edge", 120, 3), ("struggle", 50, 4))
def test_recoil_is_a_share_of_the_damage(move, power, divisor):
    assert Scene().play(move).a.hp == 960 - damage(power) // divisor


@fact("move", "jump-kick")
def test_a_jump_kick_that_misses_costs_half_of_its_damage(move):
    odds = Scene(b=even("squirtle")).odds(lambda scene: 960 - scene.play(move).a.hp)
    assert odds == {0: percent(95), damage(70) // 2: percent(5)}


@fact("move", "giga-drain")
def test_a_draining_move_heals_half_of_the_damage(move):
    assert Scene(even(hp=1)).play(move).a.hp == 1 + damage(60) // 2


@fact("move", "dream-eater")
def test_dream_eater_drains_only_a_sleeper(move):
    assert Scene().play(move).hits() == []
    scene = Scene(even("eevee", hp=1), even("eevee", status=Status.SLEEP)).play(move)
    assert scene.a.hp == 1 + damage(100) // 2


@fact("move", "wrap", "whirlpool")
def test_binding_takes_a_sixteenth_and_holds_the_target(move):
    scene = Scene(b=[even(), even()]).play(move)
    assert scene.b.hp == 960 - damage(15) - 60
    assert "switch" not in scene.may(1)


@fact("move", "self-destruct")
def test_an_explosion_halves_defense_and_takes_its_user(move):
    scene = Scene().play(move)
    assert (scene.a.hp, scene.hits()) == (0, [damage(200, defense=100)])


@fact("move", "false-swipe")
def test_false_swipe_leaves_one_hp(move):
    assert Scene(b=even(hp=5)).play(move).b.hp == 1


@fact("move", "rage")
def test_rage_raises_attack_with_each_hit_taken(move):
    assert stages_of(Scene().play(move, "double-kick").a) == {"atk": 2}


@fact("move", "thief")
def test_thief_takes_an_item_if_its_user_has_none(move):
    scene = Scene(b=even(item="nugget")).play(move)
    assert (scene.a.item.slug, scene.b.item.slug) == ("nugget", "")
    assert Scene(even(item="pearl"), even(item="nugget")).play(move).b.item.slug == "nugget"


@fact("move", "knock-off")
def test_knock_off_removes_an_item(move):
    scene = Scene(b=even(item="nugget")).play(move)
    assert (scene.a.item.slug, scene.b.item.slug) == ("", "")


@fact("move", "rapid-spin")
def test_rapid_spin_sheds_leech_seed(move):
    assert Scene(even(seeded=True)).play(move).a.hp == 960


@fact("move", "brick-break")
def test_brick_break_breaks_a_screen_before_it_hits(move):
    assert Scene(b=even("squirtle", reflect=True)).play(move).hits() == [damage(75)]


@fact("move", "smelling-salts")
def test_smelling_salts_doubles_on_paralysis_and_cures_it(move):
    scene = Scene(b=even(status=Status.PARALYSIS)).play(move)
    assert (scene.hits(), scene.b.status) == ([2 * damage(60)], None)
