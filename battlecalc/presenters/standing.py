"""How a side stands now, in words and numbers, for the page and the API alike."""

from dataclasses import dataclass

from battlecalc import labels
from battlecalc.engine.analysis.simulate import ratings, team_hp
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.conditions import STAGE_KEYS, Status
from battlecalc.presenters.narration import STAGE_NAMES, Narrator
from dex.translation import gettext as _

# For each field of `Volatile`, the effect of the move whose name labels it.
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
_SIDE_COUNTERS = ("reflect", "light_screen", "mist", "safeguard", "spikes")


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
    active: int  # from 1: who is in the first position, whose stages and conditions these are
    out: list[int]  # the same for each of its positions
    team: list[MemberStanding]
    stages: dict[str, int]
    conditions: list[str]
    idle: bool  # it will lose this turn to Truant, or to recharging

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
    first = battle.battlers[number]
    conditions = conditions_of(first, narrator) + side_conditions(battle, number, narrator)
    stages = dict(zip(STAGE_KEYS, first.volatile.stages, strict=True))
    left, most = team_hp(battle, number)
    out = [member.place + 1 for member in battle.battlers[number::2]]
    return Standing(
        left, most, ratings(battle)[number], out[0], out, team, stages, conditions, is_idle(first)
    )


def is_idle(member: Member) -> bool:
    volatile = member.volatile
    return volatile.recharging > 0 or (volatile.loafing and member.ability_effect == "truant")


def side_conditions(battle: Battle, number: int, narrator: Narrator) -> list[str]:
    """Each with the turns that it has left, or Spikes with its layers."""
    counts = [(counter, getattr(battle.sides[number], counter)) for counter in _SIDE_COUNTERS]
    counts += [("wish", position.wish) for position in battle.positions[number::2]]
    return [
        f"{narrator.subject('effect:' + counter.replace('_', '-'))} ({count})"
        for counter, count in counts
        if count
    ]


def conditions_of(member: Member, narrator: Narrator) -> list[str]:
    volatile = member.volatile
    stages = zip(STAGE_NAMES.values(), volatile.stages, strict=True)
    moves = (volatile.binding_move, volatile.locked)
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
