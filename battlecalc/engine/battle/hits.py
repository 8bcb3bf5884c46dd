"""A damaging move at one target, from its accuracy check to the last reaction to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from battlecalc.engine.battle import abilities, health, reactions, switching
from battlecalc.engine.battle.formulas import Impact, damage_cache
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import (
    MoveUse,
    is_on_target,
    is_out_of_reach,
    is_protected_against,
)
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.damage.immunity import Block
from dex.mechanics.attacks import PLAIN_HIT, AttackTraits
from dex.mechanics.conditions import Status
from dex.mechanics.items import percent_chance
from dex.records import Move

Hook = Callable[[MoveUse], None]
Condition = Callable[[MoveUse], bool]


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackMove:
    """How a damaging move plays out, beyond a plain hit. The hooks are in the order they run."""

    traits: AttackTraits = PLAIN_HIT
    # Once, for all its targets.
    works: Condition | None = None  # else it fails; it changes nothing
    is_worthwhile: Condition | None = None  # for estimates: false if a later hook will fail
    count: Callable[[MoveUse], int | None] | None = None  # its own number, if known beforehand
    begin: Condition | None = None  # false ends the move for this turn
    # For each target.
    on_miss: Hook | None = None  # also when Protect stops it
    on_reach: Condition | None = None  # past the accuracy check, even if immune; false ends it
    on_immunity: Hook | None = None
    hits: Callable[[MoveUse], Sequence[int | None]] | None = None  # if several: each one's count
    after_hit: Hook | None = None
    side_effect: Hook | None = None  # on the target, by the move's chance
    own_effect: Hook | None = None  # on the user, by the move's chance
    # Once, hit or miss.
    finish: Hook | None = None


def prepare(use: MoveUse, attack: AttackMove) -> bool:
    """Whether the move goes on to its targets."""
    if attack.works and not attack.works(use):
        use.fail()
        return False
    if attack.count:
        use.count = attack.count(use)
    return not attack.begin or attack.begin(use)


def strike(use: MoveUse, attack: AttackMove) -> None:
    impact = use.impact()
    if not _reaches(use, impact):
        if attack.on_miss:
            attack.on_miss(use)
        return
    if attack.on_reach:
        if not attack.on_reach(use):
            return
        impact = use.impact()
    if impact.block and _is_immune(use, impact):
        if attack.on_immunity:
            attack.on_immunity(use)
    elif attack.hits:
        _hit_repeatedly(use, attack, attack.hits(use))
    else:
        on_knock_out = _land(use, impact)
        _after_effects(use, attack)
        if on_knock_out:
            on_knock_out(use)
        reactions.after_hit(use, impact)


def hit_on_switch(use: MoveUse) -> None:
    """Pursuit on one that is leaving. It cannot miss, and only abilities answer it."""
    impact = use.impact()
    if not _is_immune(use, impact):
        if on_knock_out := _land(use, impact):
            on_knock_out(use)
        reactions.trigger_ability(use, impact)


def _reaches(use: MoveUse, impact: Impact) -> bool:
    volatile = use.target.volatile
    if (volatile.protected and is_protected_against(use)) or (
        volatile.hiding and is_out_of_reach(use)
    ):
        return False
    if impact.block and (
        use.battle.arena.rules.immunity_before_accuracy or use.move.effect == "one-hit-ko"
    ):
        return True
    if is_on_target(use, impact):
        return True
    if impact.block:
        _notice_immunity(use, impact)
    return False


def _is_immune(use: MoveUse, impact: Impact) -> bool:
    if not impact.block:
        return False
    battle, target = use.battle, use.target
    if abilities.absorbs(target, impact.type):
        # Unlike the other two, Flash Fire lets the move count as having landed.
        use.failed = target.ability_effect != "flash-fire"
        abilities.absorb(battle, target)
        return True
    use.failed = True
    _notice_immunity(use, impact)
    if impact.block is Block.TARGETS_ABILITY:
        battle.show_ability("blocked", target)
    elif impact.block is Block.TYPE:
        battle.log("immune", target)
    else:
        battle.log("fail", use.user)
    return True


def _notice_immunity(use: MoveUse, impact: Impact) -> None:
    """The cartridge does this even after a miss."""
    ability = use.target.ability_effect
    if ability == "wonder-guard" or (ability == "levitate" and impact.type == "ground"):
        use.battle.reveal(use.target)
    if impact.block is Block.TYPE or ability == "levitate":
        use.user.volatile.met_immunity = True


def _hit_repeatedly(use: MoveUse, attack: AttackMove, counts: Sequence[int | None]) -> None:
    battle, user, target = use.battle, use.user, use.target
    landed, was_awake = 0, user.status is not Status.SLEEP
    for count in counts:
        use.count = count
        impact = use.impact()  # an earlier hit may have changed the damage: a burn, Color Change
        if impact.block:
            break
        if landed and attack.traits.checks_each_hit and not is_on_target(use, impact):
            use.failed = False
            break
        hp_before = target.hp
        on_knock_out = _land(use, impact, announce=not landed)
        if on_knock_out:
            on_knock_out(use)
        reactions.after_hit(use, impact)
        switching.trigger_after_move(battle)
        landed += 1
        endured = target.volatile.enduring and target.hp == 1 and use.dealt == hp_before - 1
        if not target.hp or not user.hp or (was_awake and user.status is Status.SLEEP):
            break
        if endured and not use.hit_substitute and use.move.effect != "beat-up":
            break
    battle.log("hits", target, "", landed)
    if attack.traits.checks_each_hit or use.move.effect == "beat-up":
        return
    # The cartridge repeats the last hit's after-effects, no longer blocked by a broken Substitute.
    reactions.kings_rock(use)
    use.hit_substitute = target.volatile.substitute > 0
    _after_effects(use, attack)


def _land(use: MoveUse, impact: Impact, *, announce: bool = True) -> Hook | None:
    """Returns what the target does to the user for having knocked it out, if anything."""
    battle, target = use.battle, use.target
    amount, critical = battle.chance.damage(
        target.position, impact.rolls, impact.critical_rolls, impact.critical_odds
    )
    if battle.events is not None:
        if critical:
            battle.log("critical", target)
        if announce and (effectiveness := impact.effectiveness) != 1:
            battle.log("super-effective" if effectiveness > 1 else "resisted", target)
    volatile = target.volatile
    use.hit_substitute = volatile.substitute > 0
    if target.item.effect == "focus-band" and not use.focus_band_holds:
        use.focus_band_holds = focus_band_works(battle, target)
    use.dealt = take_hit(battle, target, amount, use.move, focus_band_holds=use.focus_band_holds)
    if use.hit_substitute:
        return None
    if not target.hp:
        return reactions.on_knock_out(volatile) if target.side != use.user.side else None
    position = use.user.position
    if volatile.bide:
        volatile.bide_damage, volatile.bide_damage_by = volatile.bide_damage + use.dealt, position
    # Counter reads the listed type of Hidden Power, which is Normal.
    if impact.is_physical or use.move.effect == "hidden-power":
        volatile.physical_damage, volatile.physical_damage_by = use.dealt, position
    else:
        volatile.special_damage, volatile.special_damage_by = use.dealt, position
    return None


def focus_band_works(battle: Battle, member: Member) -> bool:
    """Focus Band is rolled on every hit, fatal or not."""
    works = member.item_effect == "focus-band" and battle.chance.percent(
        percent_chance(member.item)
    )
    if works:
        battle.sides[member.side].shown_item = "focus-band"
    return works


def take_hit(
    battle: Battle, target: Member, amount: int, move: Move, *, focus_band_holds: bool
) -> int:
    """Deals a move's damage to a Pokémon or its Substitute, and returns the HP really taken."""
    volatile = target.volatile
    if volatile.substitute:
        taken = min(amount, volatile.substitute)
        volatile.substitute -= taken
        battle.log("substitute-damage", target, move, taken)
        if not volatile.substitute:
            battle.log("end", target, "effect:substitute")
        return taken
    # Super Fang skips the step at which a Pokémon can hang on.
    is_fatal = amount >= target.hp and move.effect != "halve-hp"
    if is_fatal and (move.effect == "false-swipe" or _hangs_on(battle, target, focus_band_holds)):
        amount = target.hp - 1
    return health.hurt(battle, target, amount, move, "damage") if amount > 0 else 0


