"""What a hit sets off in the two Pokémon: their conditions, abilities and items."""

from collections.abc import Callable

from battlecalc.engine.battle import abilities, health, stages, statuses
from battlecalc.engine.battle.formulas import Impact
from battlecalc.engine.battle.member import Volatile
from battlecalc.engine.battle.move_use import MoveUse
from dex.mechanics.abilities import color_change_type
from dex.mechanics.conditions import ATK, Status
from dex.mechanics.items import percent_chance


def can_take_side_effect(use: MoveUse) -> bool:
    """Whether a side effect can get at the target."""
    return use.touched_target and use.target.ability_effect != "shield-dust"


def after_hit(use: MoveUse, impact: Impact) -> None:
    """A hit that took no HP sets nothing off, and one on a Substitute only Shell Bell."""
    if use.failed or not use.dealt:
        return
    target = use.target
    if target.volatile.raging or target.status is Status.FREEZE:
        _trigger_rage_and_thaw(use, impact)
    trigger_ability(use, impact)
    effect = use.user.item.effect
    if effect == "flinch":
        kings_rock(use)
    elif effect == "shell-bell" and use.user.item_effect:
        use.battle.heal(use.user, use.dealt // (use.user.item.amount or 1), use.user.item)


def trigger_ability(use: MoveUse, impact: Impact) -> None:
    if use.hit_substitute or not use.dealt:
        return
    if use.target.ability.effect == "color-change":
        _change_colour(use, impact)
    elif "contact" in use.move.flags and use.user.hp:
        abilities.on_contact(use.battle, use.target, use.user)


def kings_rock(use: MoveUse) -> None:
    user = use.user
    can_flinch = user.item_effect == "flinch" and "kings-rock" in use.move.flags and use.dealt > 0
    if (
        can_flinch
        and can_take_side_effect(use)
        and use.battle.chance.percent(percent_chance(user.item))
    ):
        statuses.flinch(use.target)


def on_knock_out(fallen: Volatile) -> Callable[[MoveUse], None] | None:
    """The Destiny Bond or Grudge of a Pokémon that a foe's attack has knocked out, if any."""
    if fallen.destiny_bond:
        return _destiny_bond
    return _grudge if fallen.grudge else None


def _destiny_bond(use: MoveUse) -> None:
    health.sacrifice(use.battle, use.user, "effect:destiny-bond")


def _grudge(use: MoveUse) -> None:
    user, place = use.user, use.battle.positions[use.user.position].slot
    if not user.hp or use.move.effect in ("struggle", "explosion") or place >= len(user.slots):
        return
    slot = user.slots[place]
    if slot.pp:
        use.battle.log("pp-lost", user, slot.move, slot.pp)
        slot.pp = 0


def _trigger_rage_and_thaw(use: MoveUse, impact: Impact) -> None:
    battle, target = use.battle, use.target
    if not use.touched_target:
        return
    if target.volatile.raging and target.side != use.user.side and stages.has_room(target, ATK, 1):
        stages.change(battle, target, {ATK: 1})
    # Hidden Power counts as the Normal move that it is listed as.
    is_hot = impact.type == "fire" and use.move.effect != "hidden-power"
    if target.status is Status.FREEZE and is_hot and battle.mechanics.fire_thaws:
        statuses.cure(battle, target)


def _change_colour(use: MoveUse, impact: Impact) -> None:
    target = use.target
    colour = color_change_type(target.ability_effect, target.types, use.move.effect, impact.type)
    if colour and target.hp:
        target.types = (colour,)
        use.battle.show_ability("activate", target)
        use.battle.log("type-changed", target, f"type:{colour}")
