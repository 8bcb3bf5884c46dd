import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecalc.engine.go.battle import ChargeReason, GoEntrant, fight, meet, shield_grid
from battlecalc.engine.go.selection import Moveset, Slots
from battlecalc.engine.go.stats import LEVELS, IVs, raise_to
from tests.go import GO, charged, dummy, entry, fast


def hits(a, b, side="a"):
    return [hit for hit in fight(a, b, timeline=True).timeline if hit.side == side]


def first_charged(a, b):
    return next(hit for hit in hits(a, b) if hit.move.is_charged)


def test_azumarill_beats_altaria():
    a, b = meet(entry("azumarill"), entry("altaria"))
    result = fight(a, b)
    assert [move.slug for move in a.moves] == ["BUBBLE", "ICE_BEAM", "PLAY_ROUGH"]
    assert [move.slug for move in b.moves] == ["PECK", "MOONBLAST", "SKY_ATTACK"]
    assert (result.winner, result.turns, result.seconds, result.a_hp) == ("a", 39, 19.5, 49)
    assert (result.a_rating, result.b_rating) == (633, 366)


def test_shadow_swampert_and_skarmory_both_faint():
    result = fight(*meet(entry("swampert_shadow", shields=0), entry("skarmory", shields=0)))
    assert (result.winner, result.turns, result.a_rating, result.b_rating) == ("tie", 22, 500, 500)


def test_the_grid_has_the_first_sides_shields_by_row():
    grid = shield_grid(*meet(entry("azumarill"), entry("altaria")))
    assert grid[2][0] == fight(*meet(entry("azumarill", shields=2), entry("altaria", shields=0)))
    assert grid[2][0] != grid[0][2]


def test_an_automatic_slot_never_repeats_a_fixed_move():
    slots = Slots(charged2=GO.moves["ICE_BEAM"])
    a, _ = meet(entry("azumarill", slots=slots), entry("altaria"))
    assert [move.slug for move in a.moves.charged] == ["PLAY_ROUGH", "ICE_BEAM"]


def test_a_fast_move_lands_on_its_last_turn_with_its_energy():
    first, second, *_ = hits(dummy(fast(turns=3, gain=9)), dummy(fast()))
    assert (first.began, first.turn, first.a.energy, second.turn) == (1, 3, 9, 6)


def test_a_shield_turns_a_charged_move_into_one_damage_which_can_knock_out():
    hit = first_charged(dummy(fast(gain=50), charged(90, 35)), dummy(fast(), hp=2, shields=2))
    assert (hit.shielded, hit.damage, hit.knockout) == (True, 1, True)
    assert (hit.a.energy, hit.b.shields) == (15, 1)


def test_a_charged_move_lets_an_unfinished_fast_move_land_at_once():
    a, b = dummy(fast(gain=50), charged(10, 50)), dummy(fast(turns=5))
    assert [(hit.began, hit.turn) for hit in hits(a, b, "b")[:2]] == [(1, 2), (3, 4)]


def test_an_unfinished_fast_move_is_lost_when_its_user_faints():
    assert hits(dummy(fast(gain=50), charged(200, 50)), dummy(fast(turns=5)), "b") == []


def test_a_pokemon_that_faints_still_throws_its_charged_move():
    moves = fast(gain=50), charged(200, 50)
    assert fight(dummy(*moves, attack=101.0), dummy(*moves)).winner == "tie"


@pytest.mark.parametrize(("attack", "reply"), [(100.01, 20), (100.0, 40), (99.99, 40)])
def test_only_a_higher_attack_lowers_the_reply_of_the_same_turn(attack, reply):
    a = dummy(fast(gain=50), charged(5, 50, target=(-4, 0)), attack=attack)
    assert hits(a, dummy(fast(gain=50), charged(40, 50)), "b")[1].damage == reply


def test_simultaneous_stage_changes_are_added_up_before_they_are_clamped():
    side = dummy(fast(gain=50), charged(1, 50, user=(4, 0), target=(-1, 0)))
    assert [hit.b.stages.attack for hit in hits(side, side, "b")[:4]] == [0, 3, 3, 4]


@pytest.mark.parametrize(("chance", "stage"), [(1.0, 2), (0.9, 0)])
def test_only_a_certain_buff_applies_and_a_shield_does_not_stop_it(chance, stage):
    a = dummy(fast(gain=50), charged(5, 50, chance=chance, user=(2, 0)))
    assert first_charged(a, dummy(fast(), shields=1)).a.stages.attack == stage


@pytest.mark.parametrize(
    ("foe", "move", "reason"),
    [
        (dummy(fast()), "MAIN", ChargeReason.MAIN),
        (dummy(fast(), shields=1), "CHEAP", ChargeReason.DRAW_SHIELD),
        (dummy(fast(), hp=21), "CHEAP", ChargeReason.KNOCK_OUT),
        (dummy(fast(50)), "CHEAP", ChargeReason.THREATENED),
        (dummy(fast(gain=40), charged(99, 40)), "CHEAP", ChargeReason.THREATENED),
    ],
)
def test_the_secondary_move_needs_a_reason(foe, move, reason):
    hit = first_charged(
        dummy(fast(gain=40), charged(20, 40, "CHEAP"), charged(60, 80, "MAIN")), foe
    )
    assert (hit.move.slug, hit.reason) == (move, reason)


FAST = st.sampled_from(list(GO.fast_moves.values()))
BUFFING = [move for move in GO.charged_moves.values() if move.buff]
CHARGED = st.none() | st.sampled_from(list(GO.charged_moves.values())) | st.sampled_from(BUFFING)
POKEMON = st.builds(
    raise_to,
    st.sampled_from(GO.roster),
    st.sampled_from(LEVELS[30:]),
    st.builds(IVs, *[st.integers(0, 15)] * 3),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.data(), POKEMON)
def test_what_holds_in_every_battle(data, pokemon):
    # A mirror match is where the order of simultaneous moves could favour a side.
    a, b = (
        GoEntrant(
            data.draw(st.just(pokemon) | POKEMON),
            data.draw(st.builds(Moveset, FAST, CHARGED, CHARGED)),
            data.draw(st.integers(0, 2)),
        )
        for _ in "ab"
    )
    result, swapped = fight(a, b, timeline=True), fight(b, a)
    assert swapped.winner == {"a": "b", "b": "a", "tie": "tie"}[result.winner]
    assert (swapped.turns, swapped.a_hp, swapped.b_hp) == (result.turns, result.b_hp, result.a_hp)
    assert (swapped.a_rating, swapped.b_rating) == (result.b_rating, result.a_rating)
    assert (result.b_rating if result.winner == "b" else result.a_rating) >= 500
    assert result.a_rating + result.b_rating in (999, 1000)
    assert all(0 <= side.energy <= 100 for hit in result.timeline for side in (hit.a, hit.b))
    assert sum(hit.knockout for hit in result.timeline) == (2 if result.winner == "tie" else 1)
