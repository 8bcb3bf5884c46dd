"""Plays a calculation out in the battle engine."""

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.setup import Entrant, Setup, Team


def chances_in_battle(calculation, turns, runs):
    """The share of runs in which side b is down by each turn, when each side repeats its move."""
    teams = (
        Team((Entrant(side.pokemon, side.fighter),), None)
        for side in (calculation.a, calculation.b)
    )
    setup = Setup(calculation.rules, calculation.field, *teams)
    down = [0] * turns
    for seed in range(runs):
        battle = setup.battle(seed, logged=False)
        turn.begin(battle)
        for number in range(turns):
            if waiting := battle.waiting.copy():
                turn.play(battle, {side: choices.legal(battle, side)[0] for side in waiting})
            down[number] += not battle.battlers[1].hp
    return [count / runs for count in down]
