"""A damaging move from its accuracy check to the last reaction to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from battlecalc.engine.battle import abilities, health, stages, statuses
from battlecalc.engine.battle.formulas import Blow
from battlecalc.engine.battle.move_use import Use, is_on_target, is_out_of_reach, is_warded_off
from battlecalc.engine.battle.state import Battle, Member
from battlecalc.engine.conditions import ATK, Status
from battlecalc.engine.damage.immunity import Block
from dex.records import Move

Hook = Callable[[Use], None]

ABSORBERS = frozenset({"volt-absorb", "water-absorb", "flash-fire"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    """How a damaging move departs from a plain hit."""

    works: Callable[[Use], bool] | None = None  # else it fails; changes nothing
    count: Callable[[Use], int | None] | None = None  # `Use.count`, where it is known beforehand
    begin: Callable[[Use], bool] | None = None  # false ends the move for this turn
    hits: Callable[[Use], Sequence[int | None]] | None = None  # if several: each one's count
    checks_each_hit: bool = False
    before_hit: Callable[[Use], bool] | None = None  # once it connects; false ends it
    after_hit: Hook | None = None
    side_effect: Hook | None = None  # on the target, by the move's chance
    own_effect: Hook | None = None  # on the user, by the move's chance
    on_miss: Hook | None = None
    finish: Hook | None = None  # hit or miss


def run(use: Use, attack: Attack) -> None:
    if attack.works and not attack.works(use):
        use.fail()
        return
    if attack.count:
        use.count = attack.count(use)
    if attack.begin and not attack.begin(use):
        return
    blow = use.blow()
    if _connects(use, blow):
        _strike(use, attack, blow)
    elif attack.on_miss:
        attack.on_miss(use)
    if attack.finish:
        attack.finish(use)


def _connects(use: Use, blow: Blow) -> bool:
    if is_warded_off(use):
        use.user.volatile.interrupt()
        return False
    if is_out_of_reach(use):
        return False
    if use.battle.mechanics.immunity_before_accuracy:
        return not _is_immune(use, blow) and is_on_target(use, blow)
    return is_on_target(use, blow) and not _is_immune(use, blow)


def _is_immune(use: Use, blow: Blow) -> bool:
    if not blow.block:
        return False
    battle, target = use.battle, use.target
    use.user.volatile.interrupt()
    if blow.block is not Block.TARGETS_ABILITY:
        battle.log("immune", target)
    elif target.ability_effect in ABSORBERS:
        absorb(battle, target)
    else:
        battle.log("blocked", target, target.ability)
    return True


def absorb(battle: Battle, member: Member) -> None:
    battle.log("blocked", member, member.ability)
    if member.ability_effect == "flash-fire":
        member.volatile.flash_fire = True
    else:
        battle.heal(member, member.max_hp // 4, member.ability)


def _strike(use: Use, attack: Attack, first: Blow) -> None:
    battle, user, target = use.battle, use.user, use.target
    if attack.before_hit:
        if not attack.before_hit(use):
            return
        first = use.blow()
    if not attack.hits:
        _land(use, first, first.critical_odds)
        _after_effects(use, attack)
        _react(use, first)
        return
    landed, awake = 0, user.status is not Status.SLEEP
    for count in attack.hits(use):
        use.count = count
        blow = use.blow()  # an earlier hit may have changed the sum: a burn, Color Change
        if blow.block or (landed and attack.checks_each_hit and not is_on_target(use, blow)):
            break
        _land(use, blow, first.critical_odds, announce=not landed)
        _react(use, blow)
        landed += 1
        if not target.hp or not user.hp or (awake and user.status is Status.SLEEP):
            break
    battle.log("hits", target, "", landed)
    _after_effects(use, attack)


def _land(use: Use, blow: Blow, critical_odds: int, *, announce: bool = True) -> None:
    battle, user, target = use.battle, use.user, use.target
    critical = critical_odds > 0 and battle.generator.one_in(critical_odds)
    amount = battle.generator.pick(blow.critical_rolls if critical else blow.rolls)
    if battle.events is not None:
        if critical:
            battle.log("critical", target)
        if announce and (effectiveness := blow.effectiveness) != 1:
            battle.log("super-effective" if effectiveness > 1 else "resisted", target)
    use.hit_substitute = target.volatile.substitute > 0
    use.dealt = take_hit(battle, target, amount, use.move)
    if use.hit_substitute:
        return
    volatile = target.volatile
    volatile.was_hit = True
    volatile.bide_damage += use.dealt
    volatile.last_hit_type = blow.type
    # Counter reads the listed type of Hidden Power, which is Normal.
    if blow.is_physical or use.move.effect == "hidden-power":
        volatile.physical_damage = use.dealt
    else:
        volatile.special_damage = use.dealt
    if not target.hp:
        _avenge(use, user, target)


def take_hit(battle: Battle, target: Member, amount: int, move: Move) -> int:
    """Deals a move's damage to a Pokémon or its Substitute, and returns the HP really taken."""
    volatile = target.volatile
    if volatile.substitute:
        taken = min(amount, volatile.substitute)
        volatile.substitute -= taken
        battle.log("substitute-damage", target, move, taken)
        if not volatile.substitute:
            battle.log("end", target, "effect:substitute")
        return taken
    if amount >= target.hp and (move.effect == "false-swipe" or _hangs_on(battle, target)):
        amount = target.hp - 1
    return health.hurt(battle, target, amount, move, "damage") if amount > 0 else 0


