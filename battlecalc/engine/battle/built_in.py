"""Moves that a battle needs whatever the Pokédex holds."""

from dataclasses import replace

from dex.records import Category, Move

_BLANK = Move(
    slug="",
    name="",
    number=0,
    type=None,
    power=0,
    accuracy=None,
    pp=1,
    priority=0,
    target="selected",
    effect="",
    effect_chance=0,
    flags=frozenset(),
    category=Category.PHYSICAL,
)

STRUGGLE = replace(
    _BLANK,
    slug="struggle",
    name="Struggle",
    effect="struggle",
    power=50,
    flags=frozenset({"contact", "protect"}),
)
SELF_HIT = replace(
    _BLANK, slug="confusion-self-hit", name="Confusion", effect="confusion-self-hit", power=40
)
# What a Pokémon is remembered to have used on a turn that it lost. It matches nothing.
LOST_TURN = replace(_BLANK, slug="(lost turn)", name="Lost turn")
