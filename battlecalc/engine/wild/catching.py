"""Catching a Pokémon whose exact HP is hidden, with one ball or with many."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battlecalc.engine.conditions import Status
from battlecalc.engine.odds.tries import Tries, tries
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.rules.capture import (
    MASTER_BALL,
    SAFARI_BALL,
    SHAKES,
    SURE_CATCH_VALUE,
    Capture,
    Throw,
    is_ball,
)
from battlecalc.engine.wild.hidden_stats import PossibleHp
from dex.catalog import Catalog
from dex.records import Item, Species
from dex.stats import Stats

MAX_TURN = 999
BAR_PERCENTS = np.arange(0, 101, 2)
_TIMER_BALL = "ball-timer"

# The cartridge's balls that a fan game keeps, at its own prices; 0 if it does not sell one.
FAN_GAME_PRICES = {
    "limbo": {
        "poke-ball": 200,
        "great-ball": 600,
        "ultra-ball": 1200,
        "net-ball": 1000,
        "nest-ball": 1000,
        "timer-ball": 1000,
        "master-ball": 0,
    }
}

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


class BallOdds(NamedTuple):
    ball: Item
    price: int  # 0 if it is not sold
    bonus: float  # on this turn
    chance: float  # on this turn
    throws: Tries

    @property
    def expected_cost(self) -> float | None:
        return self.price * self.throws.expected if self.price else None


def shop(rules: RuleSet, catalog: Catalog) -> dict[Item, int]:
    """The rule set's balls and their prices."""
    balls = [item for item in catalog.items.values() if is_ball(item)]
    prices = FAN_GAME_PRICES.get(rules.slug, {})
    kept = {catalog.items.renamed(slug): price for slug, price in prices.items()}
    if not kept:
        kept = {ball.slug: ball.price for ball in balls if not ball.fan_game}
    return {
        ball: kept.get(ball.slug, ball.price)
        for ball in balls
        if ball.slug in kept or ball.fan_game == rules.slug
    }


class BestBalls(NamedTuple):
    now: BallOdds  # for this throw
    in_the_end: BallOdds  # the fewest throws on average, which the Timer Ball may win


def best_balls(ranking: list[BallOdds]) -> BestBalls | None:
    """Leaves out the Master Ball, which always wins, and the Safari Ball, which is no choice."""
    usual = [each for each in ranking if each.ball.bag_effect not in (MASTER_BALL, SAFARI_BALL)]
    return BestBalls(max(usual, key=lambda each: each.chance), usual[0]) if usual else None


