"""The most that two foes can do to one Pokémon in one turn of a double battle."""

from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.analysis.duel import Moves
from battlecalc.engine.odds.exchange import Exchange
from dex.records import Move


class DoubleTarget(NamedTuple):
    moves: tuple[Move, ...]
    low: int
    high: int
    is_lethal: bool  # With Spikes and the end of the turn, and with no critical hit.
    critical_danger: bool


def double_target(one: Moves, other: Moves) -> DoubleTarget | None:
    """Takes each foe's moves against the same target. Returns None if neither can hurt it."""
    plans: list[tuple[tuple[Move, ...], list[Exchange]]] = [
        ((), [each for each in (_hardest(one), _hardest(other)) if each])
    ]
    for helper, striker in ((one, other), (other, one)):
        helping = [e.attack.move for e in helper.values() if e.attack.move.effect == "helping-hand"]
        if helping and (hit := _hardest(striker)):
            user = replace(hit.user, helping_hand=True)
            helped = Exchange.of(hit.rules, hit.field, user, hit.target, hit.attack)
            plans.append((tuple(helping[:1]), [helped]))
    support, hits = max(plans, key=lambda plan: _total(plan[1], 1))
    if not hits:
        return None
    # What the target has to lose, once Spikes and the end of the turn have taken theirs.
    margin = hits[0].hp_left() + hits[0].use.damage_range()[1]
    critical = sum(_max_critical_damage(moves) for moves in (one, other))
    critical = max(critical, _total(hits, 1, critical=True))
    high = _total(hits, 1)
    moves = (*support, *(each.attack.move for each in hits))
    return DoubleTarget(moves, _total(hits, 0), high, high >= margin, high < margin <= critical)


def _hardest(moves: Moves) -> Exchange | None:
    hardest = max(moves.values(), key=lambda each: each.use.damage_range()[1], default=None)
    return hardest if hardest and hardest.use.damage_range()[1] else None


def _max_critical_damage(moves: Moves) -> int:
    return max((each.use.damage_range(critical=True)[1] for each in moves.values()), default=0)


def _total(hits: list[Exchange], end: int, critical: bool = False) -> int:
    return sum(each.use.damage_range(critical)[end] for each in hits)
