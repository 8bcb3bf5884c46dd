import subprocess
import sys
from pathlib import Path

import pytest

from battlecalc.library import battle_odds, calculate, foresee, pokemon

ROOT = Path(__file__).resolve().parents[2]


def test_the_manuals_example_runs_without_django():
    script = (
        "import doctest, sys; sys.modules['django'] = None;"
        "print(doctest.testfile('docs/api.md', module_relative=False, encoding='utf-8'))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert run.stdout == "TestResults(failed=0, attempted=7)\n"


def test_it_agrees_with_the_api(api):
    state = {"status": "burn", "stages": {"atk": 2}, "hp": 100}
    result = calculate(
        pokemon("heracross", ability="guts"),
        pokemon("mew", item="leftovers"),
        "rock-blast",
        n=3,
        weather="sand",
        attacker_state=state,
        defender_state={"intimidate": True},
    )
    query = {"a-species": "heracross", "a-ability": "guts", "a-status": "burn", "a-stage_atk": 2}
    query |= {"a-move1": "rock-blast", "a-move1_n": 3, "a-hp": 100, "weather": "sand"}
    query |= {"b-species": "mew", "b-item": "leftovers", "b-intimidate": 1}
    move = api("calc", query)["a"]["moves"][0]
    assert (list(result.rolls), list(result.ko_chance)) == (move["rolls"], move["ko_chance"])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pokemon("Salamense"), "species: .* did you mean Salamence"),
        (lambda: pokemon("mew", level=0), "level: 0 .* from 1 to 100"),
        (lambda: pokemon("mew", evs={"speed": 4}), "evs: 'speed'"),
        (lambda: calculate(pokemon("mew"), pokemon("mew"), "surf", n=2), "n: 2"),
        (lambda: calculate(pokemon("mew"), pokemon("mew"), "surf", rules="x"), "rules: 'x'"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_it_foresees_a_trainers_choice():
    mudkip = pokemon("mudkip", level=14, moves=["water-gun", "growl"])
    seen = foresee([mudkip], "emerald-roxanne-1", slot=3, fainted=[1], foe_state={"hp": 5})
    assert seen.chances == ({"item:potion:3:1": 1},)
    assert seen.next == {"water-gun": 2, "growl": None}
    with pytest.raises(ValueError, match="ai_flags"):
        foresee([mudkip], [mudkip], ai_flags=["clever"])


def test_it_plays_a_line_and_says_how_each_member_ends():
    mudkip = pokemon("mudkip", level=14, moves=["water-gun", "growl"])
    odds = battle_odds([mudkip], [pokemon("mew", moves=["splash"])], "2", turns=3, runs=5)
    assert (odds.unfinished, odds.a_members[0].pp) == (1, [25, 37])
    assert odds.b_members[0].stages["atk"] == -3
    with pytest.raises(ValueError, match="line"):
        battle_odds([mudkip], "emerald-roxanne-1", "9")
