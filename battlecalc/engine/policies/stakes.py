"""What each of mine stands to lose: by fainting, and by each share of its HP."""

from collections.abc import Sequence

from msgspec import Struct

STEPS = 10  # A value of HP is given at each tenth of it.
_UNKNOWN_COST = 0.0  # So that nobody is passed over.
_HP_VALUE = 0.15  # Beside 1 for an ordinary loss.
_LOW_HP = 0.7  # Below this share, HP counts for more, since it must still face the next foe.
_LOW_HP_FACTOR = 1.2


class Stake(Struct, frozen=True, gc=False):
    loss: float
    hp_values: tuple[float, ...]  # What it is worth having at no HP, a tenth, and so on.
    usual_costs: Sequence[float] = ()  # By the foe's place, of meeting it, where that is known.

    def usual_cost(self, foe: int) -> float:
        return self.usual_costs[foe] if self.usual_costs else _UNKNOWN_COST

    def value_of(self, share: float) -> float:
        if share >= 1:
            return self.hp_values[STEPS]
        at = int(share * STEPS) if share > 0 else 0
        low = self.hp_values[at]
        return low + (self.hp_values[at + 1] - low) * (share * STEPS - at)


def stake(
    loss: float = 1.0, needs: Sequence[Sequence[float]] = (), usual_costs: Sequence[float] = ()
) -> Stake:
    """Each of `needs` is what its HP is worth against one foe that is yet to come."""
    shares = [step / STEPS for step in range(STEPS + 1)]
    values = [_HP_VALUE * (each + _LOW_HP_FACTOR * min(each, _LOW_HP)) for each in shares]
    return Stake(loss, tuple(map(sum, zip(values, *needs, strict=True))), usual_costs)
