"""How long a condition has left, as far as a player can know it.

The games draw a sleep's length when it begins. Here it is drawn turn by turn, with the same odds,
so that a battle's state holds nothing that is hidden from the player.
"""

from battlecalc.engine.battle.chance import Chance
from dex.mechanics.attacks import BINDING_TURNS

Countdown = tuple[int, ...]  # the equally likely numbers of turns left; empty when it is over
OVER: Countdown = ()
LAST_TURN: Countdown = (1,)


def between(least: int, most: int) -> Countdown:
    return tuple(range(least, most + 1))


def after(countdown: Countdown, chance: Chance, turns: int = 1) -> Countdown:
    """What is left of it once so many turns have passed."""
    left = tuple([each - turns for each in countdown if each > turns])
    ending = len(countdown) - len(left)
    return OVER if ending and left and chance.happens(ending, len(countdown)) else left


def extended(countdown: Countdown, turns: int) -> Countdown:
    return tuple([each + turns for each in countdown])


def midway(start: Countdown, passed: int = 0) -> Countdown:
    """What is left of one that goes on, when all that is known is that `passed` turns or more have.

    A short rest can follow from more starts than a long one, so it is listed more often.
    """
    return tuple(sorted([left for each in start for left in range(1, each - passed + 1)]))


# How those begin that count down at the end of a turn, by their names in `Volatile`.
STARTS = {
    "binding": extended(tuple(BINDING_TURNS), 1),
    "disable": between(2, 5),
    "encore": between(3, 6),
    "rampage": between(2, 3),
    "uproar": between(2, 5),
}
