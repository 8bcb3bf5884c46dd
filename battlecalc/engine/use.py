"""One whole use of a move: every hit that it may make, and the chances between them."""

from typing import NamedTuple

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hit import Hit, hit
from battlecalc.engine.damage.special import psywave_damages
from battlecalc.engine.damage.steps import always
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.residual import spikes_damage
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.strike import Attack

# The chance of each count, for a move whose power is drawn. What Present lacks of 1 is its healing.
COUNT_CHANCES = {
    "magnitude": {4: 0.05, 5: 0.1, 6: 0.2, 7: 0.3, 8: 0.2, 9: 0.1, 10: 0.05},
    "present": {40: 102 / 256, 80: 76 / 256, 120: 26 / 256},
}
# The chance that each hit follows the one before: 2, 3, 4 or 5 in all come 3, 3, 1, 1 times in 8.
_TWO_TO_FIVE = (1.0, 1.0, 5 / 8, 2 / 5, 1 / 2)
_TWICE = frozenset({"hit-twice", "hit-twice-poison"})


class Blow(NamedTuple):
    outcomes: tuple[tuple[float, Hit], ...]  # each with its chance
    follows: float = 1.0  # the chance that it comes, given the blow before
    can_miss: bool = False  # `follows` is an accuracy check


class Use(NamedTuple):
    hit: Hit  # the first hit, or the likeliest
    hit_chance: float
    blows: tuple[Blow, ...]  # none if it does no damage
    heal_chance: float = 0.0

    def damage_range(self, critical: bool = False) -> tuple[int, int]:
        """The least and the most that all its hits deal together, when none misses."""
        low = high = 0
        certain = True
        for blow in self.blows:
            first, last = blow.outcomes[0][1], blow.outcomes[-1][1]
            certain = certain and (blow.follows == 1 or blow.can_miss)
            low += (first.critical_rolls if critical else first.rolls)[0] * certain
            high += (last.critical_rolls if critical else last.rolls)[-1]
        return low, high

    def only_critical_knocks_out(self, target: Fighter) -> bool:
        if self.hit.strike.move.effect == "false-swipe":
            return False
        hp = target.hp - spikes_damage(target)
        return self.damage_range()[1] < hp <= self.damage_range(critical=True)[1]


def use(rules: RuleSet, user: Fighter, target: Fighter, attack: Attack, field: Field) -> Use:
    first = hit(rules, user, target, attack, field)
    hit_chance = rules.hit_chance(user, target, first.strike)
    if first.block or not first.strike.power:
        return Use(first, hit_chance, ())

    def counted(n: int) -> Hit:
        return hit(rules, user, target, attack._replace(n=n), field)

    effect = first.strike.move.effect
    plain = Blow(((1.0, first),))
    blows: tuple[Blow, ...] = (plain,)
    heal_chance = 0.0
    if effect in _TWICE:
        blows = (plain, plain)
    elif effect == "hit-2-to-5" and attack.n is None:
        blows = tuple(Blow(plain.outcomes, follows) for follows in _TWO_TO_FIVE)
    elif effect in ("hit-2-to-5", "beat-up"):
        blows = (plain,) * (attack.n or 1)
    elif effect == "triple-kick":
        blows = (plain, *(Blow(((1.0, counted(n)),), hit_chance, can_miss=True) for n in (2, 3)))
    elif effect in COUNT_CHANCES and attack.n is None:
        chances = COUNT_CHANCES[effect]
        blows = (Blow(tuple((chance, counted(n)) for n, chance in chances.items())),)
        heal_chance = round(1 - sum(chances.values()), 12)
    elif effect == "psywave":
        rolls = [always(damage) for damage in psywave_damages(user.level)]
        hits = [first._replace(rolls=each, critical_rolls=each) for each in rolls]
        blows = (Blow(tuple((1 / len(hits), each) for each in hits)),)
    return Use(first, hit_chance, blows, heal_chance)
