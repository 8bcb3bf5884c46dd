"""One move of one fighter against another, with all that is asked about it."""

from dataclasses import dataclass

from battlecalc.engine.calculation import Calculation
from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hit import explain
from battlecalc.engine.damage.trace import Step
from battlecalc.engine.odds import knockout
from battlecalc.engine.odds.knockout import Verdict
from battlecalc.engine.odds.target import passive_changes
from battlecalc.engine.odds.uncounted import Uncounted, uncounted
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.residual import spikes_damage
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.strike import Attack
from battlecalc.engine.use import Use, use


@dataclass(frozen=True, slots=True)
class Exchange:
    rules: RuleSet
    field: Field
    user: Fighter
    target: Fighter
    attack: Attack
    use: Use

    @classmethod
    def of(
        cls, rules: RuleSet, field: Field, user: Fighter, target: Fighter, attack: Attack
    ) -> "Exchange":
        return cls(rules, field, user, target, attack, use(rules, user, target, attack, field))

    def steps(self, critical: bool = False) -> list[Step]:
        return explain(self.rules, self.user, self.target, self.use.hit, self.field, critical)

    def ko_chances(self, rolls_only: bool = False, turns: int = knockout.TURNS) -> list[float]:
        return knockout.ko_chances(
            self.rules,
            self.user,
            self.target,
            self.attack,
            self.field,
            rolls_only=rolls_only,
            first_use=self.use,
            turns=turns,
        )

    def odds_worth_telling(self) -> tuple[list[float], list[float]]:
        """By turn, on rolls and with everything, until there is little more to tell."""
        facts = (self.rules, self.user, self.target, self.attack, self.field)
        on_rolls: list[float] = []
        with_everything: list[float] = []
        for rolls, everything in zip(
            knockout.chances_by_turn(*facts, rolls_only=True, first_use=self.use),
            knockout.chances_by_turn(*facts, first_use=self.use),
            strict=True,
        ):
            on_rolls.append(rolls)
            with_everything.append(everything)
            if len(on_rolls) == knockout.TURNS or (rolls == 1 and everything > 0.99):
                break
        return on_rolls, with_everything

    def verdict(self) -> Verdict | None:
        return knockout.verdict(
            self.rules, self.user, self.target, self.attack, self.field, self.use
        )

    def uncounted(self, turns: int) -> Uncounted:
        """What the odds leave out that could change their figure for this turn."""
        return uncounted(
            self.rules, self.user, self.target, self.attack, self.field, self.use, turns
        )

    def turns_on_rolls(self) -> tuple[int, int] | None:
        return knockout.turns_on_rolls(self.rules, self.user, self.target, self.field, self.use)

    @property
    def critical_danger(self) -> bool:
        """Whether a critical hit can knock out, alone or with the end of that turn, where no
        normal one can."""
        if self.use.only_critical_knocks_out(self.target):
            return True
        passives = passive_changes(self.rules, self.target, self.field, self.use.hit.strike.weather)
        chip = sum([amount for _phase, amount in passives if amount > 0])
        hp = self.target.hp - spikes_damage(self.target)
        if not (chip and self.use.blows) or self.use.damage_range(critical=True)[1] + chip < hp:
            return False
        return (
            bool(self.ko_chances(turns=1)[0]) and not self.ko_chances(rolls_only=True, turns=1)[0]
        )


def exchanges(calculation: Calculation) -> tuple[dict[int, Exchange], dict[int, Exchange]]:
    """Each side's moves against the other, by slot from 1."""
    rules, field = calculation.rules, calculation.field
    a, b = calculation.fighters()

    def of(
        user: Fighter, target: Fighter, attacks: tuple[Attack | None, ...]
    ) -> dict[int, Exchange]:
        return {
            slot: Exchange.of(rules, field, user, target, attack)
            for slot, attack in enumerate(attacks, 1)
            if attack
        }

    return of(a, b, calculation.a.attacks), of(b, a, calculation.b.attacks)
