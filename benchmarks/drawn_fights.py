"""Seeded fights against the games' bosses, with teams that a player could have by then."""

from collections import Counter
from random import Random

from battlecalc.builds import learnset_in, sensible_moves, trainers_pokemon
from battlecalc.engine.battle.players import CartridgeAi
from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE
from dex.mechanics.status_moves import INFLICTED_STATUSES, TARGET_DROPS, USER_RAISES, WEATHER_MOVES
from dex.stats import Stats

_TACTICAL = {*USER_RAISES, *TARGET_DROPS, *INFLICTED_STATUSES, *WEATHER_MOVES}
_TACTICAL |= {"confuse", "curse", "belly-drum", "defense-curl", "leech-seed", "encore", "yawn"}
_TACTICAL |= {"heal-half", "heal-by-weather", "rest", "protect", "reflect", "light-screen"}
_BERRIES = ("oran-berry", "sitrus-berry", "cheri-berry", "chesto-berry", "pecha-berry")
_LEVEL_FOR_STONES = 30
_LEGENDARY_TOTAL = 570  # The least sum of base stats that no ordinary team has.


def drawn_fight(catalog, seed, *, size=6, doubles=False, last_foe_only=False, **arena):
    rng = Random(seed)
    trainer = rng.choice(_bosses(catalog, doubles))
    field = Field(catalog, doubles=doubles)
    cap = max(build.level for build in trainer.members)
    badges = {"badge_atk": trainer.split > 1, "badge_spe": trainer.split > 3}
    badges |= {"badge_def": trainer.split > 5, "badge_special": trainer.split > 7}
    team = [
        _pokemon(rng, catalog, trainer.game, species, cap - rng.randint(0, 2))
        for species in rng.sample(_species_at(catalog, cap), size)
    ]
    mine = tuple(Entrant.fresh(each, CARTRIDGE, field, **badges) for each in team)
    builds = trainer.members[-1:] if last_foe_only else trainer.members
    theirs = tuple(Entrant.fresh(trainers_pokemon(b, catalog), CARTRIDGE, field) for b in builds)
    foe = Team(theirs, CartridgeAi(trainer.game, trainer.ai, trainer.bag), Counter(trainer.bag))
    return Setup(CARTRIDGE, field, Team(mine, None), foe, in_game=True, game=trainer.game, **arena)


def _bosses(catalog, doubles):
    return [
        trainer
        for trainer in catalog.trainers.values()
        if trainer.role and trainer.met and not trainer.rematch and (trainer.split or 10) <= 9
        if trainer.double == doubles and len(trainer.members) >= 3 - doubles
        if trainer.starter in (None, "squirtle", "mudkip") and trainer.player != "girl"
    ]


def _species_at(catalog, level):
    """Each family's stage at this level."""
    first, last = {}, {}
    for evolution in catalog.evolutions:
        first[evolution.target] = last[evolution.source] = evolution.level or _LEVEL_FOR_STONES
    return [
        species
        for slug, species in catalog.species.items()
        if first.get(slug, 0) <= level < last.get(slug, 101)
        if sum(species.base_stats) < min(_LEGENDARY_TOTAL, 280 + 8 * level)
        if any(move.power > 1 for move in sensible_moves(species, level, catalog))
    ]


def _pokemon(rng, catalog, game, species, level):
    """With its two best attacks, and two of the useful status moves that it has learned."""
    learnset = learnset_in(game, species, catalog)
    learned = catalog.moves.each([e.move for e in learnset if 0 < (e.level or 0) <= level])
    others = list(dict.fromkeys(move for move in learned if move.effect in _TACTICAL))
    best = sensible_moves(species, level, catalog, game)
    moves = dict.fromkeys([*best[:2], *rng.sample(others, min(2, len(others))), *best[2:]])
    return Pokemon(
        species,
        level,
        nature=rng.choice(list(catalog.natures.values())),
        ability=catalog.abilities[rng.choice(species.abilities)],
        item=catalog.items[rng.choice(_BERRIES)],
        ivs=Stats(*[rng.randint(0, 31) for _ in range(6)]),
        moves=tuple(moves)[:4],
    )
