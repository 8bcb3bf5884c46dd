"""Why a trainer does what it does, in a player's words: "it" is its Pokémon, "yours" the target."""

from msgspec import Struct

ALWAYS = 256


class Points(Struct, frozen=True, gc=False):
    """What one rule adds to a move's score, `odds` times in 256 and independently of the rest."""

    amount: int
    why: str
    odds: int = ALWAYS


class Reason(Struct, frozen=True, gc=False):
    sentence: str  # in English
    chance: float  # that it applies this turn
    points: int = 0  # 0 for a switch or an item, which are not scored
