"""The rule sets. `CARTRIDGE` is complete; the others replace only what their games replace."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from battlecalc.engine.conditions import Field, Weather
from battlecalc.engine.damage import aftermath, cartridge, limbo, reloaded
from battlecalc.engine.damage.hit import Formula
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.pokemon import ZEROS, Fighter, Pokemon
from battlecalc.engine.rules import accuracy, speed
from battlecalc.engine.rules.battle_mechanics import CARTRIDGE_MECHANICS, LIMBO_MECHANICS, Mechanics
from battlecalc.engine.rules.capture import Capture, Throw, cartridge_capture, limbo_capture
from battlecalc.engine.rules.flee import FleeAttempt, FleeResult, cartridge_flee, limbo_flee
from dex.mechanics.end_of_turn import CARTRIDGE_TURN_END, LIMBO_TURN_END, TurnEnd
from dex.records import Matchup
from dex.stats import Stats, all_stats


class Feature(Enum):
    """Something that only some of the rule sets have."""

    NATURES = auto()
    EVS = auto()
    RELOADED_IVS = auto()  # its IVs of 0 to 9, and its NTVs
    DIFFICULTY = auto()  # and the choice of Reloaded's beta
    BADGES = auto()
    DOUBLES = auto()
    SPEED_AND_AIM_STAGES = auto()  # of Speed, accuracy and evasion
    CRITICAL_BOOSTS = auto()  # Focus Energy and Dire Hit


@dataclass(frozen=True, slots=True, eq=False)
class RuleSet:
    slug: str
    name: str
    computed_stats: Callable[[Pokemon, Field], Stats]
    max_stage: int
    split_by_move: bool
    formula: Formula
    foresight_lifts: Callable[[Matchup], bool]
    hit_chance: Callable[[Fighter, Fighter, Strike], float]
    critical_chance: Callable[[Fighter, Fighter, Strike], float]
    crash_damage: Callable[[int, int, int], int]
    speed: Callable[[Fighter, Weather | None], int]
    turn_end: TurnEnd
    immunity_before_accuracy: bool
    ability_weather_turns: int  # 0 is for ever
    capture: Callable[[Throw], Capture]
    flee: Callable[[FleeAttempt], FleeResult]
    mechanics: Mechanics | None  # None where too little was published to play a whole battle
    ignores: frozenset[Feature]
    # Whether the amounts of items, abilities and weather are ours, for want of published ones.
    assumes_modifiers: bool

    def stats(self, pokemon: Pokemon, field: Field) -> Stats:
        """The summary screen's stats: those typed in, and the rest computed."""
        computed = self.computed_stats(pokemon, field)
        if pokemon.typed_stats == ZEROS:
            return computed
        return Stats._make(a or b for a, b in zip(pokemon.typed_stats, computed, strict=True))


def _cartridge_stats(pokemon: Pokemon, field: Field) -> Stats:
    return all_stats(
        pokemon.species.base_stats, pokemon.ivs, pokemon.evs, pokemon.level, pokemon.nature.percents
    )


CARTRIDGE = RuleSet(
    slug="cartridge",
    name="Cartridge",
    computed_stats=_cartridge_stats,
    max_stage=6,
    split_by_move=False,
    formula=Formula(cartridge.rolls, cartridge.both_rolls),
    foresight_lifts=lambda matchup: matchup.foresight_lifts,
    hit_chance=accuracy.cartridge_hit_chance,
    critical_chance=accuracy.critical_chance,
    crash_damage=aftermath.cartridge_crash,
    speed=speed.cartridge_speed,
    turn_end=CARTRIDGE_TURN_END,
    immunity_before_accuracy=False,
    ability_weather_turns=0,
    capture=cartridge_capture,
    flee=cartridge_flee,
    mechanics=CARTRIDGE_MECHANICS,
    ignores=frozenset({Feature.RELOADED_IVS, Feature.DIFFICULTY}),
    assumes_modifiers=False,
)

LIMBO = replace(
    CARTRIDGE,
    slug="limbo",
    name="Limbo",
    formula=Formula(limbo.rolls),
    foresight_lifts=lambda matchup: matchup.halves == 0,
    hit_chance=accuracy.limbo_hit_chance,
    critical_chance=accuracy.limbo_critical_chance,
    crash_damage=aftermath.limbo_crash,
    speed=speed.limbo_speed,
    turn_end=LIMBO_TURN_END,
    immunity_before_accuracy=True,
    ability_weather_turns=5,
    capture=limbo_capture,
    flee=limbo_flee,
    mechanics=LIMBO_MECHANICS,
    ignores=CARTRIDGE.ignores | {Feature.BADGES, Feature.DOUBLES},
)

RELOADED = replace(
    CARTRIDGE,
    slug="reloaded",
    name="Reloaded",
    computed_stats=reloaded.stats,
    max_stage=reloaded.MAX_RELOADED_STAGE,
    split_by_move=True,
    formula=Formula(reloaded.rolls),
    hit_chance=accuracy.reloaded_hit_chance,
    critical_chance=lambda user, target, strike: 0.0,
    speed=speed.reloaded_speed,
    mechanics=None,
    ignores=frozenset(
        {Feature.NATURES, Feature.EVS, Feature.SPEED_AND_AIM_STAGES, Feature.CRITICAL_BOOSTS}
    ),
    assumes_modifiers=True,
)

RULE_SETS = {rules.slug: rules for rules in (CARTRIDGE, LIMBO, RELOADED)}
