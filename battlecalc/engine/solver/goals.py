"""What a player asks of a Pokémon, and how well a given build does it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice

from battlecalc.engine.analysis.speed_order import speed_order
from battlecalc.engine.calculation import Calculation
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.odds.knockout import chances_by_turn
from battlecalc.engine.odds.situation import Situation
from battlecalc.engine.odds.uncounted import Uncounted
from battlecalc.engine.odds.use import Use, use
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.items import berry_healing
from dex.records import NO_ITEM
from dex.stats import Stat

_ROUNDING = 1e-12  # of a sum of floats; never enough to pass for certainty


class GoalKind(StrEnum):
    SURVIVE = "survive"
    KNOCK_OUT = "knock-out"
    OUTSPEED = "outspeed"


class Berry(StrEnum):
    """How to count the target's healing berry. The truth lies between the last two."""

    AS_IT_ACTS = "as-it-acts"
    NOT_AT_ALL = "not-at-all"
    AS_EXTRA_HP = "as-extra-hp"


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    kind: GoalKind
    calculation: Calculation  # side a is the Pokémon being built, and side b this goal's foe
    attack: Attack | None = None  # the foe's to survive, or one's own to knock out with
    turns: int = 1
    chance: float = 1.0
    rolls_only: bool = True

    def roles(self, own: Fighter, foe: Fighter) -> tuple[Fighter, Fighter]:
        """The attacker and the target."""
        return (foe, own) if self.kind is GoalKind.SURVIVE else (own, foe)

    def first_use(self, own: Fighter, foe: Fighter) -> Use:
        assert self.attack
        return use(
            self.calculation.rules, *self.roles(own, foe), self.attack, self.calculation.field
        )

    def stat(self) -> Stat:
        """The stat that it depends on, besides HP."""
        if self.kind is GoalKind.OUTSPEED:
            return Stat.SPE
        physical = self.first_use(*self.calculation.fighters()).hit.strike.physical
        if self.kind is GoalKind.SURVIVE:
            return Stat.DEF if physical else Stat.SPD
        return Stat.ATK if physical else Stat.SPA

    def has_berry(self) -> bool:
        target = self.roles(*self.calculation.fighters())[1]
        return bool(self.attack and berry_healing(target.item_effect, target.item, target.stats.hp))

    def work(self) -> int:
        """About how many hits one check of it goes through."""
        if not self.attack:
            return 0
        blows = len(self.first_use(*self.calculation.fighters()).blows) or 1
        return self.turns * blows * (3 if self.has_berry() else 1)

    def score(self, own: Fighter, foe: Fighter, berry: Berry = Berry.AS_IT_ACTS) -> float:
        """The chance of success; for outspeeding, the lead in effective Speed."""
        rules, field = self.calculation.rules, self.calculation.field
        if not self.attack:
            order = speed_order(rules, own, foe, field)
            return order.one.speed - order.other.speed
        user, target = self.roles(own, foe)
        reserve = 0
        if berry is Berry.AS_EXTRA_HP:
            reserve = berry_healing(target.item_effect, target.item, target.stats.hp)
        if berry is not Berry.AS_IT_ACTS:
            target = replace(target, item=NO_ITEM)
        case = Situation.of(rules, field, user, target, self.attack)
        chances = chances_by_turn(case, self.rolls_only, reserve)
        down = next(islice(chances, self.turns - 1, None))
        if self.kind is GoalKind.KNOCK_OUT:
            return down
        return min(1 - down, 1 - 2**-53) if down else 1.0

    def is_met_by(self, score: float) -> bool:
        if self.kind is GoalKind.OUTSPEED:
            return score > 0
        return score == 1 if self.chance == 1 else score >= self.chance - _ROUNDING and score > 0

    def score_of(self, calculation: Calculation) -> float:
        return self.score(*calculation.fighters())

    def uncounted(self, calculation: Calculation) -> Uncounted:
        """What its score leaves out."""
        if not self.attack:
            return Uncounted()
        user, target = self.roles(*calculation.fighters())
        exchange = Exchange.of(calculation.rules, calculation.field, user, target, self.attack)
        return exchange.uncounted(self.turns)
