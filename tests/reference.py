"""The reference cases, which live outside the repository and are run when they are there."""

import json
import math
import os
import random
import subprocess
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

# For `make test-reference`. tests/conftest.py skips these where the cases are missing.
needs_reference = pytest.mark.reference


def share_of(slow_cases):
    """All of them, or the share that REFERENCE_SHARE gives (0 to 1), drawn by the commit."""
    share = float(os.environ.get("REFERENCE_SHARE", "1"))
    if share >= 1:
        return slow_cases
    commit = subprocess.run(
        ["git", "rev-parse", "HEAD"], cwd=Path(__file__).parent, capture_output=True, check=False
    ).stdout
    return random.Random(commit).sample(slow_cases, math.ceil(share * len(slow_cases)))


def cases(name):
    lines = (SHARED / "reference" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    return [json.loads(line) for line in lines]


def differences(expected, actual, tolerance=1e-9, path=""):
    """Where `actual` does not hold `expected`, which is a subset of it."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        pairs = [(key, value, actual.get(key, "<missing>")) for key, value in expected.items()]
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        pairs = [(index, value, actual[index]) for index, value in enumerate(expected)]
    else:
        numbers = isinstance(expected, int | float) and isinstance(actual, int | float)
        same = abs(expected - actual) <= tolerance if numbers else expected == actual
        return [] if same else [f"{path}: expected {expected!r}, got {actual!r}"]
    return [
        difference
        for key, wanted, got in pairs
        for difference in differences(wanted, got, tolerance, f"{path}.{key}")
    ]
