"""Status moves that act on their user."""

from battlecalc.engine.battle import bag, formulas, health, stages, statuses, switching
from battlecalc.engine.battle.hits import Hook
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.side_effects import changes_user
from battlecalc.engine.battle.moves.status_move import StatusMove
from battlecalc.engine.conditions import ATK, DEF, EVA, SPE, StageChanges, Status, Terrain, Weather
from dex.mechanics.status_moves import USER_RAISES

MAX_STOCKPILE = 3
GUARD_EFFECTS = frozenset({"protect", "endure"})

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

    def apply(use: Use) -> None:
        stages.change(use.battle, use.user, changes)
        if marks:
            setattr(use.user.volatile, marks, True)

    return StatusMove(apply, lambda use: marks or _has_room(use, changes))


def _has_room(use: Use, changes: StageChanges) -> bool:
    return any(stages.has_room(use.user, stage, amount) for stage, amount in changes.items())


def _sets(volatile: str, value: int = True) -> Hook:
    def apply(use: Use) -> None:
        setattr(use.user.volatile, volatile, value)
        use.battle.log("begin", use.user, use.move)

    return apply


def _once(volatile: str) -> StatusMove:
    return StatusMove(_sets(volatile), lambda use: not getattr(use.user.volatile, volatile))


def _foe_is_yet_to_move(use: Use) -> bool:
    return bool(use.battle.queue) or use.battle.is_choosing


def _guards(volatile: str) -> StatusMove:
    def apply(use: Use) -> None:
        user, battle = use.user.volatile, use.battle
        odds = min(2**user.guards_in_a_row, battle.mechanics.least_protect_chance)
        if _foe_is_yet_to_move(use) and (odds == 1 or battle.generator.one_in(odds)):
            user.guards_in_a_row += 1
            _sets(volatile)(use)
        else:
            user.guards_in_a_row = 0
            use.fail()

    return StatusMove(apply)


def _is_hurt(use: Use) -> bool:
    return use.user.hp < use.user.max_hp


def _heal_half(use: Use) -> None:
    use.battle.heal(use.user, use.user.max_hp // 2, use.move)


def _heal_by_weather(use: Use) -> None:
    weather = formulas.weather(use.battle)
    twelfths = 6 if weather is None else 8 if weather is Weather.SUN else 3
    use.battle.heal(use.user, use.user.max_hp * twelfths // 12, use.move)


def _can_rest(use: Use) -> bool:
    awake = use.user.status is not Status.SLEEP
    return awake and _is_hurt(use) and not statuses.is_proof(use.battle, use.user, Status.SLEEP)


def _rest(use: Use) -> None:
    statuses.give(use.battle, use.user, Status.SLEEP)
    use.user.sleep_counter = 3
    use.battle.heal(use.user, use.user.max_hp, use.move)


def _can_refresh(use: Use) -> bool:
    return use.user.status not in (None, Status.SLEEP, Status.FREEZE)


def _stockpile(use: Use) -> None:
    use.user.volatile.stockpile += 1
    use.battle.log("stockpile", use.user, "", use.user.volatile.stockpile)


def _swallow(use: Use) -> None:
    user = use.user
    stock, user.volatile.stockpile = user.volatile.stockpile, 0
    if not use.battle.heal(user, user.max_hp >> (MAX_STOCKPILE - stock), use.move):
        use.fail()


def _substitute_cost(use: Use) -> int:
    return max(1, use.user.max_hp // 4)


def _can_substitute(use: Use) -> bool:
    return not use.user.volatile.substitute and use.user.hp > _substitute_cost(use)


def _substitute(use: Use) -> None:
    use.user.volatile.bound_by = None
    _sets("substitute", _substitute_cost(use))(use)
    health.hurt(use.battle, use.user, _substitute_cost(use), use.move)


def _can_drum(use: Use) -> bool:
    return use.user.hp > max(1, use.user.max_hp // 2) and _has_room(use, {ATK: 1})


def _belly_drum(use: Use) -> None:
    stages.change(use.battle, use.user, {ATK: 2 * stages.MAX_STAGE})
    health.hurt(use.battle, use.user, use.user.max_hp // 2, use.move)


def _can_curse(use: Use) -> bool:
    if "ghost" not in use.user.types:
        return _has_room(use, _CURSE_CHANGES)
    target = use.target.volatile
    return not (target.cursed or target.substitute or target.hiding)


def _curse(use: Use) -> None:
    if "ghost" not in use.user.types:
        changes_user(_CURSE_CHANGES)(use)
        return
    use.target.volatile.cursed = True
    use.battle.log("begin", use.target, use.move)
    health.hurt(use.battle, use.user, use.user.max_hp // 2, use.move)


def _becomes(use: Use, types: list[str]) -> None:
    use.user.types = (use.battle.generator.pick(types),)
    use.battle.log("type-changed", use.user, f"type:{use.user.types[0]}")


def _types_of_moves(use: Use) -> list[str]:
    types = [slot.move.type for slot in use.user.slots]
    return [each for each in types if each and each not in use.user.types]


def _resisting_types(use: Use) -> list[str]:
    rows = use.battle.arena.catalog.chart.rows.get(use.user.volatile.last_hit_type or "", {})
    resisting = sorted(each for each, (_, row) in rows.items() if row.halves < 2)
    return [each for each in resisting if each not in use.user.types]


def _terrain_types(use: Use) -> list[str]:
    blending = _CAMOUFLAGE[use.battle.arena.terrain]
    return [] if blending in use.user.types else [blending]


def _recycle(use: Use) -> None:
    side = use.own_side
    if side.used_item:
        use.user.item, side.used_item = side.used_item, None
        use.battle.log("item-gained", use.user, use.user.item)


def _shares_a_move(use: Use) -> bool:
    shared = any(use.target.slot_of(slot.move) for slot in use.user.slots)
    return shared and not use.user.volatile.imprisoning


def _can_teleport(use: Use) -> bool:
    free = use.user.ability_effect == "run-away" or use.user.item_effect == "can-always-run"
    return use.battle.arena.wild and (free or not switching.is_trapped(use.battle, use.user))


def _nothing(use: Use) -> None:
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
    "magic-coat": StatusMove(_sets("magic_coat"), _foe_is_yet_to_move),
    "snatch": StatusMove(_sets("snatching"), _foe_is_yet_to_move),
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
    "recycle": StatusMove(_recycle, lambda use: use.own_side.used_item and not use.user.item.slug),
    "baton-pass": StatusMove(
        lambda use: use.battle.replacing.append(use.user.side), lambda use: use.own_side.bench()
    ),
    "teleport": StatusMove(lambda use: bag.get_away(use.battle, use.user), _can_teleport),
    "splash": StatusMove(_nothing),
    # Both need a partner.
    "follow-me": StatusMove(_nothing),
    "helping-hand": StatusMove(_nothing, lambda use: False),
}
