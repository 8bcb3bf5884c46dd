"""Numbers as the pages write them."""

from collections.abc import Sequence
from itertools import groupby

from dex.translation import active_language


def with_decimal_mark(text: str) -> str:
    return text.replace(".", ",") if active_language() == "es" else text


def decimal(value: float, places: int = 1) -> str:
    return with_decimal_mark(f"{value:.{places}f}")


def chance(probability: float) -> str:
    """A percentage that reads 0% or 100% only when it is exactly that."""
    if probability <= 0 or probability >= 1:
        return "100%" if probability > 0 else "0%"
    if probability < 0.0001:
        return f"<{decimal(0.01, 2)}%"
    if probability > 0.9999:
        return f">{decimal(99.99, 2)}%"
    return decimal(100 * probability, 1 if 0.001 <= probability <= 0.999 else 2) + "%"


def span(low: object, high: object) -> str:
    return str(low) if low == high else f"{low}–{high}"


def ranges(values: Sequence[int], step: int = 1) -> str:
    """Rising values as ranges: "3–7, 9"."""
    grouped = groupby(enumerate(values), key=lambda pair: pair[1] - pair[0] * step)
    stretches = ([value for _place, value in group] for _key, group in grouped)
    return ", ".join(span(stretch[0], stretch[-1]) for stretch in stretches)
