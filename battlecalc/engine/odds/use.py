"""One whole use of a move: every hit that it may make, and the chances between them."""

from itertools import pairwise

from msgspec import Struct, structs

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hit import Hit, hit
from battlecalc.engine.damage.residual import spikes_damage
from battlecalc.engine.damage.special import psywave_damages
from battlecalc.engine.damage.steps import always
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.rules import RuleSet
from dex.mechanics.attacks import PRESENT_HEALS, traits_of
from dex.mechanics.conditions import Weights


class Blow(Struct, frozen=True, gc=False):
    """One of a move's hits, which may have several possible powers."""

    outcomes: tuple[tuple[float, Hit], ...]  # each with its chance
    follows: float = 1.0  # the chance that it comes, given the blow before
    can_miss: bool = False  # `follows` is an accuracy check


class Use(Struct, frozen=True, gc=False):
    hit: Hit  # the first hit, or the likeliest
    hit_chance: float
    blows: tuple[Blow, ...]  # none if it does no damage
    heal_chance: float = 0.0
    # The least and the most that all its hits deal together, when none misses.
    usual_range: tuple[int, int] = (0, 0)
    critical_range: tuple[int, int] = (0, 0)

    def damage_range(self, critical: bool = False) -> tuple[int, int]:
        return self.critical_range if critical else self.usual_range

    def only_critical_knocks_out(self, target: Fighter) -> bool:
        hp = target.hp - spikes_damage(target)
        reaches = self.usual_range[1] < hp <= self.critical_range[1]
        return reaches and not traits_of(self.hit.strike.move.effect).spares


def use(rules: RuleSet, user: Fighter, target: Fighter, attack: Attack, field: Field) -> Use:
    first = hit(rules, user, target, attack, field)
    hit_chance = rules.hit_chance(user, target, first.strike)
    if first.block or not first.strike.power:
        return Use(first, hit_chance, ())

    def counted(n: int) -> Hit:
        return hit(rules, user, target, attack._replace(n=n), field)

    effect = first.strike.move.effect
    traits = traits_of(effect)
    plain = Blow(((1.0, first),))
    blows: tuple[Blow, ...]
    heal_chance = 0.0
    if traits.checks_each_hit:
        later = (counted(n) for n in range(2, max(traits.hits) + 1))
        blows = (plain, *(Blow(((1.0, each),), hit_chance, can_miss=True) for each in later))
    elif attack.n and effect in ("hit-2-to-5", "beat-up"):
        blows = (plain,) * attack.n
    elif 1 not in traits.hits:
        blows = tuple(Blow(plain.outcomes, follows) for follows in _chances_to_follow(traits.hits))
    elif traits.draws and attack.n is None:
        total = sum(traits.draws.values())
        chances = {n: weight / total for n, weight in traits.draws.items()}
        heal_chance = chances.pop(PRESENT_HEALS, 0.0)
        blows = (Blow(tuple((chance, counted(n)) for n, chance in chances.items())),)
    elif effect == "psywave":
        rolls = [always(damage) for damage in psywave_damages(user.level)]
        hits = [structs.replace(first, rolls=each, critical_rolls=each) for each in rolls]
        blows = (Blow(tuple((1 / len(hits), each) for each in hits)),)
    else:
        usual, critical = first.rolls, first.critical_rolls
        ranges = (usual[0], usual[-1]), (critical[0], critical[-1])
        return Use(first, hit_chance, (plain,), 0.0, *ranges)
    return Use(first, hit_chance, blows, heal_chance, *_ranges(blows))


def _ranges(blows: tuple[Blow, ...]) -> tuple[tuple[int, int], tuple[int, int]]:
    """The usual and the critical range. Only the hits that are sure to follow add to the least."""
    low = high = critical_low = critical_high = 0
    is_sure = True
    for blow in blows:
        weakest, strongest = blow.outcomes[0][1], blow.outcomes[-1][1]
        is_sure = is_sure and (blow.follows == 1 or blow.can_miss)
        if is_sure:
            low += weakest.rolls[0]
            critical_low += weakest.critical_rolls[0]
        high += strongest.rolls[-1]
        critical_high += strongest.critical_rolls[-1]
    return (low, high), (critical_low, critical_high)


def _chances_to_follow(hits: Weights) -> list[float]:
    """For each hit, the chance that it comes once the one before it has."""
    at_least = [
        sum(weight for count, weight in hits.items() if count >= place)
        for place in range(max(hits) + 1)
    ]
    return [this / before for before, this in pairwise(at_least)]
