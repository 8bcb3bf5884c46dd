"""The chance that an egg has the IVs wanted, in each game's way of passing them on."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import prod

from dex.stats import MAX_IV, Stat, Stats

_VALUES = MAX_IV + 1
_PICKS_FROM = (6, 5, 4)

# The entry that a game removes from its list, given the pick's turn, the stat picked and the list.
Removal = Callable[[int, Stat, list[Stat]], Stat | None]


@dataclass(frozen=True, slots=True)
class InheritanceModel:
    # Each set of stats that may come from the parents, with its number of equally likely ways.
    ways: Counter[frozenset[Stat]]
    everstone_works: bool = False

    def inherited_chance(self, stat: Stat) -> float:
        return sum(ways for stats, ways in self.ways.items() if stat in stats) / self.ways.total()

    def chance(self, one: Stats, other: Stats, wanted: Stats) -> Fraction:
        """The chance that each IV is at least the one wanted. A stat picked twice counts once."""
        passed = [_VALUES // 2 * each for each in good_parents(one, other, wanted)]
        good = sum(
            ways
            * prod(
                passed[stat] if stat in stats else good_rolls(least)
                for stat, least in enumerate(wanted)
            )
            for stats, ways in self.ways.items()
        )
        return Fraction(good, self.ways.total() * _VALUES ** len(Stat))


def good_parents(one: Stats, other: Stats, wanted: Stats) -> list[int]:
    """By stat, how many of the two have an IV that will do."""
    return [(a >= least) + (b >= least) for a, b, least in zip(one, other, wanted, strict=True)]


def good_rolls(least: int) -> int:
    """Out of 32."""
    return _VALUES - least


def _different(count: int) -> Counter[frozenset[Stat]]:
    return Counter(map(frozenset, combinations(Stat, count)))


def _picks(removal: Removal, left: list[Stat], turn: int = 0) -> Iterator[frozenset[Stat]]:
    if turn == len(_PICKS_FROM):
        yield frozenset()
        return
    for picked in left[: _PICKS_FROM[turn]]:
        removed = removal(turn, picked, left)
        for later in _picks(removal, [stat for stat in left if stat is not removed], turn + 1):
            yield later | {picked}


# The games' own order of the stats.
_LIST = [Stat.HP, Stat.ATK, Stat.DEF, Stat.SPE, Stat.SPA, Stat.SPD]


def _hp_then_defense(turn: int, picked: Stat, left: list[Stat]) -> Stat | None:
    return Stat.DEF if turn else Stat.HP


def _by_first_position(turn: int, picked: Stat, left: list[Stat]) -> Stat | None:
    position = _LIST.index(picked)
    return left[position] if position < len(left) else None


_BEFORE_EMERALD = InheritanceModel(Counter(_picks(_by_first_position, _LIST)))
MODELS = {
    "classic": InheritanceModel(_different(3)),
    "destiny-knot": InheritanceModel(_different(5)),
    "ruby-sapphire": _BEFORE_EMERALD,
    "emerald": InheritanceModel(Counter(_picks(_hp_then_defense, _LIST)), everstone_works=True),
    "firered-leafgreen": _BEFORE_EMERALD,
}
