"""A match-up at a glance: the best move each way, and who is faster."""

from typing import NamedTuple

from battlecalc.engine.calculation import Calculation
from battlecalc.engine.exchange import Exchange, exchanges
from battlecalc.engine.odds.changes import turns_before_it_hits
from battlecalc.engine.odds.knockout import Verdict
from battlecalc.engine.order import race
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES
from dex.records import Move


class Best(NamedTuple):
    slot: int
    exchange: Exchange
    verdict: Verdict | None
    critical_danger: bool  # no move knocks out at once, but one does with a critical hit

    @property
    def can_knock_out_at_once(self) -> bool:
        return bool(self.verdict and self.verdict.turn == 1)


class Duel(NamedTuple):
    calculation: Calculation
    dealt: Best | None  # None if no move does damage
    taken: Best | None
    speeds: tuple[int, int]
    first_chance: float  # side a's, when both use their best moves
    # Dangers that the foe's best move does not show:
    quick_kill: Move | None  # another move of its own that goes first and can knock out
    retaliation: Move | None  # Counter and its like, whose damage is not known beforehand


def best_slot(moves: dict[int, Exchange]) -> int | None:
    """A move that can knock out at once; failing that, the most damage a turn on average."""
    damaging = [slot for slot, each in moves.items() if each.use.damage_range()[1]]
    return max(damaging, key=lambda slot: _worth(moves[slot]), default=None)


def best(moves: dict[int, Exchange]) -> Best | None:
    if (slot := best_slot(moves)) is None:
        return None
    verdict = moves[slot].verdict()
    at_once = verdict and verdict.turn == 1
    danger = not at_once and any(each.critical_danger for each in moves.values())
    return Best(slot, moves[slot], verdict, danger)


def duel(calculation: Calculation) -> Duel:
    own, foes = exchanges(calculation)
    dealt, taken = best(own), best(foes)
    running = race(calculation.rules, *calculation.fighters(), calculation.field)
    priority, foes_priority = (
        each.exchange.attack.move.priority if each else 0 for each in (dealt, taken)
    )
    quick_kills = (
        each.attack.move
        for each in foes.values()
        if each.attack.move.priority > max(priority, foes_priority)
        and each.use.damage_range(critical=True)[1] >= each.target.hp
    )
    retaliations = (
        each.attack.move
        for each in foes.values()
        if each.attack.move.effect in DAMAGE_TAKEN_MOVES and not each.use.hit.block
    )
    return Duel(
        calculation,
        dealt,
        taken,
        (running.one.speed, running.other.speed),
        running.first_chance(priority, foes_priority),
        next(quick_kills, None),
        next(retaliations, None),
    )


def _worth(exchange: Exchange) -> tuple[bool, float, bool]:
    use, hp = exchange.use, exchange.target.hp
    effect = use.hit.strike.move.effect
    mean, reached = 0.0, use.hit_chance
    for blow in use.blows:
        reached *= blow.follows
        for chance, hit in blow.outcomes:
            mean += reached * chance * (min(hit.rolls[0], hp) + min(hit.rolls[-1], hp)) / 2
    wait = turns_before_it_hits(use.hit.strike)
    lethal = not wait and effect != "false-swipe" and use.damage_range()[1] >= hp
    turns = 1 + wait + (effect == "recharge" and not lethal)
    return lethal, mean / turns, effect != "explosion"
