"""Battles for tests, in which the test chooses for both sides."""

from dataclasses import replace
from math import sqrt

import pytest

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.member import Slot
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from dex.catalog.shipped import shipped_catalog
from dex.records import NO_ABILITY, NO_ITEM, Gender
from dex.stats import Stats

CATALOG = shipped_catalog()
# Where the helpers look a slug up, so that a test can put another record in its place.
MOVES, ABILITIES, ITEMS = dict(CATALOG.moves), dict(CATALOG.abilities), dict(CATALOG.items)
FLEE = choices.FLEE

both_rules = pytest.mark.parametrize("rules", [CARTRIDGE, LIMBO], ids=lambda rules: rules.slug)


def mon(species="mew", *moves, ability="", item="", level=100, gender="male", speed=0, **state):
    """With a maximum of 320 HP, which every fraction in the rules divides."""
    pokemon = Pokemon(
        CATALOG.species[species],
        level,
        ability=ABILITIES[ability] if ability else NO_ABILITY,
        item=ITEMS[item] if item else NO_ITEM,
        moves=tuple(MOVES[slug] for slug in moves or ["splash"]),
        gender=Gender(gender),
        typed_stats=Stats(state.pop("max_hp", 320), 0, 0, 0, 0, speed),
    )
    return pokemon, state


def switch(place):
    return Choice("switch", member=place)


def item(slug, member=0, slot=0):
    return Choice("item", slot, member, slug)


def set_up(a=None, b=None, rules=LIMBO, weather=None, bags=({}, {}), tiers=(None, None), **options):
    """Unless a speed is given, side a is the faster."""
    field = Field(CATALOG, weather, options.pop("doubles", False))

    def team(given, speed, tier, bag):
        entrants = []
        for pokemon, state in given if isinstance(given, list) else [given or mon()]:
            stats = pokemon.typed_stats
            stats = stats._replace(spe=stats.spe or speed)
            entrants.append(
                Entrant.fresh(replace(pokemon, typed_stats=stats), rules, field, **state)
            )
        return Team(tuple(entrants), tier, bag)

    teams = map(team, (a, b), (200, 100), tiers, bags)
    return Setup(rules, field, *teams, **options)


class Bout:
    def __init__(self, a=None, b=None, rules=LIMBO, seed=0, **options):
        self.battle = set_up(a, b, rules, **options).battle(seed)
        turn.begin(self.battle)
        self.last = list(self.battle.events)

    @property
    def a(self):
        return self.battle.battlers[0]

    @property
    def b(self):
        return self.battle.battlers[1]

    def play(self, a="splash", b="splash", turns=1, a2="splash", b2="splash"):
        """A move is named by its slug, as in "pound" or "pound:b", and taught if need be.

        `last` is then what happened.
        """
        start = len(self.battle.events)
        for _ in range(turns):
            for position in self.battle.waiting.copy():
                wanted = (a, b, a2, b2)[position]
                turn.choose(self.battle, position, self._choice(position, wanted))
        self.last = self.battle.events[start:]
        return self

    def saw(self, kind, side=None, about=None):
        return [
            event
            for event in self.last
            if event.kind == kind and side in (None, event.side) and about in (None, event.about)
        ]

    def may(self, side):
        """The slugs of the moves that a side may choose, and the kinds of its other choices."""
        slots = self.battle.battlers[side].slots
        legal = choices.legal(self.battle, side)
        return {slots[each.slot].move.slug if each.kind == "move" else each.kind for each in legal}

    def turns_until(self, done, a="splash", b="splash"):
        for count in range(1, 30):
            if done(self.play(a, b)):
                return count
        raise AssertionError("it never happened")

    def _choice(self, side, wanted):
        member = self.battle.battlers[side]
        if isinstance(wanted, str):
            if choices.is_forced(member):
                return choices.CONTINUE
            slug, _, target = wanted.partition(":")
            move = MOVES[slug]
            if not member.slot_of(move):
                member.slots.append(Slot(move, 99, 99))
            wanted = Choice("move", member.slots.index(member.slot_of(move)), target=target)
        assert wanted in choices.legal(self.battle, side)
        return wanted


def outcomes(trial, seeds=80):
    return {trial(seed) for seed in range(seeds)}


def assert_chance(expected, trial, seeds=600):
    share = sum(bool(trial(seed)) for seed in range(seeds)) / seeds
    assert share == pytest.approx(expected, abs=3.5 * sqrt(expected * (1 - expected) / seeds))
