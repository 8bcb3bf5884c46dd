"""How a foe could knock side a out in one move after a change, such as a boost or weather."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from battlecalc.engine.analysis.duel import Moves
from battlecalc.engine.calculation import Calculation
from battlecalc.engine.conditions import Stages
from battlecalc.engine.odds.changes import UNCHANGED, after_raising, changed_user
from battlecalc.engine.odds.exchange import Exchange, exchanges
from battlecalc.engine.odds.knockout import Verdict
from battlecalc.engine.pokemon import Fighter, Pokemon
from dex.mechanics.abilities import PINCH_TYPES, WEATHER_ABILITIES
from dex.mechanics.attacks import traits_of
from dex.mechanics.conditions import ATK, SPA, Status, Weather
from dex.mechanics.items import STAT_BERRIES
from dex.mechanics.species import effect_for
from dex.mechanics.status_moves import (
    INFLICTED_STATUSES,
    USER_RAISES,
    WEATHER_MOVES,
)
from dex.records import Move

_SURE_AT_ONCE = Verdict(1, 1.0, 1.0)


class Trigger(Enum):
    """What has changed."""

    WEATHER = auto()
    BOOSTED = auto()  # The foe has used a move that raises its own stages.
    LOW_HP = auto()  # The foe's HP, which some moves, abilities and berries read.
    HIT_FIRST = auto()  # The foe was hit earlier in the turn, which doubles Revenge.
    ASLEEP = auto()  # Side a, which Dream Eater needs.


class Danger(NamedTuple):
    trigger: Trigger
    cause: Weather | Move | None
    move: Move
    needs_critical: bool


def weathers_of(team: Iterable[Pokemon]) -> list[Weather]:
    """Those that any member can bring, by a move or by its ability."""
    found: set[Weather | None] = set()
    for pokemon in team:
        found.add(WEATHER_ABILITIES.get(effect_for(pokemon.ability, pokemon.species)))
        found.update(WEATHER_MOVES.get(move.effect) for move in pokemon.moves)
    return [weather for weather in Weather if weather in found]


def dangers(now: Calculation, own: Moves, foes: Moves, weathers: Iterable[Weather]) -> list[Danger]:
    """The dangers that do not exist yet. `weathers` are those that the foe's team can bring."""
    if _first_lethal(foes):
        return []
    critical_is_known = any(each.critical_danger for each in foes.values())
    found = []
    for trigger, cause, calculation in _changed(now, own, weathers):
        moves = exchanges(replace(calculation, a=replace(calculation.a, attacks=())))[1]
        if lethal := _first_lethal(moves):
            found.append(Danger(trigger, cause, lethal.attack.move, needs_critical=False))
        # A critical hit on top of a boost or low HP would be a warning on nearly every foe.
        elif trigger is Trigger.WEATHER and not critical_is_known:
            lucky = [each.attack.move for each in moves.values() if each.critical_danger]
            found += [Danger(trigger, cause, move, needs_critical=True) for move in lucky[:1]]
    return found


def _first_lethal(moves: Moves) -> Exchange | None:
    return next((each for each in moves.values() if each.is_lethal), None)


def _changed(
    now: Calculation, own: Moves, weathers: Iterable[Weather]
) -> Iterator[tuple[Trigger, Weather | Move | None, Calculation]]:
    foe, moves = now.b.fighter, now.b.pokemon.moves

    def with_foe(fighter: Fighter) -> Calculation:
        return replace(now, b=replace(now.b, fighter=fighter))

    for weather in weathers:
        if weather is not now.field.weather:
            yield Trigger.WEATHER, weather, replace(now, field=replace(now.field, weather=weather))

    if any(move.effect == "revenge" for move in moves):
        attacks = tuple(
            each._replace(boosted=True) if each and each.move.effect == "revenge" else each
            for each in now.b.attacks
        )
        yield Trigger.HIT_FIRST, None, replace(now, b=replace(now.b, attacks=attacks))

    # The rest need the foe to live through a hit.
    if any(each.is_lethal and each.verdict(within=1) == _SURE_AT_ONCE for each in own.values()):
        return
    for move in moves:
        if not {ATK, SPA}.isdisjoint(USER_RAISES.get(move.effect, ())):
            raised = after_raising(UNCHANGED, foe, move.effect, now.rules.max_stage)
            yield Trigger.BOOSTED, move, with_foe(changed_user(raised, foe))
    if weakened := _in_a_pinch(foe, moves, now.rules.max_stage):
        yield Trigger.LOW_HP, None, with_foe(weakened)
    lulls = any(INFLICTED_STATUSES.get(move.effect) is Status.SLEEP for move in moves)
    if lulls and any(move.effect == "dream-eater" for move in moves):
        asleep = replace(now.a.fighter, status=Status.SLEEP)
        yield Trigger.ASLEEP, None, replace(now, a=replace(now.a, fighter=asleep))


def _in_a_pinch(foe: Fighter, moves: tuple[Move, ...], max_stage: int) -> Fighter | None:
    """The foe on 1 HP, if that can make it hit harder."""
    raised = STAT_BERRIES.get(foe.item_effect)
    if raised in (ATK, SPA):
        stages = Stages._make(
            min(max_stage, stage + 1) if place == raised else stage
            for place, stage in enumerate(foe.stages)
        )
        return replace(foe, hp=1, stages=stages)
    reads_hp = any(traits_of(move.effect).reads_users_hp for move in moves)
    return replace(foe, hp=1) if reads_hp or foe.ability_effect in PINCH_TYPES else None
