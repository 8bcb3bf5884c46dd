"""Which move the calculator shows in full."""

from typing import NamedTuple

from battlecalc.engine.analysis.duel import Moves, best_slot, feared_slot
from battlecalc.engine.calculation import Calculation
from battlecalc.engine.odds.exchange import exchanges
from dex.records import Move


class MovesBothWays(NamedTuple):
    own: Moves
    foes: Moves
    # By side, the key of my best move and of the foe's most feared, such as "a2".
    leading: dict[str, str]
    chosen: str  # Empty if neither side has a move.

    @property
    def finisher(self) -> Move | None:
        """The move of mine that the visitor has in mind."""
        key = self.chosen if self.chosen.startswith("a") else self.leading.get("a")
        return self.own[int(key[1])].attack.move if key else None


def moves_both_ways(calculation: Calculation, show: str | None) -> MovesBothWays:
    """The one to `show` is chosen, or else my strongest, or the foe's if none of mine hurts."""
    own, foes = exchanges(calculation)
    strongest = best_slot(own)
    slots = {"a": strongest or next(iter(own), 0), "b": feared_slot(foes) or next(iter(foes), 0)}
    leading = {side: f"{side}{slot}" for side, slot in slots.items() if slot}
    if not show or int(show[1]) not in (own if show[0] == "a" else foes):
        show = leading.get("a" if strongest else "b") or leading.get("a", "")
    return MovesBothWays(own, foes, leading, show)
