"""The battle engine: its speed beside Showdown's, its soundness, and its opponents' strength."""

import json
import statistics

from battlecalc.engine.battle.players import Tier
from battlecalc.engine.planning.tally import Tally, add_runs
from benchmarks.battle_showdown import our_setup, play_in_showdown, pokemon
from benchmarks.battle_teams import check_random_battle, herald_wins
from benchmarks.harness import Figure, cpu_seconds
from dex.catalog.shipped import shipped_catalog

RUNS = 200
RANDOM_BATTLES = 20_000

_SETS = (
    ("salamence", "earthquake rock-slide dragon-dance fire-blast", "intimidate", "leftovers"),
    ("metagross", "meteor-mash earthquake rock-slide agility", "clear-body", "lum-berry"),
    ("swampert", "surf earthquake ice-beam protect", "torrent", "leftovers"),
    ("zapdos", "thunderbolt drill-peck thunder-wave toxic", "pressure", "leftovers"),
    ("tyranitar", "rock-slide earthquake crunch dragon-dance", "sand-stream", "salac-berry"),
    ("snorlax", "body-slam shadow-ball curse earthquake", "thick-fat", "leftovers"),
    ("starmie", "surf thunderbolt ice-beam psychic", "natural-cure", "sitrus-berry"),
    ("gengar", "thunderbolt ice-punch hypnosis giga-drain", "levitate", "leftovers"),
)


def pairs(moves_each):
    sets = [
        pokemon(species, 100, moves.split()[:moves_each], ability, item)
        for species, moves, ability, item in _SETS
    ]
    return list(zip(sets, sets[1:] + sets[:1], strict=True))


def our_seconds(battles, tier):
    """From a cold start for each pair, as in a request."""
    tallies = [Tally() for _ in battles]

    def play():
        for tally, pair in zip(tallies, battles, strict=True):
            add_runs(tally, our_setup(pair, tier), 1, RUNS, work=10**9)

    return cpu_seconds(play), sum(tally.turns for tally in tallies)


def speed(title, battles):
    ratios, turn_ratios, rates = [], [], []
    for _ in range(3):
        peer = play_in_showdown(battles, RUNS, warm_up_runs=RUNS)
        seconds, turns = our_seconds(battles, Tier.HERALD)
        ratios.append(peer["seconds"] / seconds)
        turn_ratios.append(ratios[-1] * turns / sum(each["turns"] for each in peer["results"]))
        rates.append(len(battles) * RUNS / seconds)
    yield Figure(f"battles played, {title}", statistics.median(rates), "a second")
    yield Figure(f"battles a second, {title}", statistics.median(ratios), "× @pkmn/sim", at_least=3)
    yield Figure(f"turns a second, {title}", statistics.median(turn_ratios), "× @pkmn/sim")


def run():
    catalog = shipped_catalog()
    yield from speed("one move each", pairs(1))
    yield from speed("four moves each", pairs(4))
    share = herald_wins(catalog, 2000)
    yield Figure("a herald's wins against a wild opponent", 100 * share, "%", at_least=60)
    for seed in range(RANDOM_BATTLES):
        check_random_battle(catalog, seed, lambda value: json.loads(json.dumps(value)))
    yield Figure("random battles that ended in range and replayed", RANDOM_BATTLES, "battles")
