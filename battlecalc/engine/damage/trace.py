"""The arithmetic of the formulas. A `Recorder` also keeps each step, to explain the result."""

from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from dex.records import Ability, Item, Matchup

Number = int | Fraction
Source = Ability | Item | Matchup | None


class Quantity(StrEnum):
    ATTACK = auto()
    DEFENSE = auto()
    POWER = auto()
    DAMAGE = auto()


class Cause(StrEnum):
    START = auto()
    ABILITY = auto()
    ITEM = auto()
    BADGE = auto()
    STAGE = auto()
    EXPLOSION = auto()
    ATTACKERS_STATUS = auto()  # Limbo's Marvel Scale
    MUD_SPORT = auto()
    WATER_SPORT = auto()
    BASE = auto()
    BURN = auto()
    SCREEN = auto()
    SPREAD = auto()
    MINIMUM = auto()
    WEATHER = auto()
    FLASH_FIRE = auto()
    PLUS_TWO = auto()
    CRITICAL = auto()
    OWN_MULTIPLIER = auto()
    CHARGE = auto()
    HELPING_HAND = auto()
    SAME_TYPE = auto()
    MATCHUP = auto()
    EFFECTIVENESS = auto()
    ROLL = auto()
    FIXED_ROLL = auto()
    DIFFICULTY = auto()
    FLOOR = auto()
    SET_DAMAGE = auto()


class Modifier(NamedTuple):
    numerator: int
    denominator: int
    cause: Cause
    source: Source = None


class Step(Struct, frozen=True):
    quantity: Quantity
    cause: Cause
    value: Number  # after the step; once rolled, for the highest roll
    lowest: int | None = None  # once rolled, the value for the lowest roll
    ratio: tuple[int, int] | None = None
    source: Source = None
    operands: tuple[Number, ...] = ()  # BASE: attack, power, level factor, defense; STAGE: stage


class Trace:
    """Does the arithmetic and records nothing."""

    __slots__ = ()

    def begin(self, quantity: Quantity, value: int) -> int:
        return value

    def scale(
        self, value: int, numerator: int, denominator: int, cause: Cause, source: Source = None
    ) -> int:
        return value * numerator // denominator

    def apply(self, value: int, modifiers: list[Modifier]) -> int:
        for modifier in modifiers:
            value = self.scale(value, *modifier)
        return value

    def note(
        self,
        cause: Cause,
        value: Number,
        ratio: tuple[int, int] | None = None,
        source: Source = None,
        operands: tuple[Number, ...] = (),
    ) -> None:
        """Reports a step that the formula worked out itself."""

    def note_rolls(
        self, cause: Cause, rolls: tuple[int, ...], ratio: tuple[int, int] | None = None
    ) -> None:
        """Reports a step that acted on all sixteen rolls."""


class Recorder(Trace):
    __slots__ = ("_quantity", "steps")

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._quantity = Quantity.DAMAGE

    def begin(self, quantity: Quantity, value: int) -> int:
        self._quantity = quantity
        self.note(Cause.START, value)
        return value

    def scale(
        self, value: int, numerator: int, denominator: int, cause: Cause, source: Source = None
    ) -> int:
        value = super().scale(value, numerator, denominator, cause)
        self.note(cause, value, (numerator, denominator), source)
        return value

    def note(
        self,
        cause: Cause,
        value: Number,
        ratio: tuple[int, int] | None = None,
        source: Source = None,
        operands: tuple[Number, ...] = (),
    ) -> None:
        if cause is Cause.BASE:
            self._quantity = Quantity.DAMAGE
        self.steps.append(Step(self._quantity, cause, value, None, ratio, source, operands))

    def note_rolls(
        self, cause: Cause, rolls: tuple[int, ...], ratio: tuple[int, int] | None = None
    ) -> None:
        self.steps.append(Step(Quantity.DAMAGE, cause, rolls[-1], rolls[0], ratio))


QUIET = Trace()
