"""How much work a request may do.

Work is counted, not timed, so that a request always stops at the same point. The unit is one turn
of the simplest battle. An ordinary one-against-one takes 4 to 12 units.
"""

from dataclasses import dataclass
from math import inf

# A page asks for its rollouts in parts, so that they can be watched and stopped.
ODDS_PER_REQUEST = 120_000
ODDS_PER_PART = 2_500
ADVICE_PER_REQUEST = 30_000
ADVICE_PER_PART = 2_400
LINE_FORECAST = 4_000
DUELS = 18_000  # For one part of the match-up grid.
# For this turn's risks, shared among all the choices of one position.
RISKS_PER_REQUEST = 80_000  # Enough for each figure to be within 0.01.
RISKS_ON_A_PAGE = 12_000
RISKS_BEFORE_ADVICE = 2_400


@dataclass(slots=True)
class Budget:
    """The units that are left. Several calls of the runner can draw on one budget."""

    left: float = inf
