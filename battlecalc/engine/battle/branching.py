"""Every way in which a piece of a battle can go, each with its exact chance."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

from battlecalc.engine.battle.chance import Chance, Rolls, T
from battlecalc.engine.battle.state import Battle
from dex.mechanics.conditions import Weights


class Branch(NamedTuple):
    chance: Fraction
    battle: Battle


class Roll(NamedTuple):
    outcomes: Sequence[Any]
    weights: Sequence[int]
    is_ranked: bool = False  # its outcomes are amounts, in rising order


class Path(Chance):
    """A scripted source of rolls: it replays `taken`, then takes each roll's first outcome."""

    taken: list[int]  # for each roll so far, the place of its outcome
    rolls: list[Roll] = []

    def happens(self, times: int, out_of: int) -> bool:
        if times <= 0 or times >= out_of:
            return times > 0
        return bool(self._roll(Roll((True, False), (times, out_of - times))))

    def pick(self, options: Sequence[T]) -> T:
        counts = Counter(options)
        picked: T = self._roll(Roll(list(counts), list(counts.values())))
        return picked

    def weighted(self, weights: Weights) -> int:
        possible = {outcome: weight for outcome, weight in weights.items() if weight}
        return int(self._roll(Roll(list(possible), list(possible.values()))))

    def damage(
        self, position: int, rolls: Rolls, critical_rolls: Rolls = (), critical_odds: int = 0
    ) -> tuple[int, bool]:
        """One roll for both questions, since only the log asks whether a hit was critical."""
        amount: int = self._roll(_damage_roll(rolls, critical_rolls, critical_odds))
        return amount, amount > rolls[-1]

    def amount(self, least: int, most: int) -> int:
        amounts = range(least, most + 1)
        return int(self._roll(Roll(amounts, [1] * len(amounts), is_ranked=True)))

    def odds(self) -> tuple[int, int]:
        """This path's probability, as a numerator and a denominator."""
        times = prod(
            roll.weights[place] for roll, place in zip(self.rolls, self.taken, strict=True)
        )
        return times, prod(sum(roll.weights) for roll in self.rolls)

    def following(self) -> list[int] | None:
        """The start of the next path, as an odometer counts; None after the last."""
        for depth in reversed(range(len(self.rolls))):
            if self.taken[depth] + 1 < len(self.rolls[depth].weights):
                return [*self.taken[:depth], self.taken[depth] + 1]
        return None

    def _roll(self, roll: Roll) -> Any:
        depth = len(self.rolls)
        if depth == len(self.taken):
            self.taken.append(0)
        self.rolls.append(roll)
        return roll.outcomes[self.taken[depth]]


@lru_cache(maxsize=512)
def _damage_roll(rolls: Rolls, critical_rolls: Rolls, odds: int) -> Roll:
    weights: Counter[int] = Counter()
    for amount in rolls:
        weights[amount] += (odds - 1) * len(critical_rolls) if odds else 1
    for amount in critical_rolls if odds else ():
        weights[amount] += len(rolls)
    amounts = sorted(+weights)
    return Roll(amounts, [weights[amount] for amount in amounts], is_ranked=True)


def branches(battle: Battle, act: Callable[[Battle], object]) -> Iterator[Branch]:
    """Runs `act` on a clone for each way that its rolls can fall. `battle` is left as it is.

    The count is the product of the rolls' outcomes, so five hits in a row have millions.
    """
    taken: list[int] | None = []
    while taken is not None:
        path = Path(taken)
        clone = battle.clone(path)
        act(clone)
        yield Branch(Fraction(*path.odds()), clone)
        taken = path.following()


def outcomes(decide: Callable[[Chance], T]) -> Iterator[tuple[float, T]]:
    """Each result of a function that changes nothing, for each way that its rolls can fall."""
    taken: list[int] | None = []
    while taken is not None:
        path = Path(taken)
        result = decide(path)
        times, out_of = path.odds()
        yield times / out_of, result
        taken = path.following()


def merged(found: Iterable[Branch]) -> list[Branch]:
    """One branch for each distinct state."""
    by_key: dict[Hashable, Branch] = {}
    for chance, battle in found:
        key = battle.key()
        earlier = by_key.get(key)
        by_key[key] = Branch(chance + earlier.chance if earlier else chance, battle)
    return list(by_key.values())
