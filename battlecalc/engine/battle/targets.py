"""Choosing and redirecting a move's target."""

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import TargetLetter
from battlecalc.engine.battle.state import UNSEEN_AIM, Battle, opposite_position, partner_position
from dex.records import Move


def takes_a_target(user: Member, move: Move) -> bool:
    """Whether a player is asked for one in a double battle."""
    return "ghost" in user.types if move.effect == "curse" else move.target == "selected"


def is_aimed(user: Member, move: Move) -> bool:
    """Whether its choice names a target in a double battle. An encored move picks its own."""
    return takes_a_target(user, move) and not user.volatile.encore


def letter_for(user: Member, target: Member) -> TargetLetter:
    """How a choice names the one in that position."""
    if target.side == user.side:
        return "p"
    return "a" if target.position < 2 else "b"


def lettered(user: Member, letter: TargetLetter) -> int:
    """The position that a choice's letter names."""
    if letter == "p":
        return partner_position(user.position)
    first_foe = 1 - user.side
    return partner_position(first_foe) if letter == "b" else first_foe


def chosen_target(battle: Battle, user: Member, move: Move, letter: TargetLetter) -> int:
    if move.target == "user":
        return user.position
    if move.effect == "curse" and "ghost" not in user.types and not _is_in_game_foe(battle, user):
        return user.position
    if move.target == "both-foes" or not battle.arena.doubles:
        return 1 - user.side
    return lettered(user, letter)


def retarget(battle: Battle, user: Member, move: Move) -> Member:
    """The target of a move that nobody aimed: Struggle, an encored move or a called one."""
    if move.target == "user":
        target = user
    elif not battle.arena.doubles or move.target not in ("selected", "random-foe"):
        target = battle.foe(user)
    else:
        target = follow_me_user(battle, user) or _random_foe(battle, user, move)
    battle.positions[user.position].aim = target.position
    return target


def final_target(battle: Battle, user: Member, move: Move) -> Member:
    """The target as the move is made: it may have been redirected, or its position emptied."""
    aim = battle.positions[user.position].aim
    if not battle.arena.doubles:
        return battle.battlers[aim]
    if aim == UNSEEN_AIM:
        aim = battle.chance.pick((1 - user.side, partner_position(1 - user.side)))
    if move.target == "selected" and (drawing := follow_me_user(battle, user)):
        return drawing
    if rod := _lightning_rod(battle, user, move, aim):
        battle.show_ability("drawn", rod)
        return rod
    if move.target == "random-foe":
        aim = battle.chance.pick((1 - user.side, partner_position(1 - user.side)))
    if battle.positions[aim].empty and aim & 1 == user.side:
        aim = opposite_position(user.position)
    return battle.battlers[partner_position(aim) if battle.positions[aim].empty else aim]


def everyone_hit(battle: Battle, user: Member, move: Move, first: Member) -> list[Member]:
    if move.target == "all-others":
        return [each for each in battle.battlers if each.hp and each is not user]
    if move.target == "both-foes" and (second := battle.partner(first)):
        return [first, second]
    return [first]


def foreseen(battle: Battle, user: Member, move: Move, letter: TargetLetter) -> dict[int, float]:
    """The positions that a choice of a double battle is for, each with its chance.

    It cannot know of a Follow Me, a switch or a faint that comes earlier in the turn.
    """
    foes = battle.foes(user)
    if move.target in ("both-foes", "all-others"):
        return {each.position: 1.0 for each in everyone_hit(battle, user, move, battle.foe(user))}
    if not (takes_a_target(user, move) or move.target == "random-foe"):
        return {}
    aims = [lettered(user, letter)] if letter else [foe.position for foe in foes]
    rods = [foe.position for foe in foes if foe.ability_effect == "lightning-rod"]
    if move.type == "electric" and rods:
        held = [aim for aim in aims if battle.battlers[aim].ability_effect == "lightning-rod"]
        aims = held or rods[:1]
    return dict.fromkeys(aims, 1 / len(aims)) if aims else {}


def follow_me_user(battle: Battle, user: Member) -> Member | None:
    """The foe whose Follow Me draws this Pokémon's move."""
    position = battle.sides[1 - user.side].follow_me
    if position is None or not battle.battlers[position].hp:
        return None
    return battle.battlers[position]


def _is_in_game_foe(battle: Battle, member: Member) -> bool:
    return battle.arena.in_game and member.side == 1


def _random_foe(battle: Battle, user: Member, move: Move) -> Member:
    foes = battle.foes(user) or [battle.foe(user)]
    target = battle.chance.pick(range(len(foes)))
    if move.type == "electric" and foes[target].ability_effect != "lightning-rod":
        for foe in foes:
            if foe.ability_effect == "lightning-rod":
                battle.show_ability("drawn", foe)
                return foe
    return foes[target]


def _lightning_rod(battle: Battle, user: Member, move: Move, aim: int) -> Member | None:
    """It draws only a foe's move."""
    if move.type != "electric" or move.target == "user":
        return None
    if battle.sides[1 - user.side].follow_me is not None:
        return None
    if battle.battlers[aim].ability_effect == "lightning-rod":
        return None
    foes = (battle.battlers[each] for each in battle.order if each & 1 != user.side)
    return next((foe for foe in foes if foe.ability_effect == "lightning-rod"), None)
