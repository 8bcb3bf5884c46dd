"""Chance drawn from a seed. Stored battles depend on its exact output."""

from collections.abc import Sequence

from battlecalc.engine.battle.chance import Chance, T
from dex.mechanics.conditions import Weights

MAX_SEED = 2**53 - 1  # the largest integer that every JSON reader keeps exactly
_MASK = 2**64 - 1


class Generator(Chance):
    """Knuth's 64-bit linear congruential generator, of which only the high half is used."""

    state: int

    @classmethod
    def from_seed(cls, seed: int) -> "Generator":
        return cls(_scramble(seed))

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` − 1."""
        self.state = state = (self.state * 6364136223846793005 + 1442695040888963407) & _MASK
        return (state >> 32) * limit >> 32

    def happens(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Weights) -> int:
        roll = self.below(sum(weights.values()))
        for outcome, weight in weights.items():
            roll -= weight
            if roll < 0:
                return outcome
        raise ValueError("there is no outcome to draw")


def rollout_seed(seed: int, number: int) -> int:
    """The seed of one rollout among many, with which it can be replayed alone."""
    return _scramble(_scramble(seed) + number) & MAX_SEED


def _scramble(number: int) -> int:
    """One step of SplitMix64, so that neighbouring seeds give unrelated battles."""
    number = (number + 0x9E3779B97F4A7C15) & _MASK
    number = ((number ^ number >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    number = ((number ^ number >> 27) * 0x94D049BB133111EB) & _MASK
    return number ^ number >> 31
