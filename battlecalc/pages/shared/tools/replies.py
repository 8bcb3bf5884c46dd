"""The parts of a JSON reply that the tools share."""

from collections.abc import Iterable
from typing import TypeVar

from dex.stats import STAT_KEYS

T = TypeVar("T")


def by_stat(values: Iterable[T]) -> dict[str, T]:
    return dict(zip(STAT_KEYS, values, strict=True))
