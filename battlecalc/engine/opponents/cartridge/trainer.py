"""A trainer's turn: it may switch, or else use an item, or else it picks a move."""

from collections import defaultdict

from battlecalc.engine.battle import bag, choices
from battlecalc.engine.battle.branching import outcomes
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.cartridge import items, memory, moves, replacement, switch_out
from battlecalc.engine.opponents.cartridge.moves import Reasons
from battlecalc.engine.opponents.cartridge.reasons import Reason
from dex.translation import gettext_noop


def choose(battle: Battle, position: int, ai: CartridgeAi) -> Choice:
    user = battle.battlers[position]
    if found := _instead_of_a_move(battle, user, ai, battle.chance):
        return found[0]
    usable = choices.usable_slots(battle, user)
    return _without_scoring(user, usable) or moves.choose(battle, user, ai, usable)


def chances(
    battle: Battle, position: int, ai: CartridgeAi, reasons: Reasons | None = None
) -> dict[Choice, float]:
    """The reasons for and against each choice are added to `reasons`."""
    user = battle.battlers[position]
    found: dict[Choice, float] = defaultdict(float)
    why_not_a_move: dict[tuple[Choice, str], float] = defaultdict(float)
    moving = 0.0
    for chance, picked in outcomes(lambda roll: _instead_of_a_move(battle, user, ai, roll)):
        if picked:
            found[picked[0]] += chance
            why_not_a_move[picked] += chance
        else:
            moving += chance
    if reasons is not None:
        for (choice, why), chance in why_not_a_move.items():
            reasons.setdefault(choice, []).append(Reason(why, chance))
    if moving:
        usable = choices.usable_slots(battle, user)
        only = _without_scoring(user, usable)
        by_move = {only: 1.0} if only else moves.chances(battle, user, ai, usable, reasons)
        found |= {choice: moving * chance for choice, chance in by_move.items()}
    return dict(found)


def observe(battle: Battle, position: int, ai: CartridgeAi, choice: Choice) -> None:
    """Emerald notes the player's last moves, but only on a turn when it scores its own."""
    user = battle.battlers[position]
    if moves.is_emerald(ai) and choice.kind == "move" and not (ai.wild or user.volatile.encored):
        for foe in battle.battlers[1 - user.side :: 2]:
            foe.volatile.noted_moves = memory.noted_moves(foe)


def _instead_of_a_move(
    battle: Battle, user: Member, ai: CartridgeAi, chance: Chance
) -> tuple[Choice, str] | None:
    """A switch or an item, and why."""
    entrant = None
    if battle.replacing:
        entrant = replacement.pick(battle, user.position, chance)
    elif ai.wild:
        flees = ai.roams and _roamer_flees(battle, user, ai, chance)
        return (choices.FLEE, gettext_noop("A roamer flees whenever it can.")) if flees else None
    elif switch_out.may_consider(battle, user):
        entrant = switch_out.pick(battle, user, chance)
    if entrant:
        return Choice("switch", member=entrant[0].place), entrant[1]
    if ai.items and (used := items.pick(battle, user, ai)):
        return Choice("item", member=user.place, item=used[0].slug), used[1]
    return None


def _roamer_flees(battle: Battle, user: Member, ai: CartridgeAi, chance: Chance) -> bool:
    """It decides as it picks a move, and may wrongly guess that the foe's ability traps it."""
    if bag.is_held(user) or _without_scoring(user, choices.usable_slots(battle, user)):
        return False
    guesses = memory.possible_abilities(battle, battle.foe(user), moves.is_emerald(ai)) or ("",)
    if chance.pick(guesses) == "shadow-tag":
        return False
    return user.ability_effect == "levitate" or chance.pick(guesses) != "arena-trap"


def _without_scoring(user: Member, usable: list[int]) -> Choice | None:
    if not usable:
        return choices.STRUGGLE
    return Choice("move", usable[0]) if user.volatile.encored else None