def hit_self(battle: Battle, member: Member) -> None:
    rolls = damage_cache(battle, member, member).self_hit_rolls(battle.mechanics.self_hit_type)
    amount, _critical = battle.chance.damage(member.position, rolls)
    focus_band_holds = focus_band_works(battle, member)
    is_fatal = amount >= member.hp
    if is_fatal and not member.volatile.substitute and _hangs_on(battle, member, focus_band_holds):
        amount = member.hp - 1
    if amount:
        health.hurt(battle, member, amount, "", "self-hit")


def _hangs_on(battle: Battle, member: Member, focus_band_holds: bool) -> bool:
    if member.volatile.enduring:
        battle.log("endured", member)
    elif focus_band_holds:
        battle.log("hung-on", member, member.item)
    return member.volatile.enduring or focus_band_holds


def _after_effects(use: MoveUse, attack: AttackMove) -> None:
    if attack.after_hit:
        attack.after_hit(use)
    if attack.side_effect and reactions.can_take_side_effect(use) and _effect_happens(use):
        attack.side_effect(use)
    if attack.own_effect and use.user.hp and _effect_happens(use):
        attack.own_effect(use)


def _effect_happens(use: MoveUse) -> bool:
    """A move that lists no chance for its effect always has it."""
    chance = use.move.effect_chance or 100
    grace = use.user.ability_effect == "serene-grace"
    return use.battle.chance.percent(chance * 2 if grace else chance)
