"""The chance to get away from a wild Pokémon, with what decided it."""

from dataclasses import dataclass
from enum import StrEnum

FLEE_ROLLS = 256
ATTEMPT_BONUS = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class Flight:
    speed: int  # unmodified, as is the foe's
    foe_speed: int
    attempts: int = 0  # earlier ones
    run_away: bool = False  # the ability
    smoke_ball: bool = False
    quicksilver: bool = False  # Limbo's relic
    trapped: bool = False
    ghost: bool = False


class Reason(StrEnum):
    """What decides a flight."""

    TRAPPED = "trapped"
    RUN_AWAY = "run-away"
    SMOKE_BALL = "smoke-ball"
    QUICKSILVER = "quicksilver"
    SPEED = "speed"
    ROLL = "roll"


@dataclass(frozen=True, slots=True)
class Escape:
    reason: Reason
    speed_term: int = 0  # for a roll: ⌊Speed × 128 / the foe's⌋
    attempts_term: int = 0

    @property
    def threshold(self) -> int:
        """How many of the 256 rolls get away. The sum is kept in a byte, so it wraps round."""
        if self.reason is Reason.ROLL:
            return (self.speed_term + self.attempts_term) % FLEE_ROLLS
        return 0 if self.reason is Reason.TRAPPED else FLEE_ROLLS

    @property
    def chance(self) -> float:
        return self.threshold / FLEE_ROLLS


def cartridge_flee(flight: Flight) -> Escape:
    if flight.smoke_ball:
        return Escape(Reason.SMOKE_BALL)
    if flight.run_away:
        return Escape(Reason.RUN_AWAY)
    if flight.trapped:
        return Escape(Reason.TRAPPED)
    return Escape(Reason.SPEED) if flight.speed >= flight.foe_speed else _roll(flight)


def limbo_flee(flight: Flight) -> Escape:
    if flight.run_away:
        return Escape(Reason.RUN_AWAY)
    if flight.trapped and not flight.ghost:
        return Escape(Reason.TRAPPED)
    if flight.smoke_ball:
        return Escape(Reason.SMOKE_BALL)
    if flight.quicksilver:
        return Escape(Reason.QUICKSILVER)
    return Escape(Reason.SPEED) if flight.speed > flight.foe_speed else _roll(flight)


def _roll(flight: Flight) -> Escape:
    speed_term = flight.speed * 128 // max(1, flight.foe_speed)
    return Escape(Reason.ROLL, speed_term, ATTEMPT_BONUS * flight.attempts)
