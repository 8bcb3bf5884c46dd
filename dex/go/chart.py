"""How hard each of GO's types hits a species. No Django."""

import math
import struct
from collections.abc import Iterable

from dex.go.records import GoType


def float32(number: float) -> float:
    """`number` as the game stores it."""
    rounded: float = struct.unpack("f", struct.pack("f", number))[0]
    return rounded


SUPER_EFFECTIVE = float32(1.6)
RESISTED = 0.625
DOUBLY_RESISTED = 0.390625  # where the main series has an immunity


def effectiveness_against(defending: tuple[str, ...], types: Iterable[GoType]) -> dict[str, float]:
    return {
        attacking.slug: math.prod(attacking.multipliers.get(slug, 1.0) for slug in defending)
        for attacking in types
    }
