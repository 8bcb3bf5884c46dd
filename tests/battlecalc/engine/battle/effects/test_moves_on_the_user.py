"""Status moves that act on their user, its side or the field."""

from fractions import Fraction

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


@fact(
    "move",
    ("meditate", {"atk": 1}),
    ("swords-dance", {"atk": 2}),
    ("harden", {"def_": 1}),
    ("defense-curl", {"def_": 1}),
    ("barrier", {"def_": 2}),
    ("growth", {"spa": 1}),
    ("tail-glow", {"spa": 2}),
    ("amnesia", {"spd": 2}),
    ("agility", {"spe": 2}),
    ("double-team", {"eva": 1}),
    ("minimize", {"eva": 1}),
    ("bulk-up", {"atk": 1, "def_": 1}),
    ("cosmic-power", {"def_": 1, "spd": 1}),
    ("calm-mind", {"spa": 1, "spd": 1}),
    ("dragon-dance", {"atk": 1, "spe": 1}),
    ("curse", {"atk": 1, "def_": 1, "spe": -1}),
)
def test_it_changes_its_users_stages(move, stages):
    assert stages_of(Scene().play(move).a) == stages


@fact("move", "belly-drum")
def test_belly_drum_pays_half_for_the_highest_attack(move):
    user = Scene().play(move).a
    assert (user.hp, stages_of(user)) == (480, {"atk": 6})
    assert Scene(even(hp=480)).play(move).saw("fail")


@fact("move", "haze")
def test_haze_clears_everyones_stages(move):
    scene = Scene(even(stages=Stages(atk=2)), even(stages=Stages(eva=-1))).play(move)
    assert stages_of(scene.a) == stages_of(scene.b) == {}


@fact("move", "psych-up")
def test_psych_up_replaces_its_stages_with_the_targets(move):
    scene = Scene(even(stages=Stages(atk=2)), even(stages=Stages(spa=-1, spd=3))).play(move)
    assert stages_of(scene.a) == {"spa": -1, "spd": 3}


@fact(
    "move",
    ("recover", None, 480),
    ("moonlight", None, 480),
    ("moonlight", Weather.SUN, 640),
    ("moonlight", Weather.RAIN, 240),
)
def test_it_heals(move, weather, amount):
    assert Scene(even(hp=1), weather=weather).play(move).a.hp == 1 + amount


@fact("move", "rest")
def test_rest_heals_all_and_costs_two_turns(move):
    scene = Scene(even(hp=1, status=Status.BURN)).play(move)
    assert scene.a.hp == 960
    assert [len(scene.play("pound").hits()) for _ in range(3)] == [0, 0, 1]


@fact("move", "wish")
def test_a_wish_heals_half_a_turn_later(move):
    scene = Scene(even(hp=1))
    assert [scene.play(move).a.hp, scene.play().a.hp] == [1, 481]


@fact("move", "ingrain")
def test_ingrain_heals_a_sixteenth_and_roots_its_user(move):
    scene = Scene([even(hp=1), even()]).play(move)
    assert (scene.a.hp, "switch" in scene.may(0)) == (61, False)


@fact("move", "stockpile")
def test_stockpile_works_three_times(move):
    scene = Scene()
    assert [bool(scene.play(move).saw("stockpile")) for _ in range(4)] == [True, True, True, False]


@fact("move", ("swallow", 1, 241), ("swallow", 2, 481), ("swallow", 3, 960))
def test_swallow_heals_by_the_stock(move, stock, hp):
    assert Scene(even(hp=1)).play("stockpile", turns=stock).play(move).a.hp == hp


@fact("move", "refresh")
def test_refresh_cures_its_user(move):
    assert Scene(even(status=Status.TOXIC)).play(move).a.status is None


@fact("move", ("heal-bell", Status.BURN), ("aromatherapy", None))
def test_it_cures_the_team_but_a_bell_not_one_with_soundproof(move, left):
    team = [even(status=Status.BURN, ability=each) for each in ("", "", "soundproof")]
    cured = Scene(team).play(move).battle.sides[0].team
    assert [member.status for member in cured] == [None, None, left]


@fact("move", "protect")
def test_protect_works_half_as_often_the_second_time(move):
    scene = Scene().play(move, "pound")
    assert scene.a.hp == 960
    assert scene.chance(lambda scene: scene.a.hp == 960, move, "pound") == percent(50)


@fact("move", "endure")
def test_endure_leaves_one_hp(move):
    assert Scene(even(hp=9)).play(move, "pound").a.hp == 1


@fact("move", "substitute")
def test_a_substitute_costs_a_quarter_and_takes_the_hit(move):
    assert Scene().play(move, "pound").a.hp == 720


@fact("move", "focus-energy")
def test_focus_energy_makes_one_hit_in_four_critical(move):
    assert Scene().play(move).critical_chance("pound") == percent(25)


@fact("move", ("charge", "shock-wave", 2 * damage(60)), ("defense-curl", "rollout", damage(60)))
def test_it_prepares_another_move(move, other, amount):
    assert Scene().play(move).play(other).hits() == [amount]


@fact("move", ("reflect", "pound"), ("light-screen", "water-gun"))
def test_a_screen_halves_damage_for_five_turns(move, attack):
    scene = Scene()
    hits = scene.play(move, attack).hits(0) + scene.play(b=attack, turns=5).hits(0)
    assert hits == [18] * 5 + [35]


