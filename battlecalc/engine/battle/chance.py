"""The battle's only source of randomness. Every roll asks for one of a few weighted outcomes.

So the same turn can be sampled from a seed (`generator.py`) or enumerated (`branching.py`).
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from dex.mechanics.conditions import Weights

T = TypeVar("T")
Rolls = tuple[int, ...]


class Chance(Struct):
    def happens(self, times: int, out_of: int) -> bool:
        raise NotImplementedError

    def pick(self, options: Sequence[T]) -> T:
        """One of some equally likely options, which may repeat."""
        raise NotImplementedError

    def weighted(self, weights: Weights) -> int:
        raise NotImplementedError

    def damage(
        self, position: int, rolls: Rolls, critical_rolls: Rolls = (), critical_odds: int = 0
    ) -> tuple[int, bool]:
        """A hit's damage on that position, and whether it is critical: 1 in `critical_odds`."""
        critical = critical_odds > 0 and self.happens(1, critical_odds)
        return self.pick(critical_rolls if critical else rolls), critical

    def amount(self, least: int, most: int) -> int:
        """As `between`, for an amount of which neighbouring values mostly lead to the same."""
        return self.between(least, most)

    def one_in(self, count: int) -> bool:
        return self.happens(1, count)

    def percent(self, chance: int) -> bool:
        """True `chance` times in 100. What is certain takes no roll."""
        return chance >= 100 or self.happens(chance, 100)

    def between(self, least: int, most: int) -> int:
        return self.pick(range(least, most + 1))
