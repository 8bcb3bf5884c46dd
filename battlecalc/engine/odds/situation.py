"""What the knock-out odds are asked about: one attack of one fighter on another."""

from dataclasses import dataclass
from dataclasses import field as attribute
from typing import Self

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.target import Passives, passive_changes
from battlecalc.engine.odds.use import Use, use
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.rules import RuleSet


@dataclass(slots=True, eq=False)  # Only its cache changes, but a frozen one is slow to make.
class Situation:
    """All that the knock-out odds depend on."""

    rules: RuleSet
    field: Field
    user: Fighter
    target: Fighter
    attack: Attack
    use: Use  # The attack's first.
    _passives: Passives | None = attribute(default=None, init=False)

    @classmethod
    def of(
        cls, rules: RuleSet, field: Field, user: Fighter, target: Fighter, attack: Attack
    ) -> Self:
        return cls(rules, field, user, target, attack, use(rules, user, target, attack, field))

    def passives(self) -> Passives:
        """What the end of a turn does to the target."""
        if self._passives is None:
            weather = self.use.hit.strike.weather
            self._passives = passive_changes(self.rules, self.target, self.field, weather)
        return self._passives
