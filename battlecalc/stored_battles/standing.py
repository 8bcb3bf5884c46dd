"""How a side stands now, in words and numbers, for the page and the API alike."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from battlecalc import labels
from battlecalc.engine.battle.state import Battle, Member
from battlecalc.engine.conditions import STAGE_KEYS, Status
from battlecalc.engine.planning.simulate import rating, team_hp
from battlecalc.stored_battles.words import STAGE_NAMES, Narrator

# By field, the effect that names it. Hidden counters, such as Encore's, are not given away.
_VOLATILES = {
    "substitute": "substitute",
    "seeded": "leech-seed",
    "cursed": "curse",
    "nightmare": "nightmare",
    "identified": "foresight",
    "cornered": "prevent-escape",
    "tormented": "torment",
    "locked_on": "lock-on",
    "taunt": "taunt",
    "yawn": "yawn",
    "perish": "perish-song",
    "disable": "disable",
    "encore": "encore",
    "infatuated": "attract",
    "focus_energy": "focus-energy",
    "rooted": "ingrain",
    "charge": "charge",
    "stockpile": "stockpile",
    "destiny_bond": "destiny-bond",
    "imprisoning": "imprison",
}
_SIDE_COUNTERS = ("reflect", "light_screen", "mist", "safeguard", "spikes", "wish")


@dataclass
class MemberStanding:
    species: str
    name: str
    level: int
    hp: int
    max_hp: int
    status: Status | None
    pp: list[int]

    @property
    def share(self) -> float:
        return self.hp / self.max_hp

    @property
    def tone(self) -> str:
        return "good" if self.share > 0.5 else "warn" if self.share > 0.2 else "bad"

    @property
    def status_name(self) -> str:
        return str(labels.STATUSES[self.status]) if self.status and self.hp else ""


@dataclass
class Standing:
    hp: int  # of the whole team
    max_hp: int
    rating: int
    active: int  # from 1
    team: list[MemberStanding]
    stages: dict[str, int]
    conditions: list[str]

    @property
    def share(self) -> float:
        return self.hp / self.max_hp


def standing(battle: Battle, number: int) -> Standing:
    side, narrator = battle.sides[number], Narrator(battle)
    team = [
        MemberStanding(
            member.own.species.slug,
            name,
            member.own.level,
            member.hp,
            member.max_hp,
            member.status,
            [slot.pp for slot in member.lasting_slots()],
        )
        for member, name in zip(side.team, narrator.names[number], strict=True)
    ]
    conditions = _conditions(side.active, narrator) + [
        f"{narrator.subject('effect:' + counter.replace('_', '-'))} ({count})"
        for counter in _SIDE_COUNTERS
        if (count := getattr(side, counter))
    ]
    stages = dict(zip(STAGE_KEYS, side.active.volatile.stages, strict=True))
    left, most = team_hp(battle, number)
    return Standing(left, most, rating(battle, number), side.place + 1, team, stages, conditions)


def _conditions(member: Member, narrator: Narrator) -> list[str]:
    volatile = member.volatile
    stages = zip(STAGE_NAMES.values(), volatile.stages, strict=True)
    moves = (volatile.bound_by, volatile.locked)
    return [
        *(f"{name} {stage:+}".replace("-", "−") for name, stage in stages if stage),
        *([_("Confused")] if volatile.confusion else []),
        *(narrator.subject(f"move:{move.slug}") for move in moves if move),
        *(
            narrator.subject(f"effect:{v}")
            for key, v in _VOLATILES.items()
            if getattr(volatile, key)
        ),
    ]
