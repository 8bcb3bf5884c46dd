"""What a policy is, and what a plan asks of the policy that fills in whatever it leaves open."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle

# It chooses for a position that a human would play. It reads only what a player can see, and uses
# none of the battle's rolls.
Policy = Callable[[Battle, int], Choice]


class Assessment(Struct, gc=False):
    """How one of mine would fare by attacking, from now until its foe falls or it must leave."""

    member: Member
    target: Member
    slot: int | None  # Of its best attack, if it has any.
    finish: float  # The chance that this attack knocks the target out at once.
    is_faster: bool
    entry_danger: float  # The chance that it faints as it switches in.
    danger: float  # The chance that it faints by the end of its first attack's turn.
    hp_left: float  # When the foe falls, or it must leave.
    cost: float  # That, with later dangers and lost HP. 1 is as bad as an ordinary loss.


class Judgement(Protocol):
    """A policy's view of one position's choice."""

    battle: Battle  # Under a free switch, with the next foe in already.
    may_stay: bool  # It is not a replacement that is being chosen.

    def choice(self) -> Choice: ...

    def staying(self) -> Assessment:
        """Of the one that is out."""

    def entering(self, member: Member) -> Assessment: ...

    def attack(self, target: Member | None = None) -> Choice: ...

    def danger_at(self, hp: int, *, is_hit: bool = True) -> float:
        """The chance that the one that is out faints this turn, if it has that HP by then."""
