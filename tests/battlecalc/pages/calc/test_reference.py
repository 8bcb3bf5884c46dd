"""Every reference case of the calculator, through its API route."""

import pytest

from tests.reference import cases, differences, needs_reference

pytestmark = needs_reference


def flattened(reply):
    move = reply["a"]["moves"][0]
    return {
        **move,
        "ko_chance": move["ko_chance"][:6],
        "ko_chance_rolls_only": move["ko_chance_rolls_only"][:6],
        "a_stats": reply["a"]["stats"],
        "b_stats": reply["b"]["stats"],
        "b_rolls": next((each["rolls"] for each in reply["b"]["moves"]), None),
    }


@pytest.mark.parametrize(
    "name", ["cartridge-damage", "cartridge-accuracy", "limbo-damage", "reloaded-damage", "ko-odds"]
)
def test_every_case_matches(api, name):
    wrong = {
        case["id"]: found
        for case in cases(name)
        if (found := differences(case["expect"], flattened(api("calc", case["query"]))))
    }
    assert wrong == {}
