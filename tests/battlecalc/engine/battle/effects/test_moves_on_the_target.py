"""Status moves that are aimed at another Pokémon."""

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
    ("growl", {"atk": -1}),
    ("charm", {"atk": -2}),
    ("leer", {"def_": -1}),
    ("screech", {"def_": -2}),
    ("fake-tears", {"spd": -2}),
    ("string-shot", {"spe": -1}),
    ("scary-face", {"spe": -2}),
    ("sand-attack", {"acc": -1}),
    ("sweet-scent", {"eva": -1}),
    ("tickle", {"atk": -1, "def_": -1}),
)
def test_it_lowers_the_targets_stages(move, stages):
    assert stages_of(Scene().play(move).b) == stages


@fact("move", "memento")
def test_memento_takes_its_user_and_lowers_both_attacks_by_two(move):
    scene = Scene([even(), even()]).play(move)
    assert (scene.a.hp, stages_of(scene.b)) == (0, {"atk": -2, "spa": -2})


@fact(
    "move",
    ("sing", Status.SLEEP, 55),
    ("poison-powder", Status.POISON, 75),
    ("toxic", Status.TOXIC, 85),
    ("stun-spore", Status.PARALYSIS, 75),
    ("will-o-wisp", Status.BURN, 75),
)
def test_it_gives_a_status_whenever_it_hits(move, status, accuracy):
    assert Scene().chance(lambda scene: scene.b.status is status, move) == percent(accuracy)


@fact(
    "move",
    ("confuse-ray", {}),
    ("teeter-dance", {}),
    ("swagger", {"atk": 2}),
    ("flatter", {"spa": 1}),
)
def test_it_confuses(move, stages):
    scene = Scene().play(move)
    assert (len(scene.saw("confused", 1)), stages_of(scene.b)) == (1, stages)


@fact("move", "attract")
def test_attract_costs_the_other_gender_half_of_its_turns(move):
    scenes = [Scene(b=even(gender=each)) for each in ("female", "male")]
    assert [each.chance(lambda scene: scene.saw("lovesick"), move) for each in scenes] == [
        percent(50),
        0,
    ]


@fact("move", "yawn")
def test_yawn_brings_sleep_a_turn_later(move):
    scene = Scene()
    assert [scene.play(move).b.status, scene.play().b.status] == [None, Status.SLEEP]


@fact("move", "leech-seed")
def test_leech_seed_moves_an_eighth_each_turn(move):
    scene = Scene(even(hp=1)).play(move)
    assert (scene.a.hp, scene.b.hp) == (121, 840)


@fact("move", "nightmare")
def test_a_nightmare_takes_a_quarter_from_a_sleeper(move):
    assert Scene(b=even(status=Status.SLEEP)).play(move).b.hp == 720


@fact("move", "curse")
def test_a_ghosts_curse_costs_it_half_and_the_target_a_quarter(move):
    scene = Scene(even("gastly")).play(move)
    assert (scene.a.hp, scene.b.hp) == (480, 720)


@fact("move", "perish-song")
def test_perish_song_takes_both_after_three_more_turns(move):
    scene = Scene().play(move).play(turns=2)
    assert [scene.b.hp, scene.play().b.hp, scene.a.hp] == [960, 0, 0]


@fact("move", "pain-split")
def test_pain_split_gives_both_the_mean(move):
    scene = Scene(even(hp=101)).play(move)
    assert (scene.a.hp, scene.b.hp) == (530, 530)


@fact("move", "spite")
def test_spite_takes_two_to_five_pp(move):
    scene = Scene(even(speed=1), even("mew", "pound"))
    odds = scene.odds(lambda scene: 34 - scene.play(move, "pound").b.slots[0].pp)
    assert odds == dict.fromkeys([2, 3, 4, 5], percent(25))


@fact(
    "move",
    ("disable", {"growl", "splash"}),
    ("torment", {"growl", "splash"}),
    ("encore", {"pound"}),
    ("taunt", {"pound"}),
)
def test_it_limits_the_moves_of_one_that_has_used_pound(move, left):
    scene = Scene(even(speed=1), even("mew", "pound", "growl", "splash"))
    assert scene.play(move, "pound").may(1) == left


@fact("move", "mean-look")
def test_mean_look_prevents_switching(move):
    assert Scene(b=[even(), even()]).play(move).may(1) == {"splash"}


@fact("move", "roar")
def test_roar_drags_out_any_of_the_others(move):
    odds = Scene(b=[even()] * 3).odds(lambda scene: scene.play(move).b.place)
    assert odds == {1: percent(50), 2: percent(50)}


@fact("move", "lock-on")
def test_lock_on_makes_the_next_turns_move_sure(move):
    scene = Scene().play(move)
    assert [scene.hit_chance("slam"), scene.play().hit_chance("slam")] == [1, percent(75)]


@fact("move", "foresight")
def test_foresight_lifts_a_ghosts_immunity_and_evasion(move):
    assert Scene(b=even("gastly")).play(move, "double-team").hit_chance("pound") == 1


@fact("move", "trick")
def test_trick_swaps_items(move):
    scene = Scene(even(item="pearl"), even(item="nugget")).play(move)
    assert (scene.a.item.slug, scene.b.item.slug) == ("nugget", "pearl")


@fact("move", ("role-play", "guts"), ("skill-swap", "limber"))
def test_it_takes_the_targets_ability_unless_that_is_wonder_guard(move, left):
    scene = Scene(even(ability="limber"), even(ability="guts")).play(move)
    assert (scene.a.ability.slug, scene.b.ability.slug) == ("guts", left)
    assert (
        Scene(even(ability="limber"), even(ability="wonder-guard")).play(move).a.ability.slug
        == "limber"
    )


@fact("move", "transform")
def test_transform_copies_types_and_moves_with_five_pp(move):
    user = Scene(b=even("eevee", "splash", "pound")).play(move).a
    assert user.types == ("normal",)
    assert [(slot.move.slug, slot.pp) for slot in user.slots] == [("splash", 5), ("pound", 5)]


@fact("move", ("mimic", 5), ("sketch", 35))
def test_it_becomes_the_targets_last_move(move, pp):
    (slot,) = Scene(even("mew", move, speed=1)).play(move, "pound").a.slots
    assert (slot.move.slug, slot.pp) == ("pound", pp)


@fact("move", "mirror-move")
def test_mirror_move_returns_the_move_aimed_at_it(move):
    assert Scene(even(speed=1)).play(move, "pound").hits() == [damage(40)]
