"""Each ability and held item changes the course of a battle, unless it acts only outside one."""

from functools import cache

import pytest

from battlecalc.engine.battle import bag
from battlecalc.engine.conditions import Stages, Status, Weather
from battlecalc.engine.rules import CARTRIDGE
from tests.battles import CATALOG, Bout, mon, switch

OUTSIDE_A_BATTLE = {
    *("stench", "illuminate", "pickup"),
    *("exp-share", "lucky-egg", "friendship-up", "double-prize", "repel", "prevent-evolve"),
    *("dragon-scale", "up-grade"),
}
A_MOVE_OF_EACH_TYPE = {
    move.type: move.slug
    for move in CATALOG.moves.values()
    if move.power > 1 and move.effect.startswith("hit") and move.target == "selected"
}
AIMED_AT_IT = (
    *("pound", "charm", "sand-attack", "spore", "toxic", "thunder-wave", "will-o-wisp", "attract"),
    *("confuse-ray", "fake-out", "explosion", "roar", "thief", "fissure", "absorb", "hyper-voice"),
    *("sludge", "earthquake", "thunderbolt", "surf", "ice-beam", "flamethrower", "slash"),
)
# What the holder does, what its foe does, the holder's state, and the battle's options.
SCENES = [
    *(("pound", move, {}, {}) for move in AIMED_AT_IT),
    *((move, "pound", {"hp": 70}, {}) for move in A_MOVE_OF_EACH_TYPE.values()),
    *(("pound", "pound", {"status": status}, {}) for status in Status),
    *(("pound", "slam", {"hp": 200, "speed": 60}, {"weather": weather}) for weather in Weather),
    ("double-edge", "splash", {"stages": Stages(atk=-1)}, {}),
    ("sludge", "splash", {}, {}),
    ("slam", "pound", {"hp": 1}, {}),
    ("sketch", "splash", {}, {}),
    (switch(1), "splash", {"status": Status.BURN}, {}),
    ("splash", "splash", {"speed": 1}, {"wild": True}),
    *(
        ("psychic:a", "thunderbolt:b", {}, {"doubles": True, "partner": each})
        for each in ("plus", "minus")
    ),
]
SEEDS = range(12)


@cache
def course(scene, seed, species, ability="", item=""):
    """All that can be seen of two turns, apart from the ability or the item itself."""
    own, foes, state, options = SCENES[scene]
    options = dict(options)
    holder = mon(species, "splash", "sketch", ability=ability, item=item or "nugget", **state)
    team = [holder, mon(ability=options.pop("partner", ""))]
    foe = mon("magnemite" if options.get("wild") else "mew", gender="female", ability="pickup")
    fight = Bout(team, [foe, mon()], CARTRIDGE, seed, **options)
    seen = [
        fight.may(1),
        bag.escape_odds(fight.battle, fight.a).chance,
        fight.a.ability.slug == ability,
    ]
    for choice in (own, own if isinstance(own, str) and own != "sketch" else "splash"):
        if fight.battle.is_choosing and not fight.battle.outcome:
            fight.play(choice, foes)
    for member in (member for side in fight.battle.sides for member in side.team):
        seen += [member.hp, member.status, member.types, member.volatile.stages]
        seen += [slot.pp for slot in member.slots]
    told = [(event.kind, event.side) for event in fight.battle.events]
    return seen, fight.battle.weather, [each for each in told if each[0] != "activate"]


def changes_a_battle(record, kind):
    species = min(record.holders, default="mew")
    plain = {"ability": "pickup"} if kind == "ability" else {}
    return any(
        course(scene, seed, species, **{kind: record.slug}) != course(scene, seed, species, **plain)
        for seed in (SEEDS[:1] if record.effect in OUTSIDE_A_BATTLE else SEEDS)
        for scene in range(len(SCENES))
    )


@pytest.mark.parametrize(
    ("kind", "table"),
    [("ability", CATALOG.abilities), ("item", CATALOG.items)],
    ids=["abilities", "items"],
)
def test_each_changes_a_battle_unless_it_acts_only_outside_one(kind, table):
    by_effect = {record.effect: record for record in table.values() if record.effect}
    idle = {effect for effect, record in by_effect.items() if not changes_a_battle(record, kind)}
    assert idle == OUTSIDE_A_BATTLE & by_effect.keys()
