"""A wild Pokémon, rolled as the games roll one."""

from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules.battle_mechanics import Mechanics
from dex.catalog import Catalog
from dex.catalog.trainer_defaults import moves_at
from dex.records import NEUTRAL_NATURE, NO_ABILITY, NO_ITEM, Gender, Item, Move, Species
from dex.stats import MAX_IV, Stats

USUAL_GAME = "emerald"


def wild_pokemon(
    species: Species,
    level: int,
    catalog: Catalog,
    mechanics: Mechanics,
    generator: Generator,
    game: str = USUAL_GAME,
) -> Pokemon:
    abilities = [catalog.abilities[slug] for slug in species.abilities]
    return Pokemon(
        species,
        level,
        nature=generator.pick(list(catalog.natures.values()) or [NEUTRAL_NATURE]),
        ability=generator.pick(abilities or [NO_ABILITY]),
        item=_held_item(species, catalog, generator, game),
        ivs=Stats(*[generator.between(0, MAX_IV) for _ in Stats._fields]),
        moves=_latest_moves(species, level, catalog, game),
        gender=_gender(species, generator),
        friendship=species.friendship,
        shiny=generator.one_in(mechanics.shiny_odds),
    )


def _gender(species: Species, generator: Generator) -> Gender:
    if species.percent_female is None:
        return Gender.NONE
    return Gender.FEMALE if generator.below(1000) < 10 * species.percent_female else Gender.MALE


def _game(wanted: str, games: set[str]) -> str:
    """The wanted game if it is among `games`, or else the usual one, or else the first."""
    return next((game for game in (wanted, USUAL_GAME) if game in games), min(games, default=""))


def _latest_moves(species: Species, level: int, catalog: Catalog, game: str) -> tuple[Move, ...]:
    learned = [each for each in catalog.learnsets.get(species.slug, ()) if each.method == "level"]
    game = _game(game, {game for each in learned for game in each.games})
    known = moves_at(
        level, [(each.level or 0, each.move) for each in learned if game in each.games]
    )
    return tuple(catalog.moves[slug] for slug in known)


def _held_item(species: Species, catalog: Catalog, generator: Generator, game: str) -> Item:
    held = [each for each in catalog.wild_items if each.species == species.slug]
    game, roll = _game(game, {each.game for each in held}), generator.below(100)
    for each in held:
        if each.game == game and (roll := roll - each.percent) < 0:
            return catalog.items[each.item]
    return NO_ITEM
