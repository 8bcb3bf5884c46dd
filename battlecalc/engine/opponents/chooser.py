"""The interface to every computer opponent: sample its choice, or get each choice's chance."""

from battlecalc.engine.battle import choices
from battlecalc.engine.battle.players import CartridgeAi, Choice, Computer, Line, Tier
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import lines, tiers
from battlecalc.engine.opponents.cartridge import trainer
from battlecalc.engine.opponents.cartridge.moves import Reasons


def choose(battle: Battle, position: int, computer: Computer) -> Choice:
    """Samples a choice with the battle's own rolls. No computer takes a free switch."""
    if is_forced(battle, position):
        return choices.CONTINUE
    if battle.replacing and battle.offers_free_switch:
        return choices.STAY
    if isinstance(computer, CartridgeAi):
        choice = trainer.choose(battle, position, computer)
        trainer.observe(battle, position, computer, choice)
        return choice
    if isinstance(computer, Line):
        return lines.choose(battle, position, computer)
    return tiers.choose(battle, position, computer)


def chances(
    battle: Battle, position: int, computer: Computer, reasons: Reasons | None = None
) -> dict[Choice, float]:
    """The chance of each choice. It changes nothing in the battle, and uses none of its rolls.

    If the opponent can explain its choices, the explanations are added to `reasons`.
    """
    if is_forced(battle, position):
        return {choices.CONTINUE: 1.0}
    if battle.offers_free_switch:
        return {choices.STAY: 1.0}
    if isinstance(computer, Line):
        return {lines.choose(battle, position, computer): 1.0}
    if isinstance(computer, Tier):
        return tiers.chances(battle, position, computer)
    return trainer.chances(battle, position, computer, reasons)


def observe(battle: Battle, position: int, computer: Computer, choice: Choice) -> None:
    """Updates the AI's memory as `choose` does, for a caller that supplies the choice itself."""
    if isinstance(computer, CartridgeAi):
        trainer.observe(battle, position, computer, choice)


def is_forced(battle: Battle, position: int) -> bool:
    return not battle.replacing and choices.is_forced(battle.battlers[position])
