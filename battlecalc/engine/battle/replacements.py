"""Replacing fainted Pokémon. In this generation it happens in mid-turn."""

from battlecalc.engine.battle import switching
from battlecalc.engine.battle.state import Battle
from dex.records import NO_ABILITY


def ask(battle: Battle) -> None:
    """Sets the next position to choose who comes in, or finds that none is left to fill."""
    fallen = []
    for number, member in enumerate(battle.battlers):
        if member.hp:
            continue
        position = battle.positions[number]
        position.acts, member.ability = False, NO_ABILITY
        position.empty = not battle.bench(number)
        if not position.empty:
            fallen.append(number)
    if not fallen:
        battle.someone_fell = False
        return
    # Linked players choose at once. Against the game, each sees who came in before.
    together = not battle.arena.in_game and not battle.arena.doubles
    battle.replacing = fallen if together else fallen[:1]
    battle.waiting = battle.replacing.copy()
    if not battle.arena.doubles:
        for position in battle.positions:
            position.acts = False


def send_in(battle: Battle) -> None:
    """Also for Baton Pass, whose user is still standing."""
    numbers, battle.replacing = battle.replacing, []
    passing = battle.battlers[numbers[0]].hp > 0
    if passing:
        battle.log("withdraw", battle.battlers[numbers[0]])
    for number in numbers:
        incoming = battle.positions[number].incoming
        assert incoming is not None
        switching.switch(battle, number, incoming, baton=passing)
    switching.trigger_entry_abilities(battle, numbers)
    if passing:
        switching.trigger_after_move(battle)
