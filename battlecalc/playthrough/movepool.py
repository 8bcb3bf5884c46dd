"""What a Pokémon can be and can know by now: its evolutions, and each move with its sources."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from battlecalc import builds
from battlecalc.engine.pokemon import MAX_MOVES, Pokemon
from battlecalc.playthrough.stock import FREE, Price, Stock
from dex.catalog import Catalog
from dex.games.teachers import MOVE_EXPERTS
from dex.records import Evolution, Game, Item, Move, Species

_HMS = tuple(f"hm{number:02}" for number in range(1, 9))
_BY_LEVEL_ALONE = ("level", "level-ninjask")
_WITHOUT_A_LEVEL = ("item", "trade", "trade-item")


class Means(NamedTuple):
    """What the player can call on at one point of the story."""

    game: Game
    split: int
    stock: Stock
    catalog: Catalog

    @property
    def has_move_deleter(self) -> bool:
        return self.split >= MOVE_EXPERTS[self.game.base].deleter_split

    @property
    def hms(self) -> list[Item]:
        """All of the game's, owned or not."""
        items = self.catalog.items
        return items.each(slug for slug in map(items.renamed, _HMS) if slug in items)

    @property
    def hm_moves(self) -> set[str]:
        """The slugs of the moves that only the Move Deleter can take away."""
        return {each.teaches for each in self.hms if each.teaches}


class Source(NamedTuple):
    """One way to have a move."""

    kind: Literal["known", "level", "machine", "tutor", "relearner"]
    price: Price = FREE
    level: int = 0
    learner: Species | None = None  # The stage that learns it at that level.


KNOWN = Source("known")
Movepool = dict[Move, list[Source]]  # Each move's sources, those that cost nothing first.


class Stage(NamedTuple):
    """A species that a Pokémon can be by some level."""

    species: Species
    evolutions: tuple[Evolution, ...]  # Those that lead there. Empty for what it is now.
    level_moves: dict[Move, Source]  # Those that it can learn on the way.

    @property
    def is_by_level_alone(self) -> bool:
        return all(each.method in _BY_LEVEL_ALONE for each in self.evolutions)

    @property
    def is_certain(self) -> bool:
        """It needs no trade, and does not rest on friendship, Beauty, stats or personality."""
        return all(each.method in (*_BY_LEVEL_ALONE, "item") for each in self.evolutions)

    @property
    def prices(self) -> list[Price]:
        return [Price(each.item) for each in self.evolutions if each.item]


def stages(pokemon: Pokemon, level: int, means: Means) -> list[Stage]:
    """What it is now, and then all that it can become by that level with the items in stock."""
    catalog = means.catalog

    def learned(species: Species, first: int) -> dict[Move, Source]:
        return {
            catalog.moves[each.move]: Source("level", FREE, each.level, species)
            for each in builds.learnset_in(means.game.slug, species, catalog)
            if each.level and max(first, pokemon.level + 1) <= each.level <= level
        }

    def onward(stage: Stage, reached_at: int) -> Iterator[Stage]:
        yield stage
        passed = {pokemon.species.slug, *(each.target for each in stage.evolutions)}
        for evolution in catalog.evolutions:
            if evolution.source != stage.species.slug or evolution.target in passed:
                continue
            # Most evolutions need a level gained, even if they are overdue.
            at = max(evolution.level or 0, reached_at + (evolution.method not in _WITHOUT_A_LEVEL))
            is_open = at <= level and means.stock.can_pay(Price(evolution.item or ""))
            if is_open and not is_a_shell(species := catalog.species[evolution.target], catalog):
                moves = stage.level_moves | learned(species, at)
                yield from onward(Stage(species, (*stage.evolutions, evolution), moves), at)

    return list(onward(Stage(pokemon.species, (), learned(pokemon.species, 0)), pokemon.level))


def is_a_shell(species: Species, catalog: Catalog) -> bool:
    """Shedinja appears beside the Pokémon that evolves, and is not what that one becomes."""
    return species.slug in catalog.memo(
        "shells", lambda: {e.target for e in catalog.evolutions if e.method == "level-shedinja"}
    )


def usual_moves(known: tuple[Move, ...], stage: Stage, means: Means) -> list[Move]:
    """What it knows as that stage if nothing is chosen, from its level moves alone.

    A better attack takes the place of one of its type, or else of its weakest. It forgets no other
    kind of move.
    """

    def worth(move: Move) -> float:
        return builds.attack_worth(move, stage.species, means.catalog)

    moves, of_hms = list(known), means.hm_moves
    for new in sorted(filter(builds.is_dependable_attack, stage.level_moves), key=worth)[::-1]:
        attacks = list(filter(builds.is_dependable_attack, moves))
        of_its_type = [each for each in attacks if each.type == new.type]
        if any(worth(each) >= worth(new) for each in of_its_type):
            continue
        weaker = [
            e for e in of_its_type or attacks if worth(e) < worth(new) and e.slug not in of_hms
        ]
        if len(moves) < MAX_MOVES:
            moves.append(new)
        elif weaker:
            moves[moves.index(min(weaker, key=worth))] = new
    return list(dict.fromkeys([*moves, *stage.level_moves]))[:MAX_MOVES]


def movepool(pokemon: Pokemon, stage: Stage, level: int, means: Means) -> Movepool:
    """All that it can know as that stage at that level, if no other Pokémon draws on the stock."""
    pool: Movepool = defaultdict(list)
    for move, source in _sources(pokemon, stage, level, means):
        if means.stock.can_pay(source.price) and source not in pool[move]:
            pool[move].append(source)
    return dict(pool)


def _sources(
    pokemon: Pokemon, stage: Stage, level: int, means: Means
) -> Iterator[tuple[Move, Source]]:
    yield from ((move, KNOWN) for move in pokemon.moves)
    yield from stage.level_moves.items()
    catalog, hms, experts = means.catalog, means.hms, MOVE_EXPERTS[means.game.base]
    machines = {item.teaches: item for item in catalog.items.each(means.stock.items)}
    learnset = builds.learnset_in(means.game.slug, stage.species, catalog)
    for each in learnset:
        if each.method == "machine" and (machine := machines.get(each.move)):
            price = Price(machine.slug, 0 if machine in hms else 1)
            yield catalog.moves[each.move], Source("machine", price)
        elif each.method == "tutor":
            yield catalog.moves[each.move], Source("tutor", Price(tutor=each.move))
    if means.split >= experts.relearner_split:
        for move in (catalog.moves[e.move] for e in learnset if e.level and e.level <= level):
            yield from ((move, Source("relearner", Price(*fee))) for fee in experts.relearner_fees)
