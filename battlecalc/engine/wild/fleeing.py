"""Trying to flee again and again, from a foe whose Speed may be hidden."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from battlecalc.engine.rules import RuleSet
from battlecalc.engine.rules.flee import FleeAttempt, FleeResult
from dex.catalog import Catalog
from dex.mechanics.abilities import traps
from dex.mechanics.species import effect_for
from dex.records import Species

MOST_ATTEMPTS = 10


@dataclass(frozen=True, slots=True)
class Attempt:
    number: int  # from 1, counting the earlier ones
    chance: float  # given that the attempts before it in this list failed
    total: float  # of having got away by this one


def trap_chance(foe: Species, own_types: Collection[str], catalog: Catalog) -> float:
    """The chance that the foe's ability traps me. Its two abilities are equally likely."""
    effects = [effect_for(catalog.abilities[slug], foe) for slug in foe.abilities]
    return sum(traps(effect, own_types, "") for effect in effects) / max(1, len(effects))


def attempts(
    rules: RuleSet, attempt: FleeAttempt, foe_speeds: Mapping[int, float], trapped: float = 0.0
) -> list[Attempt]:
    """Each attempt until getting away is sure. `trapped` is the chance that the foe traps me.

    A failure makes a fast foe, or one that traps, likelier.
    """
    stuck = _grouped_by_odds(rules, attempt, foe_speeds, trapped)
    found: list[Attempt] = []
    whole = sum(stuck.values())
    while stuck and len(found) < MOST_ATTEMPTS:
        earlier, before = attempt.attempts + len(found), sum(stuck.values())
        stuck = {
            case: left * (1 - chance)
            for case, left in stuck.items()
            if (chance := rules.flee(replace(case, attempts=earlier)).chance) < 1
        }
        after = sum(stuck.values())
        found.append(Attempt(earlier + 1, 1 - after / before, 1 - after / whole))
    return found


def _grouped_by_odds(
    rules: RuleSet, attempt: FleeAttempt, foe_speeds: Mapping[int, float], trapped: float
) -> dict[FleeAttempt, float]:
    """One attempt for each group that has the same odds, with the group's chance."""
    cases = [(replace(attempt, trapped=True), trapped)] if trapped else []
    stand_ins: dict[FleeResult, FleeAttempt] = {}
    chances: dict[FleeAttempt, float] = defaultdict(float)
    for case, share in (*cases, (attempt, 1 - trapped)):
        for speed, chance in foe_speeds.items() if share else ():
            exact = replace(case, foe_speed=speed)
            chances[stand_ins.setdefault(rules.flee(exact), exact)] += share * chance
    return chances


def sure_speed(rules: RuleSet, foe_speed: int) -> int:
    """The least Speed that needs no roll."""
    tie = rules.flee(FleeAttempt(speed=foe_speed, foe_speed=foe_speed))
    return foe_speed if tie.chance == 1 else foe_speed + 1
