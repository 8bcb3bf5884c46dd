"""The chance to get away from a wild Pokémon, with what decided it."""

from dataclasses import dataclass
from enum import StrEnum

FLEE_ROLLS = 256
ATTEMPT_BONUS = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class FleeAttempt:
    speed: int  # unmodified, as is the foe's
    foe_speed: int
    attempts: int = 0  # earlier ones
    run_away: bool = False  # the ability
    smoke_ball: bool = False
    quicksilver: bool = False  # Limbo's relic
    trapped: bool = False
    ghost: bool = False


class FleeReason(StrEnum):
    """What decides an attempt to flee."""

    TRAPPED = "trapped"
    RUN_AWAY = "run-away"
    SMOKE_BALL = "smoke-ball"
    QUICKSILVER = "quicksilver"
    SPEED = "speed"
    ROLL = "roll"


@dataclass(frozen=True, slots=True)
class FleeResult:
    reason: FleeReason
    speed_term: int = 0  # for a roll: ⌊Speed × 128 / the foe's⌋
    attempts_term: int = 0

    @property
    def threshold(self) -> int:
        """How many of the 256 rolls get away. The sum is kept in a byte, so it wraps round."""
        if self.reason is FleeReason.ROLL:
            return (self.speed_term + self.attempts_term) % FLEE_ROLLS
        return 0 if self.reason is FleeReason.TRAPPED else FLEE_ROLLS

    @property
    def chance(self) -> float:
        return self.threshold / FLEE_ROLLS


def cartridge_flee(attempt: FleeAttempt) -> FleeResult:
    if attempt.smoke_ball:
        return FleeResult(FleeReason.SMOKE_BALL)
    if attempt.run_away:
        return FleeResult(FleeReason.RUN_AWAY)
    if attempt.trapped:
        return FleeResult(FleeReason.TRAPPED)
    return FleeResult(FleeReason.SPEED) if attempt.speed >= attempt.foe_speed else _roll(attempt)


def limbo_flee(attempt: FleeAttempt) -> FleeResult:
    if attempt.run_away:
        return FleeResult(FleeReason.RUN_AWAY)
    if attempt.trapped and not attempt.ghost:
        return FleeResult(FleeReason.TRAPPED)
    if attempt.smoke_ball:
        return FleeResult(FleeReason.SMOKE_BALL)
    if attempt.quicksilver:
        return FleeResult(FleeReason.QUICKSILVER)
    return FleeResult(FleeReason.SPEED) if attempt.speed > attempt.foe_speed else _roll(attempt)


def _roll(attempt: FleeAttempt) -> FleeResult:
    speed_term = attempt.speed * 128 // max(1, attempt.foe_speed)
    return FleeResult(FleeReason.ROLL, speed_term, ATTEMPT_BONUS * attempt.attempts)
