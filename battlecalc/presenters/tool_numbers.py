"""Numbers as the tools write them."""

from collections.abc import Sequence
from fractions import Fraction

from battlecalc.engine.odds.tries import Tries
from dex.web.charts import Segment
from dex.web.numbers import chance, decimal


def whole(value: float) -> str:
    """With thin spaces in a long number, which read the same in both languages."""
    return f"{value:.0f}" if value < 10_000 else f"{value:,.0f}".replace(",", "\u202f")


def average(value: float) -> str:
    return whole(value) if value >= 100 or value == round(value) else decimal(value)


def long_odds(probability: float) -> str:
    """A percentage, or "1 / n" where that would be all zeros."""
    return f"1 / {whole(1 / probability)}" if 0 < probability < 0.005 else chance(probability)


def factor(value: float | Fraction) -> str:
    return decimal(float(value), 2).rstrip("0").rstrip(".,")


def try_counts(tries: Tries) -> list[str]:
    """The expected number, then those for 50, 90 and 99%."""
    return [average(tries.expected), *map(whole, tries.needed.values())]


def scale(values: Sequence[int], every: range) -> list[Segment]:
    """A bar with a notch for each of `every`, lit for those in `values`."""
    places = [value - every.start for value in values]
    return [Segment(n / len(every), (n + 0.85) / len(every), "accent") for n in places]
