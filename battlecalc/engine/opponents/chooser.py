"""The two questions that every computer opponent answers: what it chooses, and how likely."""

from battlecalc.engine.battle import choices
from battlecalc.engine.battle.players import Choice, Computer, Line, Tier
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import lines, tiers


def choose(battle: Battle, position: int, computer: Computer) -> Choice:
    """Draws on the battle's own chance."""
    if is_forced(battle, position):
        return choices.CONTINUE
    if isinstance(computer, Line):
        return lines.choose(battle, position, computer)
    return tiers.choose(battle, position, computer if isinstance(computer, Tier) else Tier.TRAINER)


def chances(battle: Battle, position: int, computer: Computer) -> dict[Choice, float]:
    """They add up to 1. It leaves the battle and its chance as they are."""
    if is_forced(battle, position):
        return {choices.CONTINUE: 1.0}
    if isinstance(computer, Line):
        return {lines.choose(battle, position, computer): 1.0}
    return tiers.chances(battle, position, computer if isinstance(computer, Tier) else Tier.TRAINER)


def is_forced(battle: Battle, position: int) -> bool:
    return not battle.replacing and choices.is_forced(battle.battlers[position])
