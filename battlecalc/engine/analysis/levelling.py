"""How far each of side a's Pokémon can level in the rest of a battle."""

from typing import NamedTuple

from battlecalc.engine.battle import experience
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle


class Levelling(NamedTuple):
    """For a Pokémon that beats every foe by itself, in their team's order. Sharing earns less."""

    member: Member
    first_after: Member  # the foe whose knock-out brings its first level
    last_level: int


def levellings(battle: Battle) -> list[Levelling]:
    """Of those that can gain a level."""
    if not battle.arena.experience or battle.outcome:
        return []
    found = (_levelling(battle, member) for member in battle.sides[0].own_team if member.hp)
    return [each for each in found if each]


def _levelling(battle: Battle, member: Member) -> Levelling | None:
    trial = battle.clone(battle.chance)
    grower, first_after = trial.sides[0].team[member.place], None
    for foe in battle.sides[1].team:
        if foe.hp:
            experience.share_out(trial, foe.own, faced_by=1 << member.place)
            if first_after is None and grower.own.level > member.own.level:
                first_after = foe
    return Levelling(member, first_after, grower.own.level) if first_after else None
