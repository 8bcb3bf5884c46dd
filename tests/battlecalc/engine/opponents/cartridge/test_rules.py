"""Every rule of the games' trainers. The tables' figures are read from the decompilations.

In `scores/`, a table is named for its flag, and a row gives moves, a situation and the points of
each of those moves. "+2@128" is two points 128 times in 256, and "@56*196" takes two such rolls.
In `choices.txt`, a row gives its moves, a situation, and the chance of each choice but a move.
"""

import ast
import importlib
import inspect
from collections import Counter
from fractions import Fraction
from math import prod
from pathlib import Path

import pytest

from battlecalc.engine.opponents import cartridge, foresight
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring import bad_moves, flags
from tests.battlecalc.engine.opponents.cartridge.situations import battle_in, read
from tests.battles import CATALOG

HERE = Path(__file__).parent
SCORES = [row for path in sorted(HERE.glob("scores/*.txt")) for row in read(path)]
CHOICES = list(read(HERE / "choices.txt"))
SUCCESSORS = list(read(HERE / "successors.txt"))
SOURCES = {
    path: ast.parse(path.read_text(encoding="utf-8"))
    for path in Path(cartridge.__file__).parent.rglob("*.py")
}


def reasons_for(row, subject):
    """A subject is a move, or as in "ember:p" a move at its partner."""
    slug, _, target = subject.partition(":")
    battle = battle_in(row.situation, [slug], (row.table,))
    return [
        reason
        for choice, reasons in foresight.intent(battle, 1).reasons.items()
        if choice.kind == "move" and choice.slot == 0 and choice.target in ("", target or "a")
        for reason in reasons
    ]


def intent_in(row):
    return foresight.intent(battle_in(row.situation, row.subject.split()), 1)


def successors_in(row):
    return foresight.successors(battle_in(row.situation, ["splash"]), CATALOG.moves[row.subject])


def written_points(text):
    found = Counter()
    for word in text.replace("none", "").split():
        points, _, rolls = word.partition("@")
        found[int(points)] += prod(int(each) / 256 for each in rolls.split("*") if each)
    return dict(found)


def written_chances(text):
    pairs = (word.partition("=") for word in text.replace("none", "").split())
    return {name: float(Fraction(chance or 1)) for name, _, chance in pairs}


@pytest.mark.parametrize("row", SCORES, ids=str)
def test_a_move_scores(row):
    for subject in row.subject.split():
        found = Counter()
        for reason in reasons_for(row, subject):
            found[reason.points] += reason.chance
        assert dict(found) == pytest.approx(written_points(row.expected)), subject


@pytest.mark.parametrize("row", CHOICES, ids=str)
def test_it_switches_or_uses_an_item(row):
    chances = intent_in(row).chances
    found = {each.item or each.name: chances[each] for each in chances if each.kind != "move"}
    assert found == pytest.approx(written_chances(row.expected))


@pytest.mark.parametrize("row", SUCCESSORS, ids=str)
def test_who_comes_in_after_a_knock_out(row):
    found = {each.member.own.species.slug: each.chance for each in successors_in(row)}
    assert found == pytest.approx(written_chances(row.expected))


def calls(tree, name):
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name
    ]


@pytest.fixture(scope="module")
def reached():
    """What the rows bring about: each effect's reasons, and the lines that gave points."""
    given, lines = set(), set()

    def traced_points(*args):
        caller = inspect.currentframe().f_back
        lines.add((Path(caller.f_code.co_filename).name, caller.f_lineno))
        return Points(*args)

    with pytest.MonkeyPatch.context() as patch:
        for path, tree in SOURCES.items():
            if calls(tree, "Points"):
                module = importlib.import_module(f"{cartridge.__name__}.scoring.{path.stem}")
                patch.setattr(module, "Points", traced_points)
        for row in SCORES:
            for subject in row.subject.split():
                effect = CATALOG.moves[subject.partition(":")[0]].effect
                given |= {(row.table, effect, each) for each in reasons_for(row, subject)}
    unscored = [reasons for row in CHOICES for reasons in intent_in(row).reasons.values()]
    unscored += [each.reasons for row in SUCCESSORS for each in successors_in(row)]
    return given | {("", "", each) for reasons in unscored for each in reasons}, lines


def test_every_reason_is_reached_by_a_row(reached):
    written = {
        call.args[0].value for tree in SOURCES.values() for call in calls(tree, "gettext_noop")
    }
    assert {reason.sentence for _flag, _effect, reason in reached[0]} == written


def test_every_line_that_gives_points_is_reached_by_a_row(reached):
    """Rules share sentences, so a new rule need not bring a new one."""
    written = {
        (path.name, call.lineno)
        for path, tree in SOURCES.items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for call in calls(function, "Points")
    }
    assert reached[1] == written


def test_every_effect_that_has_a_rule_is_scored_by_a_row(reached):
    scored = {effect for flag, effect, _reason in reached[0] if flag == "check-viability"}
    assert scored == flags._VIABILITY.keys()
    assert {flag for flag, _effect, _reason in reached[0] if flag} == set(flags.FLAGS)


def test_every_penalty_of_every_effect_is_reached_by_a_row(reached):
    written = {
        (effect, penalty.why, penalty.amount)
        for effect, penalties in bad_moves._PENALTIES.items()
        for penalty in penalties
    }
    given = {
        (effect, reason.sentence, reason.points)
        for flag, effect, reason in reached[0]
        if flag == "check-bad-move"
    }
    assert written - given == set()
