"""Raising and lowering stat stages."""

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from dex.mechanics.abilities import GUARDED_STAGES
from dex.mechanics.conditions import STAGE_KEYS, StageChanges

MAX_STAGE = 6
_SUBJECTS = [f"stat:{key}" for key in STAGE_KEYS]


def has_room(member: Member, stage: int, amount: int) -> bool:
    return member.volatile.stages[stage] != (MAX_STAGE if amount > 0 else -MAX_STAGE)


def total_boosts(member: Member) -> int:
    """The sum of its stages that are above 0."""
    stages = member.volatile.stages
    return sum([stage for stage in stages if stage > 0]) if any(stages) else 0


def is_guarded(battle: Battle, member: Member, stage: int) -> bool:
    """Whether Mist or its ability keeps others from lowering this stage."""
    return battle.sides[member.side].mist > 0 or guards_itself(member, stage)


def guards_itself(member: Member, stage: int) -> bool:
    return stage in GUARDED_STAGES.get(member.ability_effect, ())


def change(battle: Battle, member: Member, changes: StageChanges) -> None:
    """Changes that nothing prevents: a Pokémon's own, and any raise."""
    stages = member.volatile.stages
    for stage, amount in changes.items():
        before = stages[stage]
        stages[stage] = max(-MAX_STAGE, min(MAX_STAGE, before + amount))
        if moved := abs(stages[stage] - before):
            battle.log("stage-up" if amount > 0 else "stage-down", member, _SUBJECTS[stage], moved)
        else:
            battle.log("stage-limit", member, _SUBJECTS[stage])


def lower(battle: Battle, member: Member, changes: StageChanges, *, quietly: bool = False) -> None:
    """Drops caused by another. With `quietly`, a blocking ability is not revealed to the AI."""
    for stage, amount in changes.items():
        if battle.sides[member.side].mist:
            battle.log("blocked", member, "effect:mist")
        elif not guards_itself(member, stage):
            change(battle, member, {stage: amount})
            battle.awaits_first_drop = battle.awaits_first_drop and member.side == 0
        elif quietly:
            battle.log("blocked", member, member.ability)
        else:
            battle.show_ability("blocked", member)
