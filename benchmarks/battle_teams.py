"""Seeded random battles over every species, move, ability and item."""

from random import Random

from battlecalc.engine.battle import bag, choices, codec, turn
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.conditions import Field, Status, Terrain, Weather
from battlecalc.engine.planning.simulate import advance, simulate
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE, LIMBO
from dex.records import Gender
from dex.stats import Stats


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
    field = Field(catalog, weather, terrain=terrain)
    usable = [slug for slug, item in catalog.items.items() if item.bag_effect in bag.BAG_EFFECTS]
    levels = rng.choice([(1, 100), (1, 3), (45, 55), (45, 55)])
    a, b = (
        Team(
            random_entrants(rng, rules, field, rng.choice((1, 1, 1, 2, 3, 6)), levels),
            tier,
            dict.fromkeys(rng.sample(usable, rng.choice((0, 0, 2))), 2),
        )
        for tier in (rng.choice([*Tier, *[None] * 4]), rng.choice(list(Tier)))
    )
    return Setup(rules, field, a, b, wild=len(b.entrants) == 1 and rng.random() < 0.2)


def check_random_battle(catalog, seed, through_storage):
    """Plays one battle, and again from storage. `through_storage` writes and reads JSON values."""
    rng, battle = Random(seed), random_setup(catalog, seed).battle(seed)
    opening = through_storage(codec.encode(battle))
    turn.begin(battle)
    advance(battle)
    made = []
    while not battle.outcome:
        made.append(rng.choice(choices.legal(battle, 0)))
        advance(battle, {0: made[-1]})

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
        advance(replay, {0: choice})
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
