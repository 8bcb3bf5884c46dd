from random import Random

import pytest

from battlecalc.engine.analysis import hp_ranges
from battlecalc.engine.analysis.risk import risks
from battlecalc.engine.battle import choices, doubts, turn
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.battle.state import Doubt
from battlecalc.engine.conditions import Status
from battlecalc.engine.record import questions
from battlecalc.engine.record.courses import make_choice
from battlecalc.engine.record.journal import Journal, seen_step
from battlecalc.engine.record.sightings import agreement, sightings_of
from battlecalc.engine.record.switches import switches
from battlecalc.engine.rules import CARTRIDGE
from benchmarks.battle_teams import random_setup
from tests.battles import CATALOG, mon, set_up

ANY_MOVE = CartridgeAi()


def opening(a, b, foe=ANY_MOVE, **options):
    battle = set_up(a, b, CARTRIDGE, tiers=(None, foe), in_game=True, **options).battle(0)
    turn.begin(battle)
    return battle


def clicked(battle, *steps):
    journal = Journal(battle)
    for step in steps:
        assert journal.add(step), step
        questions.fill_in(journal)
    return journal


def on_offer(journal):
    return {each.sighting.text: each for each in switches(journal.course)}


def switched(journal, text, battle):
    return Journal(battle, journal.steps_with(on_offer(journal)[text].leads_to))


def foes_range(journal):
    return doubts.hp_range(journal.battle, journal.battle.battlers[1])


def can_be_switched_to(course, seen):
    met, courses = {course.seen}, [course]
    while courses and len(met) < 500 and seen not in met:
        courses.sort(key=lambda each: agreement(each.seen, seen))
        new = [each.leads_to for each in switches(courses.pop())]
        courses += [each for each in new if each.seen not in met]
        met.update(each.seen for each in new)
    return seen in met


@pytest.mark.parametrize("seed", range(30))
def test_any_turn_can_be_recorded_by_switches_and_the_true_hp_is_in_the_range(seed):
    rng, real = Random(seed), random_setup(CATALOG, seed).battle(seed)
    turn.begin(real)
    journal = Journal(real.clone(Generator(0)))
    while not real.outcome and real.turn < 8:
        real.events = []
        for _each in real.waiting.copy():
            position = journal.position
            choice = rng.choice(choices.legal(real, position))
            assert journal.add(choice.name)
            make_choice(real, position, choice)
        guessed = journal.copy()
        guessed.take_the_likeliest()
        seen = sightings_of(real.events, doubles=real.arena.doubles)
        assert journal.add(seen_step([each.text for each in seen]))
        assert can_be_switched_to(guessed.course, journal.course.seen)
        for side, recorded in zip(real.sides, journal.battle.sides, strict=True):
            for member, own in zip(side.team, recorded.team, strict=True):
                least, most = doubts.hp_range(journal.battle, own)
                assert least <= member.hp <= most


def test_only_what_could_have_happened_is_on_offer():
    battle = opening(mon("mew", "swift"), mon("mew", "thunder", ability="shell-armor"))
    offered = on_offer(clicked(battle, "move:1"))
    assert list(offered) == ["miss-b1", "critical-a1", "status-a1-paralysis"]


def test_a_rare_outcome_is_on_offer_too():
    def battle():
        return opening(mon("mew", "tri-attack"), mon("mew", "splash"))

    journal = clicked(battle(), "move:1", "move:1")
    statuses = [text for text in on_offer(journal) if text.startswith("status")]
    assert statuses == ["status-b1-burn", "status-b1-freeze", "status-b1-paralysis"]
    frozen = switched(journal, "status-b1-freeze", battle())
    assert frozen.battle.battlers[1].status == "freeze"
    assert on_offer(frozen)["status-b1-freeze"].is_on


def test_a_switch_leaves_the_others_as_they_were():
    def battle():
        return opening(mon("mew", "tackle"), mon("mew", "tackle"))

    journal = switched(clicked(battle(), "move:1"), "critical-a1", battle())
    both = switched(journal, "miss-a1", battle())
    assert both.course.seen == ("a1-tackle", "miss-a1", "b1-tackle", "critical-a1")


def test_the_foes_hp_widens_with_each_hit_and_narrows_on_its_bar():
    journal = clicked(opening(mon("mew", "strength"), mon()), "move:1")
    least, most = foes_range(journal)
    journal = clicked(journal.battle, "move:1", "move:1")
    assert foes_range(journal) == (320 - 3 * (320 - least), 320 - 3 * (320 - most))
    least, most = foes_range(journal)
    assert journal.add(f"bar:1:{least * 48 // 320}")
    assert least == foes_range(journal)[0] < foes_range(journal)[1] < most


def test_a_survivor_has_at_least_one_hp_and_a_berry_tells_of_half():
    def after(foe, seen):
        steps = ["move:1", "move:1", f"seen:a1-strength.b1-splash.nothing-b1{seen}"]
        journal = Journal(opening(mon("mew", "strength"), foe), steps)
        assert not journal.left_over
        return foes_range(journal)

    assert after(mon(hp=63), "")[0] == 1
    assert after(mon(hp=223, item="oran-berry"), "")[0] == 161
    assert after(mon(hp=223, item="oran-berry"), ".consume-b1-oran-berry")[1] == 170


