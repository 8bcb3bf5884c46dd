"""Playing a battle on, with the computer choosing for the sides that it plays."""

from collections.abc import Mapping

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import chooser
from battlecalc.engine.planning import careful


def simulate(setup: Setup, seed: int, *, logged: bool = True, turns: int | None = None) -> Battle:
    """The careful player takes the place of any person."""
    battle = setup.battle(seed, logged=logged)
    turn.begin(battle)
    careful.play_until(battle, battle.arena.turn_limit if turns is None else turns)
    return battle


def advance(battle: Battle, given: Mapping[int, Choice] | None = None) -> None:
    """Plays on from people's legal choices, by position, until a person has a new one to make."""
    if given:
        turn.play(battle, given)
    computers = [side.played_by for side in battle.sides]
    while battle.waiting:
        person = persons_position(battle) if None in computers else None
        position = battle.waiting[0] if person is None else person
        if computer := computers[position & 1]:
            turn.choose(battle, position, chooser.choose(battle, position, computer))
        elif chooser.is_forced(battle, position):
            turn.choose(battle, position, choices.CONTINUE)
        else:
            return


def persons_position(battle: Battle) -> int | None:
    """The one for which a person chooses next. People choose before the computer does."""
    for position in battle.waiting:
        if battle.sides[position & 1].played_by is None:
            return position
    return None


def team_hp(battle: Battle, side: int) -> tuple[int, int]:
    """What the team has left, and its most."""
    team = battle.sides[side].team
    return sum([member.hp for member in team]), sum([member.max_hp for member in team])


def rating(battle: Battle, side: int) -> int:
    """⌊500 × damage dealt / the foe's HP + 500 × HP left / own HP⌋."""
    (left, own), (foe_left, foe) = team_hp(battle, side), team_hp(battle, 1 - side)
    return 500 * ((foe - foe_left) * own + left * foe) // (own * foe)
