"""Every way in which a piece of a battle can go, each with its exact chance."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from battlecalc.engine.battle.chance import Chance, T
from battlecalc.engine.battle.state import Battle
from dex.mechanics.conditions import Weights


class Branch(NamedTuple):
    chance: Fraction
    battle: Battle


class _Path(Chance):
    """Follows given outcomes, and after them takes the first of each roll."""

    taken: list[int]  # for each roll so far, the place of its outcome
    widths: list[int] = []  # for each roll so far, how many outcomes it had
    times: int = 1
    out_of: int = 1

    def happens(self, times: int, out_of: int) -> bool:
        if times <= 0 or times >= out_of:
            return times > 0
        return self._roll([(True, times), (False, out_of - times)])

    def pick(self, options: Sequence[T]) -> T:
        return self._roll(list(Counter(options).items()))

    def weighted(self, weights: Weights) -> int:
        return self._roll([(outcome, weight) for outcome, weight in weights.items() if weight])

    def _roll(self, outcomes: list[tuple[T, int]]) -> T:
        depth = len(self.widths)
        if depth == len(self.taken):
            self.taken.append(0)
        self.widths.append(len(outcomes))
        outcome, weight = outcomes[self.taken[depth]]
        self.times *= weight
        self.out_of *= sum(each for _, each in outcomes)
        return outcome

    def following(self) -> list[int] | None:
        """The start of the next path, as an odometer counts; None after the last."""
        for depth in reversed(range(len(self.widths))):
            if self.taken[depth] + 1 < self.widths[depth]:
                return [*self.taken[:depth], self.taken[depth] + 1]
        return None


def branches(battle: Battle, act: Callable[[Battle], object]) -> Iterator[Branch]:
    """Runs `act` on a clone for each way that its rolls can fall. `battle` is left as it is.

    The count is the product of the rolls' outcomes, so five hits in a row have millions.
    """
    taken: list[int] | None = []
    while taken is not None:
        path = _Path(taken)
        clone = battle.clone(path)
        act(clone)
        yield Branch(Fraction(path.times, path.out_of), clone)
        taken = path.following()


def outcomes(decide: Callable[[Chance], T]) -> Iterator[tuple[float, T]]:
    """Each result of a function that changes nothing, for each way that its rolls can fall."""
    taken: list[int] | None = []
    while taken is not None:
        path = _Path(taken)
        result = decide(path)
        yield path.times / path.out_of, result
        taken = path.following()


def merged(found: Iterable[Branch]) -> list[Branch]:
    """One branch for each distinct state."""
    by_key: dict[Hashable, Branch] = {}
    for chance, battle in found:
        key = battle.key()
        earlier = by_key.get(key)
        by_key[key] = Branch(chance + earlier.chance if earlier else chance, battle)
    return list(by_key.values())
