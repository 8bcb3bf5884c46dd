"""Status moves that act on their user."""

from battlecalc.engine.battle import (
    bag,
    countdown,
    formulas,
    health,
    stages,
    statuses,
    switching,
    targets,
)
from battlecalc.engine.battle.hits import Hook
from battlecalc.engine.battle.move_use import MoveUse, fails_on_the_hidden, is_out_of_reach
from battlecalc.engine.battle.moves.status_move import StatusMove
from dex.mechanics.attacks import WIND_UP_EFFECTS
from dex.mechanics.conditions import ATK, DEF, EVA, SPE, StageChanges, Status, Terrain, Weather
from dex.mechanics.status_moves import USER_RAISES

MAX_STOCKPILE = 3
REST_COUNTER = (3,)  # two turns asleep

_CURSE_CHANGES = {SPE: -1, ATK: 1, DEF: 1}
_CAMOUFLAGE = {
    Terrain.GRASS: "grass",
    Terrain.LONG_GRASS: "grass",
    Terrain.SAND: "ground",
    Terrain.UNDERWATER: "water",
    Terrain.SEA: "water",
    Terrain.POND: "water",
    Terrain.MOUNTAIN: "rock",
    Terrain.CAVE: "rock",
    Terrain.BUILDING: "normal",
}


def _raises(changes: StageChanges, marks: str = "") -> StatusMove:
    """`marks` is a volatile that the move sets even when the stage can go no higher."""

    def apply(use: MoveUse) -> None:
        stages.change(use.battle, use.user, changes)
        if marks:
            setattr(use.user.volatile, marks, True)

    return StatusMove(apply, lambda use: marks or _has_room(use, changes))


def _has_room(use: MoveUse, changes: StageChanges) -> bool:
    return any(stages.has_room(use.user, stage, amount) for stage, amount in changes.items())


def _sets(volatile: str, value: int = True) -> Hook:
    def apply(use: MoveUse) -> None:
        setattr(use.user.volatile, volatile, value)
        use.battle.log("begin", use.user, use.move)

    return apply


def _once(volatile: str) -> StatusMove:
    return StatusMove(_sets(volatile), lambda use: not getattr(use.user.volatile, volatile))


def _is_not_last(use: MoveUse) -> bool:
    return bool(use.battle.queue) or use.battle.is_choosing


def _guards(volatile: str) -> StatusMove:
    def apply(use: MoveUse) -> None:
        user, battle = use.user.volatile, use.battle
        if not user.guarded_last:
            user.guards_in_a_row = 0
        odds = min(2**user.guards_in_a_row, battle.mechanics.least_protect_chance)
        if _is_not_last(use) and (odds == 1 or battle.chance.one_in(odds)):
            user.guards_in_a_row += 1
            _sets(volatile)(use)
        else:
            user.guards_in_a_row = 0
            use.fail()

    return StatusMove(apply)


def _is_hurt(use: MoveUse) -> bool:
    return use.user.hp < use.user.max_hp


