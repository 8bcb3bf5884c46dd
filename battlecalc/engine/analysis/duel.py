"""A match-up at a glance: the best move each way, and who is faster."""

from typing import NamedTuple

from battlecalc.engine.analysis.speed_order import SpeedOrder, speed_order
from battlecalc.engine.calculation import Calculation
from battlecalc.engine.odds.exchange import Exchange, exchanges
from battlecalc.engine.odds.knockout import Verdict
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES, ONCE_ONLY, SELF_FAINTING, traits_of
from dex.records import Move

# Their damage shrinks with the target's HP, so repeating them wins nothing.
_NEVER_FINISH = frozenset({"endeavor", "halve-hp"})
_FAILS_IF_HIT = "focus-punch"

Moves = dict[int, Exchange]  # By slot, from 1.


class MoveSummary(NamedTuple):
    slot: int
    exchange: Exchange
    verdict: Verdict | None
    critical_danger: bool  # No move knocks out in one use, but one does with a critical hit.

    @property
    def is_lethal(self) -> bool:
        return bool(self.verdict and self.verdict.turn <= self.exchange.turns_for_one_use)


class Duel(NamedTuple):
    calculation: Calculation
    own_moves: Moves
    foes_moves: Moves
    dealt: MoveSummary | None  # None if no move does damage.
    taken: MoveSummary | None
    order: SpeedOrder
    first_chance: float  # Side a's, when both use those moves.
    # The next two are dangers that `taken` does not show.
    quick_kill: Move | None  # Another move that goes first and can knock out.
    retaliation: Move | None  # Counter and its like, whose damage is not known beforehand.

    @property
    def speeds(self) -> tuple[int, int]:
        return self.order.one.speed, self.order.other.speed


def best_slot(moves: Moves) -> int | None:
    """The move to use: one that can knock out at once, or else the most damage a turn."""
    ranks = {slot: (_dependability(moves[slot]), _rank(moves[slot])) for slot in _damaging(moves)}
    return max(ranks, key=ranks.__getitem__, default=None)


def feared_slot(moves: Moves) -> int | None:
    """The move to fear: the surest to knock out in one use, even if it takes two turns to land."""
    damaging = _damaging(moves)
    lethal = [slot for slot in damaging if moves[slot].is_lethal]
    if not lethal:
        return max(damaging, key=lambda slot: _rank(moves[slot])[2:], default=None)
    return max(lethal, key=lambda slot: (_mean_damage(moves[slot]), _rank(moves[slot])))


def best_move(moves: Moves) -> MoveSummary | None:
    return _summary(moves, best_slot(moves))


def feared_move(moves: Moves) -> MoveSummary | None:
    return _summary(moves, feared_slot(moves))


def duel(calculation: Calculation) -> Duel:
    own, foes = exchanges(calculation)
    dealt, taken = best_move(own), feared_move(foes)
    order = speed_order(calculation.rules, *calculation.fighters(), calculation.field)
    priority, foes_priority = (
        priority_of(each.exchange if each else None) for each in (dealt, taken)
    )
    quick_kills = (
        each.attack.move
        for each in foes.values()
        if each.attack.move.priority > max(priority, foes_priority)
        and each.use.critical_range[1] >= each.target.hp
    )
    retaliations = (
        each.attack.move
        for each in foes.values()
        if each.attack.move.effect in DAMAGE_TAKEN_MOVES and not each.use.hit.block
    )
    return Duel(
        calculation,
        own,
        foes,
        dealt,
        taken,
        order,
        order.first_chance(priority, foes_priority),
        next(quick_kills, None),
        next(retaliations, None),
    )


def _damaging(moves: Moves) -> list[int]:
    return [slot for slot, each in moves.items() if each.use.usual_range[1]]


def _summary(moves: Moves, slot: int | None) -> MoveSummary | None:
    if slot is None:
        return None
    summary = MoveSummary(slot, moves[slot], moves[slot].verdict(), critical_danger=False)
    if summary.is_lethal or not any(each.critical_danger for each in moves.values()):
        return summary
    return summary._replace(critical_danger=True)


def _mean_damage(exchange: Exchange) -> float:
    """Of one use, counting misses, and nothing past the target's HP."""
    use, hp = exchange.use, exchange.target.hp
    mean, reached = 0.0, use.hit_chance
    for blow in use.blows:
        reached *= blow.follows
        for chance, hit in blow.outcomes:
            mean += reached * chance * (min(hit.rolls[0], hp) + min(hit.rolls[-1], hp)) / 2
    return mean


def _rank(exchange: Exchange) -> tuple[bool, bool, float, bool]:
    effect = exchange.use.hit.strike.move.effect
    traits, turns = traits_of(effect), exchange.turns_for_one_use
    reaches = exchange.use.usual_range[1] >= exchange.target.hp
    at_once = reaches and turns == 1 and not traits.spares
    if traits.recharges and not at_once:
        turns += 1
    can_finish = not traits.spares and effect not in _NEVER_FINISH
    return at_once, can_finish, _mean_damage(exchange) / turns, effect not in SELF_FAINTING


def _dependability(exchange: Exchange) -> int:
    """A move that costs its user's life comes last, after one that cannot be used over and over."""
    effect = exchange.use.hit.strike.move.effect
    if effect in SELF_FAINTING:
        return 0
    runs_out = effect in ONCE_ONLY and exchange.use.usual_range[0] < exchange.target.hp
    return 1 if runs_out or effect == _FAILS_IF_HIT else 2


def priority_of(exchange: Exchange | None) -> int:
    return exchange.attack.move.priority if exchange else 0
