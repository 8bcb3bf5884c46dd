"""A traded Pokémon above the level that the player's badges command may do as it likes."""

from collections.abc import Collection

from battlecalc.engine.battle import choices, hits, statuses, targets
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.state import Battle
from dex.mechanics.conditions import Status
from dex.stats import MAX_LEVEL

ROLLS = 256
_LEVEL_WITHOUT_BADGES = 10
_LEVEL_BY_BADGE = {2: 30, 4: 50, 6: 70, 8: MAX_LEVEL}


def obedient_level(badges: Collection[int] | None) -> int:
    """The highest level at which it always obeys. With the badges unknown, that is any."""
    if badges is None:
        return MAX_LEVEL
    return max([_LEVEL_WITHOUT_BADGES, *(_LEVEL_BY_BADGE.get(badge, 0) for badge in badges)])


def obeying_rolls(level: int, limit: int) -> int:
    """How many times in `ROLLS` it does as it is told."""
    return ROLLS if level <= limit else -(-ROLLS * limit // (level + limit))


def may_disobey(battle: Battle, member: Member) -> bool:
    return member.traded and member.own.level > battle.arena.obedient_level


def makes_a_move(use: MoveUse) -> bool:
    """Whether a traded Pokémon makes any move. If it picks another, `use` becomes that one."""
    battle, user = use.battle, use.user
    level, limit = user.own.level, battle.arena.obedient_level
    if not may_disobey(battle, user) or use.is_continuation:
        return True
    rolls = obeying_rolls(level, limit)
    if battle.chance.happens(rolls, ROLLS):
        return True
    battle.log("disobeys", user)
    if use.move.effect == "rage":
        user.volatile.raging = False
    if user.status is Status.SLEEP:
        return False
    # FireRed and LeafGreen never swap a Focus Punch for another move.
    is_set_on_it = use.move.effect == "focus-punch" and battle.arena.game == "firered-leafgreen"
    if battle.chance.happens(rolls, ROLLS) and not is_set_on_it:
        return _picks_another_move(use)
    _idles(use, level - limit)
    return False


def _picks_another_move(use: MoveUse) -> bool:
    battle, user = use.battle, use.user
    position = battle.positions[user.position]
    others = [place for place in choices.usable_slots(battle, user) if place != position.slot]
    if not others:
        return False
    position.slot = battle.chance.pick(others)
    use.unpaid = user.slots[position.slot]
    use.move = battle.move_under_way = use.unpaid.move
    use.target = targets.retarget(battle, user, use.move)
    return True


def _idles(use: MoveUse, levels_over: int) -> None:
    """It naps, hurts itself or does nothing. One that cannot nap hurts itself in place of it."""
    battle, user = use.battle, use.user
    if not battle.chance.happens(2 * levels_over, ROLLS):
        return
    is_noisy = any(each.volatile.uproar for each in battle.battlers)
    can_nap = not is_noisy and statuses.can_inflict(battle, user, Status.SLEEP, guarded=False)
    if can_nap and battle.chance.one_in(2):
        statuses.give(battle, user, Status.SLEEP)
    else:
        hits.hit_self(battle, user)
