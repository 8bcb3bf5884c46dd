"""Raising and lowering stat stages."""

from battlecalc.engine.battle.state import Battle, Member
from battlecalc.engine.conditions import ACC, ATK, STAGE_KEYS, StageChanges

MAX_STAGE = 6


_ALL = frozenset(range(len(STAGE_KEYS)))
GUARDED_STAGES = {
    "clear-body": _ALL,
    "white-smoke": _ALL,
    "hyper-cutter": frozenset({ATK}),
    "keen-eye": frozenset({ACC}),
}


def has_room(member: Member, stage: int, amount: int) -> bool:
    return member.volatile.stages[stage] != (MAX_STAGE if amount > 0 else -MAX_STAGE)


def guard_of(battle: Battle, member: Member, stage: int) -> str | None:
    """What keeps the foe from lowering this stage, as an event's subject."""
    if battle.sides[member.side].mist:
        return "effect:mist"
    if stage in GUARDED_STAGES.get(member.ability_effect, ()):
        return f"ability:{member.ability.slug}"
    return None


def change(battle: Battle, member: Member, changes: StageChanges) -> None:
    """Changes that nothing prevents: a Pokémon's own, and any raise."""
    stages = member.volatile.stages
    for stage, amount in changes.items():
        before = stages[stage]
        stages[stage] = max(-MAX_STAGE, min(MAX_STAGE, before + amount))
        about = f"stat:{STAGE_KEYS[stage]}"
        if stages[stage] == before:
            battle.log("stage-limit", member, about)
        else:
            moved = abs(stages[stage] - before)
            battle.log("stage-up" if amount > 0 else "stage-down", member, about, moved)


def lower(battle: Battle, member: Member, changes: StageChanges) -> None:
    """Drops that come from the foe."""
    for stage, amount in changes.items():
        if guard := guard_of(battle, member, stage):
            battle.log("blocked", member, guard)
        else:
            change(battle, member, {stage: amount})
