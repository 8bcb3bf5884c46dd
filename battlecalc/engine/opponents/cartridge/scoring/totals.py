"""Each move's score against one target: drawn for a battle, or as exact odds for a forecast."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from battlecalc.engine.battle.branching import outcomes
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.opponents.cartridge import estimate
from battlecalc.engine.opponents.cartridge.estimate import NO_VERDICT, MoveEstimate
from battlecalc.engine.opponents.cartridge.look import NO_ECHO, Look
from battlecalc.engine.opponents.cartridge.reasons import ALWAYS, Points
from battlecalc.engine.opponents.cartridge.scoring import flags
from battlecalc.engine.opponents.cartridge.scoring.common import Rule

STARTING_SCORE = 100

Spread = dict[int, float]  # the chance of each number of points
Tally = dict[tuple[int, str, int], float]  # by a move's place, a reason and its points


class Case(NamedTuple):
    """Some of the ways that the rolls can fall, within which the moves' scores are independent."""

    chance: float
    scores: tuple[Spread, ...]
    echo: int


class _Ruling(NamedTuple):
    """The ways in which one rule can judge one move that leave the same echo."""

    chance: float
    echo: int
    points: Spread
    reasons: list[tuple[Points, float]]


def _steps(look: Look, own_flags: tuple[str, ...]) -> flags.Steps:
    effects = tuple([slot.move.effect if slot.pp else None for slot in look.user.slots])
    return flags.steps(own_flags, effects, look.foe.side == look.user.side)


def _hears_echoes(look: Look, own_flags: tuple[str, ...]) -> bool:
    if look.battle.weather and "try-sunny-day-start" not in own_flags:
        return False
    return any(slot.move.effect in flags.READING_THE_ECHO for slot in look.user.slots)


def _needs_rolls(look: Look, own_flags: tuple[str, ...]) -> bool:
    if look.foe.side == look.user.side:
        return False
    return (
        "try-to-faint" in own_flags
        or "double-battle" in own_flags
        or _hears_echoes(look, own_flags)
    )


def drawn_scores(look: Look, own_flags: tuple[str, ...]) -> list[int]:
    slots, chance = look.user.slots, look.chance
    verdicts = [NO_VERDICT] * len(slots)
    if _needs_rolls(look, own_flags):
        damages = estimate.estimates(look.battle, look.user, look.foe)
        verdicts = estimate.drawn_verdicts(damages, look.foe.hp, chance)
    scores = [STARTING_SCORE] * len(slots)
    for place, rule in _steps(look, own_flags):
        look.move, look.verdict = slots[place].move, verdicts[place]
        for points in rule(look):
            if points.odds == ALWAYS or chance.happens(points.odds, ALWAYS):
                scores[place] += points.amount
    return scores


def all_scores(
    look: Look, own_flags: tuple[str, ...], tally: Tally | None = None
) -> Iterator[Case]:
    """`tally` gains how often each reason applies."""
    count, steps = len(look.user.slots), _steps(look, own_flags)
    hears_echoes = _hears_echoes(look, own_flags)
    rolls = {(NO_VERDICT,) * count: 1.0}
    if _needs_rolls(look, own_flags):
        # Past the top roll, more HP changes nothing, so such cases share one answer.
        damages = estimate.estimates(look.battle, look.user, look.foe)
        rolls = estimate.all_verdicts(damages, min(look.foe.hp, max(damages)[0] + 1))
    known: dict[tuple[int, Rule, MoveEstimate, int], list[_Ruling]] = {}
    for verdicts, chance in rolls.items():
        cases = [Case(chance, ({STARTING_SCORE: 1.0},) * count, 0 if hears_echoes else NO_ECHO)]
        for place, rule in steps:
            is_read = hears_echoes or rule in flags.READING_THE_ROLLS
            verdict = verdicts[place] if is_read else NO_VERDICT
            earlier, cases = cases, []
            for case in earlier:
                key = (place, rule, verdict, case.echo)
                if key not in known:
                    known[key] = _rulings(look, *key, hears_echoes)
                cases += [_after(case, place, ruling, tally) for ruling in known[key]]
            if len(cases) > len(earlier):
                cases = _merged(cases)
        yield from cases


def _rulings(
    look: Look, place: int, rule: Rule, verdict: MoveEstimate, echo: int, hears_echoes: bool
) -> list[_Ruling]:
    look.move, look.verdict = look.user.slots[place].move, verdict

    def judge(chance: Chance) -> tuple[list[Points], int]:
        look.chance, look.echo = chance, echo
        return list(rule(look)), look.echo if hears_echoes else NO_ECHO

    by_echo = defaultdict(list)
    for chance, (given, left) in outcomes(judge):
        by_echo[left].append((chance, given))
    return [_ruling(left, ways) for left, ways in by_echo.items()]


def _ruling(echo: int, ways: list[tuple[float, list[Points]]]) -> _Ruling:
    total = sum([chance for chance, _given in ways])
    mixed: Spread = defaultdict(float)
    reasons = []
    for chance, given in ways:
        spread = {0: chance / total}
        for points in given:
            share = points.odds / ALWAYS
            spread = _added(spread, {points.amount: share, 0: 1 - share})
            reasons.append((points, chance * share))
        for amount, share in spread.items():
            mixed[amount] += share
    return _Ruling(total, echo, mixed, reasons)


def _after(case: Case, place: int, ruling: _Ruling, tally: Tally | None) -> Case:
    scores = case.scores
    if ruling.reasons:
        scores = (*scores[:place], _added(scores[place], ruling.points), *scores[place + 1 :])
    if tally is not None:
        for points, chance in ruling.reasons:
            key = (place, points.why, points.amount)
            tally[key] = tally.get(key, 0) + case.chance * chance
    return Case(case.chance * ruling.chance, scores, ruling.echo)


def _added(one: Spread, other: Spread) -> Spread:
    total: Spread = {}
    for more, share in other.items():
        for amount, chance in one.items() if share else ():
            total[amount + more] = total.get(amount + more, 0) + chance * share
    return total


def _merged(cases: list[Case]) -> list[Case]:
    alike: dict[object, Case] = {}
    for case in cases:
        key = (case.echo, *[tuple(spread.items()) for spread in case.scores])
        earlier = alike.get(key)
        alike[key] = case._replace(chance=case.chance + earlier.chance) if earlier else case
    return list(alike.values())