@fact("move", ("mud-sport", "shock-wave", 30), ("water-sport", "ember", 20))
def test_a_sport_halves_the_power_of_a_type(move, attack, power):
    assert Scene().play(move, attack).hits(0) == [damage(power)]


@fact("move", "mist")
def test_mist_keeps_stats_from_falling(move):
    assert stages_of(Scene().play(move, "growl").a) == {}


@fact("move", "safeguard")
def test_safeguard_keeps_a_status_off(move):
    assert Scene().play(move, "spore").a.status is None


@fact(
    "move",
    ("rain-dance", Weather.RAIN),
    ("sunny-day", Weather.SUN),
    ("sandstorm", Weather.SAND),
    ("hail", Weather.HAIL),
)
def test_weather_lasts_five_turns(move, weather):
    scene = Scene().play(move).play(turns=3)
    assert [scene.battle.weather, scene.play().battle.weather] == [weather, None]


@fact("move", ("spikes", 1, 120), ("spikes", 2, 160), ("spikes", 3, 240))
def test_spikes_hurt_by_their_layers(move, layers, lost):
    assert Scene(b=[even(), even()]).play(move, turns=layers).play(b=switch(1)).b.hp == 960 - lost


@fact("move", "destiny-bond")
def test_destiny_bond_takes_the_attacker_too(move):
    assert Scene(even(hp=1)).play(move, "pound").b.hp == 0


@fact("move", "grudge")
def test_grudge_takes_all_the_pp_of_the_last_blow(move):
    assert Scene([even(hp=1), even()], even("mew", "pound")).play(move, "pound").b.slots[0].pp == 0


@fact("move", "imprison")
def test_imprison_bars_the_moves_that_its_user_knows(move):
    assert Scene(even("mew", "pound"), even("mew", "pound", "splash")).play(move).may(1) == {
        "splash"
    }


@fact("move", "magic-coat")
def test_magic_coat_sends_a_status_move_back(move):
    scene = Scene().play(move, "growl")
    assert (stages_of(scene.a), stages_of(scene.b)) == ({}, {"atk": -1})


@fact("move", "snatch")
def test_snatch_takes_a_boost(move):
    scene = Scene().play(move, "swords-dance")
    assert (stages_of(scene.a), stages_of(scene.b)) == ({"atk": 2}, {})


@fact("move", "baton-pass")
def test_baton_pass_hands_over_stages(move):
    scene = Scene([even(stages=Stages(atk=2)), even("eevee")]).play(move).play(switch(1))
    assert (scene.a.place, stages_of(scene.a)) == (1, {"atk": 2})


@fact("move", "recycle")
def test_recycle_brings_back_a_used_item(move):
    scene = Scene(even(item="cheri-berry")).play(b="thunder-wave")
    assert [scene.a.item.slug, scene.play(move).a.item.slug] == ["", "cheri-berry"]


@fact("move", "conversion")
def test_conversion_takes_the_type_of_one_of_its_moves(move):
    scene = Scene(even("porygon", move, "ember", "surf", "pound"))
    assert scene.odds(lambda scene: scene.play(move).a.types) == {
        ("fire",): percent(50),
        ("water",): percent(50),
    }


@fact("move", "conversion-2")
def test_conversion_2_takes_a_type_that_resists_the_last_hit(move):
    odds = Scene(even(speed=1)).odds(lambda scene: scene.play(move, "pound").a.types)
    assert odds == dict.fromkeys([("rock",), ("steel",), ("ghost",)], Fraction(1, 3))


@fact("move", "camouflage")
def test_camouflage_is_normal_in_a_building(move):
    assert Scene().play(move).a.types == ("normal",)


@fact("move", "teleport")
def test_teleport_ends_only_a_wild_battle(move):
    assert Scene(wild=True).play(move).battle.outcome == "fled"
    assert Scene().play(move).saw("fail")


@fact("move", "splash")
def test_splash_does_nothing(move):
    assert [event.kind for event in Scene().play(move, "harden").last if event.side == 0] == [
        "move",
        "nothing",
    ]


@fact("move", "follow-me")
def test_follow_me_draws_an_attack(move):
    scene = Scene([even(), even()], [even(), even()], doubles=True).play(move, "pound:b")
    assert scene.a.hp == 960 - damage(40)


@fact("move", "helping-hand")
def test_helping_hand_adds_half(move):
    scene = Scene([even(), even()], [even(), even()], doubles=True).play(move, a2="pound:a")
    assert scene.hits() == [damage(40) * 3 // 2]


@fact("move", "nature-power")
def test_nature_power_is_swift_in_a_building(move):
    assert Scene().play(move).saw("damage", 1, "move:swift")


@fact("move", "assist")
def test_assist_uses_a_team_mates_move(move):
    assert Scene([even(), even("mew", "pound", "protect")]).hit_chance(move) == 1


@fact("move", "sleep-talk")
def test_sleep_talk_uses_another_of_its_moves(move):
    assert Scene(even("mew", move, "pound", "fly", status=Status.SLEEP)).hit_chance(move) == 1


@fact("move", "metronome")
def test_metronome_uses_a_move_that_it_does_not_know(move):
    used = [event.about for event in Scene().play(move).saw("move", 0)]
    assert len(set(used)) == 2
