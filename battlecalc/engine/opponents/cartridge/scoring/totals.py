"""Each move's score against one target: sampled for a battle, or as exact odds for a forecast."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from battlecalc.engine.battle import meter
from battlecalc.engine.battle.branching import outcomes
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.opponents.cartridge import estimate
from battlecalc.engine.opponents.cartridge.estimate import NO_ESTIMATE, MoveEstimate
from battlecalc.engine.opponents.cartridge.reasons import ALWAYS, Points
from battlecalc.engine.opponents.cartridge.scoring import flags
from battlecalc.engine.opponents.cartridge.scoring.common import Rule
from battlecalc.engine.opponents.cartridge.view import NOT_A_WEATHER, AiView

STARTING_SCORE = 100

ScoreOdds = dict[int, float]  # the chance of each number of points
ReasonOdds = dict[tuple[int, str, int], float]  # by a move's place, a reason and its points


class Case(NamedTuple):
    """Some of the ways that the rolls can fall, within which the moves' scores are independent."""

    chance: float
    scores: tuple[ScoreOdds, ...]
    register: int


class _RuleOutcome(NamedTuple):
    """The ways in which one rule can judge one move that leave the same register."""

    chance: float
    register: int
    points: ScoreOdds
    reasons: list[tuple[Points, float]]


def _steps(view: AiView, own_flags: tuple[str, ...]) -> flags.Steps:
    effects = tuple([slot.move.effect if slot.pp else None for slot in view.user.slots])
    return flags.steps(own_flags, effects, view.foe.side == view.user.side)


def _reads_register(view: AiView, own_flags: tuple[str, ...]) -> bool:
    if view.battle.weather and "try-sunny-day-start" not in own_flags:
        return False
    return any(slot.move.effect in flags.READING_THE_WEATHER for slot in view.user.slots)


def _needs_rolls(view: AiView, own_flags: tuple[str, ...]) -> bool:
    if view.foe.side == view.user.side:
        return False
    return (
        "try-to-faint" in own_flags
        or "double-battle" in own_flags
        or _reads_register(view, own_flags)
    )


def sampled_scores(view: AiView, own_flags: tuple[str, ...]) -> list[int]:
    view.battle.arena.memo.meter.ticks += meter.SCORED_TARGET
    slots, chance = view.user.slots, view.chance
    move_estimates = [NO_ESTIMATE] * len(slots)
    if _needs_rolls(view, own_flags):
        damages = estimate.max_damages(view.battle, view.user, view.foe)
        move_estimates = estimate.sampled_estimates(damages, view.foe.hp, chance)
    scores = [STARTING_SCORE] * len(slots)
    for place, rule in _steps(view, own_flags):
        view.move, view.move_estimate = slots[place].move, move_estimates[place]
        for points in rule(view):
            if points.odds == ALWAYS or chance.happens(points.odds, ALWAYS):
                scores[place] += points.amount
    return scores


def all_scores(
    view: AiView, own_flags: tuple[str, ...], reason_odds: ReasonOdds | None = None
) -> Iterator[Case]:
    """`reason_odds` is filled with the chance that each reason applies."""
    count, steps = len(view.user.slots), _steps(view, own_flags)
    reads_register = _reads_register(view, own_flags)
    rolls = {(NO_ESTIMATE,) * count: 1.0}
    if _needs_rolls(view, own_flags):
        # Past the top roll, more HP changes nothing, so such cases share one answer.
        damages = estimate.max_damages(view.battle, view.user, view.foe)
        rolls = estimate.all_estimates(damages, min(view.foe.hp, max(damages)[0] + 1))
    known: dict[tuple[int, Rule, MoveEstimate, int], list[_RuleOutcome]] = {}
    for move_estimates, chance in rolls.items():
        cases = [
            Case(chance, ({STARTING_SCORE: 1.0},) * count, 0 if reads_register else NOT_A_WEATHER)
        ]
        for place, rule in steps:
            is_read = reads_register or rule in flags.READING_THE_ROLLS
            move_estimate = move_estimates[place] if is_read else NO_ESTIMATE
            earlier, cases = cases, []
            for case in earlier:
                key = (place, rule, move_estimate, case.register)
                if key not in known:
                    known[key] = _rule_outcomes(view, *key, reads_register)
                cases += [_after(case, place, outcome, reason_odds) for outcome in known[key]]
            if len(cases) > len(earlier):
                cases = _merged(cases)
        yield from cases


def _rule_outcomes(
    view: AiView,
    place: int,
    rule: Rule,
    move_estimate: MoveEstimate,
    register: int,
    reads_register: bool,
) -> list[_RuleOutcome]:
    view.move, view.move_estimate = view.user.slots[place].move, move_estimate

    def judge(chance: Chance) -> tuple[list[Points], int]:
        view.chance, view.register = chance, register
        return list(rule(view)), view.register if reads_register else NOT_A_WEATHER

    by_echo = defaultdict(list)
    for chance, (given, left) in outcomes(judge):
        by_echo[left].append((chance, given))
    return [_rule_outcome(left, ways) for left, ways in by_echo.items()]


def _rule_outcome(register: int, ways: list[tuple[float, list[Points]]]) -> _RuleOutcome:
    total = sum([chance for chance, _given in ways])
    mixed: ScoreOdds = defaultdict(float)
    reasons = []
    for chance, given in ways:
        odds = {0: chance / total}
        for points in given:
            share = points.odds / ALWAYS
            odds = _added(odds, {points.amount: share, 0: 1 - share})
            reasons.append((points, chance * share))
        for amount, share in odds.items():
            mixed[amount] += share
    return _RuleOutcome(total, register, mixed, reasons)


def _after(case: Case, place: int, outcome: _RuleOutcome, reason_odds: ReasonOdds | None) -> Case:
    scores = case.scores
    if outcome.reasons:
        scores = (*scores[:place], _added(scores[place], outcome.points), *scores[place + 1 :])
    if reason_odds is not None:
        for points, chance in outcome.reasons:
            key = (place, points.why, points.amount)
            reason_odds[key] = reason_odds.get(key, 0) + case.chance * chance
    return Case(case.chance * outcome.chance, scores, outcome.register)


def _added(one: ScoreOdds, other: ScoreOdds) -> ScoreOdds:
    total: ScoreOdds = {}
    for more, share in other.items():
        for amount, chance in one.items() if share else ():
            total[amount + more] = total.get(amount + more, 0) + chance * share
    return total


def _merged(cases: list[Case]) -> list[Case]:
    alike: dict[object, Case] = {}
    for case in cases:
        key = (case.register, *[tuple(odds.items()) for odds in case.scores])
        earlier = alike.get(key)
        alike[key] = case._replace(chance=case.chance + earlier.chance) if earlier else case
    return list(alike.values())