def _heal_half(use: MoveUse) -> None:
    use.battle.heal(use.user, use.user.max_hp // 2, use.move)


def _heal_by_weather(use: MoveUse) -> None:
    weather = formulas.weather(use.battle)
    twelfths = 6 if weather is None else 8 if weather is Weather.SUN else 3
    use.battle.heal(use.user, use.user.max_hp * twelfths // 12, use.move)


def _can_rest(use: MoveUse) -> bool:
    awake = use.user.status is not Status.SLEEP
    return awake and _is_hurt(use) and not statuses.is_immune(use.battle, use.user, Status.SLEEP)


def _rest(use: MoveUse) -> None:
    use.user.status, use.user.sleep_counter = Status.SLEEP, REST_COUNTER
    use.battle.log("status", use.user, f"status:{Status.SLEEP}")
    use.battle.heal(use.user, use.user.max_hp, use.move)


def _can_refresh(use: MoveUse) -> bool:
    return use.user.status not in (None, Status.SLEEP, Status.FREEZE)


def _stockpile(use: MoveUse) -> None:
    use.user.volatile.stockpile += 1
    use.battle.log("stockpile", use.user, "", use.user.volatile.stockpile)


def _swallow(use: MoveUse) -> None:
    user = use.user
    stock, user.volatile.stockpile = user.volatile.stockpile, 0
    if not use.battle.heal(user, user.max_hp // 2 ** (MAX_STOCKPILE - stock), use.move):
        use.fail()


def _substitute_cost(use: MoveUse) -> int:
    return max(1, use.user.max_hp // 4)


def _can_substitute(use: MoveUse) -> bool:
    return not use.user.volatile.substitute and use.user.hp > _substitute_cost(use)


def _substitute(use: MoveUse) -> None:
    use.user.volatile.binding, use.user.volatile.binding_move = countdown.OVER, None
    _sets("substitute", _substitute_cost(use))(use)
    health.hurt(use.battle, use.user, _substitute_cost(use), use.move)


def _can_drum(use: MoveUse) -> bool:
    return use.user.hp > max(1, use.user.max_hp // 2) and _has_room(use, {ATK: 1})


def _belly_drum(use: MoveUse) -> None:
    stages.change(use.battle, use.user, {ATK: 2 * stages.MAX_STAGE})
    health.hurt(use.battle, use.user, use.user.max_hp // 2, use.move)


def _can_curse(use: MoveUse) -> bool:
    if "ghost" not in use.user.types:
        return _has_room(use, _CURSE_CHANGES)
    target = use.target.volatile
    is_safe = target.cursed or target.substitute or (target.hiding and fails_on_the_hidden(use))
    return use.target is use.user or not is_safe


def _curse(use: MoveUse) -> None:
    if "ghost" not in use.user.types:
        use.target = use.user
        stages.change(use.battle, use.user, _CURSE_CHANGES)
        return
    if use.target is use.user:  # it was no Ghost when it chose the move
        use.target = targets.retarget(use.battle, use.user, use.move)
    if not _can_curse(use):
        use.fail()
    elif not is_out_of_reach(use):
        use.target.volatile.cursed = True
        use.battle.log("begin", use.target, use.move)
        health.hurt(use.battle, use.user, use.user.max_hp // 2, use.move)


def _becomes(use: MoveUse, types: list[str]) -> None:
    use.user.types = (use.battle.chance.pick(types),)
    use.battle.log("type-changed", use.user, f"type:{use.user.types[0]}")


def _types_of_moves(use: MoveUse) -> list[str]:
    """Curse, which has no type, counts as a Ghost move for a Ghost and else as a Normal one."""
    stand_in = "ghost" if "ghost" in use.user.types else "normal"
    types = [slot.move.type or stand_in for slot in use.user.slots]
    return [each for each in types if each not in use.user.types]


def _resisting_types(use: MoveUse) -> list[str]:
    """Those that resist the last move to land on the user since its own last action."""
    volatile = use.user.volatile
    if volatile.landed_move is None:
        return []
    is_winding_up = use.battle.battlers[volatile.landed_by].volatile.locked is not None
    if is_winding_up and volatile.landed_move.effect in WIND_UP_EFFECTS:
        return []
    rows = use.battle.arena.catalog.chart.rows.get(volatile.landed_type or "", {})
    resisting = sorted(each for each, (_, row) in rows.items() if row.halves < 2)
    return [each for each in resisting if each not in use.user.types]


def _terrain_types(use: MoveUse) -> list[str]:
    blending = _CAMOUFLAGE[use.battle.arena.terrain]
    return [] if blending in use.user.types else [blending]


def _can_recycle(use: MoveUse) -> bool:
    return bool(use.battle.positions[use.user.position].used_item) and not use.user.item.slug


def _recycle(use: MoveUse) -> None:
    position = use.battle.positions[use.user.position]
    if position.used_item:
        use.user.item, position.used_item = position.used_item, None
        use.battle.log("item-gained", use.user, use.user.item)


def _shares_a_move(use: MoveUse) -> bool:
    foes = use.battle.battlers[1 - use.user.side :: 2]
    shared = any(foe.slot_of(slot.move) for foe in foes for slot in use.user.slots)
    return shared and not use.user.volatile.imprisoning


def _can_teleport(use: MoveUse) -> bool:
    free = use.user.ability_effect == "run-away" or use.user.item_effect == "can-always-run"
    return use.battle.arena.wild and (free or not switching.is_trapped(use.battle, use.user))


def _pass_baton(use: MoveUse) -> None:
    """The battle stops here, for the choice of who comes in."""
    use.battle.replacing, use.battle.waiting = [use.user.position], [use.user.position]
    use.remembered = False


def _nothing(use: MoveUse) -> None:
    use.battle.log("nothing", use.user)


STATUS_MOVES = {
    **{effect: _raises(changes) for effect, changes in USER_RAISES.items()},
    "minimize": _raises({EVA: 1}, marks="minimized"),
    "defense-curl": _raises({DEF: 1}, marks="curled"),
    "belly-drum": StatusMove(_belly_drum, _can_drum),
    "curse": StatusMove(_curse, _can_curse),
    "focus-energy": _once("focus_energy"),
    "ingrain": _once("rooted"),
    "mud-sport": _once("mud_sport"),
    "water-sport": _once("water_sport"),
    "grudge": _once("grudge"),
    "destiny-bond": StatusMove(_sets("destiny_bond")),
    "charge": StatusMove(_sets("charge", 2)),
    "imprison": StatusMove(_sets("imprisoning"), _shares_a_move),
    "magic-coat": StatusMove(_sets("magic_coat"), _is_not_last),
    "snatch": StatusMove(_sets("snatching"), _is_not_last),
    "protect": _guards("protected"),
    "endure": _guards("enduring"),
    "substitute": StatusMove(_substitute, _can_substitute),
    "heal-half": StatusMove(_heal_half, _is_hurt),
    "heal-by-weather": StatusMove(_heal_by_weather, _is_hurt),
    "rest": StatusMove(_rest, _can_rest),
    "refresh": StatusMove(lambda use: statuses.cure(use.battle, use.user), _can_refresh),
    "stockpile": StatusMove(_stockpile, lambda use: use.user.volatile.stockpile < MAX_STOCKPILE),
    "swallow": StatusMove(_swallow, lambda use: use.user.volatile.stockpile),
    "conversion": StatusMove(lambda use: _becomes(use, _types_of_moves(use)), _types_of_moves),
    "conversion-2": StatusMove(lambda use: _becomes(use, _resisting_types(use)), _resisting_types),
    "camouflage": StatusMove(lambda use: _becomes(use, _terrain_types(use)), _terrain_types),
    "recycle": StatusMove(_recycle, _can_recycle),
    "baton-pass": StatusMove(_pass_baton, lambda use: use.battle.bench(use.user.position)),
    "teleport": StatusMove(lambda use: bag.get_away(use.battle, use.user), _can_teleport),
    "splash": StatusMove(_nothing),
}
