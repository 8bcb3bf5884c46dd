"""The chance that one move knocks out a wild Pokémon that was only to be weakened."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import Field
from battlecalc.engine.exchange import Exchange
from battlecalc.engine.odds.changes import turns_before_it_hits
from battlecalc.engine.odds.target import passive_changes
from battlecalc.engine.pokemon import ZEROS, Fighter, Pokemon
from battlecalc.engine.wild.catching import Hunt
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES
from dex.records import NO_ABILITY
from dex.stats import Stats, all_stats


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


_LINGERING = (
    *("poison", "toxic", "burn", "confuse", "swagger", "flatter", "teeter-dance", "tri-attack"),
    *("hit-poison", "hit-toxic", "hit-burn", "hit-burn-thaw-user", "hit-confuse", "secret-power"),
    *("hit-twice-poison", "high-critical-poison", "high-critical-burn", "bind", "whirlpool"),
    *("leech-seed", "nightmare", "curse", "perish-song", "destiny-bond"),
    *("weather-sand", "weather-hail"),
)
_CALLS_ANOTHER = ("metronome", "assist", "sleep-talk", "mirror-move")
_CAVEATS = {
    **dict.fromkeys(_LINGERING, Caveat.LINGERS),
    **dict.fromkeys(("rampage", "uproar", "rollout"), Caveat.LOCKS_IN),
    **dict.fromkeys((*_CALLS_ANOTHER, *DAMAGE_TAKEN_MOVES), Caveat.UNPREDICTABLE),
}


class Risk(NamedTuple):
    exchange: Exchange
    ko_chance: float  # with misses, critical hits and the end of the turn

    @property
    def caveat(self) -> Caveat | None:
        hit = self.exchange.use.hit
        return None if hit.block else _CAVEATS.get(hit.strike.move.effect)


def risks(hunt: Hunt, mine: Side, field: Field, defenses: Defenses) -> list[Risk]:
    """One for each move, averaged over the HP that the target may have."""
    wild = _wild_side(hunt, field, defenses)
    user, target = Calculation(hunt.rules, field, mine, wild).fighters()
    targets = [
        (replace(target, hp=hp, stats=target.stats._replace(hp=max_hp)), chance)
        for hp, max_hp, chance in hunt.healths
    ]
    exchanges = [
        Exchange.of(hunt.rules, field, user, target, each) for each in mine.attacks if each
    ]
    if not exchanges:
        return []
    weather = exchanges[0].use.hit.strike.weather

    def margin(case: tuple[Fighter, float]) -> int:
        passives = passive_changes(hunt.rules, case[0], field, weather)
        return case[0].hp - sum(amount for _phase, amount in passives)

    targets.sort(key=margin)
    has_passives = bool(passive_changes(hunt.rules, target, field, weather))
    return [Risk(each, _mean_ko_chance(each, targets, has_passives)) for each in exchanges]


def _wild_side(hunt: Hunt, field: Field, defenses: Defenses) -> Side:
    """Of two abilities it gets neither, since either could only protect it."""
    throw, (iv, nature) = hunt.throw, _IV_AND_NATURE[defenses]
    only, *others = throw.species.abilities or ("",)
    ability = NO_ABILITY if others else field.catalog.abilities.get(only, NO_ABILITY)
    pokemon = Pokemon(throw.species, throw.level, ability=ability, ivs=Stats.all(iv))
    stats = all_stats(throw.species.base_stats, pokemon.ivs, ZEROS, throw.level, Stats.all(nature))
    fighter = Fighter.of(
        pokemon, stats._replace(hp=throw.max_hp), throw.hp, status=throw.status, is_player=False
    )
    return Side(pokemon, fighter, ())


def _mean_ko_chance(
    exchange: Exchange, targets: list[tuple[Fighter, float]], has_passives: bool
) -> float:
    """`targets` rise in the damage that they can take on this turn."""
    use = exchange.use
    wait = turns_before_it_hits(use.hit.strike)

    @cache
    def ko_chance(place: int) -> float:
        return replace(exchange, target=targets[place][0]).ko_chances(turns=1 + wait)[-1]

    places = range(len(targets))
    plain_hit = use.hit.by_formula and not use.heal_chance and not wait
    if plain_hit or not has_passives or not (use.blows or wait):
        chances = _falling_values(ko_chance, places)
    else:
        chances = [ko_chance(place) for place in places]
    if min(chances) == max(chances):
        return chances[0]
    return sum(ko * chance for ko, (_target, chance) in zip(chances, targets, strict=True))


def _falling_values(value: Callable[[int], float], places: range) -> list[float]:
    """Of a function that never rises, so that it is flat between two equal values."""
    if value(places[0]) == value(places[-1]):
        return [value(places[0])] * len(places)
    middle = len(places) // 2
    return _falling_values(value, places[:middle]) + _falling_values(value, places[middle:])
