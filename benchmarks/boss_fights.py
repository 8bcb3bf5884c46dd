"""The first fights with the leaders, Elite Four and Champions, each against an ordinary team."""

from collections import Counter

from battlecalc.builds import first_ability, sensible_moves, trainers_pokemon
from battlecalc.engine.battle.players import CartridgeAi
from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE
from dex.stats import Stats

# For each game, the team that meets each boss from this one on, counting from 0.
_TEAMS = {
    "emerald": {
        0: "grovyle poochyena lombre taillow",
        1: "grovyle mightyena lombre taillow makuhita",
        2: "grovyle mightyena lombre swellow hariyama graveler",
        3: "grovyle mightyena pelipper swellow hariyama graveler",
        5: "sceptile mightyena pelipper manectric hariyama graveler",
        7: "sceptile crobat tentacruel manectric hariyama camerupt",
    },
    "firered-leafgreen": {
        0: "squirtle pidgey mankey butterfree",
        1: "wartortle pidgeotto mankey butterfree gloom",
        2: "wartortle pidgeotto raticate gloom graveler",
        3: "wartortle pidgeotto raticate primeape gloom growlithe",
        4: "blastoise pidgeot nidoking hypno vileplume arcanine",
        8: "blastoise dodrio nidoking hypno magneton arcanine",
    },
}
_IVS = Stats(15, 15, 15, 15, 15, 15)
_ROLES = ("leader", "elite-four", "champion")


def bosses(catalog, game):
    """Of a champion's teams, the one that meets the water starter."""
    return [
        trainer
        for trainer in catalog.trainers.values()
        if trainer.game == game and trainer.role in _ROLES and trainer.met
        if trainer.split <= 9 and not trainer.rematch and trainer.starter in (None, "squirtle")
    ]


def fights(catalog, **arena):
    for game, teams in _TEAMS.items():
        for number, trainer in enumerate(bosses(catalog, game)):
            names = teams[max(first for first in teams if first <= number)]
            yield trainer, _setup(catalog, trainer, names.split(), arena)


def _setup(catalog, trainer, names, arena):
    field = Field(catalog, doubles=trainer.double)
    cap = max(build.level for build in trainer.members)
    mine = [_ordinary(catalog, catalog.species[name], cap) for name in names]
    theirs = [trainers_pokemon(build, catalog) for build in trainer.members]
    a, b = (
        tuple(Entrant.fresh(each, CARTRIDGE, field) for each in team) for team in (mine, theirs)
    )
    ai = CartridgeAi(trainer.game, trainer.ai, trainer.bag)
    foe = Team(b, ai, Counter(trainer.bag))
    return Setup(CARTRIDGE, field, Team(a, None), foe, in_game=True, **arena)


def _ordinary(catalog, species, level):
    moves = sensible_moves(species, level, catalog)
    return Pokemon(species, level, ability=first_ability(species, catalog), ivs=_IVS, moves=moves)
