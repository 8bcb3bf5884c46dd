"""Hidden Power's type and power, which the IVs alone decide."""

from collections.abc import Collection
from itertools import product

from dex.stats import Stat, Stats

TYPES = (
    *("fighting", "flying", "poison", "ground", "rock", "bug", "ghost", "steel"),
    *("fire", "water", "grass", "electric", "psychic", "ice", "dragon", "dark"),
)


def _bits(ivs: Stats, bit: int) -> int:
    order = (ivs.hp, ivs.atk, ivs.def_, ivs.spe, ivs.spa, ivs.spd)
    return sum((iv >> bit & 1) << place for place, iv in enumerate(order))


def hidden_power_type(ivs: Stats) -> str:
    return TYPES[_bits(ivs, 0) * 15 // 63]


def hidden_power_power(ivs: Stats) -> int:
    return _bits(ivs, 1) * 40 // 63 + 30


def ivs_for_hidden_power(wanted: str, ivs: Stats, fixed: Collection[Stat] = ()) -> Stats | None:
    """IVs that give the type: those `fixed` stay, and the others become 30 or 31.

    Either value gives the highest power, so prefer a full Speed, then the fewest points lost.
    """
    choices = [(ivs[stat],) if stat in fixed else (31, 30) for stat in Stat]
    spreads = (Stats(*spread) for spread in product(*choices))
    fitting = [spread for spread in spreads if hidden_power_type(spread) == wanted]
    return max(fitting, key=lambda spread: (spread.spe, sum(spread)), default=None)
