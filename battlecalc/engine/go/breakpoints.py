"""The stats at which a fast move deals one more damage, or takes one less."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from battlecalc.engine.go.battle import GoEntrant
from battlecalc.engine.go.damage import DamageModel, battle_attack, battle_defence
from battlecalc.engine.go.ranking import Ranking
from battlecalc.engine.go.stats import LEVELS, MAX_LEVEL, GoPokemon, League, highest_level, raise_to
from dex.go.records import GoMove

_STEPS = range(-2, 4)  # from two worse than now to three better
_HUNDREDTHS = range(1, 1_000_000)  # of a stat: far past any that a Pokémon has


@dataclass(frozen=True, slots=True)
class BreakPoint:
    damage: int
    stat: float  # the least attack or defence that does it, rounded up to a hundredth
    level: float | None  # the lowest within the cap at which the present IVs do it
    spreads: int  # how many do it, each at its league level
    best: tuple[int, GoPokemon] | None  # the highest-ranked of those, with its rank


@dataclass(frozen=True, slots=True)
class BreakPoints:
    move: GoMove
    damage: int  # as things stand
    stat: float
    points: list[BreakPoint]  # by rising stat


@dataclass(frozen=True, slots=True)
class _Scale:
    """One stat of a Pokémon, and a move's damage as that stat varies."""

    move: GoMove
    damage: Callable[[float], int]
    direction: int  # 1 where a higher stat means more damage, -1 where it means less
    stat_of: Callable[[GoPokemon], float]
    ranked_stats: NDArray[np.float64]


def dealt(entrant: GoEntrant, foe: GoEntrant, ranking: Ranking, league: League) -> BreakPoints:
    """How the entrant's attack changes what its own fast move deals."""
    user, target, move = entrant.pokemon.species, foe.pokemon.species, entrant.moves.fast
    defence = battle_defence(target, foe.pokemon.defence)

    def damage(attack: float) -> int:
        return DamageModel(user, battle_attack(user, attack), target, defence).damage(move)

    scale = _Scale(move, damage, 1, lambda pokemon: pokemon.attack, ranking.attacks())
    return _break_points(scale, entrant.pokemon, ranking, league)


def taken(entrant: GoEntrant, foe: GoEntrant, ranking: Ranking, league: League) -> BreakPoints:
    """How the entrant's defence changes what the foe's fast move deals."""
    user, target, move = foe.pokemon.species, entrant.pokemon.species, foe.moves.fast
    attack = battle_attack(user, foe.pokemon.attack)

    def damage(defence: float) -> int:
        return DamageModel(user, attack, target, battle_defence(target, defence)).damage(move)

    scale = _Scale(move, damage, -1, lambda pokemon: pokemon.defence, ranking.defences())
    return _break_points(scale, entrant.pokemon, ranking, league)


def _break_points(
    scale: _Scale, pokemon: GoPokemon, ranking: Ranking, league: League
) -> BreakPoints:
    stat = scale.stat_of(pokemon)
    now = scale.damage(stat)
    top_level = highest_level(pokemon.species, pokemon.ivs, league, MAX_LEVEL)
    levels = (level for level in LEVELS if pokemon.species.level_floor <= level <= top_level)
    growth = [raise_to(pokemon.species, level, pokemon.ivs) for level in levels]
    damages = [now + step * scale.direction for step in _STEPS]
    points = [_break_point(scale, damage, growth, ranking) for damage in damages if damage >= 1]
    return BreakPoints(scale.move, now, stat, [point for point in points if point])


def _break_point(
    scale: _Scale, damage: int, growth: list[GoPokemon], ranking: Ranking
) -> BreakPoint | None:
    """None where no stat gives this damage, as for a move with no power."""

    def reaches(stat: float) -> bool:
        return (scale.damage(stat) - damage) * scale.direction >= 0

    least = bisect_left(_HUNDREDTHS, True, key=lambda hundredths: reaches(hundredths / 100))
    if least == len(_HUNDREDTHS) or (least == 0 and scale.damage(1 / 100) != damage):
        return None
    stats = np.unique(scale.ranked_stats).tolist()
    enough = stats[bisect_left(stats, True, key=reaches) :]
    ranks = (np.flatnonzero(scale.ranked_stats >= enough[0]) + 1).tolist() if enough else []
    return BreakPoint(
        damage=damage,
        stat=_HUNDREDTHS[least] / 100 if least else 0.0,
        level=next((grown.level for grown in growth if reaches(scale.stat_of(grown))), None),
        spreads=len(ranks),
        best=(ranks[0], ranking.at(ranks[0])) if ranks else None,
    )
