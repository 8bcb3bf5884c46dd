"""Every effect has a test of its own: one that fails once the effect is taken away."""

import importlib
from dataclasses import replace
from pathlib import Path

import pytest

from tests.battlecalc.engine.battle.test_every_effect import OUTSIDE_A_BATTLE
from tests.battles import ABILITIES, ITEMS, MOVES

RECORDS = {"move": MOVES, "ability": ABILITIES, "item": ITEMS}
MODULES = [
    importlib.import_module(f"tests.battlecalc.engine.battle.effects.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("test_*.py"))
    if path != Path(__file__)
]
FACTS = [
    (kind, row, test)
    for module in MODULES
    for name, test in vars(module).items()
    if name.startswith("test_")
    for kind, row in getattr(test, "facts", ())
]


def without_its_effect(kind, record):
    """An attack becomes a plain one that can miss, and anything else does nothing."""
    if kind != "move":
        return replace(record, effect="")
    if record.effect == "splash":
        return replace(record, effect="haze")
    if record.power and record.effect not in ("hit", "pay-day"):
        return replace(record, effect="hit", accuracy=record.accuracy or 100)
    return replace(record, effect="splash", power=0)


@pytest.mark.parametrize("kind", RECORDS)
def test_every_effect_has_a_fact(kind):
    """`test_every_effect.py` shows that those left out do nothing in a battle."""
    effects = {record.effect for record in RECORDS[kind].values() if record.effect}
    stated = {RECORDS[kind][row[0]].effect for each, row, _test in FACTS if each == kind}
    assert effects - stated - OUTSIDE_A_BATTLE == set()


def test_every_fact_is_false_without_its_effect():
    still_true = []
    for kind, row, test in FACTS:
        slug, records = row[0], RECORDS[kind]
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(records, slug, without_its_effect(kind, records[slug]))
            try:
                test(*row)
            except AssertionError:
                continue
        still_true.append((test.__name__, slug))
    assert still_true == []
