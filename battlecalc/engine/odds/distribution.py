"""Chances over amounts of HP: the damage of a hit, or all that a target has lost so far."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from battlecalc.engine.odds.use import Blow


class Distribution(Struct, frozen=True, eq=False, gc=False):
    """`chances[i]` is the chance of `start + i`. The sum is below 1 for one branch of many."""

    start: int
    chances: NDArray[np.float64]

    @classmethod
    def point(cls, amount: int, chance: float = 1.0) -> "Distribution":
        return cls(amount, np.array((chance,)))

    @property
    def end(self) -> int:
        return self.start + len(self.chances)

    def total(self) -> float:
        return float(np.add.reduce(self.chances))

    def scaled(self, factor: float) -> "Distribution":
        return self if factor == 1 else Distribution(self.start, self.chances * factor)

    def plus(self, other: "Distribution") -> "Distribution":
        """The sum of two independent amounts."""
        if len(self.chances) == 1:
            return Distribution(self.start + other.start, other.scaled(self.chances[0]).chances)
        convolved = np.correlate(self.chances, other.chances[::-1], "full")  # quicker than convolve
        return Distribution(self.start + other.start, convolved)

    def merged(self, other: "Distribution") -> "Distribution":
        """Two branches as one."""
        start = min(self.start, other.start)
        chances = np.zeros(max(self.end, other.end) - start)
        chances[self.start - start : self.end - start] = self.chances
        chances[other.start - start : other.end - start] += other.chances
        return Distribution(start, chances)

    def shifted(self, amount: int) -> "Distribution":
        """Each amount changed by the same, and never below 0."""
        start = self.start + amount
        if start >= 0:
            return Distribution(start, self.chances)
        kept = self.chances[min(-start, len(self.chances) - 1) :].copy()
        kept[0] = np.add.reduce(self.chances[: 1 - start])
        return Distribution(0, kept)

    def split(self, at: int) -> "tuple[Distribution | None, Distribution | None]":
        """The part below `at`, and the rest."""
        cut = at - self.start
        if cut >= len(self.chances):
            return self, None
        if cut <= 0:
            return None, self
        return Distribution(self.start, self.chances[:cut]), Distribution(at, self.chances[cut:])


def tally(amounts: list[int], chances: list[float], most: int) -> Distribution:
    """Amounts above `most` count as `most`, which bounds the arrays however hard a move hits."""
    if max(amounts) > most:
        amounts = [amount if amount < most else most for amount in amounts]
    start = min(amounts)
    return Distribution(start, np.bincount(amounts, chances)[start:].astype(np.float64, copy=False))


def damage_of(blow: Blow, with_criticals: bool, most: int) -> Distribution:
    amounts: list[int] = []
    chances: list[float] = []
    for chance, hit in blow.outcomes:
        critical = hit.critical_chance if with_criticals else 0.0
        amounts += hit.rolls
        chances += [chance * (1 - critical) / 16] * 16
        if critical:
            amounts += hit.critical_rolls
            chances += [chance * critical / 16] * 16
    return tally(amounts, chances, most)
