"""The parts of a JSON reply that several routes share."""

from collections.abc import Iterable
from typing import TypedDict, TypeVar

from battlecalc.engine.analysis.duel import MoveSummary
from battlecalc.presenters.move_wording import uncounted_by
from dex.stats import STAT_KEYS

T = TypeVar("T")


class BestMove(TypedDict):
    move: str
    range: list[int]
    target_hp: int
    ko_turn: int | None
    ko_chance_rolls_only: float | None
    ko_chance: float | None
    critical_danger: bool
    uncounted: list[str]


def best_move_reply(best: MoveSummary | None) -> BestMove | None:
    if not best:
        return None
    turn, on_rolls, with_everything = best.verdict or (None, None, None)
    return BestMove(
        move=best.exchange.attack.move.slug,
        range=list(best.exchange.use.damage_range()),
        target_hp=best.exchange.target.stats.hp,
        ko_turn=turn,
        ko_chance_rolls_only=on_rolls,
        ko_chance=with_everything,
        critical_danger=best.critical_danger,
        uncounted=list(uncounted_by(best.exchange, best.verdict).all),
    )


def by_stat(values: Iterable[T]) -> dict[str, T]:
    return dict(zip(STAT_KEYS, values, strict=True))
