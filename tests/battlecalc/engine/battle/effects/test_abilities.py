"""What each ability does in a battle."""

from fractions import Fraction

from battlecalc.engine.battle import choices
from battlecalc.engine.conditions import Status, Weather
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
    "ability",
    ("huge-power", {}, 400),
    ("pure-power", {}, 400),
    ("hustle", {}, 300),
    ("guts", {"status": Status.BURN}, 300),
)
def test_it_raises_attack(ability, state, attack):
    assert Scene(even(ability=ability, **state)).play("pound").hits() == [damage(40, attack)]


@fact(
    "ability",
    ("overgrow", "mega-drain", 40),
    ("blaze", "ember", 40),
    ("torrent", "water-gun", 40),
    ("swarm", "leech-life", 20),
)
def test_it_adds_half_to_its_types_power_at_a_third_of_its_hp(ability, move, power):
    hits = [
        Scene(even(ability=ability, hp=hp), even("eevee")).play(move).hits() for hp in (321, 320)
    ]
    assert hits == [[damage(power)], [damage(power * 3 // 2)]]


@fact("ability", ("plus", "minus"), ("minus", "plus"))
def test_plus_and_minus_add_half_to_each_others_sp_atk(ability, other):
    scene = Scene([even(ability=ability), even(ability=other)], [even(), even()], doubles=True)
    assert scene.play("water-gun:a").hits() == [damage(40, 300)]


@fact("ability", "thick-fat")
def test_thick_fat_halves_the_sp_atk_of_fire_and_ice(ability):
    for move in ("ember", "powder-snow"):
        assert Scene(b=even(ability=ability)).play(move).hits() == [damage(40, 100)]


@fact("ability", "marvel-scale")
def test_marvel_scale_adds_half_to_defense_with_a_status(ability):
    scene = Scene(b=even(ability=ability, status=Status.PARALYSIS))
    assert scene.play("pound").hits() == [damage(40, defense=300)]


@fact(
    "ability",
    ("levitate", "earthquake"),
    ("soundproof", "hyper-voice"),
    ("wonder-guard", "pound"),
    ("sturdy", "fissure"),
    ("damp", "explosion"),
    ("flash-fire", "ember"),
)
def test_it_stops_an_attack(ability, move):
    assert Scene(b=even(ability=ability)).hit_chance(move) == 0


@fact("ability", ("volt-absorb", "spark"), ("water-absorb", "surf"))
def test_it_heals_a_quarter_from_its_type(ability, move):
    assert Scene(b=even(ability=ability, hp=100)).play(move).b.hp == 340


@fact("ability", "battle-armor", "shell-armor")
def test_armor_takes_no_critical_hit(ability):
    assert Scene(b=even(ability=ability)).critical_chance("slash") == 0


@fact("ability", ("compound-eyes", "slam", 97), ("hustle", "pound", 80))
def test_it_changes_its_accuracy(ability, move, chance):
    assert Scene(even(ability=ability)).hit_chance(move) == percent(chance)


@fact("ability", "sand-veil")
def test_sand_veil_dodges_one_in_five_in_sand(ability):
    assert Scene(b=even(ability=ability), weather=Weather.SAND).hit_chance("pound") == percent(80)


@fact(
    "ability",
    ("limber", "thunder-wave"),
    ("insomnia", "spore"),
    ("vital-spirit", "spore"),
    ("immunity", "toxic"),
    ("water-veil", "will-o-wisp"),
    ("magma-armor", "ice-beam"),
    ("shield-dust", "sludge"),
)
def test_it_keeps_a_status_off(ability, move):
    assert Scene(b=even(ability=ability)).chance(lambda scene: scene.saw("status"), move) == 0


@fact(
    "ability",
    ("own-tempo", "confuse-ray", "confused"),
    ("oblivious", "attract", "infatuated"),
    ("inner-focus", "fake-out", "flinched"),
    ("suction-cups", "roar", "dragged-out"),
    ("sticky-hold", "thief", "item-lost"),
    ("clear-body", "leer", "stage-down"),
    ("white-smoke", "leer", "stage-down"),
    ("hyper-cutter", "growl", "stage-down"),
    ("keen-eye", "sand-attack", "stage-down"),
)
def test_it_prevents(ability, move, event):
    holder = even(ability=ability, item="nugget", gender="female")
    assert not Scene(b=[holder, even()]).play(move).saw(event)


@fact(
    "ability",
    ("static", Status.PARALYSIS),
    ("flame-body", Status.BURN),
    ("poison-point", Status.POISON),
)
def test_one_contact_in_three_gives_a_status(ability, status):
    scene = Scene(b=even(ability=ability))
    chances = [
        scene.chance(lambda now: now.a.status is status, move) for move in ("pound", "swift")
    ]
    assert chances == [Fraction(1, 3), 0]


@fact("ability", "effect-spore")
def test_effect_spore_gives_one_of_three_statuses_one_time_in_ten(ability):
    each = dict.fromkeys([Status.SLEEP, Status.POISON, Status.PARALYSIS], Fraction(1, 30))
    odds = Scene(b=even(ability=ability)).odds(lambda scene: scene.play("pound").a.status)
    assert odds == each | {None: percent(90)}


@fact("ability", "cute-charm")
def test_cute_charm_infatuates_one_time_in_three(ability):
    scene = Scene(b=even(ability=ability, gender="female"))
    assert scene.chance(lambda scene: scene.saw("infatuated", 0), "pound") == Fraction(1, 3)


@fact("ability", ("rough-skin", "pound", 60), ("liquid-ooze", "giga-drain", damage(60) // 2))
def test_it_hurts_the_attacker(ability, move, lost):
    assert Scene(b=even(ability=ability)).play(move).a.hp == 960 - lost


@fact("ability", "synchronize")
def test_synchronize_passes_a_status_back(ability):
    assert Scene(b=even(ability=ability)).play("thunder-wave").a.status is Status.PARALYSIS


@fact("ability", "color-change")
def test_color_change_takes_the_type_that_hit_it(ability):
    assert Scene(b=even(ability=ability)).play("ember").b.types == ("fire",)


@fact("ability", "pressure")
def test_pressure_takes_two_pp(ability):
    assert Scene(even("mew", "pound"), even(ability=ability)).play("pound").a.slots[0].pp == 33


@fact("ability", "rock-head")
def test_rock_head_takes_no_recoil_but_struggles(ability):
    hps = [Scene(even(ability=ability)).play(move).a.hp for move in ("double-edge", "struggle")]
    assert hps == [960, 960 - damage(50) // 4]


@fact("ability", "serene-grace")
def test_serene_grace_doubles_a_side_effects_chance(ability):
    assert Scene(even(ability=ability)).chance(lambda scene: scene.b.status, "sludge") == percent(
        60
    )


@fact("ability", ("drizzle", Weather.RAIN), ("drought", Weather.SUN), ("sand-stream", Weather.SAND))
def test_its_weather_does_not_end(ability, weather):
    assert Scene(even(ability=ability)).play(turns=9).battle.weather is weather


@fact("ability", "air-lock", "cloud-nine")
def test_it_cancels_the_weather(ability):
    assert Scene(b=even(ability=ability), weather=Weather.RAIN).play("water-gun").hits() == [
        damage(40)
    ]


@fact("ability", ("swift-swim", Weather.RAIN), ("chlorophyll", Weather.SUN))
def test_its_weather_doubles_its_speed(ability, weather):
    assert [Scene(even(ability=ability), weather=each).speed() for each in (None, weather)] == [
        200,
        400,
    ]


@fact("ability", "rain-dish")
def test_rain_dish_heals_a_sixteenth_in_rain(ability):
    assert Scene(even(ability=ability, hp=1), weather=Weather.RAIN).play().a.hp == 61


@fact("ability", "forecast")
def test_forecast_follows_the_weather(ability):
    assert Scene(even("castform", ability=ability)).play("hail").a.types == ("ice",)


@fact("ability", "speed-boost")
def test_speed_boost_adds_a_stage_each_turn(ability):
    assert stages_of(Scene(even(ability=ability)).play(turns=2).a) == {"spe": 2}


@fact("ability", "intimidate")
def test_intimidate_lowers_attack_on_entry(ability):
    assert stages_of(Scene(even(ability=ability)).b) == {"atk": -1}


@fact("ability", "trace")
def test_trace_copies_an_ability_on_entry(ability):
    assert Scene(even(ability=ability), even(ability="guts")).a.ability.slug == "guts"


@fact("ability", "truant")
def test_truant_loafs_every_other_turn(ability):
    scene = Scene(even(ability=ability))
    assert [len(scene.play("pound").hits()) for _ in range(4)] == [1, 0, 1, 0]


@fact("ability", "shed-skin")
def test_shed_skin_cures_one_time_in_three(ability):
    scene = Scene(even(ability=ability, status=Status.BURN))
    assert scene.chance(lambda scene: not scene.a.status) == Fraction(1, 3)


@fact("ability", "natural-cure")
def test_natural_cure_cures_on_leaving(ability):
    scene = Scene([even(ability=ability, status=Status.BURN), even()])
    assert scene.play(switch(1)).play(switch(0)).a.status is None


@fact("ability", "early-bird")
def test_early_bird_loses_one_turn_to_rest(ability):
    scene = Scene(even(ability=ability, hp=1)).play("rest")
    assert [len(scene.play("pound").hits()) for _ in range(2)] == [0, 1]


@fact(
    "ability",
    ("shadow-tag", "pidgey", None),
    ("arena-trap", "mew", "pidgey"),
    ("magnet-pull", "mawile", "mew"),
)
def test_it_traps(ability, held, free):
    def may_switch(species):
        return "switch" in Scene(even(ability=ability), [even(species), even()]).may(1)

    assert not may_switch(held)
    assert free is None or may_switch(free)


@fact("ability", "run-away")
def test_run_away_always_escapes(ability):
    scene = Scene(even(ability=ability, speed=1), wild=True)
    assert scene.chance(lambda scene: scene.battle.outcome, choices.FLEE) == 1


@fact("ability", "lightning-rod")
def test_lightning_rod_draws_an_electric_move(ability):
    scene = Scene([even(), even()], [even(ability=ability), even()], doubles=True)
    assert scene.play("shock-wave:b").b.hp == 960 - damage(60)
