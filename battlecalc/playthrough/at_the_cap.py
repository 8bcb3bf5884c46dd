"""A Pokémon tried out at the level cap, with the evolutions and moves on the way there."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from battlecalc import builds
from battlecalc.engine.pokemon import ZEROS, Pokemon
from dex.catalog import Catalog
from dex.records import Evolution, Move, Species


class EvolutionStage(NamedTuple):
    species: Species
    evolution: Evolution | None  # None for what it is now
    moves: dict[Move, int]  # those that it can learn on the way, each with its level
    is_certain: bool  # It gets there by levels alone.


class Trial(NamedTuple):
    pokemon: Pokemon
    stages: list[EvolutionStage]
    offered_moves: dict[Move, int | None]  # None for one that it knows


def raised(
    pokemon: Pokemon, cap: int, chosen: Mapping[str, str], game: str, catalog: Catalog
) -> Trial:
    """`chosen` may name its `species` and its `move1` to `move4`, from among those offered.

    By default it evolves by level, and learns new moves while it has room for them.
    """
    cap = max(cap, pokemon.level)

    def learned(species: Species, first: int) -> dict[Move, int]:
        return {
            catalog.moves[each.move]: each.level
            for each in builds.learnset_in(game, species, catalog)
            if each.level and first <= each.level <= cap
        }

    def with_evolutions(
        stage: EvolutionStage, level: int, path: tuple[Species, ...]
    ) -> Iterator[EvolutionStage]:
        yield stage
        for evolution in (each for each in catalog.evolutions if each.source == stage.species.slug):
            species = catalog.species[evolution.target]
            # An evolution by level needs a level gained, even if it is overdue.
            at = max(evolution.level, pokemon.level + 1) if evolution.level else level
            if at <= cap and species not in path:
                moves = stage.moves | learned(species, max(at, pokemon.level + 1))
                is_certain = stage.is_certain and evolution.method == "level"
                yield from with_evolutions(
                    EvolutionStage(species, evolution, moves, is_certain), at, (*path, species)
                )

    now = EvolutionStage(pokemon.species, None, learned(pokemon.species, pokemon.level + 1), True)
    stages = list(with_evolutions(now, pokemon.level, (pokemon.species,)))
    usual = [each for each in stages if each.is_certain][-1]
    stage = next((each for each in stages if each.species.slug == chosen.get("species")), usual)
    offered: dict[Move, int | None] = dict.fromkeys(pokemon.moves)
    offered |= {move: level for move, level in stage.moves.items() if move not in offered}
    grown = replace(
        _evolved(pokemon, stage.species, catalog), level=cap, moves=_moves(list(offered), chosen)
    )
    is_same = (grown.level, grown.species) == (pokemon.level, pokemon.species)
    return Trial(grown if is_same else replace(grown, typed_stats=ZEROS), stages, offered)


def _evolved(pokemon: Pokemon, species: Species, catalog: Catalog) -> Pokemon:
    """Its ability keeps its place among the species' two."""
    if species is pokemon.species or not species.abilities:
        return replace(pokemon, species=species)
    has_second = pokemon.ability.slug in pokemon.species.abilities[1:]
    ability = catalog.abilities[species.abilities[-1 if has_second else 0]]
    return replace(pokemon, species=species, ability=ability)


def _moves(offered: list[Move], chosen: Mapping[str, str]) -> tuple[Move, ...]:
    by_slug = {move.slug: move for move in offered}
    moves = []
    for slot, usual in enumerate(offered[: builds.MAX_MOVES], 1):
        moves.append(by_slug.get(chosen.get(f"move{slot}", ""), usual))
    return tuple(moves)
