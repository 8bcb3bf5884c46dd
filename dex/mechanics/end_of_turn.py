"""The end of a turn: its phases, their order in each rule set, and their damage or healing."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction
from functools import cached_property

from dex.mechanics.conditions import WEATHER_PROOF_TYPES, Status, Weather

MAX_TOXIC_COUNT = 15
SPIKES_DIVISORS = {1: 8, 2: 6, 3: 4}  # by layers; they are taken on entry


class Phase(IntEnum):
    """Something that happens to one Pokémon, or to its side, at the end of a turn."""

    SIDE_COUNTERS = auto()
    WISH = auto()
    WEATHER = auto()
    INGRAIN = auto()
    RAIN_DISH = auto()
    SPEED_BOOST = auto()
    SHED_SKIN = auto()
    ITEM = auto()
    LEECH_SEED = auto()
    STATUS = auto()
    NIGHTMARE = auto()
    CURSE = auto()
    BINDING = auto()
    COUNTERS = auto()
    YAWN = auto()
    DELAYED_HIT = auto()
    PERISH_SONG = auto()


# The divisor of maximum HP that a phase takes or gives.
DIVISORS: Mapping[Phase, int] = {
    Phase.WISH: 2,
    Phase.WEATHER: 16,
    Phase.INGRAIN: 16,
    Phase.RAIN_DISH: 16,
    Phase.ITEM: 16,  # Leftovers
    Phase.LEECH_SEED: 8,
    Phase.STATUS: 8,  # poison or a burn; toxic goes by sixteenths
    Phase.NIGHTMARE: 4,
    Phase.CURSE: 4,
    Phase.BINDING: 16,
}

# Phases that one Pokémon goes through together, before the next one begins them.
Round = tuple[Phase, ...]


def share(max_hp: int, divisor: int) -> int:
    return max_hp // divisor or 1


def hp_change(phase: Phase, max_hp: int) -> int:
    return max_hp // DIVISORS[phase] or 1


@dataclass(frozen=True, kw_only=True)
class TurnEnd:
    """One rule set's end of a turn."""

    rounds: tuple[Round, ...]
    late_rounds: tuple[Round, ...]  # once those who fell in `rounds` are replaced
    shed_skin: Fraction
    berries_act_at_once: bool  # as soon as their holder is hurt, and not in Phase.ITEM
    sand_proof_abilities: frozenset[str]
    air_lock_stops_damage: bool
    toxic_is_floored_once: bool

    @cached_property
    def phases(self) -> tuple[Phase, ...]:
        """In the order in which one Pokémon meets them."""
        return tuple(phase for phases in (*self.rounds, *self.late_rounds) for phase in phases)

    @cached_property
    def places(self) -> Mapping[Phase, tuple[int, int]]:
        """For each phase of `rounds`: its round, and its place in that round."""
        return {
            phase: (number, place)
            for number, phases in enumerate(self.rounds)
            for place, phase in enumerate(phases)
        }

    def weather_damage(
        self,
        weather: Weather | None,
        cancelled: bool,
        types: Collection[str],
        ability: str,
        max_hp: int,
    ) -> int:
        """`cancelled` is whether Air Lock or Cloud Nine is on the field."""
        if weather is None or weather not in WEATHER_PROOF_TYPES:
            return 0
        if cancelled and self.air_lock_stops_damage:
            return 0
        if weather is Weather.SAND and ability in self.sand_proof_abilities:
            return 0
        hurt = WEATHER_PROOF_TYPES[weather].isdisjoint(types)
        return hp_change(Phase.WEATHER, max_hp) if hurt else 0

    def status_damage(self, status: Status | None, max_hp: int, toxic_count: int) -> int:
        if status is Status.TOXIC and self.toxic_is_floored_once:
            return max_hp * toxic_count // 16 or 1
        if status is Status.TOXIC:
            return share(max_hp, 16) * toxic_count
        return hp_change(Phase.STATUS, max_hp) if status in (Status.POISON, Status.BURN) else 0


CARTRIDGE_TURN_END = TurnEnd(
    rounds=(
        (Phase.SIDE_COUNTERS,),
        (Phase.WISH,),
        (Phase.WEATHER,),
        (
            Phase.INGRAIN,
            Phase.RAIN_DISH,
            Phase.SPEED_BOOST,
            Phase.SHED_SKIN,
            Phase.ITEM,
            Phase.LEECH_SEED,
            Phase.STATUS,
            Phase.NIGHTMARE,
            Phase.CURSE,
            Phase.BINDING,
            Phase.COUNTERS,
            Phase.YAWN,
        ),
    ),
    late_rounds=((Phase.DELAYED_HIT,), (Phase.PERISH_SONG,)),
    shed_skin=Fraction(1, 3),
    berries_act_at_once=False,
    sand_proof_abilities=frozenset({"sand-veil"}),
    air_lock_stops_damage=True,
    toxic_is_floored_once=False,
)

LIMBO_TURN_END = TurnEnd(
    rounds=(
        (Phase.SIDE_COUNTERS,),
        (
            Phase.WEATHER,
            Phase.RAIN_DISH,
            Phase.ITEM,
            Phase.INGRAIN,
            Phase.WISH,
            Phase.STATUS,
            Phase.CURSE,
            Phase.NIGHTMARE,
            Phase.LEECH_SEED,
            Phase.BINDING,
            Phase.COUNTERS,
            Phase.YAWN,
            Phase.PERISH_SONG,
            Phase.SHED_SKIN,
            Phase.SPEED_BOOST,
        ),
    ),
    late_rounds=((Phase.DELAYED_HIT,),),
    shed_skin=Fraction(3, 10),
    berries_act_at_once=True,
    sand_proof_abilities=frozenset({"sand-veil", "sand-stream"}),
    air_lock_stops_damage=False,
    toxic_is_floored_once=True,
)