@dataclass(frozen=True, slots=True)
class CatchEstimate:
    """A throw, over every HP that its target may have. `throw` holds the middle one."""

    rules: RuleSet
    throw: Throw
    possible_hps: list[PossibleHp]

    def shake_chances(self) -> list[float]:
        """The chance of breaking free after 0, 1, 2 and 3 shakes, and last that of a catch."""
        passes = self._shake_chances(self.rules.capture(self.throw), *self._hps())
        outcomes = [passes**shakes * (1 - passes) for shakes in range(SHAKES)]
        return [float(self._mean(each)) for each in (*outcomes, passes**SHAKES)]

    def chance_span(self) -> tuple[float, float]:
        chances = self._shake_chances(self.rules.capture(self.throw), *self._hps()) ** SHAKES
        return float(chances.min()), float(chances.max())

    def with_ball(self, ball: Item) -> BallOdds:
        """One such ball a turn from this turn on, with the HP and the status as they are."""
        return self.ranking({ball: 0})[0]

    def ranking(self, prices: dict[Item, int]) -> list[BallOdds]:
        """Fewest throws first, then the cheapest."""
        known: dict[bytes, tuple[float, Tries]] = {}  # most balls are alike against one target
        odds, hps = [], self._hps()
        for ball, price in prices.items():
            capture, bonuses = self._bonuses_by_turn(replace(self.throw, ball=ball))
            by_turn = self._shake_chances(capture, *hps, np.array(bonuses)[:, np.newaxis]) ** SHAKES
            if (key := by_turn.tobytes()) not in known:
                known[key] = float(self._mean(by_turn[0])), self._throws(by_turn)
            odds.append(BallOdds(ball, price, bonuses[0] / 10, *known[key]))
        return sorted(odds, key=lambda each: (each.throws.expected, not each.price, each.price))

    def along_the_bar(self, status: Status | None) -> list[float]:
        """The chance at each of `BAR_PERCENTS`, where 0 is 1 HP."""
        maxima = self._hps()[1]
        hps = np.maximum(1, (np.outer(BAR_PERCENTS, maxima) + 50) // 100)
        capture = self.rules.capture(replace(self.throw, status=status))
        return list(self._mean(self._shake_chances(capture, hps, maxima) ** SHAKES).tolist())

    def _throws(self, by_turn: Floats) -> Tries:
        courses: dict[tuple[float, ...], float] = defaultdict(float)
        for course, health in zip(by_turn.T.tolist(), self.possible_hps, strict=True):
            courses[tuple(course)] += health.chance
        return tries(courses)

    def _bonuses_by_turn(self, throw: Throw) -> tuple[Capture, list[int]]:
        """This turn's capture, and the ball's bonus in tenths on each turn until it peaks."""
        capture = self.rules.capture(throw)
        bonuses = [_tenths(capture)]
        if throw.ball.bag_effect == _TIMER_BALL:
            last = _tenths(self.rules.capture(replace(throw, turn=MAX_TURN)))
            bonuses += range(bonuses[0] + 1, last + 1)  # a tenth a turn
        return capture, bonuses

    def _shake_chances(
        self, capture: Capture, hps: Integers, maxima: Integers, tenths: Integers | None = None
    ) -> Floats:
        """The chance of one shake for `capture` at other HPs and ball bonuses, all at once."""
        rates = capture.catch_rate * (_tenths(capture) if tenths is None else tenths)
        left, whole = 3 * maxima - 2 * hps, 3 * maxima
        status = capture.status_bonus
        if capture.after_ball is None:
            bonus = status * capture.mark_bonus
            values = rates * bonus.numerator * left // (10 * bonus.denominator * whole)
        else:
            values = rates // 10 * left // whole * status.numerator // status.denominator
        if capture.never_fails:
            return np.ones(values.shape)
        return _shake_chances_by_value(self.rules)[np.minimum(values, SURE_CATCH_VALUE)]

    def _hps(self) -> tuple[Integers, Integers]:
        hps, maxima, _chances = zip(*self.possible_hps, strict=True)
        return np.array(hps), np.array(maxima)

    def _mean(self, values: Floats) -> Floats:
        """The mean over the possible HPs. It is exactly 1 where every value is."""
        mean = values @ np.array([each.chance for each in self.possible_hps])
        return np.where(values.min(axis=-1) == 1, 1.0, mean)


def _tenths(capture: Capture) -> int:
    return 10 * capture.ball_bonus.numerator // capture.ball_bonus.denominator


@cache
def _shake_chances_by_value(rules: RuleSet) -> Floats:
    """By catch value, from the rule set's own formula: at 0 HP that value is the catch rate."""
    plain_ball = Item(slug="", name="", bag_effect="ball-standard", amount=10)
    throws = (
        Throw(species=_with_catch_rate(value), level=1, hp=0, max_hp=1, ball=plain_ball)
        for value in range(SURE_CATCH_VALUE + 1)
    )
    return np.array([rules.capture(throw).shake_chance for throw in throws])


def _with_catch_rate(rate: int) -> Species:
    return Species(
        slug="",
        name="",
        number=0,
        types=(),
        base_stats=Stats.all(1),
        abilities=(),
        catch_rate=rate,
        weight_hg=1,
        height_dm=1,
        base_exp=0,
        growth="",
        ev_yield=Stats.all(0),
        percent_female=None,
        egg_groups=(),
        egg_cycles=0,
        friendship=0,
    )
