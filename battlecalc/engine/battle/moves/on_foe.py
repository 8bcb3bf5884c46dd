"""Status moves aimed at the foe."""

from battlecalc.engine.battle import health, hits, stages, statuses, switching
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.side_effects import confuses, lowers
from battlecalc.engine.battle.moves.status_move import Aim, StatusMove
from battlecalc.engine.battle.state import Outcome, Slot
from battlecalc.engine.conditions import ATK, SPA, StageChanges, Status
from dex.mechanics.status_moves import TARGET_DROPS

STATUS_EFFECTS = {
    "sleep": Status.SLEEP,
    "poison": Status.POISON,
    "toxic": Status.TOXIC,
    "burn": Status.BURN,
    "paralyze": Status.PARALYSIS,
}
_NOT_ENCORED = frozenset({"struggle", "encore", "mirror-move"})
_MEMENTO_DROPS = {ATK: -2, SPA: -2}


def _inflicts(status: Status) -> StatusMove:
    def works(use: Use) -> bool:
        # Of these moves only those that paralyse look at the type chart.
        if status is Status.PARALYSIS and not use.blow().effectiveness:
            return False
        return statuses.can_inflict(use.battle, use.target, status)

    def apply(use: Use) -> None:
        if use.move.type == "fire" and use.target.ability_effect == "flash-fire":
            hits.absorb(use.battle, use.target)
        else:
            statuses.inflict(use.battle, use.target, status)

    return StatusMove(apply, works, Aim.BODY)


def _can_lower(use: Use, changes: StageChanges) -> bool:
    return any(stages.has_room(use.target, stage, -1) for stage in changes)


def _lowers(changes: StageChanges) -> StatusMove:
    # Tickle, the only one to lower two stages, skips the check for a Substitute.
    aim = Aim.MIND if len(changes) > 1 else Aim.BODY
    return StatusMove(lowers(changes), lambda use: _can_lower(use, changes), aim)


def _can_confuse(use: Use) -> bool:
    return statuses.can_confuse(use.battle, use.target)


def _goads(stage: int, amount: int) -> StatusMove:
    def apply(use: Use) -> None:
        stages.change(use.battle, use.target, {stage: amount})
        confuses(use)

    return StatusMove(
        apply, lambda use: stages.has_room(use.target, stage, 1) or _can_confuse(use), Aim.BODY
    )


def _afflict(use: Use, volatile: str, value: int = True) -> None:
    setattr(use.target.volatile, volatile, value)
    use.battle.log("begin", use.target, use.move)


def _afflicts(volatile: str, aim: Aim) -> StatusMove:
    return StatusMove(
        lambda use: _afflict(use, volatile),
        lambda use: not getattr(use.target.volatile, volatile),
        aim,
    )


def _can_seed(use: Use) -> bool:
    return not use.target.volatile.seeded and "grass" not in use.target.types


def _can_haunt(use: Use) -> bool:
    return use.target.status is Status.SLEEP and not use.target.volatile.nightmare


def _can_yawn(use: Use) -> bool:
    drowsy = use.target.volatile.yawn
    return not drowsy and statuses.can_inflict(use.battle, use.target, Status.SLEEP)


def _taunt(use: Use) -> None:
    _afflict(use, "taunt", use.battle.generator.between(*use.battle.mechanics.taunt_turns))


def _last_slot(use: Use, least_pp: int = 1) -> Slot | None:
    slot = use.target.slot_of(use.target.volatile.last_move)
    return slot if slot and slot.pp >= least_pp else None


def _disable(use: Use) -> None:
    use.target.volatile.disabled = use.target.volatile.last_move
    _afflict(use, "disable", use.battle.generator.between(2, 5))


def _can_encore(use: Use) -> bool:
    slot = _last_slot(use)
    return bool(slot and slot.move.effect not in _NOT_ENCORED and not use.target.volatile.encore)


def _encore(use: Use) -> None:
    use.target.volatile.encored = use.target.volatile.last_move
    _afflict(use, "encore", use.battle.generator.between(3, 6))


def _spite(use: Use) -> None:
    if slot := _last_slot(use):
        lost = min(slot.pp, use.battle.generator.between(2, 5))
        slot.pp -= lost
        use.battle.log("pp-lost", use.target, slot.move, lost)
        if not slot.pp:
            use.target.volatile.interrupt()


def _pain_split(use: Use) -> None:
    shared = (use.user.hp + use.target.hp) // 2
    for member in (use.user, use.target):
        if member.hp > shared:
            health.hurt(use.battle, member, member.hp - shared, use.move)
        elif member.hp < shared:
            use.battle.heal(member, shared - member.hp, use.move)


