"""How bad the loss of each of mine is."""

from collections.abc import Sequence

from battlecalc.engine.battle.member import Member
from battlecalc.engine.policies.plan import Plan

_PRECIOUS = 20.0
_EXPENDABLE = 0.1
_WEAKEST = 0.2
LOSS = 0.1  # What losing a worth of 1 takes from a score, in which a clean win adds 1.


def worths(team: Sequence[Member], plan: Plan) -> list[float]:
    """1 for the strongest that is not marked. The others go by the sum of their stats."""
    most = max(sum(member.own_stats) for member in team)
    found = [_WEAKEST + (1 - _WEAKEST) * (sum(each.own_stats) / most) ** 2 for each in team]
    for places, worth in ((plan.expendable, _EXPENDABLE), (plan.precious, _PRECIOUS)):
        for place in places:
            found[place] = worth
    return found


def loss_costs(team: Sequence[Member], plan: Plan) -> list[float]:
    """The same with the clean win that a loss also costs, scaled so that the strongest has 1."""
    return [
        ((place not in plan.expendable) + LOSS * worth) / (1 + LOSS)
        for place, worth in enumerate(worths(team, plan))
    ]
