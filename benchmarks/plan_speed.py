"""What a turn of a plan's rollouts costs against the bosses, and what a part of the search does."""

import statistics
from dataclasses import replace
from functools import partial

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.tally import Tally, add_rollouts
from battlecalc.engine.opponents.lines import read_line
from battlecalc.engine.policies.follower import Follower
from battlecalc.engine.policies.plan import NO_PLAN
from benchmarks.advice_speed import six_against_six
from benchmarks.boss_fights import fights
from benchmarks.harness import Figure, cpu_seconds, request, times_bare
from dex.catalog.shipped import shipped_catalog

_ROLLOUTS = 150  # About what one part of a search plays, from a cold start.
_ROLLOUTS_OF_LINES = 60  # Their fights are longer.


def _seconds_a_turn(setups, rollouts, policy_for):
    tallies, seconds = [Tally() for _each in setups], 0.0
    for setup, tally in zip(setups, tallies, strict=True):
        setup.arena.memo.clear()
        play = partial(add_rollouts, tally, setup, 1, rollouts, Budget(), None)
        seconds += cpu_seconds(lambda play=play, setup=setup: play(policy_for(setup)))
    return seconds / sum(tally.turns for tally in tallies)


def turns_a_second(setups):
    """With no answers, so that the policy has every choice to weigh: its dearest case."""
    line = read_line("1.2")
    lined = [
        setup.with_teams(*[replace(team, played_by=line) for team in setup.teams])
        for setup in setups
    ]
    lines = _seconds_a_turn(lined, _ROLLOUTS_OF_LINES, lambda _setup: None)
    return lines / _seconds_a_turn(setups, _ROLLOUTS, lambda s: Follower(NO_PLAN, s.battle(0)))


def run():
    setups = [setup for _trainer, setup in fights(shipped_catalog())]
    share = statistics.median(turns_a_second(setups[first::3]) for first in range(3))
    yield Figure("a plan's turns a second, against bosses", share, "× two lines'", at_least=0.4)
    first = [request("/api/v1/plan", each) for each in list(six_against_six())[::3]]
    yield Figure("the first part of a plan's search", times_bare(first, 3), at_most=7500)
