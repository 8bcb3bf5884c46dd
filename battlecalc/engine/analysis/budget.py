"""How much work a request may do.

Work is counted, not timed, so that a request always stops at the same point. `battle/meter.py`
counts it. A unit is about one turn of the simplest battle, and a turn of the dearest takes 25.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from battlecalc.engine.battle.state import Battle

# A page asks for its rollouts in parts, so that they can be watched and stopped.
ODDS_PER_REQUEST = 130_000
ODDS_PER_PART = 3_000
ADVICE_PER_REQUEST = 110_000
RISKS_AND_ADVICE_PER_REQUEST = 140_000
ADVICE_PER_PART = 4_800
ADVICE_PER_SHORT_PART = 2_000  # After a save state, so that the next one's page waits little.
PLAN = 380_000  # For the whole search.
PLAN_PER_PART = 6_500
PLAN_ON_A_PAGE = 1_200  # Its first figures, which come with the page.
TEAM = 600_000  # For picking a team with its plans, or for the plans of the whole League.
TEAM_PER_PART = 5_000
ONE_ROLLOUT = 1_500  # In a search. A longer one counts as no win.
ONE_MOVES_ODDS = 400  # Where a preview has to play the turns. Doubles have four times the previews.
LINE_FORECAST = 5_000
RECORD = 30_000  # For playing all that was recorded of a fight again.
DUELS = 18_000  # For one part of the match-up grid.
# For this turn's risks, shared among all the choices of one position.
RISKS_PER_REQUEST = 70_000  # Enough for each figure to be within 0.01.
RISKS_ON_A_PAGE = 4_000
RISKS_BEFORE_ADVICE = 1_600


@dataclass(slots=True)
class Budget:
    """The units that are left. Several calls of the runner can draw on one budget."""

    left: float = inf


def until_spent(battle: Battle, units: float) -> Callable[[], bool]:
    """Tells whether fewer than `units` have been spent on this battle and its clones since now."""
    meter = battle.arena.memo.meter
    last = meter.units + units
    return lambda: meter.units < last
