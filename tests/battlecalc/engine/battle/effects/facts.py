"""Scenes for stating what one move, ability or item does on the cartridge, with no sampling."""

from collections import Counter
from copy import copy
from dataclasses import replace
from fractions import Fraction

import pytest

from battlecalc.engine.battle import formulas, turn
from battlecalc.engine.battle.branching import Path
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.conditions import Stages
from battlecalc.engine.rules import CARTRIDGE
from tests.battles import Bout, mon, set_up


def fact(kind, *cases):
    """Makes a test the fact of a "move", "ability" or "item", for `test_each_has_a_fact.py`.

    The test is run for each case, which is a slug or a tuple that starts with one.
    """
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]

    def mark(test):
        test.facts = [(kind, row) for row in rows]
        names = test.__code__.co_varnames[: test.__code__.co_argcount]
        return pytest.mark.parametrize(names, rows, ids=[row[0] for row in rows])(test)

    return mark


def even(species="mew", *moves, **given):
    """With 200 in each attacking and defending stat, and 960 HP."""
    pokemon, state = mon(species, *moves, **{"max_hp": 960} | given)
    stats = pokemon.typed_stats._replace(atk=200, def_=200, spa=200, spd=200)
    return replace(pokemon, typed_stats=stats), state


def damage(power, attack=200, defense=200):
    """The games' formula at level 100 and the top roll, before any multiplier."""
    return attack * power * 42 // defense // 50 + 2


def percent(chance):
    return Fraction(chance, 100)


def stages_of(member):
    """Only those that have changed."""
    named = Stages(*member.volatile.stages)._asdict()
    return {name: stage for name, stage in named.items() if stage}


class Likeliest(Chance):
    """Every roll falls its likeliest way, and every hit has the top roll and is not critical."""

    def happens(self, times, out_of):
        return times * 2 > out_of

    def pick(self, options):
        return options[0]

    def weighted(self, weights):
        return max(weights, key=weights.get)

    def damage(self, position, rolls, critical_rolls=(), critical_odds=0):
        return max(rolls), False


class TopRolls(Path):
    damage = Likeliest.damage


class TopRollsOrCritical(Path):
    def damage(self, position, rolls, critical_rolls=(), critical_odds=0):
        critical = critical_odds > 0 and self.happens(1, critical_odds)
        return max(critical_rolls if critical else rolls), critical


class Scene(Bout):
    """It plays out the likeliest way, unless it is asked for odds. Side a is the faster."""

    def __init__(self, a=None, b=None, **options):
        self.battle = set_up(a or even(), b or even(), CARTRIDGE, **options).battle(0)
        self.battle.chance = Likeliest()
        turn.begin(self.battle)
        self.last = list(self.battle.events)

    def hits(self, side=1):
        """The damage of each hit that a side took in what was last played."""
        return [event.amount for event in self.saw("damage", side)]

    def speed(self):
        return formulas.speed(self.battle, self.a)

    def odds(self, result, rolls=TopRolls):
        """The exact chance of each value of `result(scene)`, which plays on from here."""
        found, taken = Counter(), []
        while taken is not None:
            path, scene = rolls(taken), copy(self)
            scene.battle = self.battle.clone(path)
            scene.battle.events = []
            value = result(scene)
            found[value] += Fraction(*path.odds())
            taken = path.following()
        return dict(found)

    def chance(self, holds, a="splash", b="splash", rolls=TopRolls):
        """That `holds(scene)` after one more turn."""
        return self.odds(lambda scene: bool(holds(scene.play(a, b))), rolls).get(True, 0)

    def hit_chance(self, move):
        return self.chance(Scene.hits, move)

    def critical_chance(self, move):
        return self.chance(lambda scene: scene.saw("critical"), move, rolls=TopRollsOrCritical)
