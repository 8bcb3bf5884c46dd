"""GO's shipped data, made-up Pokémon and moves, and a small gamemaster file, for tests."""

import json
from dataclasses import replace

from battlecalc.engine.go.battle import Entry, GoEntrant
from battlecalc.engine.go.ranking import default_pokemon
from battlecalc.engine.go.selection import Moveset
from battlecalc.engine.go.stats import PERFECT, GoPokemon, League
from dex.catalog.shipped import shipped_catalog
from dex.go.catalog import go_catalog
from dex.go.records import Buff, GoMove, Stages

GO = go_catalog(shipped_catalog())


def entry(slug, league=League.GREAT, **options):
    return Entry(default_pokemon(GO.species[slug], league), **options)


def _move(slug, damage, **fields):
    """A move that deals `damage` between two of `dummy`, whose attack and defence are equal."""
    power = next(power for power in range(9999) if int(power * 0.6499999) + 1 == damage)
    return GoMove(slug=slug, name=slug, type="water", power=power, **fields)


def fast(damage=1, turns=1, gain=0, slug="FAST"):
    return _move(slug, damage, turns=turns, energy_gain=gain)


def charged(damage, cost, slug="CHARGED", chance=1.0, user=(0, 0), target=(0, 0)):
    return _move(slug, damage, energy_cost=cost, buff=Buff(chance, Stages(*user), Stages(*target)))


def dummy(*moves, hp=100, attack=100.0, shields=0):
    species = replace(GO.species["snorlax"], fast_moves=moves[:1], charged_moves=moves[1:])
    return GoEntrant(
        GoPokemon(species, 20.0, PERFECT, 1000, attack, 100.0, hp), Moveset(*moves), shields
    )


def gamemaster_move(move_id, type, power, energy=0, gain=0, cooldown=500, **more):
    name = move_id.replace("_", " ").title()
    return {
        "moveId": move_id,
        "name": name,
        "type": type,
        "power": power,
        "energy": energy,
        "energyGain": gain,
        "cooldown": cooldown,
        **more,
    }


def gamemaster_species(species_id, **more):
    return {
        "dex": 184,
        "speciesName": species_id.title(),
        "speciesId": species_id,
        "baseStats": {"atk": 112, "def": 152, "hp": 225},
        "types": ["water", "fairy"],
        "fastMoves": ["BUBBLE"],
        "chargedMoves": ["ICE_BEAM"],
        "defaultIVs": {"cp1500": [43, 4, 15, 13]},
        "released": True,
        **more,
    }


def gamemaster():
    """A made-up season: a stronger Ice Beam, fewer moves for Azumarill, and two newcomers."""
    buff = {"buffs": [-1, 0], "buffTarget": "opponent", "buffApplyChance": ".5"}
    return {
        "timestamp": "2026-09-01 10:20:30",
        "settings": {"partySize": 3, "maxBuffStages": 4, "buffDivisor": 4},
        "cups": [],
        "pokemon": [
            gamemaster_species("azumarill"),
            gamemaster_species("flabebe_new", speciesName="Flabébé (New)")
            | {"dex": 2000, "types": ["fairy", "none"], "chargedMoves": ["TIDE"]},
        ],
        "moves": [
            gamemaster_move("BUBBLE", "water", GO.moves["BUBBLE"].power, gain=11, cooldown=1500),
            gamemaster_move("ICE_BEAM", "ice", 150, energy=55),
            gamemaster_move("TIDE", "water", 70, energy=40, **buff),
        ],
    }


def as_file(document):
    return json.dumps(document, ensure_ascii=False, indent=1).encode()
