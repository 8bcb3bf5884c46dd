"""A Pokémon as it is built (`Pokemon`), and as it stands at one moment of a battle (`Fighter`)."""

from dataclasses import dataclass, field, replace
from typing import Any

from battlecalc.engine.conditions import NO_STAGES, Field, Stages, Status, Weather
from dex.mechanics.abilities import GUARDED_STAGES, WEATHER_CANCELLERS
from dex.mechanics.conditions import ATK, WEATHER_TYPES
from dex.mechanics.species import effect_for
from dex.records import (
    NEUTRAL_NATURE,
    NO_ABILITY,
    NO_ITEM,
    Ability,
    Gender,
    Item,
    Move,
    Nature,
    Species,
)
from dex.stats import MAX_IV, MAX_LEVEL, Stats

PERFECT_IVS = Stats.all(MAX_IV)
ZEROS = Stats.all(0)
MAX_FRIENDSHIP = 255
MAX_MOVES = 4
MAX_RIV = 9
MAX_NTV = 10
MAX_STAT = 999


@dataclass(frozen=True, slots=True)
class Pokemon:
    """A set: what a player brings to a battle."""

    species: Species
    level: int = MAX_LEVEL
    nature: Nature = NEUTRAL_NATURE
    ability: Ability = NO_ABILITY
    item: Item = NO_ITEM
    ivs: Stats = PERFECT_IVS
    evs: Stats = ZEROS
    moves: tuple[Move, ...] = ()
    gender: Gender | None = None  # None for the species' usual one
    friendship: int = MAX_FRIENDSHIP
    typed_stats: Stats = ZEROS  # read off the summary screen; 0 where it is to be computed
    rivs: Stats = Stats.all(MAX_RIV)  # noqa: RUF009 - immutable
    ntvs: Stats = Stats.all(MAX_NTV)  # noqa: RUF009 - immutable
    nickname: str = ""
    shiny: bool = False


@dataclass(frozen=True, slots=True)
class Fighter:
    """All that the formulas read about one side."""

    species: Species
    level: int
    types: tuple[str, ...]
    ability: Ability
    item: Item
    stats: Stats  # as on the summary screen
    hp: int
    ivs: Stats = PERFECT_IVS
    friendship: int = MAX_FRIENDSHIP
    status: Status | None = None
    toxic_count: int = 1
    stages: Stages = NO_STAGES
    reflect: bool = False
    light_screen: bool = False
    spikes: int = 0
    seeded: bool = False
    cursed: bool = False
    identified: bool = False
    helping_hand: bool = False
    charge: bool = False
    flash_fire: bool = False
    focus_energy: bool = False
    dire_hit: bool = False
    partner_plus_minus: bool = False
    badge_atk: bool = False
    badge_def: bool = False
    badge_special: bool = False
    badge_spe: bool = False
    is_player: bool = True  # Reloaded's difficulty treats the two sides differently
    # The ability's and the item's effects; empty where they do nothing for this species.
    ability_effect: str = field(init=False)
    item_effect: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "ability_effect", effect_for(self.ability, self.species))
        object.__setattr__(self, "item_effect", effect_for(self.item, self.species))

    @classmethod
    def of(cls, pokemon: Pokemon, stats: Stats, hp: int | None = None, **state: Any) -> "Fighter":
        """`pokemon` with these stats; by default at full HP and with no conditions."""
        return cls(
            pokemon.species,
            pokemon.level,
            pokemon.species.types,
            pokemon.ability,
            pokemon.item,
            stats,
            hp or stats.hp,
            pokemon.ivs,
            pokemon.friendship,
            **state,
        )


def active_weather(one: Fighter, other: Fighter, field: Field) -> Weather | None:
    """The weather, unless Air Lock or Cloud Nine cancels it."""
    if field.weather is None or one.ability_effect in WEATHER_CANCELLERS:
        return None
    return None if other.ability_effect in WEATHER_CANCELLERS else field.weather


def forecast_type(weather: Weather | None) -> str:
    return "normal" if weather is None or weather is Weather.SAND else WEATHER_TYPES[weather]


def facing(fighter: Fighter, foe: Fighter, field: Field) -> Fighter:
    """`fighter` with the type that Forecast gives it against this foe."""
    if fighter.ability_effect != "forecast":
        return fighter
    return replace(fighter, types=(forecast_type(active_weather(fighter, foe, field)),))


def white_herb_acts(fighter: Fighter) -> bool:
    return fighter.item_effect == "restore-stats" and min(fighter.stages) < 0


def after_white_herb(fighter: Fighter) -> Fighter:
    if not white_herb_acts(fighter):
        return fighter
    return replace(
        fighter, stages=Stages._make(max(0, each) for each in fighter.stages), item=NO_ITEM
    )


def intimidated(fighter: Fighter, max_stage: int) -> Fighter:
    if ATK in GUARDED_STAGES.get(fighter.ability_effect, ()):
        return fighter
    lowered = max(-max_stage, fighter.stages.atk - 1)
    return replace(fighter, stages=fighter.stages._replace(atk=lowered))
