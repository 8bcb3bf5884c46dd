"""Held items that act by themselves: berries, herbs and Leftovers."""

from collections.abc import Callable
from functools import partial

from battlecalc.engine.battle import cures, stages, statuses
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from dex.mechanics.end_of_turn import Phase, hp_change
from dex.mechanics.items import (
    CURED_STATUSES,
    FLAVOURS,
    STAT_BERRIES,
    berry_healing,
    is_in_a_pinch,
)
from dex.records import NO_ITEM

ItemEffect = Callable[[Battle, Member], None]


def eat_pinch_berry(battle: Battle, member: Member) -> None:
    if effect := PINCH_BERRIES.get(member.item_effect):
        effect(battle, member)


def after_move(battle: Battle, member: Member) -> None:
    if effect := AFTER_ANY_MOVE.get(member.item_effect):
        effect(battle, member)


def at_end_of_turn(battle: Battle, member: Member) -> None:
    effect = member.item_effect
    has_no_phase = battle.arena.rules.turn_end.berries_act_at_once and effect in PINCH_BERRIES
    if effect in AT_END_OF_TURN and not has_no_phase:
        AT_END_OF_TURN[effect](battle, member)


def _consume(battle: Battle, member: Member) -> None:
    battle.log("consume", member, member.item)
    battle.positions[member.position].used_item = member.item
    member.item = NO_ITEM


def _healing_berry(battle: Battle, member: Member) -> None:
    item = member.item
    if member.hp <= member.max_hp // 2:
        amount = berry_healing(item.effect, item, member.max_hp)
        _consume(battle, member)
        battle.heal(member, amount, item)
        if item.effect in FLAVOURS and member.pokemon.nature.lowers is FLAVOURS[item.effect]:
            statuses.confuse(battle, member, guarded=False)


def _in_a_pinch(member: Member) -> bool:
    return is_in_a_pinch(member.item, member.hp, member.max_hp)


def _stat_berry(stage: int, battle: Battle, member: Member) -> None:
    if _in_a_pinch(member) and stages.has_room(member, stage, 1):
        _consume(battle, member)
        stages.change(battle, member, {stage: 1})


def _random_stat_berry(battle: Battle, member: Member) -> None:
    open_stages = [each for each in STAT_BERRIES.values() if stages.has_room(member, each, 1)]
    if open_stages and _in_a_pinch(member):
        _consume(battle, member)
        stages.change(battle, member, {battle.chance.pick(open_stages): 2})


def _critical_berry(battle: Battle, member: Member) -> None:
    if _in_a_pinch(member) and not member.volatile.focus_energy:
        _consume(battle, member)
        member.volatile.focus_energy = True
        battle.log("begin", member, "effect:focus-energy")


def _curing_item(battle: Battle, member: Member) -> None:
    effect = member.item_effect
    if cures.would_cure(member, effect):
        _consume(battle, member)
        cures.cure(battle, member, effect)


def _white_herb(battle: Battle, member: Member) -> None:
    volatile = member.volatile
    if min(volatile.stages) < 0:
        _consume(battle, member)
        drops = {stage: -value for stage, value in enumerate(volatile.stages) if value < 0}
        stages.change(battle, member, drops)


def _pp_berry(battle: Battle, member: Member) -> None:
    if slot := next((slot for slot in member.lasting_slots() if not slot.pp), None):
        amount = member.item.amount
        _consume(battle, member)
        cures.restore_pp(battle, member, slot, amount)


def _leftovers(battle: Battle, member: Member) -> None:
    if battle.heal(member, hp_change(Phase.ITEM, member.max_hp), member.item):
        battle.sides[member.side].shown_item = member.item_effect


PINCH_BERRIES: dict[str, ItemEffect] = {
    **dict.fromkeys(["restore-hp", *FLAVOURS], _healing_berry),
    **{effect: partial(_stat_berry, stage) for effect, stage in STAT_BERRIES.items()},
    "random-stat-up": _random_stat_berry,
    "critical-up": _critical_berry,
}
AFTER_ANY_MOVE: dict[str, ItemEffect] = {
    **dict.fromkeys(CURED_STATUSES, _curing_item),
    "restore-stats": _white_herb,
}
AT_END_OF_TURN: dict[str, ItemEffect] = {
    **PINCH_BERRIES,
    **AFTER_ANY_MOVE,
    "restore-pp": _pp_berry,
    "leftovers": _leftovers,
}
