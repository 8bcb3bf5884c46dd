"""Who chooses for a side, and what they can choose. How they decide is in `opponents/`."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

# In a double battle: the foe's position 1 or 2, or the partner.
TargetLetter = Literal["", "a", "b", "p"]


class Choice(Struct, frozen=True, omit_defaults=True, gc=False):
    # "continue" goes on with a move that leaves no choice, and "stay" declines a free switch.
    kind: Literal["move", "struggle", "continue", "switch", "stay", "item", "flee", "back"]
    slot: int = 0  # a move's place; for an item, of the move that it restores
    member: int = 0  # the place in the team of who comes in, or gets the item
    item: str = ""
    target: TargetLetter = ""

    @property
    def name(self) -> str:
        """As forms and the API write it, counting from 1: "move:2:b", "item:ether:1:3", "flee"."""
        parts: dict[str, tuple[object, ...]] = {
            "move": (self.slot + 1, *self.target),
            "switch": (self.member + 1,),
            "item": (self.item, self.member + 1, self.slot + 1),
        }
        return ":".join(map(str, (self.kind, *parts.get(self.kind, ()))))


class Tier(StrEnum):
    """Limbo's four opponents."""

    WILD = auto()
    TRAINER = auto()
    ELITE = auto()
    HERALD = auto()


class CartridgeAi(Struct, frozen=True):
    """One of the games' own trainers, or with `wild` a wild Pokémon."""

    game: str = "emerald"
    flags: tuple[str, ...] = ()  # the scripts that score its moves
    items: tuple[str, ...] = ()  # its bag at the start, in the order in which it looks at them
    wild: bool = False
    roams: bool = False  # a wild one that flees whenever it can


class Line(Struct, frozen=True):
    """Choices written beforehand: for each turn, one for each of the side's positions."""

    turns: tuple[tuple[Choice, ...], ...]


Computer = Tier | CartridgeAi | Line
