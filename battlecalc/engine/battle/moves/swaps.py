"""Status moves that swap or copy something between two Pokémon, or swap the target for another."""

from battlecalc.engine.battle import health, switching
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.attacks import may_take_items
from battlecalc.engine.battle.moves.status_move import Reach, StatusMove
from battlecalc.engine.battle.state import Outcome

_LEVEL_ROLLS = 256


def _pain_split(use: MoveUse) -> None:
    shared = (use.user.hp + use.target.hp) // 2
    for member in (use.user, use.target):
        if member.hp < shared:
            use.battle.heal(member, shared - member.hp, use.move)
        elif member.hp > shared:
            lost = health.hurt(use.battle, member, member.hp - shared, use.move)
            member.volatile.bide_damage += lost
            member.volatile.bide_damage_by = use.user.position


def _can_force_out(use: MoveUse) -> bool:
    has_anyone = use.battle.arena.wild or use.battle.bench(use.target.position)
    return bool(has_anyone) and not use.target.volatile.rooted


def _passes_level_check(use: MoveUse) -> bool:
    """Roar and Whirlwind may fail against a target of a higher level."""
    own, other = use.user.pokemon.level, use.target.pokemon.level
    if own >= other:
        return True
    failing = sum(
        roll * (own + other) // _LEVEL_ROLLS + 1 <= other // 4 for roll in range(_LEVEL_ROLLS)
    )
    return not use.battle.chance.happens(failing, _LEVEL_ROLLS)


def _force_out(use: MoveUse) -> None:
    battle, target = use.battle, use.target
    if not _passes_level_check(use):
        use.fail()
    elif battle.arena.wild:
        battle.log("blown-away", target)
        battle.outcome = Outcome.FLED
    else:
        battle.log("dragged-out", target)
        position = target.position
        places = [member.place for member in battle.bench(position)]
        switching.switch(battle, position, battle.chance.pick(places))
        switching.trigger_entry_abilities(battle, [position])
        use.target = battle.battlers[position]


def _can_trick(use: MoveUse) -> bool:
    has_items = use.user.item.slug or use.target.item.slug
    return bool(has_items) and may_take_items(use) and not use.target.knocked_off


def _trick(use: MoveUse) -> None:
    use.user.item, use.target.item = use.target.item, use.user.item
    for member in (use.user, use.target):
        member.volatile.choice_lock = None
        if member.item.slug:
            use.battle.log("item-gained", member, member.item)


def _can_copy_ability(use: MoveUse) -> bool:
    return use.target.ability_effect not in ("", "wonder-guard")


def _role_play(use: MoveUse) -> None:
    use.user.ability = use.target.ability
    use.battle.log("ability-gained", use.user, use.user.ability)


def _can_swap_abilities(use: MoveUse) -> bool:
    effects = {use.user.ability_effect, use.target.ability_effect}
    return effects != {""} and "wonder-guard" not in effects


def _skill_swap(use: MoveUse) -> None:
    use.user.ability, use.target.ability = use.target.ability, use.user.ability
    for member in (use.user, use.target):
        use.battle.log("ability-gained", member, member.ability)


def _psych_up(use: MoveUse) -> None:
    use.user.volatile.stages = list(use.target.volatile.stages)
    use.battle.log("stages-copied", use.user)


STATUS_MOVES = {
    "pain-split": StatusMove(_pain_split, reach=Reach.BODY),
    "force-switch": StatusMove(
        _force_out,
        _can_force_out,
        Reach.FOE,
        meets_ability=lambda use: use.target.ability_effect == "suction-cups",
    ),
    "trick": StatusMove(
        _trick,
        _can_trick,
        Reach.BODY,
        meets_ability=lambda use: use.target.ability_effect == "sticky-hold" and _can_trick(use),
    ),
    "role-play": StatusMove(_role_play, _can_copy_ability, Reach.FOE),
    "skill-swap": StatusMove(_skill_swap, _can_swap_abilities, Reach.FOE),
    "psych-up": StatusMove(_psych_up),
}
