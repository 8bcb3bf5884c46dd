"""Catching a Pokémon whose exact HP is hidden, with one ball or with many."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battlecalc.engine.capture import SHAKES, SURE_CATCH_VALUE, Capture, Throw, is_ball
from battlecalc.engine.conditions import Status
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.tools.tries import Tries, tries
from battlecalc.engine.tools.wild import Health
from dex.catalog import Catalog
from dex.records import Item, Species
from dex.stats import Stats

MAX_TURN = 999
BAR_PERCENTS = np.arange(0, 101, 2)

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
    kept = FAN_GAME_PRICES.get(rules.slug)
    if kept is None:
        kept = {ball.slug: ball.price for ball in balls if not ball.fan_game}
    return {
        ball: kept.get(ball.slug, ball.price)
        for ball in balls
        if ball.slug in kept or ball.fan_game == rules.slug
    }


@dataclass(frozen=True, slots=True)
class Hunt:
    """A throw, over every HP that its target may have. `throw` holds the middle one."""

    rules: RuleSet
    throw: Throw
    healths: list[Health]

    def shake_chances(self) -> list[float]:
        """The chance of breaking free after 0, 1, 2 and 3 shakes, and last that of a catch."""
        passes = self._passes(self.rules.capture(self.throw), *self._hps())
        outcomes = [passes**shakes * (1 - passes) for shakes in range(SHAKES)]
        return [float(self._mean(each)) for each in (*outcomes, passes**SHAKES)]

    def chance_span(self) -> tuple[float, float]:
        chances = self._passes(self.rules.capture(self.throw), *self._hps()) ** SHAKES
        return float(chances.min()), float(chances.max())

    def with_ball(self, ball: Item, price: int = 0) -> BallOdds:
        """One such ball a turn from this turn on, with the HP and the status as they are."""
        captures = self._captures_by_turn(replace(self.throw, ball=ball))
        hps = self._hps()
        by_turn = np.array([self._passes(each, *hps) for each in captures]) ** SHAKES
        courses: dict[tuple[float, ...], float] = defaultdict(float)
        for course, health in zip(by_turn.T.tolist(), self.healths, strict=True):
            courses[tuple(course)] += health.chance
        bonus, chance = float(captures[0].ball_bonus), float(self._mean(by_turn[0]))
        return BallOdds(ball, price, bonus, chance, tries(courses))

    def ranking(self, prices: dict[Item, int]) -> list[BallOdds]:
        """Fewest throws first, then the cheapest."""
        odds = [self.with_ball(ball, price) for ball, price in prices.items()]
        return sorted(odds, key=lambda each: (each.throws.expected, not each.price, each.price))

    def along_the_bar(self, status: Status | None) -> list[float]:
        """The chance at each of `BAR_PERCENTS`, where 0 is 1 HP."""
        maxima = self._hps()[1]
        hps = np.maximum(1, (np.outer(BAR_PERCENTS, maxima) + 50) // 100)
        capture = self.rules.capture(replace(self.throw, status=status))
        return list(self._mean(self._passes(capture, hps, maxima) ** SHAKES).tolist())

    def _captures_by_turn(self, throw: Throw) -> list[Capture]:
        """Up to the turn from which the ball gets no better."""
        captures = [self.rules.capture(throw)]
        last = self.rules.capture(replace(throw, turn=MAX_TURN)).ball_bonus
        while captures[-1].ball_bonus != last:
            captures.append(self.rules.capture(replace(throw, turn=throw.turn + len(captures))))
        return captures

    def _passes(self, capture: Capture, hps: Integers, maxima: Integers) -> Floats:
        """The chance of one shake for `capture` at other HPs, all at once."""
        left, whole = 3 * maxima - 2 * hps, 3 * maxima
        if capture.never_fails:
            return np.ones(left.shape)
        status = capture.status_bonus
        if capture.after_ball is None:
            bonus = capture.catch_rate * capture.ball_bonus * status * capture.mark_bonus
            values = bonus.numerator * left // (bonus.denominator * whole)
        else:
            values = capture.after_ball * left // whole * status.numerator // status.denominator
        return _passes_by_value(self.rules)[np.minimum(values, SURE_CATCH_VALUE)]

    def _hps(self) -> tuple[Integers, Integers]:
        hps, maxima, _chances = zip(*self.healths, strict=True)
        return np.array(hps), np.array(maxima)

    def _mean(self, values: Floats) -> Floats:
        """Over the healths, and exactly 1 where all are."""
        mean = values @ np.array([each.chance for each in self.healths])
        return np.where(values.min(axis=-1) == 1, 1.0, mean)


@cache
def _passes_by_value(rules: RuleSet) -> Floats:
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
