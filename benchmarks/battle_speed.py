"""The battle engine: its speed beside Showdown's, and its opponents' strength."""

import statistics
from dataclasses import replace
from functools import partial

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.tally import Tally, add_rollouts
from battlecalc.engine.battle.players import CartridgeAi, Tier
from battlecalc.engine.opponents.cartridge.scoring.flags import BOSS_FLAGS
from battlecalc.engine.opponents.lines import read_line
from benchmarks.battle_showdown import our_setup, play_in_showdown, pokemon
from benchmarks.battle_teams import herald_wins
from benchmarks.boss_fights import fights
from benchmarks.harness import Figure, cpu_seconds
from dex.catalog.shipped import shipped_catalog

RUNS = 200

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


def pairs(moves_each, team_size=1):
    sets = [
        pokemon(species, 100, moves.split()[:moves_each], ability, item)
        for species, moves, ability, item in _SETS
    ]
    twice = sets * 2
    return [
        (twice[first : first + team_size], twice[first + team_size : first + 2 * team_size])
        for first in range(len(sets))
    ]


def our_seconds(battles, computers):
    """From a cold start for each pair, as in a request."""
    tallies = [Tally() for _ in battles]

    def play():
        for tally, pair in zip(tallies, battles, strict=True):
            add_rollouts(tally, our_setup(pair, computers), 1, RUNS, Budget())

    return cpu_seconds(play), sum(tally.turns for tally in tallies)


def speed(title, battles, at_least=None):
    ratios, turn_ratios, rates = [], [], []
    for _ in range(3):
        peer = play_in_showdown(battles, RUNS, warm_up_runs=RUNS)
        seconds, turns = our_seconds(battles, (Tier.HERALD, Tier.HERALD))
        ratios.append(peer["seconds"] / seconds)
        turn_ratios.append(ratios[-1] * turns / sum(each["turns"] for each in peer["results"]))
        rates.append(len(battles) * RUNS / seconds)
    yield Figure(f"battles played, {title}", statistics.median(rates), "a second")
    yield Figure(f"battles a second, {title}", statistics.median(ratios), "× @pkmn/sim", at_least=3)
    yield Figure(
        f"turns a second, {title}", statistics.median(turn_ratios), "× @pkmn/sim", at_least=at_least
    )


def cost_of_the_ai(battles):
    """A turn against a boss's AI, over one between two lines."""
    line = read_line("1.2.3.4")
    boss = CartridgeAi(flags=BOSS_FLAGS)
    ratios = []
    for _ in range(5):
        (ai_seconds, ai_turns), (seconds, turns) = (
            our_seconds(battles, (line, foe)) for foe in (boss, line)
        )
        ratios.append(ai_seconds / ai_turns / (seconds / turns))
    return statistics.median(ratios)


def cost_of_experience(catalog):
    """A turn of the bosses' fights with experience, over one without.

    A line plays my side, since the careful player's thinking would hide the cost.
    """
    line, seconds, turns = read_line("1.2"), [0, 0], [0, 0]
    setups = ([each for _, each in fights(catalog, experience=on)] for on in (True, False))
    for pair in zip(*setups, strict=True):
        for number, setup in enumerate(pair):
            mine, theirs = setup.teams
            lined, tally = setup.with_teams(replace(mine, played_by=line), theirs), Tally()
            seconds[number] += cpu_seconds(partial(add_rollouts, tally, lined, 1, RUNS, Budget()))
            turns[number] += tally.turns
    return seconds[0] / turns[0] / (seconds[1] / turns[1])


def run():
    catalog = shipped_catalog()
    yield from speed("one move each", pairs(1))
    yield from speed("four moves each", pairs(4), at_least=6)
    yield from speed("double battles, four moves each", pairs(4, team_size=2), at_least=4)
    yield Figure(
        "a turn against the cartridge's AI", cost_of_the_ai(pairs(4)), "× lines", at_most=2
    )
    yield Figure("a turn with experience", cost_of_experience(catalog), "× without", at_most=1.1)
    share = herald_wins(catalog, 2000)
    yield Figure("a herald's wins against a wild opponent", 100 * share, "%", at_least=60)
