"""Where the rule sets' battles differ, beyond their formulas."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto


class Step(IntEnum):
    """Something that happens to one Pokémon, or its side, at the end of a turn."""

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


# Steps that one Pokémon goes through together, the faster first, before the other begins them.
Round = tuple[Step, ...]
Chance = tuple[int, int]  # so many times in so many
Span = tuple[int, int]  # the least and the most


@dataclass(frozen=True, slots=True, kw_only=True)
class Mechanics:
    end_of_turn: tuple[Round, ...]
    after_replacements: tuple[Round, ...]  # once those who fell in `end_of_turn` are replaced
    switches_by_speed: bool
    immunity_before_accuracy: bool
    lock_on_finds_the_hidden: bool
    lock_on_is_used_up: bool
    fire_thaws: bool
    indirect_statuses_pierce: bool  # Static, Yawn and their like ignore Safeguard and a Substitute
    substitute_blocks_volatiles: bool  # Attract, Taunt and the others that go through on cartridge
    confusion_counter: Span  # one more than the turns spent confused
    confusion_proof: frozenset[str]
    taunt_turns: Span
    least_protect_chance: int  # 1 in this many
    shed_skin: Chance
    cute_charm: Chance
    ability_weather_turns: int  # 0 is for ever
    shiny_odds: int


CARTRIDGE_MECHANICS = Mechanics(
    end_of_turn=(
        (Step.SIDE_COUNTERS,),
        (Step.WISH,),
        (Step.WEATHER,),
        (
            Step.INGRAIN,
            Step.RAIN_DISH,
            Step.SPEED_BOOST,
            Step.SHED_SKIN,
            Step.ITEM,
            Step.LEECH_SEED,
            Step.STATUS,
            Step.NIGHTMARE,
            Step.CURSE,
            Step.BINDING,
            Step.COUNTERS,
            Step.YAWN,
        ),
    ),
    after_replacements=((Step.DELAYED_HIT,), (Step.PERISH_SONG,)),
    switches_by_speed=False,
    immunity_before_accuracy=False,
    lock_on_finds_the_hidden=True,
    lock_on_is_used_up=False,
    fire_thaws=True,
    indirect_statuses_pierce=True,
    substitute_blocks_volatiles=False,
    confusion_counter=(2, 5),
    confusion_proof=frozenset({"own-tempo"}),
    taunt_turns=(2, 2),
    least_protect_chance=8,
    shed_skin=(1, 3),
    cute_charm=(1, 3),
    ability_weather_turns=0,
    shiny_odds=8192,
)

LIMBO_MECHANICS = replace(
    CARTRIDGE_MECHANICS,
    end_of_turn=(
        (Step.SIDE_COUNTERS,),
        (
            Step.WEATHER,
            Step.RAIN_DISH,
            Step.ITEM,
            Step.INGRAIN,
            Step.WISH,
            Step.STATUS,
            Step.CURSE,
            Step.NIGHTMARE,
            Step.LEECH_SEED,
            Step.BINDING,
            Step.COUNTERS,
            Step.YAWN,
            Step.PERISH_SONG,
            Step.SHED_SKIN,
            Step.SPEED_BOOST,
        ),
    ),
    after_replacements=((Step.DELAYED_HIT,),),
    switches_by_speed=True,
    immunity_before_accuracy=True,
    lock_on_finds_the_hidden=False,
    lock_on_is_used_up=True,
    fire_thaws=False,
    indirect_statuses_pierce=False,
    substitute_blocks_volatiles=True,
    confusion_counter=(3, 6),
    confusion_proof=frozenset({"own-tempo", "oblivious"}),
    taunt_turns=(2, 4),
    least_protect_chance=2**32,
    shed_skin=(3, 10),
    cute_charm=(3, 10),
    ability_weather_turns=5,
    shiny_odds=350,
)