def _memento(use: Use) -> None:
    """Its user faints even when the drops are kept off."""
    if not (use.target.volatile.substitute or use.target.volatile.protected):
        stages.lower(use.battle, use.target, _MEMENTO_DROPS)
    health.sacrifice(use.battle, use.user, use.move)


def _can_force_out(use: Use) -> bool:
    anchored = use.target.volatile.rooted or use.target.ability_effect == "suction-cups"
    return not anchored and bool(use.battle.arena.wild or use.foe_side.bench())


def _force_out(use: Use) -> None:
    battle, target = use.battle, use.target
    own, other = use.user.pokemon.level, target.pokemon.level
    if own < other and battle.generator.below(256) * (own + other) // 256 + 1 <= other // 4:
        use.fail()
    elif battle.arena.wild:
        battle.log("blown-away", target)
        battle.outcome = Outcome.FLED
    else:
        battle.log("dragged-out", target)
        battle.queue.clear()  # what the foe had yet to do leaves with it
        switching.switch(battle, target.side, battle.generator.pick(use.foe_side.bench()).place)
        switching.announce(battle, [use.foe_side.active])


def _can_trick(use: Use) -> bool:
    user, target = use.user, use.target
    stuck = target.ability_effect == "sticky-hold" or user.knocked_off or target.knocked_off
    return not stuck and bool(user.item.slug or target.item.slug)


def _trick(use: Use) -> None:
    use.user.item, use.target.item = use.target.item, use.user.item
    for member in (use.user, use.target):
        member.volatile.choice_lock = None
        if member.item.slug:
            use.battle.log("item-gained", member, member.item)


def _can_copy_ability(use: Use) -> bool:
    return use.target.ability_effect not in ("", "wonder-guard")


def _role_play(use: Use) -> None:
    use.user.ability = use.target.ability
    use.battle.log("ability-gained", use.user, use.user.ability)


def _can_swap_abilities(use: Use) -> bool:
    effects = {use.user.ability_effect, use.target.ability_effect}
    return effects != {""} and "wonder-guard" not in effects


def _skill_swap(use: Use) -> None:
    use.user.ability, use.target.ability = use.target.ability, use.user.ability
    for member in (use.user, use.target):
        use.battle.log("ability-gained", member, member.ability)


def _psych_up(use: Use) -> None:
    use.user.volatile.stages = list(use.target.volatile.stages)
    use.battle.log("stages-copied", use.user)


STATUS_MOVES = {
    **{effect: _inflicts(status) for effect, status in STATUS_EFFECTS.items()},
    **{effect: _lowers(changes) for effect, changes in TARGET_DROPS.items()},
    "confuse": StatusMove(confuses, _can_confuse, Aim.BODY),
    "teeter-dance": StatusMove(confuses, _can_confuse, Aim.BODY),
    "swagger": _goads(ATK, 2),
    "flatter": _goads(SPA, 1),
    "attract": StatusMove(
        lambda use: statuses.infatuate(use.battle, use.target),
        lambda use: statuses.can_infatuate(use.target, use.user),
        Aim.MIND,
    ),
    "leech-seed": StatusMove(lambda use: _afflict(use, "seeded"), _can_seed, Aim.BODY),
    "nightmare": StatusMove(lambda use: _afflict(use, "nightmare"), _can_haunt, Aim.BODY),
    "yawn": StatusMove(lambda use: _afflict(use, "yawn", 2), _can_yawn, Aim.BODY),
    "lock-on": StatusMove(lambda use: _afflict(use, "locked_on", 2), aim=Aim.BODY),
    "prevent-escape": _afflicts("cornered", Aim.BODY),
    "foresight": _afflicts("identified", Aim.MIND),
    "torment": _afflicts("tormented", Aim.MIND),
    "taunt": StatusMove(_taunt, lambda use: not use.target.volatile.taunt, Aim.MIND),
    "disable": StatusMove(
        _disable, lambda use: _last_slot(use) and not use.target.volatile.disable, Aim.MIND
    ),
    "encore": StatusMove(_encore, _can_encore, Aim.MIND),
    "spite": StatusMove(_spite, lambda use: _last_slot(use, least_pp=2), Aim.FOE),
    "pain-split": StatusMove(_pain_split, aim=Aim.BODY),
    "memento": StatusMove(_memento, lambda use: _can_lower(use, _MEMENTO_DROPS)),
    "force-switch": StatusMove(_force_out, _can_force_out, Aim.FOE),
    "trick": StatusMove(_trick, _can_trick, Aim.BODY),
    "role-play": StatusMove(_role_play, _can_copy_ability, Aim.FOE),
    "skill-swap": StatusMove(_skill_swap, _can_swap_abilities, Aim.FOE),
    "psych-up": StatusMove(_psych_up),
}
