"""What a turn of a plan's rollouts costs against the bosses, and what a part of the search does."""

import statistics
from dataclasses import replace

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.tally import Tally, add_rollouts
from battlecalc.engine.battle import turn
from battlecalc.engine.opponents.lines import read_line
from battlecalc.engine.policies.follower import Follower
from battlecalc.engine.policies.plan import NO_PLAN
from benchmarks.advice_speed import six_against_six
from benchmarks.boss_fights import fights
from benchmarks.harness import Figure, cpu_seconds, request, times_bare
from dex.catalog.shipped import shipped_catalog

_ROLLOUTS = 150  # About what one part of a search plays, from a cold start.
_ROLLOUTS_OF_LINES = 60  # Their fights are longer.


def _turns_of_a_plan(setup):
    """With no answers, so that the policy has every choice to weigh: its dearest case."""
    tally = Tally()
    add_rollouts(tally, setup, 1, _ROLLOUTS, Budget(), None, Follower(NO_PLAN, setup.battle(0)))
    return tally.turns


def _turns_of_two_lines(setup):
    """The yardstick. They play one after another, so that it does not move with the runner."""
    lined = setup.with_teams(*[replace(team, played_by=read_line("1.2")) for team in setup.teams])
    experiment = Experiment(lined.battle(0, logged=False), turn.begin)
    return sum(Rollout(experiment, seed).finish().turn for seed in range(_ROLLOUTS_OF_LINES))


def _turns_a_second(play, setups):
    turns = []

    def play_all():
        for setup in setups:
            turns.append(play(setup))
            setup.arena.memo.clear()

    seconds = cpu_seconds(play_all)
    return sum(turns) / seconds


def run():
    setups = [setup for _trainer, setup in fights(shipped_catalog())]
    share = statistics.median(
        _turns_a_second(_turns_of_a_plan, some) / _turns_a_second(_turns_of_two_lines, some)
        for some in (setups[first::3] for first in range(3))
    )
    yield Figure("a plan's turns a second, against bosses", share, "× two lines'", at_least=0.4)
    first = [request("/api/v1/plan", each) for each in list(six_against_six())[::3]]
    yield Figure("the first part of a plan's search", times_bare(first, 3), at_most=7500)
