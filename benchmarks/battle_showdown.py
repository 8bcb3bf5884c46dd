"""The same one-against-one battles in our engine and in Pokémon Showdown's simulator."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE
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


def our_setup(pair, tier):
    field = Field(shipped_catalog())
    teams = (Team((Entrant.fresh(each, CARTRIDGE, field),), tier) for each in pair)
    return Setup(CARTRIDGE, field, *teams)


@cache
def _peer_folder():
    folder = TemporaryDirectory(prefix="calcsite-peer-")
    command = ["npm", "install", "--silent", "--no-package-lock", "--prefix", folder.name, PEER]
    subprocess.run(command, check=True)
    return folder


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


def _keep_to_one_core():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def play_in_showdown(pairs, runs, warm_up_runs=0):
    """Each pair's wins, ties and turns under "results", and the CPU time under "seconds"."""
    sets = [[_showdown_set(each) for each in pair] for pair in pairs]
    done = subprocess.run(
        ["node", str(Path(__file__).with_name("battle_peer.cjs"))],
        input=json.dumps({"pairs": sets, "runs": runs, "warmUpRuns": warm_up_runs}),
        cwd=_peer_folder().name,
        preexec_fn=_keep_to_one_core,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)