def test_a_foe_that_is_sure_to_faint_first_is_not_asked_about():
    foes = [mon("mew", "tackle", "growl", hp=1), mon()]
    journal = clicked(opening(mon("mew", "swift"), foes), "move:1")
    assert journal.is_between_turns
    assert journal.battle.battlers[1].place == 1


def test_a_foe_that_may_faint_first_has_a_button_for_that():
    def after(*steps):
        return clicked(opening(mon("mew", "tackle"), mon("mew", "pound", "growl", hp=1)), *steps)

    answers = questions.answers(after("move:1"), 1)
    assert (answers.steps, answers.fell_first) == (["move:1", "move:2", "move:1~"], True)
    assert after("move:1", "move:1~").course.seen == ("a1-tackle", "faint-b1")
    assert after("move:1", "move:2").course.seen[:3] == ("a1-tackle", "miss-a1", "b1-growl")


@pytest.mark.parametrize(
    ("move", "last"), [("thunderbolt", "paralysed-b1"), ("water-pulse", "self-hit-b1")]
)
def test_a_foe_may_lose_its_turn_to_a_side_effect_of_that_turn(move, last):
    battle = opening(mon("mew", move), mon("mew", "pound", "growl"))
    journal = clicked(battle, "move:1")
    assert questions.answers(journal, 1).unseen == "move:1~"
    assert journal.add("move:1~")
    questions.fill_in(journal)
    assert journal.course.seen[-1] == last


def test_a_sleeper_that_was_seen_to_move_has_woken():
    battle = opening(mon(), mon("mew", "pound", "growl", status=Status.SLEEP))
    # It cannot wake on the first turn, so only the second asks what it did.
    assert "cured-b1-sleep" in clicked(battle, "move:1", "move:1", "move:1").course.seen


def test_a_speed_tie_that_shows_only_after_a_replacement_can_be_recorded():
    def battle():
        foes = [mon(hp=1), mon(speed=50), mon()]
        return opening([mon("mew", "pound"), mon(speed=50)], foes, doubles=True)

    journal = clicked(battle(), "move:1:a", "move:1")
    [order] = [each for each in on_offer(journal).values() if each.is_of_the_order]
    other = Journal(battle(), journal.steps_with(order.leads_to))
    assert other.left_over == []
    assert {each.course.seen[-2] for each in (journal, other)} == {"a2-splash", "b2-splash"}


def test_a_foe_that_moves_only_after_my_replacement_is_asked_about_then():
    def battle():
        mine = [mon(hp=1, speed=10), mon(speed=10), mon(hp=30), mon()]
        foes = [mon("mew", "swift"), mon("mew", "splash", "dragon-rage", speed=50)]
        return opening(mine, foes, doubles=True)

    journal = clicked(battle(), "move:1", "move:1", "move:1~")
    # Its choice is unknown, so the replacement is not safe.
    assert risks(journal.battle, 0)[Choice("switch", member=2)].lose > 0
    late = questions.late_answers(clicked(battle(), "move:1", "move:1", "move:1~", "switch:3"))
    journal = Journal(battle(), next(each.steps for each in late.answers if each.choice.slot))
    assert journal.course.seen[-3:] == ("b2-dragon-rage", "hit-a3", "faint-a3")
    assert questions.late_answers(journal) is None


def test_a_foe_may_have_moved_though_its_partner_has_not_yet():
    mine = [mon(hp=1, speed=10), mon(speed=10), mon()]
    foes = [mon("mew", "splash", "growl", speed=50), mon("mew", "swift", "surf")]
    journal = clicked(opening(mine, foes, doubles=True), "move:1", "move:1", "move:1~")
    assert [each.slot for each in questions.answers(journal, 3).possible] == [0, 1]


def test_a_foe_may_not_have_moved_yet_whichever_move_of_its_partners_stopped_the_turn():
    mine = [mon(hp=1, speed=10), mon(speed=10), mon()]
    foes = [mon("mew", "splash", "growl", speed=50), mon("mew", "harden", "swift", "agility")]
    journal = clicked(opening(mine, foes, doubles=True), "move:1", "move:1")
    assert questions.answers(journal, 1).unseen == "move:1~"


def in_doubt(battle, least, most):
    doubts.take(battle, [Doubt(doubts.hp_gauge(battle.battlers[1]), least, most)])
    return battle


def test_a_risk_is_zero_only_if_it_is_at_every_hp_of_the_range():
    def risk(least, most):
        me, foe = mon("mew", "dragon-rage", hp=120), mon("mew", "flail")
        return risks(in_doubt(opening(me, foe), least, most), 0)[Choice("move")]

    # At one end it faints, and at the other its Flail is weak.
    assert [risk(hp, hp).lose for hp in (30, 200)] == [0, 0]
    assert risk(30, 200).lose > 0
    assert risk(180, 200) == (0, 0, True)


def test_the_foes_odds_cover_its_range():
    ai = CartridgeAi(items=("hyper-potion",))
    battle = opening(mon(), mon(), ai, bags=({}, {"hyper-potion": 1}))
    [intent] = hp_ranges.intents(in_doubt(battle, 110, 129))
    assert intent.chance_of("item") == pytest.approx(0.5)