def hit_self(battle: Battle, member: Member, amount: int) -> None:
    if amount >= member.hp and _hangs_on(battle, member):
        amount = member.hp - 1
    if amount:
        health.hurt(battle, member, amount, "", "self-hit")


def _hangs_on(battle: Battle, member: Member) -> bool:
    if member.volatile.enduring:
        battle.log("endured", member)
    elif member.item_effect == "focus-band" and battle.generator.percent(member.item.amount):
        battle.log("hung-on", member, member.item)
    else:
        return False
    return True


def _avenge(use: Use, user: Member, fallen: Member) -> None:
    if fallen.volatile.destiny_bond:
        health.sacrifice(use.battle, user, "effect:destiny-bond")
    elif fallen.volatile.grudge and (slot := user.slot_of(user.volatile.last_move)) and slot.pp:
        use.battle.log("pp-lost", user, slot.move, slot.pp)
        slot.pp = 0


def _after_effects(use: Use, attack: Attack) -> None:
    if attack.after_hit:
        attack.after_hit(use)
    if attack.side_effect and _is_exposed(use) and _by_chance(use):
        attack.side_effect(use)
    if attack.own_effect and use.user.hp and _by_chance(use):
        attack.own_effect(use)


def _is_exposed(use: Use) -> bool:
    return use.touched_target and use.target.ability_effect != "shield-dust"


def _by_chance(use: Use) -> bool:
    """A move that lists no chance for its effect always has it."""
    chance = use.move.effect_chance or 100
    grace = use.user.ability_effect == "serene-grace"
    return use.battle.generator.percent(chance * 2 if grace else chance)


def _react(use: Use, blow: Blow) -> None:
    """What a hit sets off in the two Pokémon's abilities and items."""
    battle, user, target, move = use.battle, use.user, use.target, use.move
    if use.touched_target:
        _react_to_wound(use, blow)
    if not user.hp:
        return
    if "contact" in move.flags and not use.hit_substitute:
        abilities.on_contact(battle, target)
    item = user.item
    if item.effect == "flinch":
        if (
            "kings-rock" in move.flags
            and _is_exposed(use)
            and battle.generator.percent(item.amount)
        ):
            statuses.flinch(target)
    elif item.effect == "shell-bell" and use.dealt and not use.hit_substitute:
        battle.heal(user, use.dealt // max(1, item.amount), item)


def _react_to_wound(use: Use, blow: Blow) -> None:
    battle, target = use.battle, use.target
    if target.volatile.raging and stages.has_room(target, ATK, 1):
        stages.change(battle, target, {ATK: 1})
    if target.status is Status.FREEZE and use.move.type == "fire" and battle.mechanics.fire_thaws:
        statuses.cure(battle, target)
    changes = target.ability_effect == "color-change" and use.move.effect != "struggle"
    if changes and blow.type and blow.type not in target.types:
        target.types = (blow.type,)
        battle.log("activate", target, target.ability)
        battle.log("type-changed", target, f"type:{blow.type}")
