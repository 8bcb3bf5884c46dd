"""Battles along lines, against what the games' own battle code gave."""

import pytest

from tests.reference import cases, needs_reference, share_of

# Conversion 2 picks a row of the type chart, and may read one row past its end. The program that
# measured these had zeros there, which turn the user Normal. A cartridge has the types' names.
PAST_THE_CHARTS_END = {"lines-single-0300", "lines-single-0585", "lines-single-0738"}
PARTS = 4


def flattened(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return {
        key: leaf
        for name, each in pairs
        for key, leaf in flattened(each, f"{path}.{name}".lstrip(".")).items()
    }


def misses(client, case, seed):
    """What a case does not list is 0, but for growth, which these cases do not measure."""
    got = flattened(client.post("/api/v1/battle/odds", case["query"] | {"seed": seed}).json())
    unlisted = [key for key in got if ".members." in key or key in ("a_wins", "b_wins", "ties")]
    unlisted = [key for key in unlisted if not key.endswith((".level", ".experience"))]
    expected = {key: (0, 1 if key.endswith(".hp") else 0.02) for key in unlisted} | case["expect"]
    return [
        key for key, (value, margin) in expected.items() if abs(got[key] - value) > margin + 1e-9
    ]


@needs_reference
@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("kind", ["single", "double", "trainer", "trainer-kanto"])
def test_the_cases_match(client, kind, part):
    """One that fails by chance passes with another seed."""
    drawn = share_of(cases(f"lines-{kind}"))[part::PARTS]
    failing = {
        case["id"]: keys
        for case in drawn
        if misses(client, case, 0) and (keys := misses(client, case, 1))
    }
    assert {name: keys for name, keys in failing.items() if name not in PAST_THE_CHARTS_END} == {}
