"""The chance that a ball catches a wild Pokémon, with every number on the way to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt

from battlecalc.engine.conditions import Status
from dex.records import Item, Species

SHAKES = 4
SHAKE_ROLLS = 65536  # a shake passes when a roll below this is also below the threshold
SURE_CATCH_VALUE = 255
MASTER_BALL = "ball-master"
SAFARI_BALL = "ball-safari"
TAMERS_MARK = Fraction(13, 10)


@dataclass(frozen=True, slots=True, kw_only=True)
class Throw:
    species: Species
    level: int
    hp: int
    max_hp: int
    ball: Item
    status: Status | None = None
    turn: int = 1
    caught_before: bool = False
    underwater: bool = False
    circle: int = 1  # Limbo's
    mark: bool = False  # Limbo's Tamer's Mark


@dataclass(frozen=True, slots=True, kw_only=True)
class Capture:
    catch_rate: int  # the species' own, or as the Safari Ball rounds it
    ball_bonus: Fraction
    hp_factor: Fraction  # (3 × max HP − 2 × HP) / (3 × max HP)
    status_bonus: Fraction
    mark_bonus: Fraction = Fraction(1)
    # The running value, where the rule set floors on the way; None where it floors only once.
    after_ball: int | None = None
    after_hp: int | None = None
    value: int  # "a"
    never_fails: bool  # because of the ball, whatever the value
    threshold: int  # "b"; SHAKE_ROLLS when the catch is sure

    @property
    def is_sure(self) -> bool:
        return self.threshold >= SHAKE_ROLLS

    @property
    def shake_chance(self) -> float:
        return min(self.threshold, SHAKE_ROLLS) / SHAKE_ROLLS

    @property
    def chance(self) -> float:
        return self.shake_chance**SHAKES

    @property
    def shake_chances(self) -> tuple[float, ...]:
        """The chance of breaking free after 0, 1, 2 and 3 shakes, and last that of a catch."""
        passes = self.shake_chance
        return (*(passes**shakes * (1 - passes) for shakes in range(SHAKES)), self.chance)


# Each ball's multiplier in tenths, by its bag effect.
BallTable = Mapping[str, Callable[[Throw], int]]

CARTRIDGE_BALLS: BallTable = {
    "ball-standard": lambda throw: throw.ball.amount,
    SAFARI_BALL: lambda throw: 15,
    "ball-net": lambda throw: 30 if {"bug", "water"} & set(throw.species.types) else 10,
    "ball-dive": lambda throw: 35 if throw.underwater else 10,
    "ball-nest": lambda throw: max(10, 40 - throw.level),
    "ball-repeat": lambda throw: 30 if throw.caught_before else 10,
    "ball-timer": lambda throw: min(40, throw.turn + 9),
    "ball-dusk": lambda throw: 10,  # the cartridge has no circles
    MASTER_BALL: lambda throw: 10,
}

LIMBO_BALLS: BallTable = {
    **CARTRIDGE_BALLS,
    "ball-timer": lambda throw: min(40, throw.turn + 10),
    "ball-dusk": lambda throw: 35 if throw.circle >= 4 else 10,
}


def is_ball(item: Item) -> bool:
    return item.bag_effect in CARTRIDGE_BALLS


def cartridge_capture(throw: Throw) -> Capture:
    rate, status = _catch_rate(throw), _status_bonus(throw.status)
    ball, hp_factor = _ball_bonus(CARTRIDGE_BALLS, throw), _hp_factor(throw)
    after_ball = int(rate * ball)
    after_hp = int(after_ball * hp_factor)
    value = max(1, int(after_hp * status))
    never_fails = throw.ball.bag_effect == MASTER_BALL
    sure = never_fails or value >= SURE_CATCH_VALUE
    return Capture(
        catch_rate=rate,
        ball_bonus=ball,
        hp_factor=hp_factor,
        status_bonus=status,
        after_ball=after_ball,
        after_hp=after_hp,
        value=value,
        never_fails=never_fails,
        threshold=SHAKE_ROLLS if sure else 1048560 // isqrt(isqrt(16711680 // value)),
    )


def limbo_capture(throw: Throw) -> Capture:
    rate, status = _catch_rate(throw), _status_bonus(throw.status)
    ball, hp_factor = _ball_bonus(LIMBO_BALLS, throw), _hp_factor(throw)
    mark = TAMERS_MARK if throw.mark else Fraction(1)
    value = max(1, int(hp_factor * rate * ball * status * mark))
    never_fails = throw.ball.bag_effect == MASTER_BALL
    sure = never_fails or value >= SURE_CATCH_VALUE
    return Capture(
        catch_rate=rate,
        ball_bonus=ball,
        hp_factor=hp_factor,
        status_bonus=status,
        mark_bonus=mark,
        value=value,
        never_fails=never_fails,
        # ⌊1048560 / (16711680 / a)^¼⌋ with real roots: all of it under the root keeps it exact.
        threshold=SHAKE_ROLLS if sure else isqrt(isqrt(1048560**4 * value // 16711680)),
    )


def _catch_rate(throw: Throw) -> int:
    rate = throw.species.catch_rate
    return rate * 100 // 1275 * 1275 // 100 if throw.ball.bag_effect == SAFARI_BALL else rate


def _ball_bonus(balls: BallTable, throw: Throw) -> Fraction:
    return Fraction(balls[throw.ball.bag_effect](throw), 10)


def _hp_factor(throw: Throw) -> Fraction:
    return Fraction(3 * throw.max_hp - 2 * throw.hp, 3 * throw.max_hp)


def _status_bonus(status: Status | None) -> Fraction:
    if status in (Status.SLEEP, Status.FREEZE):
        return Fraction(2)
    return Fraction(3, 2) if status else Fraction(1)
