"""A move's 16 rolls and 16 critical rolls, beside `@smogon/calc` in Node on the same cases."""

import statistics
from collections.abc import Iterator

from battlecalc.engine.damage.hit import hit
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.pages.calc.form import CalcForm
from benchmarks.harness import Figure, cpu_seconds
from benchmarks.peers import run_peer
from benchmarks.workloads import field_changes
from dex.catalog.shipped import shipped_catalog

PEER = "@smogon/calc@0.12.0"
ROUNDS = 20


def _peers_pokemon(pokemon) -> dict:
    return {
        "species": pokemon.species.name,
        "level": pokemon.level,
        "nature": pokemon.nature.name,
        "ability": pokemon.ability.name,
        "item": pokemon.item.name,
        "ivs": pokemon.ivs.by_key(),
        "evs": pokemon.evs.by_key(),
    }


def _cases() -> tuple[list, list[dict]]:
    """Both programs get their inputs built beforehand."""
    ours, theirs = [], []
    for query in field_changes(100):
        calculation = CalcForm(query, shipped_catalog()).calculation
        for each in exchanges(calculation)[0].values():
            ours.append((each.rules, each.user, each.target, each.attack, each.field))
            weather = each.field.weather and each.field.weather.title()
            theirs.append(
                {
                    "attacker": _peers_pokemon(calculation.a.pokemon),
                    "defender": _peers_pokemon(calculation.b.pokemon),
                    "move": each.attack.move.name,
                    "field": {
                        "weather": weather,
                        "defenderSide": {"isReflect": each.target.reflect},
                    },
                }
            )
    return ours, theirs


def run() -> Iterator[Figure]:
    ours, theirs = _cases()

    def all_of_ours() -> list:
        return [hit(*case) for case in ours]

    ratios = []
    for _ in range(5):
        peer = run_peer(PEER, "damage_peer.cjs", {"cases": theirs, "rounds": ROUNDS})
        all_of_ours()
        ratios.append(peer["seconds"] / cpu_seconds(all_of_ours, ROUNDS))
    yield Figure(
        "a move's 32 rolls, speed", statistics.median(ratios), "× @smogon/calc", at_least=2
    )
    same = [
        [list(each.rolls), list(each.critical_rolls)] == [rolls or [0] * 16 for rolls in peers]
        for each, peers in zip(all_of_ours(), peer["rolls"], strict=True)
    ]
    yield Figure(f"of those {len(same)} cases, the two agree on", 100 * sum(same) / len(same), "%")
