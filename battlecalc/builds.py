"""Sets that the catalog suggests: trainers' Pokémon, ready-made sets, and a species' best guess."""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from battlecalc.engine.pokemon import MAX_FRIENDSHIP, Pokemon
from battlecalc.engine.pokemon import MAX_MOVES as MAX_MOVES
from dex.catalog import Catalog
from dex.catalog.trainer_defaults import moves_at
from dex.mechanics.attacks import ONCE_ONLY, SET_DAMAGE, WIND_UP_EFFECTS
from dex.mechanics.category import is_physical
from dex.mechanics.species import stages_of
from dex.records import (
    NO_ABILITY,
    NO_ITEM,
    VARIABLE_POWER,
    Ability,
    Build,
    LearnedMove,
    Move,
    Species,
)

_LEVEL_FOR_MACHINES = 30  # below it, a Pokémon is likelier to know only its level moves
_AWKWARD = frozenset(
    {*ONCE_ONLY, *WIND_UP_EFFECTS, *SET_DAMAGE}
    | {"recharge", "dream-eater", "snore", "focus-punch", "struggle", "beat-up"}
)


def first_ability(species: Species, catalog: Catalog) -> Ability:
    return catalog.abilities[species.abilities[0]] if species.abilities else NO_ABILITY


def ability_in_same_slot(pokemon: Pokemon, species: Species, catalog: Catalog) -> Ability:
    """The ability that it has as another species."""
    if species.abilities and pokemon.ability.slug in pokemon.species.abilities[1:]:
        return catalog.abilities[species.abilities[-1]]
    return first_ability(species, catalog)


def pokemon_from(build: Build, catalog: Catalog, friendship: int = MAX_FRIENDSHIP) -> Pokemon:
    return Pokemon(
        species=catalog.species[build.species],
        level=build.level,
        nature=catalog.natures[build.nature],
        ability=catalog.abilities.get(build.ability, NO_ABILITY),
        item=catalog.items.get(build.item or "", NO_ITEM),
        ivs=build.ivs,
        evs=build.evs,
        moves=tuple(catalog.moves[slug] for slug in build.moves),
        gender=build.gender,
        friendship=friendship if build.friendship is None else build.friendship,
    )


def trainers_pokemon(build: Build, catalog: Catalog) -> Pokemon:
    """In the games, a trainer's Pokémon has its species' starting friendship."""
    return pokemon_from(build, catalog, catalog.species[build.species].friendship)


def usual_friendship(moves: Iterable[Move]) -> int:
    """A set that relies on Frustration is built with no friendship."""
    return 0 if any(move.effect == "power-by-low-friendship" for move in moves) else MAX_FRIENDSHIP


def ready_pokemon(build: Build, catalog: Catalog) -> Pokemon:
    return pokemon_from(build, catalog, usual_friendship(catalog.moves.each(build.moves)))


def learnset_in(game: str | None, species: Species, catalog: Catalog) -> Sequence[LearnedMove]:
    """What it learns in one game, or in any with None or where that game lacks it."""
    learnset = catalog.learnsets.get(species.slug, ())
    in_game = [each for each in learnset if game in each.games]
    # A form that the game lacks, as Emerald does the Normal Deoxys, has no level moves there.
    return in_game if any(each.level for each in in_game) else learnset


def learnable(species: Species, catalog: Catalog) -> list[str]:
    """The slugs of all that it, or an earlier stage of it, can learn."""
    stages = stages_of(species.slug, catalog)
    learned = (each.move for stage in stages for each in catalog.learnsets.get(stage, ()))
    return list(dict.fromkeys(learned))


def level_moves(
    species: Species, level: int, catalog: Catalog, game: str | None = None
) -> tuple[Move, ...]:
    """The last four that it has learned by this level, which is what a wild one knows."""
    learnset = learnset_in(game, species, catalog)
    learned = [(each.level, each.move) for each in learnset if each.level]
    return tuple(catalog.moves.each(moves_at(level, learned)))


def sensible_moves(
    species: Species, level: int, catalog: Catalog, game: str | None = None
) -> tuple[Move, ...]:
    """Its strongest dependable attack of each type at this level, then its latest level moves."""
    learnset = learnset_in(game, species, catalog)
    by_level = [catalog.moves[each.move] for each in learnset if 0 < (each.level or 0) <= level]
    attacks = catalog.memo(
        ("dependable attacks", species.slug, game), lambda: _attacks(species, catalog, game)
    )
    best_of_type = {move.type: (worth, move) for worth, first, move in attacks if first <= level}
    best = sorted(best_of_type.values(), key=itemgetter(0), reverse=True)
    return tuple(dict.fromkeys([*(move for _worth, move in best), *reversed(by_level)]))[:MAX_MOVES]


def _attacks(species: Species, catalog: Catalog, game: str | None) -> list[tuple[float, int, Move]]:
    """Its dependable ones, the weakest first, each with its worth and the level that it needs."""
    learnset, moves = learnset_in(game, species, catalog), catalog.moves
    pool = [(each.level, moves[each.move]) for each in learnset if each.level]
    taught = (each for each in learnset if each.method in ("machine", "tutor"))
    pool += [(_LEVEL_FOR_MACHINES, moves[each.move]) for each in taught]
    if not learnset:  # An admin's new species.
        pool = [(1, move) for move in moves.values() if move.type in species.types]
    found = [
        (attack_worth(move, species, catalog), level, move)
        for level, move in pool
        if is_dependable_attack(move)
    ]
    return sorted(found, key=itemgetter(0))


def is_dependable_attack(move: Move) -> bool:
    return move.power > VARIABLE_POWER and move.effect not in _AWKWARD


def attack_worth(move: Move, species: Species, catalog: Catalog) -> float:
    """A rough measure, by which to rank one species' attacks."""
    physical = is_physical(move, move.type, catalog)
    stat = species.base_stats.atk if physical else species.base_stats.spa
    same_type = 1.5 if move.type in species.types else 1
    return move.power * stat * same_type * ((move.accuracy or 100) / 100) ** 2
