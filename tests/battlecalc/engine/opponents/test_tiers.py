import pytest

from battlecalc.engine.battle.players import Tier
from battlecalc.engine.conditions import Stages, Status
from battlecalc.engine.opponents import tiers
from battlecalc.engine.opponents.tiers import HABITS
from tests.battles import Bout, assert_chance, both_rules, item, mon, outcomes


def scores(user, target, tier=Tier.HERALD):
    bout = Bout(user, target)
    slots = list(range(len(bout.a.slots)))
    return [each.score for each in tiers.rate_moves(bout.battle, bout.a, slots, HABITS[tier])]


def choice(user, target, tier, seed=0, **options):
    return tiers.choose(Bout(user, target, seed=seed, **options).battle, 0, tier)


def test_a_score_is_the_expected_damage_as_a_percentage_of_current_hp():
    attacker = mon("mew", "dragon-rage", "sonic-boom")  # 40, and 20 nine times in ten
    assert scores(attacker, mon(hp=200)) == pytest.approx([20, 9])


@both_rules
def test_the_score_comes_from_the_real_formula(rules):
    attacker, target = mon("mew", "earthquake", "pound"), mon("weezing", ability="levitate")
    assert choice(attacker, target, Tier.HERALD, rules=rules).slot == 1


@pytest.mark.parametrize(("tier", "bonus"), [*zip(Tier, (20, 80, 80, 80), strict=True)])
def test_a_finishing_move_scores_at_most_100_and_the_bonus(tier, bonus):
    assert scores(mon("mew", "seismic-toss"), mon(hp=10), tier) == [100 + bonus]


@pytest.mark.parametrize(("tier", "noise"), [*zip(Tier, (55, 22, 10, 4), strict=True)])
def test_noise_is_uniform_up_to_the_tiers_amount(tier, noise):
    def picks_worse(seed):
        # 3 points apart: 100 and 40 of 2,000 HP.
        return choice(mon("mew", "seismic-toss", "dragon-rage"), mon(max_hp=2000), tier, seed).slot

    assert_chance((1 - 3 / noise) ** 2 / 2, picks_worse, 1000)


def test_a_wild_pokemon_gives_every_status_move_one_score():
    user = mon("mew", "spore", "splash", "recover")
    assert len(set(scores(user, mon(status=Status.BURN), Tier.WILD))) == 1


@pytest.mark.parametrize("tier", [Tier.TRAINER, Tier.ELITE, Tier.HERALD])
@pytest.mark.parametrize(
    ("move", "useful", "useless"),
    [
        ("spore", ({}, {}), ({}, {"status": Status.BURN})),
        ("recover", ({"hp": 60}, {}), ({}, {})),
        ("swords-dance", ({}, {}), ({"stages": Stages(atk=6)}, {})),
        ("charm", ({}, {}), ({}, {"ability": "clear-body"})),
        ("reflect", ({}, {}), ({"reflect": True}, {})),
    ],
)
def test_the_others_judge_a_status_move_on_its_use(tier, move, useful, useless):
    def score(user, target):
        return scores(mon("mew", move, "pound", **user), mon("mew", "pound", **target), tier)[0]

    assert score(*useful) > 25
    assert score(*useless) == 0


@pytest.mark.parametrize("finisher", ["seismic-toss", "zap-cannon", "fissure"])
def test_a_herald_that_can_finish_always_does(finisher):
    user = mon("mew", "spore", "dragon-rage", finisher, "recover", hp=20)
    assert outcomes(lambda seed: choice(user, mon(hp=41), Tier.HERALD, seed).slot) == {2}


def test_a_herald_finishes_in_the_surest_way():
    user = mon("mew", "explosion", "fire-blast", "solar-beam", "pound")
    assert outcomes(lambda seed: choice(user, mon(hp=5), Tier.HERALD, seed).slot) == {3}


def switches(tier, turns=2, hp=127, foe_move="surf"):
    team = [mon("charmander", "splash", hp=hp), mon("geodude"), mon("oddish")]
    bout = Bout(team, mon("mew", foe_move)).play(turns=turns)
    chosen = tiers.choose(bout.battle, 0, tier)
    return chosen.kind == "switch" and chosen.member


def test_only_elites_and_heralds_switch_and_to_one_that_takes_the_hit_better():
    assert [switches(tier) for tier in Tier] == [False, False, 2, 2]


@pytest.mark.parametrize("unmet", [{"turns": 1}, {"hp": 128}, {"foe_move": "pound"}])
def test_a_switch_needs_two_turns_out_a_weakness_and_under_40_percent(unmet):
    assert not switches(Tier.HERALD, **unmet)


def test_a_trainer_heals_at_under_a_quarter():
    bags = ({"hyper-potion": 1}, {})
    assert choice(mon(hp=79), None, Tier.TRAINER, bags=bags) == item("hyper-potion")
    assert choice(mon(hp=80), None, Tier.TRAINER, bags=bags).kind == "move"
