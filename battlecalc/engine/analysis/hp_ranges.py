"""A battle in which an HP is known only as a range: its cases, and what the computer may choose."""

from collections import defaultdict
from itertools import product
from math import prod

from battlecalc.engine.battle import doubts
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle, Doubt
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.cartridge.moves import Reasons
from battlecalc.engine.opponents.foresight import Intent


def cases(battle: Battle) -> list[tuple[float, Battle]]:
    """The ranges cut wherever the foe's possible choices change, each part with its share."""
    unsure = [each for each in doubts.on_the_field(battle) if each.gauge.name == "hp"]
    if not unsure:
        return [(1.0, battle)]
    found = []
    for parts in product(*[_parts(battle, each) for each in unsure]):
        case = battle.clone(battle.chance)
        doubts.take(case, parts)
        found.append((prod(map(_size, parts)) / prod(map(_size, unsure)), case))
    return found


def ends(battle: Battle, *members: Member) -> list[Battle]:
    """With the HP of each of those at either end of its range, in every combination."""
    gauges = [doubts.hp_gauge(member) for member in members]
    unsure = [each for each in battle.doubts if each.gauge in gauges]
    if not unsure:
        return [battle]
    found = []
    for hps in product(*[(each.least, each.most) for each in unsure]):
        found.append(battle.clone(battle.chance))
        for doubt, hp in zip(unsure, hps, strict=True):
            doubts.set_reading(found[-1], doubt.gauge, hp)
    return found


def intents(battle: Battle) -> list[Intent]:
    """As `foresight.intents`. A choice has no chance only if it has none at any HP."""
    found = cases(battle)
    return [_mean(battle, position, found) for position in foresight.computer_positions(battle)]


def intent(battle: Battle, position: int) -> Intent:
    return _mean(battle, position, cases(battle))


def _mean(battle: Battle, position: int, found: list[tuple[float, Battle]]) -> Intent:
    """Each choice has the reasons of the case that gives it the most chance."""
    by_case = [(share, foresight.intent(case, position)) for share, case in found]
    chances: dict[Choice, float] = defaultdict(float)
    reasons: Reasons = {}
    for share, each in by_case:
        for choice, chance in each.chances.items():
            chances[choice] += share * chance
    for choice in dict.fromkeys(choice for _share, each in by_case for choice in each.reasons):
        explaining = [pair for pair in by_case if choice in pair[1].reasons]
        _share, best = max(explaining, key=lambda pair: pair[0] * pair[1].chances.get(choice, 0))
        reasons[choice] = best.reasons[choice]
    return Intent(battle.battlers[position], dict(chances), reasons)


def _size(doubt: Doubt) -> int:
    return doubt.most - doubt.least + 1


def _parts(battle: Battle, doubt: Doubt) -> list[Doubt]:
    """By bisection: a trainer's rules are thresholds, so what holds at two HP holds between."""
    gauge, least, most = doubt
    trial = battle.clone(battle.chance)

    def replies_at(hp: int) -> set[tuple[Choice, ...]]:
        doubts.set_reading(trial, gauge, hp)
        return {tuple(reply.values()) for reply, _chance in foresight.replies(trial)}

    parts, at_most = [], replies_at(most)
    while (at_least := replies_at(least)) != at_most:
        same, other = least, most
        while other - same > 1:
            middle = (same + other) // 2
            same, other = (middle, other) if replies_at(middle) == at_least else (same, middle)
        parts.append(Doubt(gauge, least, same))
        least = other
    return [*parts, Doubt(gauge, least, most)]
