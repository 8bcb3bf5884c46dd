"""Reads the tables of cases, and sets up the situation that a row describes.

A situation is a list of words, each of which changes this one: in the middle of a battle of
Emerald's, two Mew face each other at full HP, each with one more on the bench. "it" is the
trainer's, which is the faster, and "you" the player's. "second" and "third" are on the trainer's
bench. "ally" is its partner and "other" the player's, and either makes it a double battle.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from battlecalc.engine.battle import turn
from battlecalc.engine.battle.players import CartridgeAi
from battlecalc.engine.battle.state import DelayedHit
from battlecalc.engine.conditions import Stages, Status, Weather
from battlecalc.engine.rules import CARTRIDGE
from tests.battles import CATALOG, mon, set_up

GAMES = {"emerald": "emerald", "firered": "firered-leafgreen", "ruby": "ruby-sapphire"}
COUNTDOWNS = ("confusion", "taunt", "binding")
MOVE_FIELDS = {
    "last": "last_move",
    "hit_by": "landed_move",
    "disabled": "disabled",
    "encored": "encored",
}
SIDE_FIELDS = ("reflect", "light_screen", "mist", "safeguard", "spikes")


class Row(NamedTuple):
    table: str
    fact: str
    subject: str
    situation: str
    expected: str

    def __str__(self):
        return f"{self.table}: {self.fact} [{self.subject}; {self.situation}]"


def read(path):
    """A line is a fact, or under it a case: `subject | situation | expected`. "#" is a comment."""
    fact = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if "|" in line and not line.startswith("#"):
            yield Row(path.stem, fact, *[cell.strip() for cell in line.split("|")])
        elif line and not line.startswith("#"):
            fact = line


def battle_in(situation, moves, flags=()):
    """`moves` are the first that it knows."""
    said = defaultdict(dict)
    for word in situation.split():
        name, _, value = word.partition("=")
        who, _, key = name.rpartition(".")
        said[who][key] = value or "1"
    field = said.pop("", {})
    said["it"]["knows"] = ",".join(filter(None, [*moves, said["it"].get("knows")]))
    said["it"].setdefault("speed", "100")
    said["you"].setdefault("speed", "200" if said["you"].pop("faster", "") else "50")
    doubles = "ally" in said or "other" in said
    teams = [["you", *["other"] * doubles, "reserve"], ["it", *["ally"] * doubles, "second"]]
    teams[1] += ["third"] * ("third" in said)
    teams = [team[:1] if said[team[0]].pop("alone", "") else team for team in teams]
    bag = tuple(filter(None, field.pop("bag", "").split(",")))
    weather = field.pop("weather", None)
    roams = bool(field.pop("roamer", ""))
    battle = set_up(
        *[[_pokemon(said[who]) for who in team] for team in teams],
        CARTRIDGE,
        weather and Weather(weather),
        bags=({}, Counter(bag)),
        tiers=(None, CartridgeAi(GAMES[field.pop("game", "emerald")], flags, bag, roams, roams)),
        in_game=True,
        doubles=doubles,
    ).battle(0)
    turn.resume(battle, first_turn=bool(field.pop("opening", "")))
    if used := field.pop("spent", ""):
        battle.sides[1].bag[used] -= 1
    assert not field, field
    for side, team in zip(battle.sides, teams, strict=True):
        for member, who in zip(side.team, team, strict=True):
            for key, value in said.pop(who).items():
                _apply(battle, member, key, value)
    assert not said, said
    return battle


def _pokemon(said):
    """Takes from `said` what a Pokémon brings with it. Its HP is out of 100."""
    numbers = {key: int(said.pop(key)) for key in ("hp", "level", "speed") if key in said}
    slugs = {key: said.pop(key) for key in ("ability", "item", "gender") if key in said}
    if "shows" in said:
        slugs["ability"] = said["shows"]
    stages = Stages(**{key: int(said.pop(key)) for key in Stages._fields if key in said})
    status = Status(said.pop("status")) if "status" in said else None
    species, moves = said.pop("is", "mew"), said.pop("knows", "splash").split(",")
    max_hp = int(said.pop("max_hp", 100))
    return mon(species, *moves, max_hp=max_hp, stages=stages, status=status, **numbers, **slugs)


def _apply(battle, member, key, value):
    side, volatile = battle.sides[member.side], member.volatile
    if key == "shows":
        battle.reveal(member)
    elif key == "shown_item":
        side.shown_item = value
    elif key == "used":
        battle.positions[member.position].used_item = CATALOG.items[value]
    elif key == "awaits":
        battle.positions[member.position].delayed_hit = DelayedHit(CATALOG.moves[value], (1,), 0)
    elif key == "noted":
        volatile.noted_moves = tuple(CATALOG.moves[slug] for slug in value.split(","))
    elif key == "new":
        volatile.turns_out = 1
    elif key in SIDE_FIELDS:
        setattr(side, key, int(value))
    elif key in MOVE_FIELDS:
        setattr(volatile, MOVE_FIELDS[key], CATALOG.moves[value])
    else:
        setattr(volatile, key, (int(value),) if key in COUNTDOWNS else int(value))
