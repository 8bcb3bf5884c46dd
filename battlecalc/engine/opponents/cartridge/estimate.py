"""A trainer's own idea of damage and of types, which is rougher than the truth."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import product
from math import prod

from msgspec import Struct

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.damage.steps import ROLL_PERCENTS
from dex.records import VARIABLE_POWER, Move, TypeChart

# Attacks with a drawback, which the AI leaves out when it compares its moves' damage.
_UNRANKED = frozenset(
    {"explosion", "dream-eater", "charge-then-hit", "sky-attack", "recharge", "skull-bash"}
    | {"solar-beam", "spit-up", "focus-punch", "power-by-high-hp"}
    | {"hit-user-atk-def-down-1", "hit-user-spa-down-2"}
)


class Effectiveness(IntEnum):
    """A type match-up, which the AI measures by what becomes of 40 damage."""

    IMMUNE = 0
    QUARTER = 10
    HALF = 20
    NEUTRAL = 40
    DOUBLE = 80
    QUADRUPLE = 160


_BY_DAMAGE = {
    damage: effectiveness
    for effectiveness in Effectiveness
    for damage in (effectiveness.value, effectiveness.value * 3 // 2)
}


class MoveEstimate(Struct, frozen=True, gc=False):
    """What the AI concludes about a move from this turn's damage rolls."""

    knocks_out: bool = False
    is_outdone: bool = False  # another of its ranked moves does more


NO_ESTIMATE = MoveEstimate()
_ESTIMATES = [
    [MoveEstimate(kills, outdone) for outdone in (False, True)] for kills in (False, True)
]


def is_ranked(move: Move) -> bool:
    return move.power > VARIABLE_POWER and move.effect not in _UNRANKED


# Its types, whether it has Levitate, and whether Foresight has identified it.
Defences = tuple[tuple[str, ...], bool, bool]


def defences(target: Member) -> Defences:
    return target.types, target.ability_effect == "levitate", target.volatile.identified


@lru_cache(maxsize=4096)
def with_types(
    chart: TypeChart, damage: int, move: Move, own_types: tuple[str, ...], target: Defences
) -> int:
    """After the same-type bonus and the chart, by the move's listed type.

    Levitate makes it skip the chart, so that a Ground move looks neutral.
    An immunity that comes before another row of the chart leaves 1, so it goes unnoticed.
    """
    types, levitates, is_identified = target
    if move.effect == "struggle":
        return damage
    if move.type in own_types:
        damage = damage * 3 // 2
    if move.type == "ground" and levitates:
        return damage
    for matchup in chart.matchups(move.type, types):
        if not (matchup.foresight_lifts and is_identified):
            damage = matchup.halves and (damage * matchup.halves // 2 or 1)
    return damage


@lru_cache(maxsize=4096)
def effectiveness(
    chart: TypeChart, move: Move, own_types: tuple[str, ...], target: Defences
) -> Effectiveness:
    damage = with_types(chart, Effectiveness.NEUTRAL.value, move, own_types, target)
    return _BY_DAMAGE.get(damage, Effectiveness.NEUTRAL)


MaxDamages = tuple[tuple[int, bool], ...]  # by move: its top damage, and whether it is ranked


def max_damages(battle: Battle, user: Member, target: Member) -> MaxDamages:
    """A move with no listed power has none; any other has at least 1."""
    cache = formulas.damage_cache(battle, user, target)
    moves = tuple([slot.move for slot in user.slots])
    found: MaxDamages | None = cache.derived.get(moves)
    if found is None:
        chart, its_defences = battle.arena.catalog.chart, defences(target)
        tops = [
            max(1, with_types(chart, cache.listed_damage(move), move, user.types, its_defences))
            if move.power > VARIABLE_POWER
            else 0
            for move in moves
        ]
        found = cache.derived[moves] = tuple(zip(tops, map(is_ranked, moves), strict=True))
    return found


def _rolled(top: int, percent: int) -> int:
    return top * percent // 100 or 1


def sampled_estimates(moves: MaxDamages, hp: int, chance: Chance) -> list[MoveEstimate]:
    """With one roll for each move."""
    rolled, most = [], 0
    for top, ranked in moves:
        damage = top and _rolled(top, chance.pick(ROLL_PERCENTS))
        rolled.append((damage, ranked))
        if ranked and damage > most:
            most = damage
    return [_ESTIMATES[damage >= hp][ranked and damage < most] for damage, ranked in rolled]


@lru_cache(maxsize=2048)
def all_estimates(moves: MaxDamages, hp: int) -> dict[tuple[MoveEstimate, ...], float]:
    """Each combination of the moves' estimates that the rolls can give, with its chance."""
    rolls = [[top and _rolled(top, each) for each in ROLL_PERCENTS] for top, _ranked in moves]
    ranked = [place for place, (_top, counts) in enumerate(moves) if counts]
    floor = max((rolls[place][0] for place in ranked), default=0)
    highest = {damage for place in ranked for damage in rolls[place] if damage >= floor}
    found: dict[tuple[MoveEstimate, ...], float] = defaultdict(float)
    for most in highest or {0}:
        options = [
            _estimates_under(each, hp, most if place in ranked else None)
            for place, each in enumerate(rolls)
        ]
        for picked in product(*options):
            move_estimates = tuple([move_estimate for move_estimate, _count in picked])
            if not ranked or not all(move_estimates[place].is_outdone for place in ranked):
                ways = prod(count for _verdict, count in picked)
                found[move_estimates] += ways / len(ROLL_PERCENTS) ** len(moves)
    return dict(found)


def _estimates_under(
    rolls: Sequence[int], hp: int, most: int | None
) -> list[tuple[MoveEstimate, int]]:
    """How many of a move's rolls give each estimate, if the best ranked move does `most`."""
    if most is None:
        return list(Counter([_ESTIMATES[each >= hp][False] for each in rolls]).items())
    return list(
        Counter([_ESTIMATES[each >= hp][each < most] for each in rolls if each <= most]).items()
    )
