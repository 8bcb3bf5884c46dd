"""The chance that one move knocks out a wild Pokémon that was only to be weakened."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from msgspec import structs

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import Field, Weather
from battlecalc.engine.odds.changes import turns_before_it_hits
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.odds.target import passive_changes
from battlecalc.engine.pokemon import ZEROS, Fighter, Pokemon
from battlecalc.engine.wild.catching import CatchEstimate
from battlecalc.engine.wild.lingering import lingering, may_linger
from dex.mechanics.abilities import WEATHER_ABILITIES
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES
from dex.mechanics.species import effect_for
from dex.mechanics.status_moves import CALLS_A_RANDOM_MOVE, ENDS_A_WILD_BATTLE
from dex.records import NO_ABILITY
from dex.stats import Stats, all_stats

_Targets = list[tuple[Fighter, float]]  # the wild one at each HP that it may have, and how likely


class Defenses(StrEnum):
    """What is assumed of the wild one's Defense and Sp. Def."""

    FRAILEST = "frailest"
    AVERAGE = "average"


_IV_AND_NATURE = {Defenses.FRAILEST: (0, 90), Defenses.AVERAGE: (15, 100)}


class Caveat(StrEnum):
    """A danger of a move that its knock-out chance does not count."""

    LINGERS = "lingers"
    LOCKS_IN = "locks-in"
    UNPREDICTABLE = "unpredictable"
    ENDS_ENCOUNTER = "ends-encounter"
    WORN_DOWN = "worn-down"  # by the weather or its status, whatever the move


_CAVEATS = {
    **dict.fromkeys(("rampage", "uproar", "rollout"), Caveat.LOCKS_IN),
    **dict.fromkeys(CALLS_A_RANDOM_MOVE | DAMAGE_TAKEN_MOVES, Caveat.UNPREDICTABLE),
    **dict.fromkeys(ENDS_A_WILD_BATTLE, Caveat.ENDS_ENCOUNTER),
}


class WeakeningRisk(NamedTuple):
    exchange: Exchange
    ko_chance: float  # with misses, critical hits and the end of the turn

    @property
    def caveat(self) -> Caveat | None:
        exchange, hit = self.exchange, self.exchange.use.hit
        effect = hit.strike.move.effect
        if not hit.block and effect in _CAVEATS:
            return _CAVEATS[effect]
        if not hit.block and may_linger(effect, exchange.field.terrain):
            return Caveat.LINGERS
        return Caveat.WORN_DOWN if _passive_loss(exchange, exchange.target) > 0 else None


def risks(
    catch: CatchEstimate, mine: Side, field: Field, defenses: Defenses
) -> list[WeakeningRisk]:
    """One for each move, averaged over the HP that the target may have, in the worst weather."""
    wild = _wild_side(catch, field, defenses)
    by_weather = [
        _risks_in(Calculation(catch.rules, replace(field, weather=weather), mine, wild), catch)
        for weather in _weathers(catch, mine, field)
    ]
    return [
        max(alike, key=lambda risk: (risk.ko_chance, bool(risk.caveat)))
        for alike in zip(*by_weather, strict=True)
    ]


def _weathers(catch: CatchEstimate, mine: Side, field: Field) -> list[Weather | None]:
    """The weather entered, or else any that an ability brings: either may have come in last."""
    if field.weather:
        return [field.weather]
    species = catch.throw.species
    abilities = (field.catalog.abilities[slug] for slug in species.abilities)
    wilds = [WEATHER_ABILITIES.get(effect_for(each, species)) for each in abilities] or [None]
    own = WEATHER_ABILITIES.get(mine.fighter.ability_effect)
    return list(dict.fromkeys([own, *filter(None, wilds)] if own else wilds))


def _risks_in(calculation: Calculation, catch: CatchEstimate) -> list[WeakeningRisk]:
    user, target = calculation.fighters()
    targets = [
        (replace(target, hp=hp, stats=target.stats._replace(hp=max_hp)), chance)
        for hp, max_hp, chance in catch.possible_hps
    ]
    exchanges = (
        Exchange.of(catch.rules, calculation.field, user, target, attack)
        for attack in calculation.a.attacks
        if attack
    )
    return [WeakeningRisk(each, _ko_chance(each, targets)) for each in exchanges]


def _wild_side(catch: CatchEstimate, field: Field, defenses: Defenses) -> Side:
    """A species with two abilities is given neither, since either could only protect it."""
    throw, (iv, nature) = catch.throw, _IV_AND_NATURE[defenses]
    only, *others = throw.species.abilities or ("",)
    ability = NO_ABILITY if others else field.catalog.abilities.get(only, NO_ABILITY)
    pokemon = Pokemon(throw.species, throw.level, ability=ability, ivs=Stats.all(iv))
    stats = all_stats(throw.species.base_stats, pokemon.ivs, ZEROS, throw.level, Stats.all(nature))
    fighter = Fighter.of(
        pokemon, stats._replace(hp=throw.max_hp), throw.hp, status=throw.status, is_player=False
    )
    return Side(pokemon, fighter, ())


def _passive_loss(exchange: Exchange, target: Fighter) -> int:
    weather = exchange.use.hit.strike.weather
    passives = passive_changes(exchange.rules, target, exchange.field, weather)
    return sum(amount for _phase, amount in passives)


def _ko_chance(exchange: Exchange, targets: _Targets) -> float:
    """What the move leaves behind, such as poison, may finish the target on the same turn."""
    plain = _mean_ko_chance(exchange, targets)
    if not (left := lingering(exchange)):
        return plain
    weaker = [(replace(each, hp=each.hp - left.loss(each)), chance) for each, chance in targets]
    landing = replace(exchange, use=structs.replace(exchange.use, hit_chance=1.0))
    gain = _mean_ko_chance(landing, weaker) - _mean_ko_chance(landing, targets)
    return min(1.0, plain + left.chance * gain)


def _mean_ko_chance(exchange: Exchange, targets: _Targets) -> float:
    use = exchange.use
    wait = turns_before_it_hits(use.hit.strike)
    targets = sorted(targets, key=lambda case: case[0].hp - _passive_loss(exchange, case[0]))

    @cache
    def ko_chance(place: int) -> float:
        target, _chance = targets[place]
        if target.hp <= 0:
            return 1.0
        return replace(exchange, target=target).ko_chances(turns=1 + wait)[-1]

    # In these cases the chance only falls as the target can take more damage on this turn.
    plain_hit = use.hit.by_formula and not use.heal_chance and not wait
    falls = plain_hit or not _passive_loss(exchange, exchange.target) or not (use.blows or wait)
    places = range(len(targets))
    chances = _falling_values(ko_chance, places) if falls else [*map(ko_chance, places)]
    if min(chances) == max(chances):
        return chances[0]
    return sum(ko * chance for ko, (_target, chance) in zip(chances, targets, strict=True))


def _falling_values(value: Callable[[int], float], places: range) -> list[float]:
    """Evaluates a non-increasing function by bisection: it is flat between two equal values."""
    if value(places[0]) == value(places[-1]):
        return [value(places[0])] * len(places)
    middle = len(places) // 2
    return _falling_values(value, places[:middle]) + _falling_values(value, places[middle:])
