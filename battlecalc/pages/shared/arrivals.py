"""How the field and the other side follow a Pokémon or a trainer who has just come in.

A page does this by filling in inputs, in plain view. A link or an API call means only what it says.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from battlecalc.pages.shared import party
from battlecalc.pages.shared.following import Arrival, Followed
from battlecalc.pages.shared.side import SideInputs
from battlecalc.pages.shared.snapshot import Snapshot
from dex.catalog import Catalog
from dex.mechanics.abilities import WEATHER_ABILITIES
from dex.mechanics.conditions import Weather
from dex.mechanics.species import effect_for
from dex.records import Trainer


class Scene(NamedTuple):
    sides: dict[str, SideInputs]
    weather: Weather | None
    doubles: bool


def after_arrivals(
    scene: Scene, followed: Mapping[str, Followed], before: Mapping[str, Snapshot], catalog: Catalog
) -> Scene:
    """`before` has the snapshots that were sent, for the sides that had one."""
    for letter, each in followed.items():
        was = before.get(letter)
        last_trainer = catalog.trainers.get(was.trainer) if was else None
        trainer = party.trainer_of(each.side)
        if each.arrival is Arrival.TRAINER or (last_trainer and not each.side.trainer):
            scene = _with_other_trainer(scene, letter, last_trainer, trainer)
        if each.arrival:
            ability = catalog.abilities.get(was.ability) if was else None
            left = WEATHER_ABILITIES.get(ability.effect) if ability else None
            scene = _with_newcomer(scene, letter, each.arrival, left)
    return scene


def has_doubles_trainer(sides: Mapping[str, SideInputs]) -> bool:
    trainers = (party.trainer_of(side) for side in sides.values())
    return any(trainer and trainer.double for trainer in trainers)


def _with_other_trainer(
    scene: Scene, letter: str, last: Trainer | None, trainer: Trainer | None
) -> Scene:
    sides, weather, doubles = scene
    if trainer or (last and last.double):
        doubles = has_doubles_trainer(sides)
    if last and (trainer or weather == last.weather):
        weather = _brought_weather(sides)
    if trainer and trainer.weather:
        weather = _brought_weather(sides) or Weather(trainer.weather)
    if last and trainer:  # One battle is over, and another begins.
        sides = {
            other: side if other == letter else _for_a_new_battle(side)
            for other, side in sides.items()
        }
    return Scene(sides, weather, doubles)


def _for_a_new_battle(side: SideInputs) -> SideInputs:
    """HP and status stay, and what lasts only for a battle goes."""
    if not side.species:
        return side
    blank = SideInputs()
    passing = (
        *("stages", "partner_stages", "toxic_count", "seeded", "cursed", "identified", "charge"),
        *("flash_fire", "focus_energy", "dire_hit", "spikes", "reflect", "light_screen"),
        "helping_hand",
    )
    side = replace(side, **{name: getattr(blank, name) for name in passing})
    return replace(side, intimidate=_effect(side) == "intimidate")


def _with_newcomer(scene: Scene, letter: str, arrival: Arrival, left: Weather | None) -> Scene:
    """`left` is the weather of the ability that has gone, which outlasts only a switch."""
    sides, weather = dict(scene.sides), scene.weather
    effect = _effect(sides[letter])
    sides[letter] = replace(sides[letter], intimidate=effect == "intimidate")
    if arrival is Arrival.SWITCH:
        # Intimidate lowered a stage of the one that has left.
        foe = "b" if letter == "a" else "a"
        if foe in sides:
            sides[foe] = replace(sides[foe], intimidate=False)
    elif left and left is weather:
        weather = _brought_weather(sides)
    return Scene(sides, WEATHER_ABILITIES.get(effect, weather), scene.doubles)


def _brought_weather(sides: Mapping[str, SideInputs]) -> Weather | None:
    brought = (WEATHER_ABILITIES.get(_effect(side)) for side in sides.values())
    return next(filter(None, brought), None)


def _effect(side: SideInputs) -> str:
    return effect_for(side.ability, side.species) if side.ability and side.species else ""
