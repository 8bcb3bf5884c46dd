"""Replacing fainted Pokémon. In this generation it happens in mid-turn."""

from battlecalc.engine.battle import switching
from battlecalc.engine.battle.generator import Generator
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
        battle.both_fell = battle.both_fell or len(fallen) > 1
        for position in battle.positions:
            position.acts = False


def send_in(battle: Battle) -> None:
    """Also for Baton Pass, whose user is still standing."""
    if battle.arena.shift and _may_switch_for_free(battle):
        battle.replacing, battle.waiting = [0, 1], [0]
        return
    is_free = battle.offers_free_switch
    numbers = [each for each in battle.replacing if battle.positions[each].incoming is not None]
    battle.replacing, battle.both_fell = [], battle.both_fell and 1 not in numbers
    is_standing = battle.battlers[numbers[0]].hp > 0
    passing = is_standing and not is_free
    if is_standing:
        battle.log("withdraw", battle.battlers[numbers[0]])
    for number in numbers:
        incoming = battle.positions[number].incoming
        assert incoming is not None
        switching.switch(battle, number, incoming, baton=passing)
    switching.trigger_entry_abilities(battle, numbers)
    if passing:
        switching.trigger_after_move(battle)


def with_next_foe_in(battle: Battle) -> Battle:
    """While a free switch is on offer: a copy of the battle in which it was declined."""
    declined = battle.clone(Generator(0))
    declined.waiting = []
    send_in(declined)
    return declined


def _may_switch_for_free(battle: Battle) -> bool:
    if battle.replacing != [1] or battle.battlers[1].hp or battle.arena.doubles or battle.both_fell:
        return False
    return bool(battle.bench(0)) and not switching.is_trapped(battle, battle.battlers[0])
