"""What each held item does in a battle."""

from dataclasses import replace
from fractions import Fraction

from battlecalc.engine.battle import choices
from battlecalc.engine.conditions import Status
from tests.battlecalc.engine.battle.effects.facts import (
    Scene,
    damage,
    even,
    fact,
    percent,
    stages_of,
)
from tests.battles import CATALOG


@fact(
    "item",
    ("silk-scarf", "mew", "pound", 220),
    ("choice-band", "mew", "pound", 300),
    ("thick-club", "cubone", "pound", 400),
    ("soul-dew", "latios", "ember", 300),
    ("deep-sea-tooth", "clamperl", "ember", 400),
    ("light-ball", "pikachu", "ember", 400),
)
def test_it_raises_an_attacking_stat(item, species, move, attack):
    assert Scene(even(species, item=item)).play(move).hits() == [damage(40, attack)]


@fact("item", ("metal-powder", "ditto", "pound"), ("deep-sea-scale", "clamperl", "thief"))
def test_it_doubles_a_defending_stat(item, species, move):
    assert Scene(b=even(species, item=item)).play(move).hits() == [damage(40, defense=400)]


@fact("item", ("scope-lens", "mew", 8), ("lucky-punch", "chansey", 4), ("stick", "farfetchd", 4))
def test_it_makes_critical_hits_likelier(item, species, one_in):
    assert Scene(even(species, item=item)).critical_chance("pound") == Fraction(1, one_in)


@fact("item", ("bright-powder", 90), ("lax-incense", 95))
def test_it_makes_attacks_miss(item, chance):
    assert Scene(b=even(item=item)).hit_chance("pound") == percent(chance)


@fact("item", ("oran-berry", 10), ("berry-juice", 20), ("sitrus-berry", 30))
def test_it_heals_at_half_of_its_hp(item, amount):
    assert [Scene(even(item=item, hp=hp)).play().a.hp for hp in (481, 480)] == [481, 480 + amount]


@fact(
    "item",
    ("figy-berry", "modest"),
    ("wiki-berry", "adamant"),
    ("mago-berry", "brave"),
    ("aguav-berry", "naughty"),
    ("iapapa-berry", "lonely"),
)
def test_it_heals_an_eighth_and_confuses_a_nature_that_dislikes_it(item, nature):
    pokemon, state = even(item=item, hp=480)
    for slug, confused in (("hardy", False), (nature, True)):
        scene = Scene((replace(pokemon, nature=CATALOG.natures[slug]), state)).play()
        assert (scene.a.hp, bool(scene.saw("confused"))) == (600, confused)


@fact(
    "item",
    ("liechi-berry", "atk"),
    ("ganlon-berry", "def_"),
    ("salac-berry", "spe"),
    ("petaya-berry", "spa"),
    ("apicot-berry", "spd"),
)
def test_it_raises_a_stat_at_a_quarter_of_its_hp(item, stat):
    assert [stages_of(Scene(even(item=item, hp=hp)).play().a) for hp in (241, 240)] == [
        {},
        {stat: 1},
    ]


@fact("item", "starf-berry")
def test_a_starf_berry_raises_one_of_five_stats_by_two(item):
    odds = Scene(even(item=item, hp=240)).odds(
        lambda scene: tuple(stages_of(scene.play().a).items())
    )
    assert odds == {((stat, 2),): percent(20) for stat in ("atk", "def_", "spa", "spd", "spe")}


@fact("item", "lansat-berry")
def test_a_lansat_berry_makes_one_hit_in_four_critical(item):
    assert Scene(even(item=item, hp=240)).play().critical_chance("pound") == percent(25)


@fact(
    "item",
    ("cheri-berry", Status.PARALYSIS),
    ("chesto-berry", Status.SLEEP),
    ("pecha-berry", Status.TOXIC),
    ("rawst-berry", Status.BURN),
    ("aspear-berry", Status.FREEZE),
    ("lum-berry", Status.BURN),
)
def test_it_cures_a_status_once(item, status):
    holder = Scene(b=even(item=item, status=status)).play().b
    assert (holder.status, holder.item.slug) == (None, "")


@fact(
    "item",
    ("persim-berry", "confuse-ray"),
    ("lum-berry", "confuse-ray"),
    ("mental-herb", "attract"),
)
def test_it_clears_its_holders_head_before_it_moves(item, move):
    scene = Scene(b=even(item=item, gender="female"))
    assert scene.chance(lambda scene: scene.hits(0), move, "pound") == 1


@fact("item", "leppa-berry")
def test_a_leppa_berry_gives_ten_pp_to_a_move_that_has_run_out(item):
    scene = Scene(even("mew", "pound", item=item))
    scene.a.slots[0].pp = 1
    assert scene.play("pound").a.slots[0].pp == 10


@fact("item", "white-herb")
def test_a_white_herb_undoes_only_drops(item):
    assert stages_of(Scene(even(item=item)).play("curse").a) == {"atk": 1, "def_": 1}


@fact("item", ("leftovers", 60), ("shell-bell", damage(80) // 8))
def test_it_heals_one_that_uses_strength(item, amount):
    assert Scene(even(item=item, hp=1)).play("strength").a.hp == 1 + amount


@fact("item", "macho-brace")
def test_a_macho_brace_halves_speed(item):
    assert Scene(even(item=item)).speed() == 100


@fact("item", "quick-claw")
def test_a_quick_claw_goes_first_one_time_in_five(item):
    scene = Scene(even(item=item, speed=1))
    assert scene.chance(lambda scene: scene.saw("move")[0].side == 0) == percent(20)


@fact("item", "kings-rock")
def test_a_kings_rock_flinches_one_time_in_ten(item):
    assert Scene(even(item=item)).chance(lambda scene: scene.saw("flinched"), "pound") == percent(
        10
    )


@fact("item", "focus-band")
def test_a_focus_band_leaves_one_hp_one_time_in_ten(item):
    assert Scene(b=even(item=item, hp=9)).chance(lambda scene: scene.b.hp == 1, "pound") == percent(
        10
    )


@fact("item", "smoke-ball")
def test_a_smoke_ball_always_escapes(item):
    scene = Scene(even(item=item, speed=1), wild=True)
    assert scene.chance(lambda scene: scene.battle.outcome, choices.FLEE) == 1
