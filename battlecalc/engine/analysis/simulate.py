"""Playing a battle on, with the computer choosing for the sides that it plays."""

from collections.abc import Mapping

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import chooser
from battlecalc.engine.policies import careful
from battlecalc.engine.policies.interface import Policy


def simulate(
    setup: Setup,
    seed: int,
    *,
    logged: bool = True,
    turns: int | None = None,
    policy: Policy = careful.choose,
) -> Battle:
    """Plays one whole battle. The policy chooses in place of any human."""
    battle = setup.battle(seed, logged=logged)
    turn.begin(battle)
    play_until(battle, battle.arena.turn_limit if turns is None else turns, policy)
    return battle


def play_until(battle: Battle, last_turn: int, policy: Policy = careful.choose) -> None:
    """Plays until the battle or `last_turn` is over."""
    while battle.waiting and not (battle.turn >= last_turn and battle.is_choosing):
        turn.choose(battle, battle.waiting[0], next_choice(battle, policy))


def next_choice(battle: Battle, policy: Policy) -> Choice:
    """For the first position that waits. The policy chooses in place of a human."""
    position = battle.waiting[0]
    if computer := battle.computer_at(position):
        return chooser.choose(battle, position, computer)
    return policy(battle, position)


def advance(battle: Battle, given: Mapping[int, Choice] | None = None) -> None:
    """Applies the given choices, by position, and plays on until a human must choose again."""
    if given:
        turn.play(battle, given)
    while battle.waiting:
        human = human_position(battle)
        position = battle.waiting[0] if human is None else human
        if computer := battle.computer_at(position):
            turn.choose(battle, position, chooser.choose(battle, position, computer))
        elif chooser.is_forced(battle, position):
            turn.choose(battle, position, choices.CONTINUE)
        else:
            return


def human_position(battle: Battle) -> int | None:
    """The position for which a human chooses next. Humans choose before the computer does."""
    for position in battle.waiting:
        if battle.computer_at(position) is None:
            return position
    return None


def team_hp(battle: Battle, side: int) -> tuple[int, int]:
    """The team's remaining HP and its maximum HP."""
    left = most = 0
    for member in battle.sides[side].team:
        left, most = left + member.hp, most + member.max_hp
    return left, most


def ratings(battle: Battle) -> tuple[int, int]:
    """For each side, ⌊500 × damage dealt / the foe's HP + 500 × HP left / own HP⌋."""
    (a_left, a), (b_left, b) = team_hp(battle, 0), team_hp(battle, 1)
    lead = a_left * b - b_left * a
    return 500 * (a * b + lead) // (a * b), 500 * (a * b - lead) // (a * b)
