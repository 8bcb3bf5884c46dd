"""What each of mine stands to lose: by fainting, and by each share of its HP."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from battlecalc.engine.battle.setup import MAX_TEAM

STEPS = 10  # A value of HP is given at each tenth of it.
_HP_VALUE = 0.15  # Beside 1 for an ordinary loss.
_LOW_HP = 0.7  # Below this share, HP counts for more, since it must still face the next foe.
_LOW_HP_FACTOR = 1.2


class Stake(Struct, frozen=True, gc=False):
    loss: float
    hp_values: tuple[float, ...]  # What it is worth having at no HP, a tenth, and so on.

    def value_of(self, share: float) -> float:
        if share >= 1:
            return self.hp_values[STEPS]
        at = int(share * STEPS) if share > 0 else 0
        low = self.hp_values[at]
        return low + (self.hp_values[at + 1] - low) * (share * STEPS - at)


class Stakes(NamedTuple):
    by_member: Sequence[Stake]
    # By the foe's place: the usual cost of meeting it for each place of mine, the lowest first.
    rankings: Sequence[Sequence[tuple[float, int]]]


def stake(loss: float = 1.0, needs: Sequence[Sequence[float]] = ()) -> Stake:
    """Each of `needs` is what its HP is worth against one foe that is yet to come."""
    shares = [step / STEPS for step in range(STEPS + 1)]
    values = [_HP_VALUE * (each + _LOW_HP_FACTOR * min(each, _LOW_HP)) for each in shares]
    return Stake(loss, tuple(map(sum, zip(values, *needs, strict=True))))


# Where nothing is known of the team. With no usual cost, nobody is passed over.
ALL_ALIKE = Stakes([stake()] * MAX_TEAM, [[(0.0, place) for place in range(MAX_TEAM)]] * MAX_TEAM)
