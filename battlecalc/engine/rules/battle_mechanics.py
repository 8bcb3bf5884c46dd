"""Where the rule sets' battles differ, beyond their formulas."""

from dataclasses import dataclass, replace

Ratio = tuple[int, int]  # a numerator and a denominator
Span = tuple[int, int]  # the least and the most


@dataclass(frozen=True, slots=True, kw_only=True)
class Mechanics:
    switches_by_speed: bool  # otherwise side a switches first
    ends_turns_by_priority: bool  # and by Quick Claw; else by Speed alone
    plays_out_the_last_turn: bool  # Leech Seed, Future Sight and Perish Song can still force a tie
    trapped_flight_costs_a_turn: bool
    self_hit_type: str | None  # a confused Pokémon's, for the items that boost a type
    lock_on_finds_the_hidden: bool
    lock_on_is_used_up: bool
    fire_thaws: bool
    indirect_statuses_pierce: bool  # Static, Yawn and their like ignore Safeguard and a Substitute
    substitute_blocks_volatiles: bool  # Attract, Taunt and the others that go through on cartridge
    confusion_counter: Span  # one more than the turns spent confused
    confusion_proof: frozenset[str]
    taunt_turns: Span
    least_protect_chance: int  # 1 in this many
    cute_charm: Ratio
    shiny_odds: int


CARTRIDGE_MECHANICS = Mechanics(
    switches_by_speed=False,
    ends_turns_by_priority=True,
    plays_out_the_last_turn=True,
    trapped_flight_costs_a_turn=False,
    self_hit_type="normal",
    lock_on_finds_the_hidden=True,
    lock_on_is_used_up=False,
    fire_thaws=True,
    indirect_statuses_pierce=True,
    substitute_blocks_volatiles=False,
    confusion_counter=(2, 5),
    confusion_proof=frozenset({"own-tempo"}),
    taunt_turns=(2, 2),
    least_protect_chance=8,
    cute_charm=(1, 3),
    shiny_odds=8192,
)

LIMBO_MECHANICS = replace(
    CARTRIDGE_MECHANICS,
    switches_by_speed=True,
    ends_turns_by_priority=False,
    plays_out_the_last_turn=False,
    trapped_flight_costs_a_turn=True,
    self_hit_type=None,
    lock_on_finds_the_hidden=False,
    lock_on_is_used_up=True,
    fire_thaws=False,
    indirect_statuses_pierce=False,
    substitute_blocks_volatiles=True,
    confusion_counter=(3, 6),
    confusion_proof=frozenset({"own-tempo", "oblivious"}),
    taunt_turns=(2, 4),
    least_protect_chance=2**32,
    cute_charm=(3, 10),
    shiny_odds=350,
)
