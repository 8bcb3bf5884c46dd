"""Expected values over all the ways that a turn can go, by enumeration or by sampling."""

from collections.abc import Callable, Sequence
from math import sqrt

from battlecalc.engine.battle.branching import Path, Roll
from battlecalc.engine.battle.chance import Chance, T
from battlecalc.engine.battle.generator import Generator

Values = tuple[float, ...]
Measurement = Callable[[Chance], Values]  # Plays a clone with these rolls, and measures it.

_PRIMES = [number for number in range(2, 90) if all(number % each for each in range(2, number))]
_STRIDES = tuple(sqrt(prime) % 1 for prime in _PRIMES)


class TooManyPaths(Exception):
    pass


class ExactMean:
    """Enumerates every path through the rolls, but bisects a hit's amounts of damage.

    If two amounts lead to the same means, so do all between them. For that to hold, the measured
    values must include anything that depends on the amount, such as whether a berry was eaten.
    """

    def __init__(
        self, experiment: Measurement, most_paths: int, may_go_on: Callable[[], bool]
    ) -> None:
        self._experiment, self._most_paths, self._may_go_on = experiment, most_paths, may_go_on
        self.paths = 0

    def after(self, start: Sequence[int] = ()) -> Values:
        """The means once the first rolls have fallen this way. Raises `TooManyPaths`."""
        if self.paths >= self._most_paths or not self._may_go_on():
            raise TooManyPaths
        self.paths += 1
        path = Path(list(start))
        means = self._experiment(path)
        for depth in reversed(range(len(start), len(path.rolls))):
            means = self._over_roll(path.taken[:depth], path.rolls[depth], means)
        return means

    def _over_roll(self, before: list[int], roll: Roll, first: Values) -> Values:
        last = len(roll.weights) - 1
        if not last:
            return first
        found = [first] * last + [self.after([*before, last])]
        if roll.is_ranked:
            self._fill_between(before, found, 0, last)
        else:
            found[1:last] = [self.after([*before, place]) for place in range(1, last)]
        return first if found.count(first) > last else weighted_mean(found, roll.weights)

    def _fill_between(self, before: list[int], found: list[Values], low: int, high: int) -> None:
        if found[low] == found[high]:
            found[low:high] = [found[low]] * (high - low)
        elif high - low > 1:
            middle = (low + high) // 2
            found[middle] = self.after([*before, middle])
            self._fill_between(before, found, low, middle)
            self._fill_between(before, found, middle, high)


def weighted_mean(found: Sequence[Values], weights: Sequence[float]) -> Values:
    """A mean is exactly 0 or 1 when all of its values are."""
    total = sum(weights)
    return tuple(
        sum([weight * value for weight, value in zip(weights, values, strict=True)]) / total
        for values in zip(*found, strict=True)
    )


class QuasiRandom(Generator):
    """A low-discrepancy source of rolls, for one sample of many.

    From one sample to the next, each roll of a turn advances by its own irrational stride. So a
    mean converges several times sooner than it does with independent rolls.
    """

    sample: int = 0
    rolls_made: int = 0

    def below(self, limit: int) -> int:
        return int(self.share() * limit)

    def share(self) -> float:
        depth = self.rolls_made
        self.rolls_made += 1
        if depth < len(_STRIDES):
            return (self.sample * _STRIDES[depth]) % 1
        return super().below(2**32) / 2**32

    def by_weight(self, options: Sequence[T], weights: Sequence[float]) -> T:
        left = self.share() * sum(weights)
        for option, weight in zip(options, weights, strict=True):
            left -= weight
            if left < 0:
                return option
        return options[-1]


def quasi_random(sample: int) -> QuasiRandom:
    return QuasiRandom(Generator.from_seed(sample).state, sample + 1)
