"""The same battles in our engine and in Pokémon Showdown's simulator."""

from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE
from benchmarks.peers import run_peer
from dex.catalog.shipped import shipped_catalog
from dex.records import NO_ABILITY, NO_ITEM, Gender

PEER = "@pkmn/sim@0.10.11"


def pokemon(species, level, moves, ability="", item="", gender=Gender.MALE):
    catalog = shipped_catalog()
    return Pokemon(
        catalog.species[species],
        level,
        ability=catalog.abilities.get(ability, NO_ABILITY),
        item=catalog.items.get(item, NO_ITEM),
        moves=tuple(catalog.moves[slug] for slug in moves),
        gender=gender,
    )


def our_setup(pair, computers):
    field = Field(shipped_catalog(), doubles=len(pair[0]) > 1)
    a, b = (
        Team(tuple(Entrant.fresh(each, CARTRIDGE, field) for each in team), computer)
        for team, computer in zip(pair, computers, strict=True)
    )
    return Setup(CARTRIDGE, field, a, b)


def _showdown_set(each):
    return {
        "species": each.species.slug,
        "level": each.level,
        "ability": each.ability.slug if each.ability.effect else "noability",
        "item": each.item.slug,
        "moves": [move.slug for move in each.moves],
        "gender": {Gender.MALE: "M", Gender.FEMALE: "F"}.get(each.gender, "N"),
        "nature": each.nature.slug,
        "evs": each.evs.by_key(),
        "ivs": each.ivs.by_key(),
    }


def play_in_showdown(pairs, runs, warm_up_runs=0):
    """Each pair's wins, ties and turns under "results", and the CPU time under "seconds"."""
    sets = [[list(map(_showdown_set, team)) for team in pair] for pair in pairs]
    job = {"pairs": sets, "runs": runs, "warmUpRuns": warm_up_runs}
    return run_peer(PEER, "battle_peer.cjs", job)
