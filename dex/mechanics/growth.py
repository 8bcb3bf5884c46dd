"""The experience that each level takes, by a species' rate of growth, and what speeds EVs up."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from dex.stats import MAX_LEVEL


def _erratic(n: int) -> int:
    if n <= 50:
        return n**3 * (100 - n) // 50
    if n <= 68:
        return n**3 * (150 - n) // 100
    if n <= 98:
        return n**3 * ((1911 - 10 * n) // 3) // 500
    return n**3 * (160 - n) // 100


def _fluctuating(n: int) -> int:
    if n <= 15:
        return n**3 * ((n + 1) // 3 + 24) // 50
    if n <= 36:
        return n**3 * (n + 14) // 50
    return n**3 * (n // 2 + 32) // 50


_CURVES: dict[str, Callable[[int], int]] = {
    "fast": lambda n: 4 * n**3 // 5,
    "medium-fast": lambda n: n**3,
    "medium-slow": lambda n: 6 * n**3 // 5 - 15 * n**2 + 100 * n - 140,
    "slow": lambda n: 5 * n**3 // 4,
    "erratic": _erratic,
    "fluctuating": _fluctuating,
}


def experience_for(level: int, growth: str) -> int:
    return _CURVES[growth](level) if level > 1 else 0


def level_at(experience: int, growth: str) -> int:
    return bisect_right(_thresholds(growth), experience)


def yield_multiplier(macho_brace: bool, pokerus: bool) -> int:
    return (2 if macho_brace else 1) * (2 if pokerus else 1)


@cache
def _thresholds(growth: str) -> list[int]:
    return [experience_for(level, growth) for level in range(1, MAX_LEVEL + 1)]
