import pytest

from tests.reference import cases, differences, needs_reference


@needs_reference
@pytest.mark.parametrize("name", ["capture", "small-sums"])
def test_every_reference_case_holds(api, name):
    wrong = {
        case["id"]: found
        for case in cases(name)
        if (found := differences(case["expect"], api(case.get("route", "catch"), case["query"])))
    }
    assert wrong == {}
