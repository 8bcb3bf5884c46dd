"""What each of mine stands to lose: by fainting, and by each share of its HP."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from battlecalc.engine.battle.setup import MAX_TEAM
from battlecalc.engine.policies.plan import Temper

STEPS = 10  # A value of HP is given at each tenth of it.
_HP_VALUE = 0.15  # Beside 1 for an ordinary loss.
_LOW_HP = 0.7  # Below this share, HP counts for more, since it must still face the next foe.
_LOW_HP_FACTOR = 1.2


class Stake(Struct, frozen=True, gc=False):
    loss: float
    hp_values: tuple[float, ...]  # What it is worth having at no HP, a tenth, and so on.
    haste: float  # A factor on what each turn of a duel costs.

    def value_of(self, share: float) -> float:
        if share >= 1.0:
            return self.hp_values[STEPS]
        steps = share * STEPS
        at = int(steps) if steps > 0.0 else 0
        low = self.hp_values[at]
        return low + (self.hp_values[at + 1] - low) * (steps - at)


class Stakes(NamedTuple):
    by_member: Sequence[Stake]
    # By the foe's place: the usual cost of meeting it for each place of mine, the lowest first.
    rankings: Sequence[Sequence[tuple[float, int]]]


class _Weights(NamedTuple):
    """Each is a factor on the usual weight."""

    hp: float = 1.0
    needs: float = 1.0
    haste: float = 1.0


_BY_TEMPER = {
    Temper.USUAL: _Weights(),
    Temper.SPENDING: _Weights(hp=0.3, needs=0.0),
    Temper.RESERVING: _Weights(needs=2.5),
    Temper.HURRIED: _Weights(haste=4.0),
}


def stake(
    loss: float = 1.0, needs: Sequence[Sequence[float]] = (), temper: Temper = Temper.USUAL
) -> Stake:
    """Each of `needs` is what its HP is worth against one foe that is yet to come."""
    weights, values = _BY_TEMPER[temper], []
    for step in range(STEPS + 1):
        share = step / STEPS
        plain = _HP_VALUE * (share + _LOW_HP_FACTOR * min(share, _LOW_HP))
        values.append(weights.hp * plain + weights.needs * sum([need[step] for need in needs]))
    return Stake(loss, tuple(values), weights.haste)


# Where nothing is known of the team. With no usual cost, nobody is passed over.
ALL_ALIKE = Stakes([stake()] * MAX_TEAM, [[(0.0, place) for place in range(MAX_TEAM)]] * MAX_TEAM)
