"""Seeded random battles over every species, move, ability and item."""

import json
from random import Random

from battlecalc.engine.analysis.simulate import advance, human_position, simulate
from battlecalc.engine.battle import bag, choices, codec, turn
from battlecalc.engine.battle.players import CartridgeAi, Tier
from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.conditions import Field, Status, Terrain, Weather
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from benchmarks.harness import Figure
from dex.catalog.shipped import shipped_catalog
from dex.records import Gender
from dex.stats import Stats
from dex.vocabulary.terms import AI_FLAGS

RANDOM_BATTLES = 20_000
_AI_GAMES = ("emerald", "firered-leafgreen", "ruby-sapphire")


def random_entrants(rng, rules, field, size, levels=(1, 100)):
    catalog = field.catalog
    held = [item for item in catalog.items.values() if item.effect]
    return tuple(
        Entrant.fresh(
            Pokemon(
                rng.choice(list(catalog.species.values())),
                rng.randint(*levels),
                rng.choice(list(catalog.natures.values())),
                rng.choice(list(catalog.abilities.values())),
                rng.choice(held),
                Stats(*(rng.randint(0, 31) for _ in range(6))),
                Stats(*(rng.randint(0, 85) for _ in range(6))),
                tuple(rng.sample(list(catalog.moves.values()), 4)),
                rng.choice(list(Gender)),
                rng.randint(0, 255),
            ),
            rules,
            field,
            status=rng.choice([*Status, *[None] * 60]),
        )
        for _ in range(size)
    )


def random_setup(catalog, seed):
    """Side a is a person's half of the time, so that choices which no opponent makes are made."""
    rng = Random(seed)
    rules = rng.choice((CARTRIDGE, LIMBO))
    weather, terrain = rng.choice([*Weather, *[None] * 8]), rng.choice(list(Terrain))
    field = Field(catalog, weather, rules is CARTRIDGE and rng.random() < 0.4, terrain=terrain)
    usable = [slug for slug, item in catalog.items.items() if item.bag_effect in bag.BAG_EFFECTS]
    levels = rng.choice([(1, 100), (1, 3), (45, 55), (45, 55)])
    teams = []
    for has_a_person in (rng.random() < 0.5, False):
        size = rng.choice((2, 3, 4, 6) if field.doubles else (1, 1, 1, 2, 3, 6))
        items = tuple(rng.sample(usable, rng.choice((0, 0, 2))))
        flags = tuple(flag for flag in AI_FLAGS if rng.random() < 0.5)
        cartridge = CartridgeAi(rng.choice(_AI_GAMES), flags, items * 2)
        computer = cartridge if teams and rng.random() < 0.6 else rng.choice(list(Tier))
        entrants = random_entrants(rng, rules, field, size, levels)
        split = size // 2 if field.doubles and teams and rng.random() < 0.3 else 0
        played_by = None if has_a_person else computer
        teams.append(Team(entrants, played_by, dict.fromkeys(items, 2), second_team_from=split))
    wild = len(teams[1].entrants) == 1 and rng.random() < 0.2
    return Setup(rules, field, *teams, wild=wild, in_game=rng.random() < 0.5)


def check_random_battle(catalog, seed, through_storage):
    """Plays one battle, and again from storage. `through_storage` writes and reads JSON values."""
    rng, battle = Random(seed), random_setup(catalog, seed).battle(seed)
    opening = through_storage(codec.encode(battle))
    turn.begin(battle)
    advance(battle)
    made = []
    while not battle.outcome:
        position = human_position(battle)
        made.append({position: rng.choice(choices.legal(battle, position))})
        advance(battle, made[-1])

    assert battle.turn <= battle.arena.turn_limit
    for event in battle.events:
        assert 0 <= event.hp <= battle.sides[event.side].team[event.member].max_hp, event
    for side in battle.sides:
        for member in side.team:
            assert 0 <= member.hp <= member.max_hp
            assert all(0 <= slot.pp <= slot.max_pp for slot in member.slots)

    replay = codec.decode(opening, catalog)
    turn.begin(replay)
    advance(replay)
    events = []
    for choice in made:
        if rng.random() < 0.3:  # as if the server had been restarted
            events += replay.events
            replay = codec.decode(through_storage(codec.encode(replay)), catalog)
        advance(replay, choice)
    assert events + replay.events == battle.events
    assert codec.encode(replay) == codec.encode(battle)
    return battle


def herald_wins(catalog, battles):
    """The share that a herald wins against a wild opponent with the very same random team."""
    field, wins = Field(catalog), 0
    for seed in range(battles):
        rng = Random(seed)
        rules, place = rng.choice((CARTRIDGE, LIMBO)), seed % 2
        entrants = random_entrants(rng, rules, field, 3, levels=(50, 50))
        teams = [Team(entrants, Tier.WILD)] * 2
        teams[place] = Team(entrants, Tier.HERALD)
        wins += simulate(Setup(rules, field, *teams), seed, logged=False).outcome == "ab"[place]
    return wins / battles


def run():
    catalog = shipped_catalog()
    for seed in range(RANDOM_BATTLES):
        check_random_battle(catalog, seed, lambda value: json.loads(json.dumps(value)))
    yield Figure("random battles that ended in range and replayed", RANDOM_BATTLES, "battles")
