"""The one source of chance in a battle. Stored battles depend on its exact output."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

MAX_SEED = 2**53 - 1  # the largest integer that every JSON reader keeps exactly
_MASK = 2**64 - 1


class Generator(Struct):
    """Knuth's 64-bit linear congruential generator, of which only the high half is used."""

    state: int

    @classmethod
    def from_seed(cls, seed: int) -> "Generator":
        return cls(_scramble(seed))

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` − 1."""
        self.state = state = (self.state * 6364136223846793005 + 1442695040888963407) & _MASK
        return (state >> 32) * limit >> 32

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def one_in(self, count: int) -> bool:
        return self.below(count) == 0

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def percent(self, chance: int) -> bool:
        """True `chance` times in 100. What is certain takes no roll."""
        return chance >= 100 or self.below(100) < chance

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]


def run_seed(seed: int, run: int) -> int:
    """The seed of one run among many, with which that run can be opened alone."""
    return _scramble(_scramble(seed) + run) & MAX_SEED


def _scramble(number: int) -> int:
    """One step of SplitMix64, so that neighbouring seeds give unrelated battles."""
    number = (number + 0x9E3779B97F4A7C15) & _MASK
    number = ((number ^ number >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    number = ((number ^ number >> 27) * 0x94D049BB133111EB) & _MASK
    return number ^ number >> 31
