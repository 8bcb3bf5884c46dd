"""Who moves first between two fighters."""

from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Fighter, active_weather
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.rules.speed import Mover, chance_to_move_first, quick_claw_chance


class SpeedOrder(NamedTuple):
    one: Mover
    other: Mover

    def first_chance(self, priority: int = 0, others_priority: int = 0) -> float:
        """The chance that `one` moves before `other`."""
        if priority != others_priority:
            return float(priority > others_priority)
        return chance_to_move_first(self.one, self.other)

    def reversed(self) -> "SpeedOrder":
        return SpeedOrder(self.other, self.one)


def speed_order(rules: RuleSet, one: Fighter, other: Fighter, field: Field) -> SpeedOrder:
    weather = active_weather(one, other, field)
    if not field.catalog.tuning.badge_boosts:
        one, other = replace(one, badge_spe=False), replace(other, badge_spe=False)
    return SpeedOrder(
        Mover(rules.speed(one, weather), quick_claw_chance(one)),
        Mover(rules.speed(other, weather), quick_claw_chance(other)),
    )
