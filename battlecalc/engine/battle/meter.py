"""Counts the work that is done on a battle and on all its clones. See `analysis/budget.py`.

The weights are in ticks. They are in proportion to what each piece took in CPU time, with all
that it calls and that is not counted by itself, over plain fights and those of
`benchmarks/dear_teams.py`.
"""

TICKS_IN_A_UNIT = 16

CHOICE = 6  # With its share of the turn.
CLONE = 5
DAMAGE_LOOK_UP = 1  # Each hit makes some, and so does each move that a player weighs.
NEW_DAMAGE_CACHE = 3
NEW_IMPACT = 9
SCORED_TARGET = 6  # By the cartridge's AI.
ASSESSMENT = 2  # By the careful policy.
NEW_MATCHUP = 4


class Meter:
    __slots__ = ("ticks",)

    def __init__(self) -> None:
        self.ticks = 0

    @property
    def units(self) -> int:
        return self.ticks // TICKS_IN_A_UNIT
